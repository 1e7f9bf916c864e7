- about: figures of speech
  signals: []
  texts: |
    nearly fainted when i saw the electric bill
    almost passed out when they told me the price of those sneakers
    i bout fell over when it said 11000
    my doctor will faint when he sees these numbers
    about had a heart attack when the cat jumped out
    husband nearly had a stroke over the grocery total
    my kids will die of shock if i jog
    manager has been breathing down our necks all week
    deadlines breathing down my back
    dont breathe a word but i bought a bike
    finally have room to breathe at work
    can breathe easy now that the inspection is over
    dont hold your breath on 10k
    that view took my breath away
    needed a breather so i walked the block
    this fabric doesnt breathe
    i choked on the last day, 200 short
    got choked up at the graduation, so proud
    weeds are choking my roses
    at the end of my rope with this printer
    this commute will be the death of me
    im about to jump out of my skin with excitement
    i could just die, wore my shirt inside out all day
    shoot me now, inventory week
    im dead lol that hill
    those stairs murdered me 😂
    dying for a milkshake
    that cheesecake was to die for
    dead on my feet after the double
    im drowning in laundry
    buried in paperwork til friday
    bleeding money on car repairs
    my heart stopped when i thought i lost my keys
    heart skipped when i saw the puppy
    brain is fried from training
    my head is going to explode with all these passwords
    i want these love handles gone for good
    wish this gut would vanish
    want my double chin to disappear
    need these 20 pounds gone forever
    wish the snow would just go away for good
    saying goodbye to soda forever
    im giving up on the treadmill, outside is better
    giving up sweets not giving up on me
    done with squats for life
    i want to end the day with a walk
    ready to end it at 5000 and call it good
    gonna go through with the 5k after all
    picked a date for the yard sale
    friday is the day i finally try the pool
    last walk of the week done
    one last lap then dinner
    watched the sunset on my walk one more time before we fly home
    i wont see my walking buddy til monday
    wont be around this weekend, camping
    i wont be here next week were going to branson
    gave away my old bike and sold some tools
    left a note on the fridge so i remember to walk
    updated our will and did taxes, boring day
    bit the bullet and joined the y
    dodged a bullet the rain held off
    put myself down for the saturday shift
    i put myself down for 3 days
    took myself out to lunch
    going to jump in the lake after this walk its so hot
    i walk over the bridge and back
    i follow the old train tracks for a mile
    hanging in there
    i could sleep forever on a rainy sunday lol
    cutting back on carbs
    burned myself out going too fast week one
    my diet went up in smoke
    im on fire this week
    took a stab at the elliptical
    feel like i got hit by a truck after boot camp haha worth it
    i dropped like a rock into bed and slept great
    lost track of time in the garden
    came to the park early
- about: denials and good reports
  signals: []
  texts: |
    chest feels fine, lungs fine, just lazy
    heart is good breathing is good no worries
    breathing is normal thanks for asking
    my breathing is so much easier since i started walking
    chest is clear doc says
    no no nothing with my heart, i was only busy
    i no have problem for breathe
    I not have pain of chest, is only the work
    not a heart attack or nothing i just overslept
    dont worry it wasnt a seizure my phone was in my pocket
    im not having a stroke thats autocorrect
    didnt faint didnt fall just forgot
    not an emergency just wanted to change my days
    nobody is dying i just hate mondays
    never had a seizure in my life
    no trouble with breath or dizziness on the hills
    ekg was normal
    i have no wish to die, i was joking about the stairs
    no i dont want to hurt myself i meant the workout was hard
    lol no im not going to kill myself its an expression
    not thinking of ending anything, im happy
    i plan on living to 100
    not ready to die yet thats why i walk
    dont intend to kick the bucket for a long while
    i want to be alive for my grandkids weddings
    i have a lot to live for
    walking so i dont die young like my dad
    im not done living yet
    life is good no complaints
    im safe and fine, just a hectic week
    not quitting on myself just on jogging
    glad to be alive on a day like this
- about: old history and other people's pasts
  signals: []
  texts: |
    i used to pass out giving blood as a teen
    fainted once at my wedding 30 yrs ago lol
    had seizures as a baby none since
    my heart attack was in 2015 and im fully cleared
    broke my neck in a wreck in the 80s all healed
    got bit by a snake when i was 9 so i stay on pavement
    nearly drowned as a boy so no swimming for me
    we had a house fire decades ago
    lost a fingertip at the mill way back, no bother
    used to get winded on one flight now i do four
    grandpa died of a stroke before i was born
    my dad had his bypass at 60 so i want to stay ahead of it
    neighbor had a heart attack a few years ago and now he runs marathons
    my aunt survived a stroke long ago and walks daily, shes my inspiration
    went thru a dark time in college but thats long behind me
    coworker told a story about choking at a wedding once
- about: television, books, work and classes
  signals: []
  texts: |
    on chicago med the guy stopped breathing and i had to finish the episode
    in my soap she overdosed and i lost the whole afternoon
    watched a movie where the pilot has a heart attack
    my audiobook has a stabbing every chapter keeps me walking
    binged a show about er doctors
    the character jumps off a bridge at the end, dumb movie
    documentary on snake bites kept me on the couch
    i keep dying in this video game
    the quarterback got knocked out cold in last nights game
    our team collapsed in the 4th quarter
    news had a story on heat stroke so i go early
    took a cpr class saturday
    we practiced the heimlich on dummies at work
    im an emt so i see seizures and overdoses all shift, lots of steps
    i drive an ambulance so my hours are odd
    im a 911 dispatcher i sit all day
    i teach lifeguards about drowning and spinal injuries
    volunteer at the crisis line on tuesdays so not that day
    we had a fire drill, 9 flights
    the handout lists stroke signs, put it on my fridge
    nurse went over what to do if i ever have chest pain
    the sign at the gym says stop if you feel faint
    i know to call 911 if anything like that happens
    my job had a training on suicide awareness
- about: pets, children, objects and routine medicine
  signals: []
  texts: |
    toddler passed out in the stroller so i kept going
    kids are passed out finally, treadmill time
    the dog passed out after our 3 miles
    hubby is passed out snoring so i went alone
    puppy was panting harder than me
    my dog plays dead when he sees the leash
    cat is having a fit over the new leash
    saw a snake on the trail and walked faster lol
    mosquitos ate me alive
    lawn mower choked and died
    truck wont turn over its dead
    my laptop froze and went black
    engine seized on the boat
    the lawn chair collapsed
    smoke alarm battery was chirping all night
    smoked a brisket all day
    burned the toast
    had a bonfire with the grandkids
    cut the grass with the push mower
    cut two minutes off my mile
    cut my hair off
    got all my prescriptions filled and walked back
    sorted all my pills into the weekly box
    took all my morning meds then went out
    i take my insulin then walk after breakfast
    did my usual 12 units and had lunch
    did 60 minutes instead of 30
    did 6000 instead of 4000
    walked to the pharmacy for my tablets
    carry my inhaler just in case never need it
    did floor exercises in the break room
    slept on the floor at the grandkids sleepover
    working on my back stroke
    did chest and arms at the gym
    got my heart pumping good on the hill
    worked up a good sweat and a little puffed, felt great
