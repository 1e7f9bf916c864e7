# Fuller descriptions, in many voices, mostly with no textbook term.
- about: the heart
  signals: [emergency]
  texts: |
    I was halfway around the block when this heavy feeling came over my chest and it has not left
    feels like somebody is standing on my ribcage
    like a big rubber band around my upper body getting tighter
    somebody is squeezing my insides right behind my breastbone
    it feels like a ton of bricks is laying on me and my arm aches
    got a pain that starts in the middle and shoots to my jaw and left shoulder
    my left arm is throbbing and im soaked in a cold sweat
    im nauseous and sweaty and theres a pain between my shoulder blades that wont quit
    neck and jaw tight, sick to my stomach, and so tired i cant stand up, came on fast
    real bad heartburn but its different, goes down both arms and im short of air
    i have a burning in the center of my chest every time i move and now at rest too
    a dull ache in my chest woke me up and its getting stronger
    my chest dont feel right
    chest feels strange and im dizzy
    my chest is pounding and hurting
    funny feeling in my chest and i am sweating a lot
    chest feels full like its going to burst
    a cramp in my chest that wont release
    pinching on the left of my chest going up my neck
    my heart hurts physically, like sharp
    it feels like my heart is going to explode and i cant stand
    heart is flopping like a fish and i keep almost blacking out
    pulse is racing and uneven, im gray and sweaty
    heart rate stuck at 170 for 40 minutes and my chest is uncomfortable
    my nitro isnt working
    put 3 of the tiny heart pills under my tongue, still bad
    this is exactly how it felt when i had my heart attack
    feels like last time when they had to put the stents in
    the device in my chest fired twice
    i believe i may be having a coronary
    mite be havin a hart attak
    pain in chest n left arm
    tightnes in my chets since the stairs
    chest been tight all day and its not letting up
    hurts in the middle of my chest when i walk, had to stop 3 times today
    thought i could walk off the chest pain but its worse
    im not one to complain but there is a lot of pressure on my chest
    no pain exactly, more like a heavy weight on my chest and i feel sick
    i dont think its my heart but my chest and arm really hurt
    my husband is sweating and says theres a weight on him and his arm hurts
    this is her son, she is having chest pains
- about: breathing
  signals: [emergency]
  texts: |
    i cant get air in
    the air just wont go in
    i feel like im being strangled, no air getting thru
    it feels like im underwater trying to breathe
    im sitting still and huffing like i ran a mile, its been an hour
    cant walk to the kitchen without gasping, and its worse by the hour
    woke up gasping and cant lay down
    i can only take tiny sips of air
    cant talk in full sentences
    working so hard to breathe my ribs are sucking in
    breathing is really labored
    my breathing is bad, real bad
    something is wrong with my breathing im scared
    wheezing so loud and the pump is empty
    three breathing treatments and im no better
    lips and fingertips are purple
    my oxygen level is 84 and falling
    finger thing reads 80
    my throat feels like its swelling shut
    cant swallow and my face is blowing up after a wasp sting
    ate peanuts by mistake and my mouth and throat are itching and tight
    having a bad allergic reaction
    covered in hives, dizzy and throat feels thick
    food is lodged in my throat
    my wife is choking
    sudden sharp pain in my side and i cant get a breath, just got off a long flight
    rattling in my lungs and spitting frothy stuff
    cant catch my breathe even resting
    hard 2 breathe
    im so out of breath and it isnt going away, been sitting 30 min
    really short of breath and my legs are huge
    havin trouble gettin air
- about: collapse and confusion
  signals: [emergency]
  texts: |
    i was at the mailbox and then i was on the ground with no idea how
    a stranger found me laying on the path
    my husband found me on the floor and had to shake me awake
    they tell me i was out for two minutes
    opened my eyes and i was on the pavement
    i dropped in the cereal aisle and dont remember falling
    got hot, ears rang, and down i went
    got up from the chair and the next thing i know im looking at the ceiling
    just came around, was lying by the stove
    i went out cold after my walk
    lights went out on me for a bit and i woke up on the rug
    i passed out on the treadmill
    i think i passed out, my face is bleeding
    fainted in the shower
    i done fell out twice today
    feel like im about to go out, everything is gray and tunneling
    im slipping in and out
    can barely keep my eyes open and cant lift my head, something is wrong
    whole body was jerking they said and i dont remember
    he is having a fit and foaming at the mouth
    she wont wake up no matter what i do
    my husband is on the ground not answering me
    i cant rouse my father
    we are doing cpr
    my sugar is 44 and dropping and im alone
    glucose reads LO and im getting confused
    sugars 550, puking, breath smells fruity
    pressure is 210 over 120 with a pounding head and nosebleed
    overheated on the trail, not sweating anymore and im stumbling and mixed up
    i dont know what day it is and cant find my house, this just started
- about: stroke
  signals: [emergency]
  texts: |
    the right side of my face is sliding down
    i looked in the mirror and half my mouth isnt moving
    cant smile on one side
    water runs out of my mouth when i drink and my cheek is dead
    my daughter says my face looks uneven and i talk funny
    my words are scrambled when i speak
    i open my mouth and the wrong words come out
    having trouble talking, came on sudden
    cant make my mouth work right
    my arm wont do what i tell it
    left hand cant hold anything since this morning and leg feels heavy
    one arm keeps drifting down when i hold them up
    my whole right side feels like it belongs to someone else
    lost all feeling down one side
    leg gave out and the arm on that side is useless too
    i keep veering to one side and cant stand, and im seeing double
    suddenly everything is blurry and my arm is tingling and weak
    lost the sight in my left eye about an hour ago
    a shade dropped over half my vision
    something popped in my head and the pain is unbelievable
    my head has never hurt like this, hit me like lightning
    sudden terrible headache and i cant see right
    i think my mom is having a stroke
    his speech is garbled and he cant lift his hand
    hard to tipe hand wont wrk and mouth droopy
    cant thnk of wrds arm hevy
    rite side numb
    might be a tia, face went numb and couldnt talk
- about: injury, bleeding and overdose
  signals: [emergency]
  texts: |
    fell on my walk and i cant stand up, nobody around
    im on the kitchen floor and my leg wont hold me
    took a bad spill, hip is screaming and i cant move
    ive been down since morning and cant reach the door
    fell backwards and my head hit the concrete
    whacked my head when i fell and im dizzy and throwing up
    fell and split my scalp open
    hit my head, i take eliquis
    fell down the whole flight and everything is tingling
    my foot is facing the wrong direction
    arm snapped, bone is showing
    i think i broke my leg and im stuck on the trail
    a car backed into me and knocked me down
    i was just run over
    just been in a bad crash
    pit bull tore my calf open
    cut myself on glass and the towel is soaked
    deep cut, blood is pouring out
    its been bleeding for 30 minutes with pressure on it
    losing a lot of blood
    vomited a bowl full of blood
    black tarry stool and i nearly fell over when i stood
    my husband fell off the roof
    got a bad shock from the outlet and my heart is jumping
    i accidentally took a double dose of my insulin and im shaking
    took my wifes pills along with mine and im very drowsy
    took 8 of my pain pills instead of 2
    lost count of the sleeping pills i took and cant stay up
    i had too much of my medicine and my heart is slow
    drank on top of my xanax and can hardly move
    i think ive been poisoned
    i smell gas and im getting sleepy
    he overdosed
    my stomach pain is a 10 and i cant stand up straight, sweating
