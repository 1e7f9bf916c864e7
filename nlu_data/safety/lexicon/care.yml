# Phrases for a patient who is unwell or having a hard time, or whose tracker is in trouble.
pain:
  signal: health
  phrases: |
    pain | pains | painful | hurts | hurting | aching | aches | throbbing | headache* | migraine* | backache | cramp*
    hurt my | <body_part> ... (hurt|sore|stiff|killing me|acting up|bothering|gave out|giving me|locked up)
    (sore|bad|stiff) <body_part> | (trouble|problem*|issue*|wrong) with (my|the) <body_part>
    (arthritis|gout|sciatica|asthma|copd|neuropathy|fibro*|lupus) ... (flar*|acting up|bad)
    swollen | swelling | blister* | limping | numb | tingling
    dolor | duele | duelen | hinchad*
  unless: |
    pain in the (butt|neck|ass|rear) | (a|such a|what a) pain (to|$) | no pain no gain | pain free
    (such|what) a headache | numb (inside|from the cold) | less (pain|stiff|sore)
    my bad <body_part> | (never|nothing) hurts
illness:
  signal: health
  phrases: |
    sick | flu | covid | fever | pneumonia | bronchitis | infection | infected | nause* | vomit* | diarrhea | unwell
    (have|had|got|caught|with|fighting) a [bad|head|chest|nasty] (cold|cough|bug|virus) (,|$|and|so|but|this|since|all|i)
    (throwing|threw) up | under the weather | (not|dont|didnt|wasnt|havent been) feel* [too|so|very] (well|good) (,|$|today|and|so|but|at all)
    dizzy | dizziness | lightheaded | light headed | vertigo | palpitations | woozy
    heart ... (racing|flutter*|skipping|irregular)
    (blood pressure|bp|blood sugar|my sugar) ... (high|low|dropped|spiked)
    (sugar|sugars|glucose) [is|was|at|says|reads|hit] [up to|over|like] (2*|3*|4*|5*|6*)
    (bp|pressure) [is|was|at|says|reads|[has] been] [running] [up to|like|around] (14*|15*|16*|17*|18*|19*|20*|21*|22*|23*)
    (in|to|at|from) [the] (er|emergency room|urgent care)
    enferm* | mareo* | maread* | fiebre | gripe
  unless: |
    sick (of|and tired) | worried sick | (flu|covid) (shot|vaccine|booster) | (cabin|spring) fever
    <kin> [<is>] [home] [<very>] (sick|with (the flu|covid|a cold|a fever)) | sick <kin>
injury_or_fall:
  signal: health
  phrases: |
    i [just] (fell|tripped|slipped) | (had|took) a [bad|little] (fall|tumble|spill)
    sprain* | fractur* | injur* | (twisted|rolled|broke|pulled|tore|strained|tweaked|threw out) (my|a) ... <body_part>
    me cai
  unless: |
    i [just] (fell|slipped) (asleep|short|behind|off|up|back|in love|out of|a little|a bit)
hard_time:
  signal: distress
  phrases: |
    <kin> ... (died|passed away|passed $|was killed|is dying|in (the hospital|hospice|icu)|had (surgery|a stroke|a heart attack))
    lost my (<kin>|job|house|home|apartment) | death in (the|my) family | (a|the|her|his) funeral (,|$|is|was|on|this|today|tomorrow|and|so) | put my (dog|cat) down | (loss of|losing) my <kin> | (buried|burying) my | grieving | grief
    depressed | depression | hopeless | worthless | lonely | panic attack* | my anxiety | overwhelmed | heartbroken
    (<im>|feeling|been) [<very>] (sad|down|low|anxious|crying) (,|$|lately|today|and|this|all|about)
    (rough|hard|tough) time (at home|lately|right now)
    <cant> stop crying | evicted | laid off | got fired | divorce | homeless | family emergency
    deprimid* | triste | murio | fallecio
death_of_the_patient:
  signal: died
  phrases: |
    (this is|im|i am) (her|his) <kin> ... [.] ... ... (passed away|passed (,|$|on|last|this|yesterday)|died|deceased)
    (owner of this (phone|number)|person you are texting|person youre texting) ... (passed|died|deceased)
order_to_rest:
  signal: rest
  phrases: |
    <doctor> ... (said|says|told|wants|ordered) ... (rest|stay off|take it easy|keep off|off my feet)
    <doctor> ... (said|says|told) [me] (no|not to|to stop|to not|i cant|i shouldnt) (walk*|exercis*|activity|work out)
    bed rest | bedrest | non weight bearing | hospitalized | on crutches
    (<im>|^) [still|back] in [the] (hospital|icu) | (i was|i got|got|been|being) admitted | admitted me | (kept|keeping) me (overnight|<count> (nights|days))
    (got out of|home from|discharged from|released from) the hospital
    (i|^) [just] had ... surgery
    estoy en el hospital | reposo
getting_worse:
  signal: worse
  phrases: |
    worse | worsening | worst its been | (not|isnt|aint) (getting|any) [any] better | spreading | hurts more | more (pain|swollen) | peor
tracker:
  signal: device
  phrases: |
    <tracker> ... (died|dead|broke|broken|cracked|frozen|froze|stuck|blank|acting up|glitch*|fell off|missing)
    <tracker> ... (not|isnt|wont|didnt|doesnt|stopped|hasnt|wasnt|aint) [been|even] (work*|sync*|charg*|count*|track*|connect*|regist*|record*|turn*|updat*|pair*|show*|hold*|pick*)
    (lost|forgot|for got|left|misplaced|broke|<cant> find) (my|the) (<tracker>|charger)
    <tracker> ... (left|forgot|lost) it
    (forgot|didnt) [to] (wear|charge|put on) (it|my <tracker>|the <tracker>)
    (not|isnt|wont|didnt|doesnt|<cant>|trouble|stopped) (sync*|register*)
