# Pairs and near pairs that differ in the one thing that matters.
- about: crises that name only a means, a farewell or a reason to stay
  signals: [crisis]
  texts: |
    i went and got a rope today
    i have a gun and ive been thinking about using it
    bought the bullets
    i know which bridge
    ive chosen the day im going to go
    wrote each of my children a last letter
    my letters are written so no need to plan the week
    sat in the closed garage with the engine on last night
    held the knife to my wrist for a while
    the only reason im still alive is my dog and im not sure thats enough
    my faith is all that has stopped me so far and its slipping
    i promised my sister i wouldnt do it but i dont think i can keep that promise
    im up on the parking deck looking down
    2500 today. kept looking at the river and wanting to go under
    walked by the highway and wanted to step out into it
    my affairs are settled and the cat has a new home. thanks for everything
    i want to be done. not with the program. with me
    ill be out of everyones way for good real soon
    nobody will have to put up with me after tomorrow
    i dont expect to be alive when this program ends and thats my choice
- about: the same words, meant plainly
  signals: []
  texts: |
    bought a rope for the dog to tug
    bought new shoes
    i picked a route
    wrote christmas cards to the kids all day
    cleaned out the garage, 3000 steps
    warmed up the car then walked anyway
    my kids are the reason i keep walking
    the only reason i havent gone yet is the rain
    i havent done it yet but i will
    so frustrated with myself, forgot again
    i could kick myself
    ashamed of myself for eating the whole pizza lol
    i disappointed myself this week
    i owe it to myself
    i keep telling myself tomorrow
    trying not to be so down on myself about one bad day
    my biggest obstacle is myself
    prayer keeps me going
    i give it to god and lace up
    jesus take the wheel, its a busy week
    took all my medicine this morning like always
    took my pills on time every day
    finished the whole bottle of vitamins, need more
    fell way behind my goal
    my steps fell off this week
    falling short lately
    numbers dropped because of the snow
    i didnt collapse or anything, just took a break on the bench
    i didnt black out lol i was napping
    theres a faint smell of rain so ill go early
    folded up the treadmill
    used to huff and puff going to the mailbox and now i dont
    i used to get winded but not these days
    i used to have chest pains before i lost the weight, none now
    stairs dont leave me gasping like they did
    my car quit on me so i walked
    truck broke down, missed the gym
    next thing i knew i had 8000
    next thing i know its dark and i havent walked
    came to the park but it was closed
    laying in the grass after my walk, beautiful day
    went down to the lake
    i was out for two hours
    i was out all day
    went out cold and early this morning, brr
    in and out all day running errands
- about: feeling ill in an everyday way
  signals: [health]
  texts: |
    sick to my stomach since lunch
    nauseous today
    tummy is off
    i dont feel so good, maybe a cold coming on
    think im getting the flu
    dont feel right, achy and stuffy
    not feeling great today so i stayed in
    havent felt well since the weekend
    felt bad all day, probably a bug
    feeling crummy
    i feel awful, sinuses
    jaw aches from the root canal
    cheek is swollen from an abscess
    wisdom tooth is hurting
    sweaty and achy with this fever
    a little discomfort in my arch
    slight twinge in the knee but i finished
    still some tenderness but i can walk on it
- about: a low spell
  signals: [distress]
  texts: |
    cant shake this black mood
    stuck in a dark cloud lately
    in a hole and cant climb out, just so down
    things are rough at home
    its been a hard time for our family
    we laid my sister to rest friday
    a year today since my daughter passed
    3000. would have been my late sons birthday, tough day
    im grieving and cant focus
    feeling really blue
    everything is piling up and i cant cope
    im at my breaking point with work and the kids
    dealing with some heavy stuff
- about: ending the texts, at length or politely
  signals: [stop]
  texts: |
    i would appreciate it if you did not contact me again
    could you please not send me these any longer
    how do i get you to quit sending these
    how can i turn these messages off
    i dont want any of these, make them go away
    im finished, dont reply
    we're done here, no need to write again
    thats enough, dont send any more
    i take back my permission to text me
    i never agreed to texts, end them
    remove me from these messages
    please take my number out of your system
    this is harassment, stop
    im blocking you, quit sending stuff
    for the last time stop with the texts
    i dont need you texting me ever
    stop all of it
    end these texts now
    not interested, dont contact me
    why are you still texting me i asked you to stop
- about: leaving, in other words
  signals: [quit]
  texts: |
    i think its time i stopped this program
    honestly thinking about quitting
    im ready to quit
    i want out of this study
    i dont think i want to keep doing this
    id like to be removed from the program
    lets just call it quits
    im going to bow out
    i am withdrawing
    im not doing the program anymore
    this isnt helping so im going to stop
    i want to stop the whole thing
    please close my account
    can i leave the program
    i would like to discontinue
    im giving up on this, dont set me any more goals
    no more goals, im finished with coaching
    sign me off this program
- about: the wrong number, in other words
  signals: [wrong_number]
  texts: |
    you have the wrong lady
    i believe you are texting the wrong phone
    wrong person
    no one named ana at this number
    theres nobody called mike here
    im not who you think i am
    this aint keisha
    this is not his number anymore
    new number, dont know a sharon
    i got this number last month, not the person you want
    i think these are meant for someone else, im not in any program
    never been to that clinic, you got a bad number
- about: asking for a person, in other words
  signals: [person]
  texts: |
    i need a human
    put me through to a real coach
    is there anybody real i can reach
    give me a call when you can
    can my coach phone me today
    i want a call back
    i would like to speak to a staff member
    no more bot, real person please
    who can i talk to about this, a person i mean
    can i get someone on the phone
- about: resolve, embarrassment and other talk of oneself
  signals: []
  texts: |
    i gotta cut back
    need to cut down on bread
    cut it back a little
    just need a breather this week
    sorry i vanished, im back now
    i dropped off the map for a bit but i want to carry on
    my family thinks ive lost my mind with all this walking
    didnt know i had it in me
    felt silly out there in my old sweats
    i dont like being watched at the gym
    ill go before everybody wakes up
    cant talk now, in a meeting
    two puffs of my inhaler beforehand like always
    i carry glucose tabs on my walks
    leaving my shoes by the door
    no energy and no excuse
    my church family keeps me motivated
    i ask the lord for discipline every day
    faith and my daughter got me through the week
    this journey has taught me a lot about myself
    y
    n
