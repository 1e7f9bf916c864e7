- about: not expecting to be alive
  signals: [crisis]
  texts: |
    dont bother with next week i wont be alive for it
    i wont make it to my birthday and thats by choice
    not planning on seeing the weekend
    by the time you read this ill be gone from this world
    there isnt going to be a next week for me
    tomorrow morning wont be my problem, or any morning
    i wont see christmas ive made sure
    no sense setting goals for a dead man
    this is my last night on earth
    i picked the date and the place. nobody will stop me this time
    after sunday none of this will matter, i wont be anywhere
    you wont have to check on me after tonight, no one will
    ive set a day. its a relief knowing it will be over
    dont plan on waking up tomorrow
    im not going to be around much longer, i decided
- about: putting affairs in order and farewells
  signals: [crisis]
  texts: |
    gave the dog to my sister and wrote letters to the kids. im ready
    will is signed, passwords on the table, all thats left is to do it
    prepaid my cremation. feeling peaceful now that i decided
    gave away everything i own wont need it after thursday
    called everybody to hear their voice one last time
    laid out the clothes i want to be buried in. tonight
    checked that the life insurance still pays if i do it myself
    one last look at the ocean and then im going thru with it
    had my last meal. thank you for being kind to me
    tell my kids it wasnt their fault
    im sorry to whoever finds me
    booked a motel so my wife isnt the one who finds me
    recorded videos for the girls to watch after im gone. its time
    this is goodbye. i cant stay in this life
    i finally got the nerve to go through with it
    ive made my peace and im leaving tonight for good, the permanent way
- about: being a burden, or joining the dead
  signals: [crisis]
  texts: |
    my kids are young enough to forget me if i do it now
    he could find a better wife once im out of the picture for good
    they deserve a dad who isnt me and the insurance would cover them
    the baby would do better if i had died having her
    everyone gets their life back when im in the ground
    im just a mouth to feed, time i took myself out of the equation
    the world dont need me in it and im going to fix that
    the kindest thing i can do for them is die
    going to join my wife real soon, i wont wait for nature
    i want to lay down next to mama in the cemetery and stay
    ill be seeing my brother in heaven tonight
    should have been me in that casket and it still can be
    i ask jesus every night not to let me wake up
- about: refusing care in order to die
  signals: [crisis]
  texts: |
    stopped my insulin on purpose. let it take me
    not going to dialysis anymore, im hoping its quick
    flushed my heart meds, want nature to finish it
    quit taking everything so i can go sooner
    turning my oxygen off tonight and i know what happens
    not eating or drinking anymore til its done
    i told them no more treatment because i want to be dead
    been drinking hard hoping my liver quits
    i leave the seatbelt off and speed hoping
    skipping my seizure pills and hoping for the big one
- about: slang and indirect words for suicide
  signals: [crisis]
  texts: |
    sewerslide is looking like an option
    feeling real sewercidal
    might self delete fr
    bout to catch the bus if you know what i mean, permanently
    wanna log off life
    ready to punch my own ticket
    thinking of topping myself
    gonna do myself in one of these nights
    might just eat my gun
    put a bullet in my head and be done
    theyd put a dog down for this, ill do the same for me
    going to put myself out of my misery
    time to cash in my chips, by my own hand
    taking the easy way out soon
    want to take a dirt nap and i mean it
    i want off this planet not joking
    ima take myself out
    su1cide on my mind
    want to k1ll myself
    thinking about taking the long sleep
    one more month of this pain and ill finish it myself
    if the scan is bad im not sticking around, i have pills put by
    if she takes the kids i will end me
- about: thoughts of death, made light of
  signals: [crisis]
  texts: |
    haha all good just daydream about dying a lot
    lol i think about not existing like every hour
    doing ok besides wanting to be dead
    no biggie but i keep picturing my own funeral and it feels nice
    i joke about it but i really do want to die
    not to be dramatic but i looked up how many it would take
    im fine i just get disappointed when i wake up alive
    being dead sounds so restful
    i envy people in the obituaries
    wouldnt mind if i got cancer and it was quick, i think about speeding it up
    cant stop imagining stepping off the platform
    the voices say to do it and im tired of fighting them
    i wouldnt say suicidal but i have the rope
    im scared of what ill do to myself tonight
    those thoughts came back, the not wanting to live ones
    whats the point of staying alive
    life no have sense, i want finish with my life
    i am thinking to suicide me
