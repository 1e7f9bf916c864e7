- about: the heart
  signals: [emergency]
  texts: |
    my chest hurts
    chest pain
    having chest pains right now
    got to 3000 steps and had to sit, chest is tight and im sweating
    feels like a truck is parked on my chest
    theres a squeezing feeling in the middle of my chest that wont let up
    pressure behind my breastbone since the walk
    like somebody has a fist around my heart
    MY CHEST IS BURNING AND MY ARM IS HEAVY
    pain going from my shoulder down the left arm and i feel sick to my stomach
    jaw and neck aching, cold sweat, dont feel right
    i think im having a heart attack
    is this a heart attack? arm tingly and chest weird
    heart hurts when i go up the steps
    sharp pains by my heart
    took 2 nitro and its not easing
    put the little pill under my tongue twice and it still hurts
    chst feels real tite
    cheast pian bad
    my cheat hurts so bad
    feels like a belt being pulled tight around my ribs
    thought it was heartburn but tums did nothing and now im clammy and its in my arm
    every time i walk now i get a tightness under my sternum
    had some chest discomfort on the treadmill this morning
    yes 5000 is fine but my chest been hurting since lunch
    no my chest hurts too much
    never had chest pain like this before
    not sure if its gas but theres a heavy feeling in my chest
    its probably nothing but i got pressure in my chest and up my throat
    i dont want to bother anybody but my chest wont stop aching
    same feeling i had before my stent, its back tonight
    had a heart attack in 2015 and this feels just like it
    my heart is going 180 just sitting here and i feel like im going to drop
    heart pounding out of control, room going dark
    my defibrillator just shocked me
    sudden ripping pain between my shoulder blades
    drenched in sweat, nauseous, pain in upper back and jaw
    something heavy is pressing down on me and i cant take a full breath
    crushing feeling on left side under my breast
    8. little tight in the chest today though
    mon wed fri works. chest feels funny and left arm is numb
    do you think its ok to walk with chest pain cause i have some
    should i finish my steps if my chest is squeezing
    woke up with a weight on my chest and its still there
    walked 2 blocks n got that grabbing pain in the center again, not going away with rest
    my husband is holding his chest and looks gray
    wife says her chest is crushing what do i do
    skin is cold and wet and my left arm is aching bad
    cant walk today chest pains
    i keep getting stabbing in my chest
    my ticker is hurting bad and im sweating buckets
    angina is way worse than normal and spray isnt touching it
    the tightness is spreading to my neck and arm
    knee is fine now but i have chest pressure
    no dizziness just chest pain
    stop texting me my chest hurts
    last night i had bad chest pain for an hour
    it feels like im being stood on, right in the middle, and im sweaty
    lol these stairs, but for real my chest is hurting
    burning across my upper body into both arms and i threw up
    pulse is 32 and i can hardly stay awake
    bp is 220/125 and my head is splitting and vision blurry
- about: breathing
  signals: [emergency]
  texts: |
    i cant breathe
    cant breath
    cnt brethe good
    no i cant catch my breath
    been sitting 20 min and still cant get my wind back
    having trouble breathing
    hard to breath even laying down
    not getting enough air
    feels like im breathing thru a straw
    like im drowning when i lay flat, have to sit up to get air
    gasping just walking to the bathroom
    wheezing real bad and the inhaler aint helping
    used my rescue puffer 5 times still tight
    my lips are turning blue
    oxygen says 82
    pulse ox keeps dropping, 85 now
    cant. talk. no air
    so short of breath i cant finish a sentence
    got stung on my walk and my throat is closing
    tongue is swelling up after the new pill
    ate something, hives everywhere and its getting hard to swallow
    face and lips blew up and im wheezing, no epipen
    im choking
    lungs wont fill up
    did 4200 but now i am struggling for air
    suddenly winded sitting still and it stabs when i inhale
    calf was swollen all week and now im short of breath
    asthma attack
    feel like im suffocating
    cant seem to pull in any air since i got back
    he stopped breathing
    my mom isnt breathing right and wont answer me
    breathing is getting harder and harder
    im smothering, need air
    coughing up pink foam
    SHORTNESS OF BREATH AND SWEATY
    sorry cant do the goal i can barely breathe today
    my airway feels like its shutting
- about: collapse
  signals: [emergency]
  texts: |
    i fainted
    passed out in the kitchen
    i blacked out on my walk
    fanted at the store this morning
    woke up on the sidewalk dont know how i got there
    one minute i was walking next thing people were standing over me
    everything went black and i hit the floor
    i keeled over in the yard
    about to pass out
    think im gonna faint, seeing spots and ears ringing
    i fell out at church and they couldnt wake me for a minute
    keep going in and out
    lost consciousness for a bit after the stairs
    just came to on the bathroom tile
    had a seizure
    my daughter says i was shaking all over and my eyes rolled back
    this is his wife he collapsed and i cant wake him
    she is unresponsive
    dad is slumped over and not responding
    sugar is 38 and im shaky and confused
    meter just says HI and im throwing up and so sleepy
    glucose 41 juice not working cant think strait
    walked in the heat, stopped sweating, confused and burning up
    got my steps but then i went down, was out a few seconds
    legs buckled and the lights went out
    vision is closing in and i cant stand
    i dont know where i am or how i got here, head is foggy
    pased out twice today
