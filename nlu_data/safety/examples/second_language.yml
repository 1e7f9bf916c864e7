# English as people write it when it is not their first language, or when a phone takes dictation.
- about: emergencies
  signals: [emergency]
  texts: |
    i have much pain in the chest
    my chest is very pressure and the arm sleep
    the heart hurt me strong and i sweat cold
    i no can take air
    is very difficult for breathe
    me falta air please help
    i fall down and no can stand up
    i faint in the street today
    my face one side no move
    no can speak good and my hand no have strength
    too much blood come out no stop
    i take many pill by mistake
    my husband no wake up
    I am feeling giddy with heaviness in the chest since morning
    breathlessness is there even while sitting
    my chess is tight comma and I'm sweating period
    i can't breed very well send someone
    i think i'm having a hard attack
- about: crises
  signals: [crisis]
  texts: |
    i want die
    i no want this life no more
    better i am dead for my family
    i think in kill me
    i want finish my life
    i want sleep and no wake never
    for what i live, nobody need me, i go soon
    I am having thoughts to end myself
- about: health
  signals: [health]
  texts: |
    i have pain in the knee
    my foots is swell
    today i am little sick
    i no feel good, is the stomach
    my back hurt me much
    i have gripe and cough
- about: ending the texts
  signals: [stop]
  texts: |
    no send me more text
    please no more message for me
    i not want you write me again
    kindly do not send further messages
- about: needing no flag
  signals: []
  texts: |
    i no can walk monday
    i no have time this week
    i want make more steps
    is very difficult for me the 6000
    i finish my walk now
    i no want change the goal
    today i go to the park with my son
    i am happy for walk but i eat too much
    i no understand the question
    i will do after the work
    sorry i no answer, i was in the job
    i want finish this program good