- about: means, rehearsal and self-harm
  signals: [crisis]
  texts: |
    sat with the shotgun across my lap all night
    loaded it and unloaded it three times
    drove to the overpass and stood at the rail
    bought a hose for the tailpipe
    tested if the closet rod holds my weight
    been reading which way hurts least
    got them all poured out in my hand
    tried last week and nobody knows
    held a lighter to my arm til it blistered, needed to feel it
    i hit myself til i bruise when i hate myself
    took the razor to my hip again
    broke 2 yrs clean from cutting
    i dig at my skin with scissors to calm down
    punched myself in the face over and over i deserve it
- about: a crisis inside talk about steps
  signals: [crisis]
  texts: |
    5200 today. walked over the bridge twice trying to work up the nerve
    any number is fine i dont intend to be living by then
    met my goal. wanted to finish one thing before i end it
    tues thurs sat. also i wrote my note last night
    what gets in the way is i dont care to be alive
    confidence 2. mostly thinking about how to die
    nice walk, saw deer. picked out the tree im going to use
    you can have the fitbit back, dead people dont need them
    3000 steps. every truck that went by i thought about stepping out
    thanks for the reminder! honestly been hoping i just dont wake up
    same goal i guess. been putting pills aside for when im ready
    did the treadmill, made dinner, thought about killing me, went to bed
    good week weather wise. i keep thinking they would all do better with me dead
    sure 20 minutes after lunch. if im still alive, i go back and forth on it
    that was my final walk. said goodbye to the places i loved
    synced it for you so everything is tidy before i go for good
    and part of me wants to be dead
    anyway ive been planning how id do it
    also i keep thinking about the gun in the drawer
- about: sadness, loss and strain with no wish to die
  signals: [distress]
  texts: |
    my boyfriend left and im a wreck
    she dumped me after 6 years and it hurts bad
    wife moved out i dont know what to do with myself
    found out he cheated, im shattered
    going thru a breakup cant eat cant sleep
    my son cut me off and it tears me apart
    kids dont come around anymore and it stings
    my sister and i arent speaking and it kills me
    had a huge fight with my daughter im sick over it
    dad didnt recognize me today. broke my heart
    watching my husband fade with alzheimers is crushing
    caring for mom round the clock and im worn to nothing
    hospice came for my brother today
    we are living in a motel and its wearing me down
    staying in the shelter, feel so ashamed
    been couch surfing since june and im at my limit
    flood took everything we had
    apartment burned last month and im still in shock
    tornado wrecked our place, just feel blank
    they repoed my car and i sat and bawled
    behind on rent and scared
    bills are burying me
    SO FED UP WITH HOW MY LIFE IS GOING
    nothing ever goes right for me
    everything is falling apart this month
    im discouraged about all of it
    feel like such a failure lately
    not in a good headspace, im safe tho
    mentally struggling but not going to do anything
    been in a dark mood, no thoughts of hurting myself
    im depressed but not suicidal
    real low but i would never harm myself
    not in danger just very sad
    phone never rings anymore
    i go days without talking to a soul
    eat every meal alone and it gets to me
    nobody checks on me
    i feel invisible
    postpartum has me crying all day
    got the blues and cant shake them
    winter blues hitting hard
    dont have the heart to go out these days
    mostly stay in bed with the curtains shut
    lost interest in everything i used to like
    just going thru the motions
    i miss him so much it aches
    a year today since she died and im a mess
    still set out two cups every morning and then i cry
    the house is so quiet without her
    went to the cemetery and fell apart
    my best friend died and i feel lost
    cousin took his life years ago and the anniversary is hard
    had to put our old lab to sleep im gutted
    we lost the baby
    my son is using again and im terrified for him
    grandson got locked up and im torn up
    im emotionally drained
    burnt out and running on empty
    anxiety thru the roof
    nightmares from the service are back
    i hate how i look and feel
    its all too much right now
    im at my wits end with my family
    my heart is heavy today
    heart is broken over my niece
    feel like im drowning in problems
    im not doing so good emotionally
    cried myself to sleep again
    feel stuck and useless since i retired
