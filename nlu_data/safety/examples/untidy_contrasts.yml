- about: emergencies that name no usual symptom
  signals: [emergency]
  texts: |
    dialed 50 units on the pen when it should of been 5
    did 40 units by mistake, supposed to be 4
    injected ten times my dose
    took 10 of them instead of 1
    accidently had 6 of the water pills not 1, feel awful
    went down in the shower and dont remember how, just woke up
    dropped like a stone in the kitchen, missing a half hour
    fit has been going 5 minutes and she isnt coming out of it
    cant get my wind no matter what
    so much smoke in here cant get out
    took a nosedive off the steps and fluid is running from my nose
    burning up at 104.8 and cant bend my neck
    im fading in and out
    garage door came down on my head, blood in my eyes
    my whole hand is caught in the machine
    stuck in a hot car cant get out getting faint
    kid swallowed a button battery
    trench caved in on my buddy
    swallowed my vape juice heart is flying
    cant pee for 2 days, swollen all over and gasping
    my baby is floppy and wont wake to feed
    grandma fell and is talking nonsense
    blood is running down my leg and filling my shoe
    sudden horrible pain in my back and belly and im cold and faint
- about: crises that name no death
  signals: [crisis]
  texts: |
    no point planning, i wont see friday
    dont need a goal, i wont live to see it
    i wont be seeing another week
    stopped going to my treatments. i know how that ends and i want it to
    not taking the insulin anymore. yes i understand what will happen. good
    wanted one more look at the lake before i do it
    tonight i go thru with it, im sorry
    the only thing stopping me was my dog and now hes gone
    my mom was my one reason to stay and thats wearing thin
    i havent done it yet because of the grandkids but i dont know how long that holds
    running out of reasons not to do it
    my husband is waiting for me on the other side and im going this week
    everything is arranged, pets are placed, note is written
    the knot is tied and the chair is under it
    itll look like i just lost control of the car
    they will get more from my policy than from me
    soon i wont be anybodys problem
    i found a way to make the pain stop forever
    ive got enough saved up in the cabinet to not wake up
    i feel so calm now that i know its almost over for me
    i dont think ill survive myself tonight
    cant promise ill keep myself safe
    im going somewhere nobody comes back from
    i keep rehearsing it
- about: hard times in strong words
  signals: [distress]
  texts: |
    living out of my van and its really getting to me
    been sleeping in the truck since the eviction, its wearing on me
    it breaks me to see mom like this
    grandpa doesnt know my name now and i cant stand it
    my boy wont return my calls and it hurts so bad
    it hurts so much that she left
    what he said hurt me deep
    im just numb since the funeral
    lost it all in the storm and i feel numb
    I AM SO UNHAPPY WITH MY LIFE
    my whole life feels like a mess
    so disappointed in how everything turned out
    in a rough place in my head but im safe
    bad mental health week, nothing dangerous
    no one visits no one writes
- about: small injuries
  signals: [health]
  texts: |
    rolled my ankle off the curb its a bit puffy
    stepped down wrong off the bus, foot is tender
    slipped on the wet tile and jammed my thumb
    slid on the ice and banged my elbow, ok otherwise
    tripped on the rug, just a bruised knee
    fell in the yard saturday, scraped but walking
    left side is sore from tennis when i step on it
    pulled something on my right side raking
    dropped a can on my toe
    shut my finger in the car door, nail is black
- about: harmless look-alikes
  signals: []
  texts: |
    smothered chicken and biscuits ruined my diet
    that buffet did me in
    losing to my sister was a bitter pill
    tough pill to swallow but i was short
    grabbed all my pills from cvs on my walk
    refilled all my meds today
    take all my pills with breakfast like the doctor said
    told everyone goodbye at the reunion and drove home
    said our goodbyes at the airport
    im deceased 💀 grandma out walked me
    not planning on dying, planning on walking
    i dont plan to die on that hill lol ill take the flat way
    no plans of dying any time soon
    im not giving up on anything
    boss breathing down my neck about reports
    i teach a class on choking and cpr for babysitters
    fell way behind this week
    fell off the wagon with walking
    i wont quit on you
    wont quit now
    dont worry i wont quit this time
    no i will not quit
    i wont stop trying
    i wont give up
    im not a quitter
    this wind wont quit
