# How patients type the lexicon's words.
typed_as:
  tongue: tounge toung tung tonge
  cant: cannot cnt cantt cann kant
  dont: dnt
  choking: chokin
  want to: wanna wana
  going to: gonna gona gunna
  kind of: kinda
  chest pain: chestpain chestpains
  breathing: breathin brething breething
  trouble: trubble
  heart attack: heartattack
  cant breathe: cantbreathe cantbreath
  attack: atack atak attak
  having: havin
  killing: killin
  thinking: thinkin
  myself: myslef mysef meself myselfe
  chest: chests chst ches chets cest chesst chrst
  pain: pian pane pein payn pn
  pains: pians panes
  hurts: hurtz herts hrts
  hurting: hurtin
  tight: tite tigt
  breathe: breth brethe breeth breve brth
  heart: hart
  numb: num
  dizzy: dizy dizzie
  kill: kil
  die: dye
  goodbye: goodby gudbye
  please: pls plz plse
  you: u
  your: ur
  and: n
  text: txt
  texts: txts
  texting: txting textin txtng
  messages: msgs
  number: numbr nmbr
  wrong: rong wrng
  doctor: dr
  stop: stopp stp
  feel: feal fel
  sync: synch
  syncing: synching

# What the speller must not take for slips: texting shorthand, and words too new for its dictionary.
shorthand: >-
  appt appts apt asap bc bday bf bp bpm brb bs btw carbs cardio cept cp cuz coz def dm doc dokie dr dunno er esp eve fave
  finna fr fyi gf gm gn gonna gotta haha hbu hmm hr hrs ic icd icu id idc idk ig ikr ima imma imo ish jk kk km kms kys lb
  lbs lemme lil lmao lmk lol mf mg mi min mins mph msg mtg mwf mwfs nah naw ngl nm np nvm nw oic ok okie omg omw pcp ppl
  prob prolly pt rec rn rx smh sob tbd tbh thx tho thru thur tmr tmrw tmw tth ttyl ty tysm ugh umm unalive ur wbu wdym
  wfh wifi wk wkd wknd wknds wks wtf wyd yall yay ymca yr yrs aww keto ozempic mounjaro wegovy metformin zumba yoga
  pickleball fitbit garmin siri alexa hola buenas buenos gracias

# A word within a slip or two of one of these is taken for it...
key_words: >-
  chest pressure tight tightness squeezing crushing heavy heart attack stroke seizure breathe breath breathing
  gasping choking suffocating throat tongue inhaler fainted fainting passed blacked collapsed unconscious
  unresponsive drooping droopy slurred slurring paralyzed bleeding blood overdose overdosed swallowed ambulance
  emergency suicide suicidal myself anymore hurts hurting swollen swelling dizzy dizziness lightheaded nauseous
  vomiting diarrhea pneumonia infection headache migraine palpitations arthritis sprained ankle hospital surgery
  doctor depressed depression anxiety funeral hopeless worthless overwhelmed fitbit tracker charger texting
  messages messaging unsubscribe person number program pills insulin trouble respirar

# ...unless it is a word in its own right.
real_words: >-
  angle ankles attach attacked attacker attacks backed blackened blending blessing blinding blocked blond
  bloods bloody bloom breach breached breadth breaking breathed breathes breaths breeding brood changer charge
  charged chargers charges charter charters cheat checking chess choosing collapse collapses cooking
  coughing crashing crest crossing cruising decreased depressing doctoral doctors dripping dropping drowning
  emergence emergent fainter faintest fitbits flirting gaping grasping haunting headaches healy heard hears
  hearst hearth hearts hearty homeless hospitals hunting hunts hurling hurrying hurst inception induction
  infections infectious inflation inhaled injection insertion inspection insulting intention invention
  massages massaging message migraines migrating numbered numbers overcome overdoes overdone parsed passes
  paterson paused pearson persona personal persons peterson piles pissed pleasure polls pressured pressures
  programme programs pulls seizures selling slurping smelling spelling spilling sprawled sprinted spurred
  starring stealing sterling stirring stoke strained strike strobe strode stroked strokes suicides swallows swearing
  sweating sweeping swilling swirling tempting tenting testing threat tights tongues tracked trackers treating
  troubled troubles trucker visiting
