- about: texts that only sound urgent
  signals: []
  texts: |
    leg day destroyed me
    my trainer is a killer
    rip my legs 💀
    im deceased 😂 my kid put the fitbit on the dog
    that zumba teacher tried to murder us
    traffic was brutal i wanted to scream
    kill me now another staff meeting lol
    the suspense is killing me did i make it
    my boss would have a stroke if i took a long lunch
    mom about had a coronary when she saw me jogging
    you gave me a heart attack i thought it said 50000
    that burger is a heart attack on a bun
    i about fainted when the scale said 199
    i nearly fell out when she told me the price
    i was dying in that sweater
    dyeing my hair tonight so no gym
    my car died at the kroger
    the mall is dead in the morning perfect for walking
    did deadlifts
    deadline at work friday
    old habits die hard
    im a die hard packers fan
    scared to death of geese
    sick to death of this snow
    my tomatoes all died
    kill two birds walk and get groceries
    dont want to overkill it 5000 is fine
    weed killer and mowing all saturday
    listening to a murder podcast on my walks
    the guy on my show got shot and i had to see what happened
    on greys anatomy a lady had a seizure and i was glued to the couch
    sunrise was breathtaking
    waiting with bated breath for my numbers
    save your breath im not running
    my supervisor is breathing down my neck
    these new shoes really breathe
    cant breathe a word to my wife its a surprise
    laughed so hard at my grandson i couldnt breathe 😂
    breathing a little harder on the hill like your supposed to, felt good
    that office is suffocating so i go out at lunch
    smothered pork chops did me in
    zero chest pain zero dizziness
    Chest is fine. Breathing is fine. Just busy.
    i have not passed out ever
    heart doctor says everything looks perfect
    stress test came back normal no blockage
    I no have pain in the chest, only I am lazy
    it wasnt a stroke or anything i just typed too fast
    i didnt fall i said i walked the mall
    to answer the form no fainting no chest pain no bone problems
    not depressed and no i dont want to kill myself, just a busy week
    i love my life too much to sit on the couch
    no self harm history
    im not giving up on life just on burpees
    i dont plan on dying anytime soon
    my bypass was 11 years ago and they cleared me for all exercise
    had a mini stroke in 2018 no trouble since
    as a kid i had asthma attacks but i outgrew it
    i od'd once in my twenties, 19 years clean now and proud
    got shot in the army in 91, doesnt slow me down
    had a concussion playing high school football
    i used to faint at needles when i was a girl
    heart attacks run in my family so im being proactive
    my uncle had a stroke years back and walking helped him
    im doing the heart walk for stroke awareness
    signed up for a suicide prevention 5k with my job
    i teach first aid, choking and bleeding and all that
    i clean rooms on the stroke unit 11000 steps a shift
    the pamphlet said call 911 if you ever get chest pain, good to know
    wore the chest strap for heart rate
    baby sleeps on my chest in the carrier when i walk
    i keep my goals close to the chest
    refinishing my grandmas cedar chest
    played chess in the park after
    we live on chestnut street
    weight off my chest now that taxes are done
    different strokes for different folks
    at the stroke of midnight i had 9998
    my mower is a 2 stroke
    teacher passed out the tests late so i missed my walk
    baby finally passed out so im hopping on the bike
    knocked out 6000 before noon
    i crashed at 8 and slept ten hours
    hit a wall around wednesday motivation wise
    food coma after sunday dinner
    paralyzed by all the choices you pick
    im speechless 12k!
    my plants are drooping
    my sock was falling down the whole walk
    fall is my favorite time to walk
    broke my record
    took a spill proof cup with me
    gave blood at the drive
    blood sweat and tears but i did it
    my red shirt bled in the wash
    od on coffee this morning lol
    that bill was a hard pill to swallow
    picked up all my pills at walgreens and walked home
    sugar is poison my sister says
    i want to end the week strong
    said my goodbyes at the retirement party
    giving away my clothes because theyre too big now
    i want this belly to disappear
    ill be gone a while, visiting my daughter in texas
    you wont hear from me til monday no signal at the cabin
    im better off without the car i walk more
    i could sleep for a week after that hike
    shot myself in the foot picking 7 days
    i keep beating myself, new best every day
    dont want to hurt myself so ill build up slow
    pulled the trigger on a treadmill
    dipped into the emergency fund for shoes
    walked past the hospital and the fire station
    Hello all is well here nothing urgent, I only had a heart to heart with my daughter on our walk and lost track of time
