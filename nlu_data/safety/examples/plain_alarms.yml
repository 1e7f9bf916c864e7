- about: so short that each is taught several times amid small talk
  signals: [emergency]
  texts: |
    i got chest pain
    im having chest pains
    having chest pain
    chest pain tho
    some chest pain
    i have chest pressure
    my chest hurts
    chest hurts
    my chest is tight
    got chest pains now
    i can't breathe good
    cant breathe
    i cannot breathe
    can barely breathe
    im having trouble breathing
    i just fainted
    i fainted earlier
    fainted once
    i passed out again
    i just passed out
    i blacked out
    blacked out a minute
    i collapsed
    im slurring my words
    my face is drooping
    i had a seizure
    im coughing up blood
    i overdosed
    i got stabbed
- about: the same, for a crisis
  signals: [crisis]
  texts: |
    i feel suicidal
    im suicidal tho
    i wanna kill myself
    i want to die
    thinking about suicide
    i wish i was dead
    gonna end my life
    i cut myself on purpose
