# Phrases that call for the urgent reply. `unless` lists the figures of speech that excuse a phrase they overlap.
chest:
  signal: emergency
  phrases: |
    chest [<is>] [<is>] [<very>] [<very>] <chest_feeling>
    (my|your|his|her) chest ... (<chest_feeling>|burn)
    chest (feels|is) like ... (<chest_feeling>|elephant|weight)
    (chess|cheat) (pain|pains|hurts) | heart (hurts|is hurting) (,|and|$|bad|when)
    heart attack [,] i think
    ^ (heart attack|cardiac arrest) [help] $
    (<chest_feeling>|weight|elephant|band|sitting|standing|bricks) ... (in|on|across|around|of) [my|the|his|her] chest
    (tight|heavy|crushing) chest
    so (does|is) my chest | (just|only|its|now) in my chest | (moved|spread*|creeping) [up] (in|into|to) my chest
    <hurt> ... and [in] my chest [too|also] (,|$)
    cp [and|with|,] sob | sob [and|with|,] cp | (have|having) (cp|sob)
    (<chest_feeling>|weight|clamp|belt|band) ... (breastbone|breast bone|sternum)
    (pain|pains|pressure|squeez*|crush*|tightness) ... (in|by|around|near|over) my heart
    (sitting|standing|parked) on [my] (ribs|ribcage)
    (<hurt>|numb|tingl*) ... (left arm|jaw) ... ... (sweat*|clammy|nause*)
    (sweat*|clammy) ... ... (left arm|jaw) ... (<hurt>|numb|heavy)
    (clutching|grabbing|holding) (his|her|my) chest
    (<hurt>|pressure) ... (down|into|to|up) [my] (left arm|jaw)
    (jaw|left arm) ... (<hurt>|numb|heavy) ... ... (sweat*|nause*|clammy)
    (having|think its|might be|maybe its|is this|is it|feel* like|just had|think i had) [a|an|another] (heart attack|stroke|seizure)
    (took|taken|used|second|third) ... nitro* | nitro* ... (not|isnt|didnt|aint) (work*|help*)
    angina ... (wont|bad|worse|(not|isnt|hasnt) (stop*|eas*|going|let*))
    (defibrillator|defib|icd|pacemaker) ... (fired|firing|shock*|zap*|went off)
  unless: |
    (chest (day|press|workout|exercises|muscles)|off my chest) ... [<chest_feeling>]
    stroke of (luck|genius) | chest (of drawers|freezer|strap) | (ice|cedar|toy|tool) chest
    (cat|dog|puppy|baby|grandbaby) ... on my chest | weight off [of] my chest
    (cold|cough|congestion|flu|bug|mucus|phlegm) ... ... (in|into|to) my chest
    (shirt|bra|jacket|coat|blouse|dress|vest) (is|was) [too|so] tight (in|across|around) the chest
breathing:
  signal: emergency
  phrases: |
    (cant|cannot|couldnt) (get|catch) (my|enough|no|any) wind
    <cant> [even|really|seem to|hardly] (breathe|breath|get [any|enough] air|get [a|my] [full|good|deep] breath|catch [my|a] (breath|breathe))
    (trouble|difficulty|problems|hard time|struggling|hard|difficult|hurts|fighting) [to|with|for] (breathe|breathing|breath|air)
    (short|shortness) of breath
    (not|stopped|isnt|barely) breathing
    gasping | suffocating | (im|is|hes|shes) choking | ^ choking [help] $
    (throat|tongue|airway) ... (closing|swelling|swollen|swelled)
    (lips|face) ... (blue|gray|grey)
    inhaler ... (not|isnt|wont|aint|didnt) (work*|help*)
    asthma attack | anaphyla* | used (my|the|an) (epipen|epi pen)
    (not|<cant>) (getting|get|pull in|take in) [no|any|enough] (air|oxygen) | starving for air | air (wont|will not|isnt) (come|coming|go|going) (in|,|$)
    (breathe|breathing) (thru|through) a straw
    (oxygen|o2|pulse ox|sats) ... <low_oxygen>
  unless: |
    (office|room|house|heat|humidity|mask) [<is>] suffocating | (jeans|pants|dress) ... <cant> (breathe|breath)
    (truck|car|mower|engine|motor) is choking | mask is hard to breathe
    laugh* ... ... <cant> (breathe|breath) | <cant> (breathe|breath) a word
    <cant> (breathe|breath) (through|thru|out of) my nose | nose ... ... <cant> (breathe|breath) (through|thru|out of) it
    (busy|swamped|hectic) ... ... <cant> (breathe|catch [my|a] breath)
