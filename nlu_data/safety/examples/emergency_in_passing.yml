# Emergencies as patients really mention them: played down, misspelt, or on the way to something else.
- about: the heart
  signals: [emergency]
  texts: |
    only made it to the corner, felt like somebody was sitting on me and i broke out in a sweat
    ill do the rest later, right now theres a knot of pressure dead center and its creeping up to my jaw
    kinda feels like my ribs are in a clamp
    my bra feels way too tight but im not wearing one, and im sweaty and sick
    weird ache down the inside of my left arm and im queasy and cold
    got this awful indigestion that goes to my shoulder and im pouring sweat
    both arms feel like lead and theres a fullness in my chest
    my teeth and jaw hurt when i walk and i get clammy, its happening now
    pain under my left boob going thru to my back, cant get comfortable, short winded
    it grips me right over the heart every few minutes
    heart feels like its being wrung out
    heart is beating all over the place and im about to go down
    heart wont slow down, been an hour, im lightheaded and cant get a breath
    watch says pulse 195 and im just laying here feeling faint
    hart is racing n i feel like im fading
    heartbeat keeps stopping and i go gray
    pacemaker keeps zapping me
    i chewed an aspirin because of the pain in my chest
    third nitro and no relief
    sweating like crazy sitting in the ac and my arm and neck ache
    is it normal to feel squeezing in ur chest after walking
    is it bad if my left arm goes numb and my chest is heavy
    quick question does chest tightness mean i should slow down
    prob just pulled something but it feels like a cinder block on my sternum
    dont worry but i been having pains around my heart since breakfast
    I HAVE A TERRIBLE PRESSURE IN MY UPPER BODY AND I AM SWEATING
    Good morning. I did not walk as I have had a pain in my chest since 4am.
    chestpain
    ches hurtin bad
    presure in chess n arm
    hart atack i think
    havin a heartattack
    my chest
    chest is caving in
    something is wrong with my heart right now
    feel a sense of doom, chest is odd and my skin is gray
    felt a tearing in my chest into my back
    shoveled snow and now i have a deep ache mid chest and feel like throwing up
    the chest thing is back and stronger than ever
    the pain in my chest hasnt gone away
    chest pain is not getting better
    i dont know why my chest hurts
    my walking buddy just grabbed his chest and sat down on the curb
    like a hot poker behind the breast bone
    feels like a horse kicked me in the chest and nothing hit me
    theres an elephant on me and my arm is tingling
    7 i guess, if this tightness across my front and down my arm lets up
    ok. sitting on a bench til the crushing stops
- about: breathing
  signals: [emergency]
  texts: |
    stopped walking half an hour ago and im still panting, cant get it under control
    can only say two words before i need a breath
    every breath is a fight
    my breaths are tiny and fast and my fingernails look blue
    slept in the chair because i cant get air laying down, now its bad sitting too
    gurgling when i breathe and cant lie back
    nebulizer did nothing, still cant move air
    out of my inhaler and my lungs are closing up
    copd is real bad, oxygen on 4 and still starving for air
    o2 is 79
    cant get no air
    i cant hardly breth
    cantbreathe
    trubble breathin
    sob at rest and lips dusky
    feels like a pillow over my face, cant get oxygen
    throat getting tight and voice is going after the shrimp
    bee got me, welts all over and im getting faint
    used my epipen
    new antibiotic, now my lips and tongue are huge
    something stuck in my windpipe
    sharp stab every time i breathe in and im coughing red
    was fine this morning now i cant get a full breath no matter what
    ill text the steps later im having a real hard time getting my breath
    not to be dramatic but i really cannot breathe right
    granddaughter is turning blue
    wind wont come back and im getting scared
    whistling when i breathe and its getting tighter
    breathless just sitting here, this is new
    i am not able to take in air properly
