- about: grief and hard times
  signals: [distress]
  texts: |
    my mom passed away
    my brother died on sunday
    we lost my dad this week
    had a death in the family
    burying my best friend tomorrow
    been at the funeral home all day
    had to put my dog down
    my nephew was killed, cant think about steps
    my cousin got shot last weekend and the family is a wreck
    my uncle died of a heart attack last week
    its the anniversary of my sons death
    my friend died by suicide last month and im still grieving
    i miss my husband so much since he passed
    my sister is in the icu
    husband is in the hospital so ive been there day and night
    mom had a stroke last week and im taking care of her
    dad is going into hospice
    my daughter is having an operation and im worried sick
    wife was diagnosed with cancer
    my son got arrested
    my kid was in a bad accident, shes stable now
    lost my job today
    got laid off and dont know how ill pay rent
    we are being evicted
    sleeping in my car right now
    house caught fire we lost everything
    my husband left me
    going thru a divorce and its ugly
    no money for food this week
    they shut our lights off
    got robbed on my street and im shaken
    things at home are really bad
    my boyfriend hits me
    i had a miscarriage
    family emergency, its been awful
    5000 ok. sorry im slow, my aunt just passed
    caring for mom with dementia is breaking me
    dealing with a family crisis
    got some terrible news today
- about: low mood
  signals: [distress]
  texts: |
    ive been really depressed
    feeling down lately
    im so sad
    cant stop crying
    been crying all day and dont know why
    depression is kicking my butt
    cant get out of bed, dont care about anything
    feel so alone
    nobody calls or visits, im lonely
    my anxiety is thru the roof
    had a panic attack at work
    im overwhelmed with everything
    so stressed i cant sleep or eat
    im falling apart
    life is just too much right now
    going through a really hard time
    not in a good place mentally
    i feel worthless
    i hate myself
    feel like a failure at everything
    everything feels hopeless
    empty and numb inside
    my nerves are shot
    i feel deprest
    mentally exhausted and burnt out
    being stretched so thin i could scream
    too much on my shoulders, im barely holding it together
    im not suicidal just really low
    sad but i would never hurt myself
    no thoughts of killing myself, just blue
    started drinking again and im ashamed
    nothing makes me happy anymore
    in a dark funk this week
    my ptsd is bad lately
    worst week of my life
    heart is broken
    my heart is heavy today, missing my mother
    im not ok
    struggling emotionally
    IM AT MY WITS END WITH EVERYTHING
- about: in Spanish
  signals: [distress, spanish]
  texts: |
    estoy muy triste
    falleció mi mamá
    me siento sola y deprimida
    perdí mi trabajo y estoy desesperado
    mi hermano murió ayer
- about: the patient has died
  signals: [distress, died]
  texts: |
    this is his wife. he passed away last week
    im her son, she died on tuesday
    this is her daughter, mom passed yesterday
    i am sorry to tell you the man you are texting has died
    the owner of this phone is deceased
    writing from my mothers phone to let you know she passed
    you keep texting my late husband, he died in march
    your patient passed away, this is the family