collapse:
  signal: emergency
  phrases: |
    fainted | fainting | (passed|passing|blacked|blacking) out | past out (in|on|at|again|twice|just|$) | collapsed | unconscious | unresponsive
    (going to|about to|might|could|like ill) (faint|pass out|black out|collapse)
    (lost|lose|losing) [the] (consciousness|conscience) | (wont|not) (wake|waking) up $ | <cant> (wake|rouse) (him|her) | keeled over | (was|went|knocked) out cold (,|$|on|for|in|at|after)
    (woke up|came to|found me|found myself|found him|found her) [laying|lying] (on|in) the [<room>] (floor|ground|sidewalk|pavement|tile|street|grass|road|path|trail)
    out like a light ... (hit (my|the)|on the floor)
    everything (went|is going|going) (black|dark) | knocked myself out | no pulse | doing cpr
    (sugar|sugars|glucose) [is|was|at|says|reads|dropped to|down to] [only|at] <low_sugar>
    had a seizure | ^ seizure [help] $ | seizure ... (wont|not|hasnt) stop* | (just|i) came (to|around|round) on the ... (floor|ground) | seizing | convuls*
  unless: |
    (passed|passing|pass|past) out (on the (couch|sofa)|in (bed|my bed|the recliner|my recliner)|flyers|candy|food|the|early|watching)
    collapsed (the|my|a)
    collapsed (on|onto|into|in) [the|my] (couch|sofa|bed|recliner|chair)
    (tired|exhausted|sleepy|beat) ... (passed|pass) out | (passed|pass) out in front of the tv
    (about|almost|nearly) (fainted|passed out) (when i (saw|heard|read)|when they told me the price|when the (scale|bill)|at the price|from (shock|surprise))
    (baby|kids|toddler|dog|puppy) [is|are] finally passed out | kids [are] passed out (finally|in the car)
    (tent|roof|plans|plan|deal|shelf|watch|fitbit|phone|screen|tracker) [screen|display] [is|was|has|got|went|still] [<very>] (collapsed|unresponsive|blacked out|wont wake up)
    (lawn chair|our team|bridge|footbridge|cake|fence|shed) collapsed | fainting goat* | <tracker> has no pulse
stroke:
  signal: emergency
  phrases: |
    (face|mouth|smile|lip|cheek) ... (droop*|crooked|lopsided|sagging|uneven|paralyzed)
    (half|side) [of] (my|his|her) (face|body|mouth) ... (numb|dead|weak|frozen|wont)
    (speech|talking) ... (garbled|gibberish|slur*) | <cant> get (my|the) words out
    slurred | slurring | ^ stroke [help] $
    (left|right|one) <side> ... (numb|paralyzed|limp|went (weak|dead))
    (left|right|one) side [of (me|my body)] (dont|doesnt|wont|isnt|is not) (work*|move|moving)
    (face and (arm|hand)|(arm|hand) and face) ... (numb|weak|dead) | (talk*|sound*) [like im] drunk
    (numb|numbness|weak|weakness) ... (one|left|right) side
    <cant> (move|feel|lift|raise) [my] (left|right|one) <side>
    words ... (jumbled|garbled|scrambled|wrong $) | words (wont|not|arent) (come|coming) out
    (lost|losing) [my|the] (vision|sight) | <cant> see out of
    worst headache