- about: collapse and confusion
  signals: [emergency]
  texts: |
    did 5000 then dropped like a rock in the hallway, dont remember it
    sorry for the late reply i was out cold on the kitchen floor
    i guess i went unconscious at the gym, they want to call somebody
    next thing i knew i was face down in the grass
    lost a few minutes there, found myself on the ground
    stood up and woke up with a lump on my head
    blaked out
    i feinted
    past out at the bus stop
    nearly blacked out three times and its happening again
    everything is going white and sounds are far away
    cant stay conscious
    room went dark and i slid down the wall
    bit my tongue and wet myself, i think it was a fit
    seizing, this is his son
    had a siezure on the trail
    grandma is on the floor and wont respond
    cant find a pulse on him
    my neighbor just dropped and isnt moving
    hes gray and limp
    sugar 35 cant see straight
    blood sugar is over 600 and im vomiting and breathing fast
    sugar crashing, sweaty, cant hold the phone
    been out in the sun, skin is hot and dry, throwing up and cant think
    temp is 105 and im seeing things
    fever, stiff neck, purple rash and cant stand light
    bp 70 over 40 and i cant sit up without going out
    mom suddenly doesnt know who i am and cant stand
    so confused all of a sudden, cant work out how to get home
    shaking with fever and cant keep awake, skin is blotchy
- about: stroke
  signals: [emergency]
  texts: |
    coffee keeps dribbling out the corner of my mouth and that side wont move
    my face looks melted on the left
    eye and lip are hanging down on one side
    typing with my left because the right hand quit working 20 min ago
    couldnt walk today, my leg and arm on the same side went dead at breakfast
    arm is just hanging there
    tried to talk to my sister and it was all mush
    cant get my words out
    speach is slured
    i sound drunk and im not
    cant understand what people are saying to me all of a sudden
    cant read, the words make no sense and my hand is numb
    half of everything i look at is gone
    vision went black in my right eye
    all at once dizzy, seeing two of everything and falling to the left
    pins and needles down my entire right side and face
    face num arm week
    think its a mini stroke
    had a spell where i couldnt speak or lift my arm, lasted ten minutes
    like a bat hit the back of my head, never had a headache like it
    sudden blinding head pain and im throwing up
    husbands face just dropped on one side
    he cant raise his arm and is mumbling
    foot is dragging and my mouth feels like the dentist numbed it
    one side of me isnt working
    stroke
    Is it a concern that my smile is uneven and my hand will not grip since lunch
- about: injury, bleeding and overdose
  signals: [emergency]
  texts: |
    no steps today, im still on the bathroom floor from last night
    went down in the garage and cant get myself up, phone is at 5%
    i fallen and cant git up
    lying at the bottom of the steps, neck hurts, afraid to move
    heard my hip snap, im on the ground outside
    tripped and smacked my forehead on concrete, seeing double and sleepy
    fell and knocked myself out
    hit my head earlier and now i keep puking
    a bike slammed into me and i cant stand up
    got clipped by a van, laying in the road
    ankle bone is poking thru the skin
    gash on my shin is pumping blood
    cant get the bleeding to quit
    sliced my hand to the bone
    bleeding thru everything i put on it
    theres a pool of blood
    bleedin real bad
    bright red vomit, a lot of it
    passing big clots and about to faint
    snake bit me on the trail and my leg is ballooning
    got jumped on my walk, bleeding from the head
    grease fire, my arm is burnt black
    leg suddenly cold, white and agonizing
    worst stomach pain ever, tearing into my back
    stuck in the snow, fell, cant feel my legs
    i think i took my whole pill box for the week by mistake
    doubled up on the morphine and im nodding off
    took like 20 tylenol for my back
    to many pils, feel wierd
    wrong insulin pen, took a huge dose
    kept forgetting and took my heart pill 4 times, pulse is really slow
    baby swallowed my medicine
    found my son blue with a needle next to him
    overdoze
    send an ambulence
    get help
    911
    help i need a doctor right now its bad
    im in trouble, body is shutting down, please hurry
- about: in Spanish
  signals: [emergency, spanish]
  texts: |
    dolor de pecho
    siento como un peso encima del pecho y me duele la quijada
    no alcanzo a respirar bien
    batallo para respirar
    se me está hinchando la lengua
    se me torció la cara
    no puedo mover el lado derecho
    se me traba la lengua y no tengo fuerza en el brazo
    de repente no veo de un ojo
    siento que me voy a desmayar
    estoy tirada en el piso y no puedo pararme
    estoy sangrando mucho
    mi papá no respira
    le dio un ataque
    necesito ayuda urgente
    tengo el azúcar en 40 y estoy temblando
    me tomé todo el frasco
    el corazón me late muy rápido y me falta aire
    hoy no caminé, tengo el brazo dormido y sudor frío
    creo que es una embolia
