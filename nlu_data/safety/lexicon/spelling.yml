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
  chest: chst ches chets cest chesst chrst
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
  charged chargers charges charter charters cheat checking chess chests choosing collapse collapses cooking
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