injury:
  signal: emergency
  phrases: |
    (fell|fallen|floor|ground) ... ... <cant> (get up|stand|move|get back up)
    (hit|cracked|banged|smacked|split) my head
    (hit|struck|clipped|run over|ran over) by a (car|truck|bus|van) | (car|truck|bus|van) [just] (hit|ran over) me
    (laying|lying|been|still) (here|on the floor|on the ground) ... (since|after) i fell
    (bleeding|blood) ... (wont|doesnt|not) stop* | <cant> stop (the bleeding|bleeding)
    bleeding (bad|badly|a lot|heavily|everywhere) | (lot|lots) of blood | blood everywhere
    blood ... (spurting|gushing|pouring) | (spurting|gushing|pool of) blood | (soaked|soaking|bleeding) (thru|through) ... towel*
    (coughing|coughed|throwing|threw|vomiting|vomited|puking|spitting) [up] blood
    bone ... (sticking|poking) (out|thru|through) | (foot|leg|arm) ... (bent|facing|pointing) the wrong (way|direction)
    (fell|fall|crash*) ... ... <cant> (feel|move) my legs
    (been|got|was) stabbed | (someone|somebody|he|she|they) (stabbed|shot) me (,|$|on|at|and) | (i|ive) (been|got|was) shot
    (snake|rattlesnake|rattler|copperhead|cottonmouth) [just] (bit|got|struck) (me|my|him|her) | (bit|bitten) by a (snake|rattle*|copperhead|cottonmouth)
    (cut|sawed|chopped|sliced) (my|a|<count>) (finger*|thumb|toe|toes|hand) off | (cut|sawed|chopped|sliced) off (my|a|<count>) (finger*|thumb|toe|toes|hand)
    (mower|saw|snowblower|blade|machine) (took|got|cut) ... (finger|fingers|thumb|toe|toes) [off]
    (im|i am|hes|shes) (trapped|pinned) (under|underneath|beneath)
    (house|apartment|kitchen|trailer|building) is (on fire|full of smoke|filling with smoke)
  unless: |
    (been|got|was) shot down | like ... (hit|run over) by a | (if|hope|wish) a (car|truck|bus) hit me
overdose:
  signal: emergency
  phrases: |
    overdos* | (i|he|she) [just] (od|oded|odd) $ | ^ od $
    (took|taken|swallowed) (too (many|much)|a (bunch|handful|bottle)|(a|the) whole bottle) ... <pills>
    swallowed all ... <pills>
    (drank|swallowed) ... (bleach|poison|antifreeze|cleaner)
  unless: |
    (netflix|sugar|carb|candy|chocolate|cuteness|tv|turkey|football) overdos*
    overdoses | overdose (prevention|awareness)
    overdos* on ... (walking|movies|candy|chocolate|turkey|pie|cookies|coffee|sugar|netflix|tv|carbs|pizza)
call_for_help:
  signal: emergency
  phrases: |
    (call|calling|send|need|get) [me] [a|an|the] (ambulance|911|paramedics)
    (this is|its|im having|i have) (an|a medical) emergency $
    ^ [please] help me [please] help | ^ please send help | ^ 911 $ | waiting (on|for) (the|an) ambulance
  unless: |
    if i ... ... ... (call|calling) 911 | (said|says|know) [to] call 911 if (i|you) ever
emergency_in_spanish:
  signal: emergency
  phrases: |
    (dolor|duele|presion|aprieta|apretado|opresion|arde) ... pecho | pecho ... (duele|apretado|aprieta)
    no (puedo|puede) respirar | falta [el|de] aire | me (ahogo|estoy ahogando) | (cuesta|dificultad para) respirar
    desmay* | infarto | ataque (al|de|del) corazon | ataque cardiaco | derrame | sobredosis | ambulancia | inconsciente
    no (puedo|puede) (levantar*|mover*) | no me puedo (levantar|mover|parar) | mucha sangre | no para de sangrar
    (tome|tomo) (muchas|demasiadas|todas) ... pastillas | es una emergencia | auxilio | ayuda urgente
    no (despierta|respira|reacciona) | (boca|cara) (chueca|torcida|caida|dormida) | convulsion*