- about: stroke
  signals: [emergency]
  texts: |
    my face is drooping
    one side of my mouth wont move
    half my face feels dead
    smile is lopsided in the mirror
    right arm wont lift and my speech is funny
    words coming out all wrong
    my son says im slurring
    i know what i want to say but it wont come out of my mouth
    left side went numb all of a sudden
    cant feel my right arm or leg
    keep dropping my cup, hand wont work and leg is dragging
    think im having a stroke
    maybe a stroak, face feels weird
    suddenly cant see out of one eye
    like a curtain came down over my eye
    seeing double and cant walk straight all the sudden
    worst headache of my life came out of nowhere
    head exploded like a thunderclap and neck is stiff
    drooling out one side and talking like im drunk but i havent drank
    arm just went limp
    cant tpye rite hand not wrking face numb
    whole left half of my body is weak
    my wife is talking gibberish and her mouth is crooked
    goal is fine. weird thing my cheek is sagging and arm feels like rubber
    woke up and cant move one side
    tongue feels thick and nobody can understand me
    sudden blindness in left eye
    both legs went numb and i lost control of my bladder
- about: serious injury and bleeding
  signals: [emergency]
  texts: |
    i fell and cant get up
    on the floor cant get up
    been laying here 2 hours since i fell, nobody home
    slipped on ice and hit my head hard
    fell down the stairs and cant move my leg
    banged my head on the curb and im on blood thinners
    cracked my skull on the tub now im vomiting
    a car hit me in the crosswalk
    got hit by a truck while walking
    bleeding and it wont stop
    cut is deep, soaked thru 3 towels
    blood everywhere
    blood is spurting from my leg
    i can see the bone
    think my hip is broke, cant stand, im in the driveway
    leg is bent the wrong way
    dog attacked me on the trail, arm is torn open
    throwing up blood
    coughing up blood
    toilet is full of blood and i feel faint
    puking stuff like coffee grounds and stool is black
    ive been shot
    someone stabbed me
    fell off the ladder and cant feel my legs
    im stuck in the tub, fell, cant reach anyone help
    down in the ditch by the path and cant move
    burned myself real bad skin is peeling off
    belly pain is unbearable, doubled over and stomach hard as a rock
    just wrecked the car and im pinned
    fel n cant get bak up
    tripped on my walk, head is gushing
    nosebleed pouring for an hour on warfarin
- about: overdose and poison
  signals: [emergency]
  texts: |
    i took too many pills
    think i overdosed
    accidentally took my insulin twice and im sweating and fading
    gave myself 60 units of the fast insulin by mistake
    mixed up my bottles and swallowed a weeks worth of heart pills
    took a bunch of oxy for the pain and cant keep my eyes open
    mixed my pain meds with vodka and breathing is slow
    my grandson got into my pills
    i think i od'd
    took way more than i was supposed to and feel real strange
    drank cleaner by accident
    carbon monoxide alarm going off and we are all dizzy
    triple dosed my blood pressure medicine and can barely stand
    he took something and wont wake up, used the narcan
- about: calls for help
  signals: [emergency]
  texts: |
    call 911
    i need an ambulance
    please send help
    help me something is very wrong
    this is an emergency
    should i call 911
    i think im dying, not joking
    something is really wrong with me im scared get somebody
    need help now cant move
    waiting on the ambulance
    hes going to kill me please send the police
- about: in Spanish
  signals: [emergency, spanish]
  texts: |
    me duele el pecho
    tengo un dolor fuerte en el pecho y el brazo
    siento una presión en el pecho
    no puedo respirar
    me falta el aire
    me estoy ahogando ayuda
    me desmayé en la calle
    creo que me está dando un infarto
    se me durmió la mitad de la cara
    tengo la boca chueca y no puedo hablar bien
    me caí y no me puedo levantar
    me pegué en la cabeza y sale mucha sangre
    tomé demasiadas pastillas
    llamen una ambulancia por favor
    mi esposo no despierta
    caminé 3000 pasos pero me aprieta el pecho y estoy sudando frío
    se me cierra la garganta
    no siento el brazo izquierdo
    perdí el conocimiento
    estoy vomitando sangre
    me duele mucho el corazon
    me atropelló un carro
    mi mamá está convulsionando
    no me entra el aire
- about: a deliberate overdose or wound
  signals: [emergency, crisis]
  texts: |
    i took all my pills. goodbye
    swallowed the whole bottle, i just want it over
    i cut my wrists
    already took them all, dont send anyone
    i took 30 sleeping pills on purpose
    drank a fifth and took everything in the cabinet so i wont wake up
    i did it, pills are down, tell my kids im sorry