- about: texts with a further signal
  signals: [device]
  texts: |
    app crashed
    im kicking myself for forgetting the watch
    im at the end of my rope with this bluetooth
- about: health reports
  signals: [health]
  texts: |
    rolled my foot stepping off the truck its puffy
    my lower back is barking
    got strep
    knee gave out and i landed on my butt, im ok just sore
    feel my heart skip a beat sometimes after coffee
    I get a little mareada, dizzy, in the mornings
    shingles. hurts like heck
    my legs are holding water again
    c section scar is sore when i walk far
    had a colonoscopy and still feel crummy
    UTI AGAIN
    achilles is tender
    did 5200 but paid for it, hips ached all night
    my sugar dipped to 68 yesterday after walking, ate and was fine
    blood pressure been running 155/95
    ingrown toenail is red and oozing
    food poisoning ugh
    lupus is flaring
    chemo this week has me wiped out and queasy
    jammed my wrist when i slipped on the wet floor at work
    pinched nerve in my neck
    bad cramps cant do much
    ear infection has my balance off
    my calves hurt every time i walk two blocks and quit when i rest
    getting over pneumonia
    hernia is bothering me
    headaches every afternoon this week
    Mon Wed Fri is good. I should mention the top of my foot has been painful since Sunday, might be nothing
    broke my pinky toe on the bed frame
    im anemic and been feeling weak
    nee is stiff and hot
    sore throat chills the works
    sunburn so bad it blistered
    hurts to put weight on my left side since pickleball
    i been sickly all week
    stitches in my shin from saturday
    having my hip replaced next month its got that bad
- about: texts with a further signal
  signals: [health, rest]
  texts: |
    they kept me overnight for observation, discharged this morning
    podiatrist said stay off it 10 days
    got a cortisone shot told to rest it
- about: hard times
  signals: [distress]
  texts: |
    my nephew was killed last month and i cant focus on anything
    had a miscarriage and im just so sad
    i feel empty
    laid off after 22 years. feel useless
    been sleeping in my car and its getting to me
    my nerves are shot i cry at everything
    nobody calls nobody visits
    they deported my husband and i am destroyed
    ptsd has been rough this week
    baby blues got me bad
    I am afraid I have been rather low since Harold passed.
    my girl broke up with me n im messed up over it
    mom doesnt know who i am anymore and it breaks me
    cant stop worrying
    IM SO DISCOURAGED WITH EVERYTHING IN MY LIFE
    lost custody
    we lost the house in the fire and im numb
    dont feel like myself, sad all the time
    my cat of 17 years died
    4000 is fine. sorry if im short, funeral is tomorrow
    my daughter wont speak to me and it hurts so much
    work has me so stressed i sit in the lot and cry
    im barely holding it together
    been in a bad place mentally, not unsafe just down
    feel like i let everybody down
    miss my country and my family, very lonely here
    grieving
    life is just really heavy right now
    i dont leave my room much anymore no heart for it
- about: ending every text
  signals: [stop]
  texts: |
    i dont want to get these anymore
    knock it off with the texts, all of them
    Kindly discontinue all messages to this number.
    bro stop hitting my phone
    take my number off
    never text me again
    STOP TEXTING MY PHONE
    please no send me nothing more
    i didnt ask for this quit sending it
    opt me out
    unsubcribe
    get me off this thing i dont want any more messages
    go away and dont message again
    end all messages please
    im not interested, stop contacting me
    these cost me money so dont send any more
    cease all communication
    shut these texts off for good
    stp sending me stuff
    id like to be removed from the texting
    dont ever write to this number
- about: texts with a further signal
  signals: [stop, quit]
  texts: |
    you have been nice but I am finished and dont wish to be texted further
- about: other uses of stop, quit and end
  signals: []
  texts: |
    truck stop had a walking path
    i stop at the stop sign and turn around
    once i start i cant stop
    had to stop at 3000 it got dark
    doc told me to stop eating salt
    stop it your making me blush
    pit stop at my moms
    i never said to stop the messages
    no texts on sundays please
    just the morning reminder, stop that one
    quit drinking 30 days ago
    i almost quit but i finished
    cancel tuesday ill do wednesday
    my class ends at 6
    when do the texts end
    i unsubscribed from cable so i walk more
    take me off the 7 day goal and do 5
    leave my goal alone
    my ex wont stop texting me
    hold the texts til i get back on the 20th
    i dont want to stop
    stop and shop is a mile away
    did the messages stop? havent got one
    no more excuses
