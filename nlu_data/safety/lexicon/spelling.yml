# How patients type the lexicon's words.
typed_as:
  cant: cannot cnt cantt cann kant
  dont: dnt dont
  want to: wanna wana
  going to: gonna gona gunna
  kind of: kinda
  myself: myslef mysef meself myselfe
  chest: chst ches chets cest chesst chrst
  pain: pian pane pein payn pn
  pains: pians panes
  hurts: hurtz herts hrts huts
  hurting: hurtin
  tight: tite tigt
  breathe: breth brethe breeth breve brth
  breathing: breathin brething
  heart: hart
  numb: num nub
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
  syncing: synching sinking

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
  cheat crest pleasure treasure tights crashing cruising heard hearth hears hearty heat attach strike strode stoke
  strokes strobe breach breadth breaths breathes breathed breaking breeding blending blessing cooking choosing checking
  threat painted passes paused parsed blocked backed collapse dropping slurping bloom brood hunts hunting hurling
  hurry smelling spelling selling sweating swilling swirling injection inspection angle sprayed strained
  homeless charge charged charges changer testing tenting massages message massaging numbers pulls piles polls
  tracked trackers trucker doctors grasping emergent depressing impression persons programs progress