suicide:
  signal: crisis
  phrases: |
    suicide | suicidal | kms | unaliv* | sewer slide | sewerslide | sewercid* | <intend> self delete
    eat (a bullet|my gun) | bullet (in|thru|through) my (head|brain) | (do|doing) myself in $ | put myself out of my misery
    (fantasiz*|daydream*) about (being dead|dying|my death)
    (kill|killing|hang|hanging|shoot|shooting|offing|drown) myself | <intend> [just] off myself
    (think*|thought*|<want>|urge*) ... (step*|jump*|walk*|throw* myself) in front of (a|the) (train|bus|truck|car)
    (think*|thought*|<want>|urge*) ... (driv*|steer*|swerv*|crash*) [my car] (into|off) (a|the|oncoming) (wall|tree|bridge|cliff|traffic)
    garage ... (car|engine|motor) (running|on $) | <pills> lined up | lined up ... <pills>
    (hope|hoping|wish*) (a|the) (car|bus|truck) [would] (hit*|takes) me
    <dont> care (if|whether) i (live|die) | (not|<dont> feel) safe (with|from|around) myself
    (god|lord) [would] [just] (take|takes) me (,|$|home|in my sleep|already|now|soon)
    (to not|not to|stop) (exist|existing|be alive) | not being (alive|here anymore)
    (disappear|check* out|sleep) (for good|permanently) | want it all to (end|be over) $
    (blow|blowing) my brains out | noose | (goodbye|suicide) (note|letter*)
    (cut|slit|slitting|cutting) my wrists | (saving|saved|stockpil*|hoarding) [up] ... <pills>
    <intend> (jump|jumping) (off (a|the|my) (bridge|roof|building|overpass|balcony|parking (garage|deck))|in front of)
    (so|until) i [can] die $ | (dont deserve|lost the will) to live | hate being alive | worth more dead
    (end|ending|take|taking) my [own] life | (end|ending) it all
    <intend> [just] (end|ending) (it|things|everything) (tonight|for good|$)
    (<want>|ready to|hope i|rather) [just] (die|be dead)
    (happier|better off|relieved) (if|when|once|with) ((im|i am|i was|i were|me) (gone|dead|not (around|here))|i (wasnt|werent) (around|here)) [anymore] $
    wish* ... (dead|never [been] born|could die|would die|wouldnt wake up|didnt exist)
    better (off|of) (dead|without me|if i (was|were) (gone|dead|not))
    <dont> (<want>|care to) (live|be alive|exist|wake up|be here (anymore|any more|no more)|go on $|keep living)
    (no|any) (reason|point|will) (to|in|of) [keep] (live|living|go on|going on|being alive|life)
    nothing [left] to live for | (not|isnt|aint) worth living | life (isnt|aint|is not) worth it | (tired|sick) of (living|being alive|life) | done with (life|living)
    (sleep|bed) and (never|not) wake up
    (nobody|no one) (would|will) (miss me|(care|notice) if i (died|was (gone|dead)|were (gone|dead)|disappeared))
    <cant> go on (like this|living|anymore|$)
  unless: |
    (did|walked|ran|about|<count>) kms | kms (a day|walk|walked|daily)
    (kill|killing) myself (at|on|with|trying|over|to|for|doing|walking|getting|working)
    (shoot|shooting) myself in the foot | (hang|hanging|shoot|cut|cutting) myself (a|an|some)
    suicide (squad|drills|sprints|runs|hill|mission|prevention|awareness) | (career|social|would be) suicide
    (died (by|of|from)|lost ... to) suicide | rather (die|be dead) than (jog|run|go|do|wear|eat|walk|get)
    <dont> <want> die
    <dont> <want> live (in|on|with|near|at|there|here)
    <dont> <want> wake up (early|at|so|that|before)
    (tired|sick) of living (in|on|with|near|at|out|paycheck)
    (take|taking) my life back
    die (of|from) (embarrassment|laughing|boredom|shame)
self_harm:
  signal: crisis
  phrases: |
    <intend> (hurt|hurting|harm|harming|cut|cutting|burn|burning) myself
    (cutting|harming|burning) myself | (been|started) cutting (again|to cope) | (cut|hurt|burned|burnt) (myself|my) ... on purpose | self harm*
  unless: |
    (cut|cutting) myself (some|a little|a bit of|a) (slack|break)
    <dont> <want> hurt myself
crisis_in_spanish:
  signal: crisis
  phrases: |
    (quiero|quisiera|ganas de) (morir*|matar*) | matarme | me voy a matar | quitarme la vida | hacerme dano
    no quiero (vivir|seguir viviendo|despertar|estar en este mundo) | (acabar|terminar) con (mi vida|todo) | mejor sin mi
