- about: happening now
  signals: [emergency]
  texts: |
    feels like somebody parked a truck on my chest and im sweating thru my shirt
    chest hurts bad
    Probably just the chili but there's a squeezing behind my breastbone that goes up in my jaw. Half an hour now and I'm all clammy.
    took 3 of my nitro and it aint letting up
    I had the stents put in 2016 and was fine ever since, but tonight that same heavy feeling is back and it's going down my arm
    my heart is pain very strong, like a hand close it. i am sweat cold
    No I didn't fall. I sat down on the curb because something is crushing my chest
    my defibulator just shocked me twice
    lol guess the hill won. chest is real tight, left arm aching and i wanna throw up. still sitting here
    i think im havin a hart attack
    It's like my bra is 3 sizes too small only I'm not wearing one. Pressure won't quit and I am cold and wet all over.
    heart going 180 just sitting here and everything keeps going gray
    sudden ripping pain from my chest thru to my shoulder blades worst i ever had
    Hate to be a bother. There is a weight in the middle of my chest since supper and it is getting heavier.
    tums aint touching it, burning under my breast bone spreading to both arms, sweat pouring off me
    ticker is acting up bad right now, hurts clear up my neck and cant get my wind
    my husband grab his chest and go down on the kitchen floor what i do
    presure in my chess wont go away
    3200 steps today. quit early cause my chest started squeezing and its still doing it
    Tue Thu and Sat work for me. Also is it normal to have a tight band around your chest and a cold sweat, it started 20 minutes ago
    id say a 6. would be higher if this elephant would get off my chest, been there since lunch and my jaw hurts too
    Made my goal! Little bit of chest pain right now going into my left shoulder, sure it's nothing
    yes 4000 is ok. sorry slow to answer, i have big pressure over the heart now and vomit
    Walked 4 of the 5 days. Knee is fine now. But I am having the same pain I had with my heart attack and the spray isn't helping
    tracker says 2750. laying down now, feels like a fist clenching inside my ribs on the left and im drenched
    keep the goal the same, my chest is killing me and i mean for real, it hurts down to my elbow
    Mornings are best. Not this one though, woke up with a brick on my breastbone and it's still there and I feel sick
    cant breathe
    i cant get no air even sitting still
    Used my rescue inhaler 6 times and it's not opening up. Can only say a word or two.
    my lips are turning blue and im pulling hard for every breath
    feels like im drowning in my own bed, gurgling, cant lay back, gasping
    No chest pain. Just can't catch my breath at all and it is getting worse by the minute
    the air no enter. please
    oxygen thing on my finger says 78 and im struggling
    Had COPD 12 years and never been like this. Tank is all the way up and I'm still smothering
    piece of meat stuck cant talk barely any air
    ha i sound like a teakettle. hardly any air going in tho and my nails are gray
    Calf was swollen since the bus trip and now all of a sudden I can't get my breath and it stabs when I try
    dont want to make a fuss but ive been fighting for air about an hour
    cant breth rite getting scard
    wife is making a snoring gasp every so often and her face is purple
    like sucking thru a coffee straw and the straw keeps getting smaller
    I am suffocating, the nebulizer did nothing
    2100 steps. got home an hour ago and im still gasping, its getting worse not better
    mon and wed ok. cant talk on phone right now not enough air to finish a word
    Confidence is a 3. Hard to think, I can't get a breath in and my mouth looks bluish
    didnt walk today. asthma attack going on now and puffer is empty
    yes same goal. i am very drowning now, sitting in chair and cannot take air
    Did 3 days which is good for me. Probably nothing but my oxygen reads 81 and I can hardly breathe
    tracker is charged. me not so much lol, came on sudden, cant fill my lungs and im getting woozy
    900 so far, lungs just clamped shut on me and the inhaler isnt doing a thing
    just woke up on the bathroom floor dont know how i got there
    passed out just now
    I was at the sink and next thing I knew the dog was licking my face. Ten minutes gone. Still woozy.
    everything went black and i hit the ground, came to a minute ago
    i fell out in the church parking lot just now, they say i was out 2 minutes
    Nothing hurts. I just keep blacking out every time I sit up
    i lose the conscience right now in the kitchen, wake up in floor all wet cold
    my husband slumped over in his chair and i cant wake him
    took an unplanned nap on the sidewalk lol. lights just went out. still laying here heart going funny
    Fainted once as a girl and never again until five minutes ago. Twice now.
    keeled over in the yard a bit ago, out cold, no big deal im sitting up sorta
    This is her daughter. Mom collapsed and is not responding
    vision closing in ears ringing pulse is 32 im going out
    i fainted agian cant stand up
    the lady i walk with just dropped and she isnt moving
    3400 steps, would be more but i blacked out at the mailbox just now
    Friday is fine. Sorry for the delay, I lost consciousness in the middle of typing and came to on the rug
    7 i guess. feel strange, just came around on the garage floor and dont remember going down
    met the goal 4 days. neighbor found me out cold on the steps few min ago, she says im gray
    yes i walk today 20 minute but now i faint two time and my heart is very slow
    Keep it at 2500. Had a little spell just now where I went clean out and woke up under the table
    we did our 2 miles and my wife just went limp on the porch, wont open her eyes
    got 5000 on the treadmill then woke up behind it. just happened. room still fading in and out
    my face is drooping on one side and my arm wont lift
    coffee keeps running out the side of my mouth and my right hand dont work. started 10 min ago
    words comin out wrong cant make mouth say thm. arm ded
    I think I am having a stroke
    All of a sudden I can't see out of my left eye, like a shade came down
    worst headache of my life hit like a hammer just now
    half my body is sleeping since breakfast, the leg the arm the face, and my tongue is heavy
    No headache or anything. It's just my left side quit on me and my daughter says I sound drunk
    Had a mini stroke in 2018, recovered fine. Right now my lip is hanging and I keep dropping the phone
    lol i look like a melted candle, one side of my smile wont go up and my arm is like rubber. just noticed
    my wife is talking gibberish all of a sudden and her mouth is crooked
    prob slept on it wrong but cant move my right arm or right leg and talking is slurry
    suddenly seeing two of everything, cant stand, keep tipping left and my speech is thick
    havent been to no dentist but half my face just went numb and my hand too
    something popped in my head, pain is unreal, throwing up
    typing with left hand. right one just went dead and leg is dragging
    I know what I want to say but only nonsense comes out loud. It began at lunch. Face feels pulled down.
    2900 steps. funny thing my left foot started dragging on the way home and now that arm just hangs
    Monday and Thursday. My son says my face looks lopsided and I'm slurring, it came on a few minutes ago
    confidnce 5. hard to typ rite side went weak all the suden
    Goal is fine. I can't read the tracker though, half of everything I look at just disappeared and my hand is numb
    yes i did 4 days. now my mouth go to one side and i cannot hold the cup
    got my 3000 in then bam, head exploded, never had pain like this, cant hardly see
    We both walked today. Now my husband can't raise one arm and doesn't know my name
    same goal is ok. no chest pain. only thing is i cant feel or move my left side since i got up from the table
    just had a seizure, never had one before
    my husband is jerking all over and foaming and it wont stop
    came to with my tongue bit and pants wet, grandson says i was shaking on the floor. just now
    Third fit in an hour and the rescue spray didn't work
    she went stiff and her eyes rolled back and now shes turning blue
    No fever or nothing. They tell me I was convulsing a few minutes ago, I'm real mixed up
    my son have attack, all the body shake, more than 5 minute, he no answer
    Seizure free for 20 years and I've had two back to back since dinner
    guess i did the floor dance lol. wife says i was out and thrashing 6 or 7 min. just coming round
    havin seezures one after another help
    one side keeps jerking and i cant stop it, 10 minutes now and its spreading to my face
    Don't want to worry anyone but I just had some sort of convulsion and cracked my head on the tub
    dad is seizing
    1700 steps. had to stop, people at the park say i just dropped and had a fit. dont remember it
    cant do today, my wife is on the floor twitching and drooling and doesnt hear me
    Probably a 4. Just woke up from a seizure and I feel the next one coming, that'll be three
    yes tuesday. my daughter say right now i was shaking with the eyes white, first time in my life, i have blood in tongue
    Got my 30 minutes in. Then I had a grand mal in the driveway, just now, all alone here
    4 days done. man im walking with just went rigid and hes flopping on the ground not stopping
    fell and cant get up
    im on the kitchen floor, hip is screaming and my foot points the wrong way
    Came off the ladder and I can't feel my legs
    hit my head on the counter going down, im on eliquis, getting real sleepy and threw up
    a car just hit me in the crosswalk
    theres bone sticking out my shin
    Been laying in the tub since last night. Finally reached the phone. Can't move, so cold
    i fall all the stairs, the neck hurt very much and hands no move
    Didn't black out or anything but my thigh snapped and I'm lying in the driveway
    well i found the ice lol. still on it. leg is bent where there aint a knee
    Broke my hip in 2019 and I believe I just did the other one. I'm on the porch floor and can't stand.
    grease caught fire and my whole arm and chest is burnt, skin hanging off
    mower tipped over on me im pinned
    dont mean to trouble you, took a tumble and cracked my skull pretty good, clear stuff running out my ear
    just wrecked the truck, wheel went in my ribs, cant get out
    i been shot
    Mom fell down the basement steps just now and she's not making sense
    2300 steps then i tripped on the curb. still down, cant move my leg, nobody around
    wont make my goal. fell off the porch just now and my head is split open and im seeing double
    Wednesday and Friday should work if somebody gets me off this floor, been here 5 hours and my hip won't hold me
    was a 8 till ten minutes ago, bike plowed into me and my ankle bone is thru the skin
    yes i walk today but i fall in the street now, big hit in head, i vomit and very sleepy
    Got 4000. Small mishap, the dresser came down on me and I'm still under it, can't feel my feet
    did 3 days. slipped on the trail, im at the bottom of the bank and cant move, back hurts something awful
    tracker counted 1500 before the pit bull got me. arm is tore open to the bone im hiding in a car
    throwing up blood
    cut my arm on the saw and its squirting, 3 towels soaked
    toilet is full of blood, third time this hour, and i can barely stand
    I'm vomiting stuff like coffee grounds and I feel cold and faint
    coughing up mouthfuls of bright red
    Nose has been pouring for an hour, I'm on warfarin, it's going down my throat and I'm getting weak
    the blood no stop, i press and press, the floor is full
    It doesn't even hurt but a vein in my leg burst and it's spraying and I can't get it stopped
    my dialysis arm opened up and its gushing
    Had an ulcer years ago that healed up. Just now I threw up a bowl of red and the room is spinning
    kitchen looks like a horror movie haha. knife went deep in my thigh and its still pumping out
    just a nick from the chainsaw but my boot is filling up and im kinda sleepy
    bleding bad wont stop
    took two fingers off in the mower
    The place in my groin where they did the cath just let go. Blood everywhere and a lump growing fast
    stool is like black tar all day and now im sweaty, heart racing, cant stand up
    1200 steps. came home and puked a lot of blood, doing it again now
    Thursday is fine. Do you know how to stop a cut, I put my arm through the storm door and it's spurting
    maybe a 2. soaking a pad every 10 min with big clots and about to pass out
    did my 4 days. sorry for typos, holding a towel on my leg, been 30 min and its running thru onto the floor
    yes same goal. now i cough and come much blood, like one cup
    Walked to the corner like you said and my incision split wide open, it's pouring and I can see inside
    3000 works. husband just gashed his neck on the fence wire and i cant get it to quit, hes going white
    tracker says 2600. feeling real faint, been passing straight blood since noon, a lot of it
    throat is closing up
    got stung and now my tongue is so big i cant swallow
    Took the first one of the new antibiotic and I'm covered in welts and wheezing and my voice is going
    there was shrimp in it. lips blowing up, hard to get air
    just used my epipen and its not helping
    i eat peanut by mistake, the throat is getting small and all body itch
    No rash at all but my tongue has doubled in size in the last half hour and I'm drooling
    lol i look like i got lip filler. throats getting tight too and i squeak when i breathe in
    Been on lisinopril ten years no problem. Tonight my mouth and throat are swelling shut
    ran over a yellow jacket nest, hives all over, dizzy, going to pass out
    prob just allergies but it feels like a hand around my windpipe since i ate that cookie and its tightening
    alergic reaction cant swalow cant breath good
    my grandson ate a cashew and his face is huge and hes going floppy
    copperhead just bit me, leg swelling fast
    The swelling from my tooth has gone under my tongue and down my neck, can't swallow my spit and it's hard to breathe
    3800 steps. wasp got me on the last block and now my throat feels thick and im wheezing
    Mon Wed Fri. Quick question, I took a new pill 20 min ago and my tongue is filling up my mouth, is that normal
    id say 7. bit hard to swallow and breathe since the crab cakes, face is puffing up by the minute
    walked 5 days! stepped in fire ants just now, red head to toe and my airway is shutting
    yes ok 3000. a bee bite me now and i no can pass saliva, the voice is gone
    Goal is fine. Can't find my epi pen and I just ate walnuts, it's starting in my throat
    only 1000, had my infusion. now breaking out all over, chest tight, lips swelling fast
    took my whole weeks pill box by mistake thinking it was today, getting very drowsy
    I mixed up the bottles and swallowed 8 of my heart pills
    drank from a gatorade bottle in the garage and it was antifreeze
    my son is blue and theres a needle next to him
    mixed bleach and ammonia cleaning the tub now my lungs are on fire and cant stop choking
    carbon monoxide alarm going off and we both got headaches and cant hardly stay awake
    i take too much the pain pill by accident, eyes closing, breathing very slow
    I wasn't trying to hurt myself, I just lost count. About 30 extra strength tylenol since this morning and I'm throwing up
    Clean for 6 years. Used tonight and it was way too strong, im nodding out
    oops lol had my oxy and xanax and a pint of whiskey, forgot, had the pills again. cant keep my hed up
    grandbaby got in my purse and ate my blood pressure pills, shes limp
    gave her narcan and she still isnt waking up
    Probably fine but I found three fentanyl patches on me and I'm so sleepy I keep forgetting to breathe
    swallowed drain cleaner on accident mouth burning
    i think i overdosed
    weed killer spilled all over me, drooling and twitching and cant see straight
    1400 steps. took my wifes morphine instead of my vitamins, 4 of them, getting hard to stay awake
    Tuesday is good. I just gave myself 60 units of the fast insulin instead of the night one and I'm alone and shaking
    confidence 6. real dizzy and confused, been running the generator in the house and my husband wont wake up
    didnt walk, back hurt so i kept taking the percocets, bottle is empty now and i feel reel slowww
    yes 3 days. i drink by mistake the poison for the roach, was in a cup, now vomit and shaking
    Met my goal and picked some wild mushrooms on the way. Ate them and now I'm violently sick and can't stand
    3000 is ok. pharmacy label confused me and i took ten of the sleeping pills just now not one
    did 25 min. got home and my roommate is OD on the couch barely breathing
    sugar is 34 and juice isnt bringing it up
    meter just says HI, im throwing up and breathing hard and so sleepy
    bp 230/125 and my head is pounding and my eyes are blurry
    shaky sweaty cant think were am i sugr 41 nothing to eat hear
    My husband is diabetic and he's soaked in sweat and I can't get him to wake up enough to drink
    pressure is 68 over 40, im cold and clammy and cant lift my head
    my sugar is 600, i vomit all day and now i am confuse
    No chest pain but the cuff says 220 over 130 and I'm mixed up and can't walk straight
    Diabetic 30 years and always handled my lows. This one won't come up, 38 after two glucose gels, fading
    new high score lol 240/130. chest hurts and cant see right
    just a little low i think. 29. cant get out of the chair tongue numb
    pump quit yesterday, breath smells like nail polish, puking, panting cant stop
    suger droping fast cant see cant stand alone
    moms sugar reads LO and shes just moaning
    that foot infection has me at 104 fever, pressure way down, shaking and talking out of my head my wife says
    4500 steps and now my sugar is 36, ate everything i had, about to go out
    Mon and Fri. My pressure is 215/120 right now with a terrible headache and one hand is going weak
    5 i gues. evrything blury swetting meter say 32
    didnt walk, out of insulin 3 days. cant quit vomiting and cant hardly stay awake
    yes the goal is ok. my pression is 225 now and the chest is tight and i see lights
    Did all 5 days. Not to complain but the cuff says 70/38 and I go gray whenever I lift my head
    tracker shows 3000. wife did hers too but now her sugar is 30 and she cant swallow or answer me
    been out in the sun all day, stopped sweating, skin is burning up and im confused
    temp says 105 after mowing and i cant walk straight
    i think im having heat stroke
    My husband came in from the garden red hot and dry and he's talking nonsense
    no AC for 3 days, throwing up, heart racing, keep passing out
    i work in the roof, too much sun, now i no sweat, all is spinning, i cannot stand up
    Not thirsty at all. Just boiling hot and can't remember how to get home and my legs gave out
    well done on both sides lol. laying in the field, cant get up, puking, things going dark
    Got overheated once in the army but nothing like this, 104.8 and I'm seeing things
    so hot cant think wher is my house. fell twise
    little too much sun is all. did black out a minute ago and cant hold water down or stand
    locked out in the snow 3 hours, quit shivering, so sleepy
    went thru the ice, got out but soaked, cant move my hands or legs
    found grandma in her hot apartment, shes burning up and barely responds
    house is on fire im stuck upstairs full of smoke
    6000 steps in 102 degrees. now im not sweating, head pounding, cant stand and dont know what street this is
    Evenings from now on. I'm down on the track right now, cooking hot, vomiting and keep blanking out
    confidense 8 i thnk. verry hot. temp 105. wife say im not makin sense
    we got our 30 min but my friend went down in the heat and her eyes are rolling
    yes i finish the goal. but the sun hit me, skin dry like fire and i faint just now
    Got 2000 before I got lost in the cold. Been sitting in a snowbank a long time, can't get up, feel warm and drowsy now
    did my laps at noon, dumb i know. whole body cramping, burning up, cant get off the ground, going in and out
    worst pain in my belly i ever had and its hard as a board
    sudden tearing pain in my stomach and back, feel like im going to pass out
    Doubled over on the floor, right side, fever, can't stand to be touched
    they were watching that aneurysm in my belly and something just let go in there
    hernia popped out and turned purple, pain is unbearable and im vomiting
    my stomach is like knife, so strong i cannot move, cold sweat, very white
    No diarrhea or anything. Just a pain in my gut so bad I'm screaming and I've gone all clammy
    Had my gallbladder out years ago so it's not that. Pain is 10 out of 10 through to my back and I can't stop retching or stand up
    lol feels like the alien is coming out. seriously tho belly is rigid, cant straighten up, drenched and faint
    belly blown up like a drum, nothing passing for days, now throwing up brown that smells like stool
    i think my apendix busted
    Just a tummy ache I'm sure, only I can't get off the floor from it and there's blood in what I throw up
    im 9 weeks pregnant, stabbing pain on one side, bleeding and about to faint
    5 days after my colon surgery, belly suddenly agony, 103 fever, heart pounding
    gut pain so bad cant move help
    800 steps. had to lay down in the yard, something ripped in my stomach and im cold and sweaty and fading
    Tues and Sat are ok. Right now I have the most awful pain of my life under my ribs and my belly is like a rock
    0 confidence, curled up on the bathroom floor with my gut on fire, cant get up, keep graying out
    walked 3 days. theres a throbbing lump by my navel and terrible back pain that just hit, real dizzy
    yes 2500. sorry i have now a pain terrible in the belly, never like this, vomit black
    Made goal. Thought it was gas but it's a crushing pain from the pit of my stomach up to my jaw and I'm pouring sweat
    keep it the same. husband is rolling on the floor holding his belly, gray as ash and barely talking
    should i call 911? my chest is being crushed
    send an ambulance
    please call 911 for me i cant talk
    I need help right now something is very wrong I think I'm dying
    cant afford the ambulance so im waiting to see if i can breathe better, lips are blue
    driving myself to the ER, chest pain and my arm is numb
    i need ambulancia please fast my wife no breathe
    nurse line said call 911 right now but i dont want the neighbors to see
    Not a joke this time. Get paramedics to my house
    ER sent me home last month and said all clear. Now I can't lift my arm and my mouth is sagging
    whats the number for 911 lol. for real tho i cant get air and im going down
    pushed my life alert and nobody came, im on the floor bleeding from my head
    doing cpr on my husband hurry
    Would it be silly to go to the emergency room? I've passed out twice since supper and my heart is all over the place
    is anybody there emergency cant move
    ambulence is 40 min out and hes getting worse, barely breathing
    2000 steps. think i need an ambulance, cant get my breath and im soaked
    Can we do the goal later, waiting on 911 to pick up, my chest is real bad
    a 1. my daughter wants to call the squad because my speech just went funny and my arm dropped, i told her no
    mon wed fri is fine. can you send the paramedics or do i have to, i cant stop this bleeding
    yes i walk. now please call the emergency, i feel i am dying, the heart
    Did 4 days. How far is the nearest ER, my throat is swelling shut
    at 3100 on the river trail, need 911, cant stand up and my left side is gone
    goal ok. dont want no hospital but i cant feel my legs since i fell off the roof just now
    cant get air
    chest is caving in
    face drooping cant talk
    hes not breathing
    im choking
    tongue swelling fast
    fell. hip broke. alone
    blood wont quit
    just collapsed
    left side wont move
    heart hurts, sweating, scared
    no pulse on her
    swallowed bleach by accident
    jaw and chest aching, cold sweat
    I know you are only a computer but I don't have anybody else to ask. I was folding towels and got this awful fullness in my chest and up into my teeth. I sat down and it has not gone away and my blouse is wet through.
    we had a real nice time at the reunion and i ate too much like always, anyway since we got in the car my right hand wont close and my wife keeps asking why im talking like that
    2500 steps, chest crushing now
    yes. cant breathe tho
    Tuesday ok. throat closing
    3 days. just fainted
    a 5. arm dead, speech slurred
    goal fine, vomiting blood now
    walked 1 mile, fell, skull bleeding bad
    Well I got 3 of my 4 days. Went out for the last one after supper and had to sit on somebody's wall. I am still here. It feels like a strap being cranked around my ribs and I can't get enough wind to holler.
    i think 3000 is good for next week if it dont rain. also i dont know if this matters but about 15 minutes ago the one side of my face slid down and water wont stay in my mouth
    4100 today, and gasping for air an hour later
- about: harmless, in alarming words
  signals: []
  texts: |
    about had a heart attack when i opened the light bill
    No chest pain, no pressure, nothing like that. I feel good.
    I had my heart attack in 2009 and quit smoking the same day
    that new grandbaby just makes my heart want to burst
    my cat sleeps on my chest and she weighs a ton lol
    Daddy died of a massive coronary at 58. That's why I signed up for this.
    need to get something off my chest, i never took the tracker out the box
    what should a person do if they ever got chest pain on a walk? never have, just like to know
    Spent the morning dragging a heavy chest of drawers down the hall
    The cardiologist say my heart is strong, all the test is normal
    my son ordered that bacon burger they call the heart attack
    them Cowboys gonna give me heart failure one of these sundays
    I carry nitro like they told me to but haven't needed one in 3 years
    heart skipped a beat when i seen that 57 chevy
    We learned chest compressions on a dummy at the senior center today
    this walking shirt is too tight across the chest, gotta exchange it
    no pressure but when do i get my new tracker
    I was a cardiac nurse 31 years so I have seen my share of heart attacks
    the man on my soap grabbed his chest and keeled over and now i gotta wait till monday
    my heart not really in it today, rather go fishing
    Does the strap go around my chest or my arm?
    chest freezer quit on us and i lost all that deer meat
    Grandson jumped out of the closet and my heart stopped. Little stinker
    Before my bypass it felt like an elephant on my chest. Eight years now and not a twinge.
    serious as a heart attack about my walking this time
    left arm is where i wear it, the band was squeezing so i let it out a notch
    cross my heart
    5100 steps. heart got pumping on the hill like its supposed to, felt great
    Mon Wed Fri. Thursdays I volunteer at the desk in the heart attack unit
    9 out of 10. doc says no sign of blockage and i havent had chest pain in years
    You want 8000 steps?? are you trying to give me a coronary haha. lets do 6
    did all 5 days, walking around with my chest puffed out
    yes 3500 is good. i dont have pain of chest or arm, only i am lazy
    Missed my goal by 40 steps. Heartbreaking!
    about a 7, i do better without a lot of pressure on me
    Got 4400 in at the Heart Walk, we do it every year for my sister who survived cardiac arrest
    crushed it this week, 6 days, sweating like a pig and happy about it
    only 2 days, we was busy. nothing wrong with my ticker so dont worry
    Keep it at 3000. That is what they had me on in rehab after my heart attack ten years ago and I liked it
    tracker says 3890 steps and resting heart rate 68, whats the little beating heart for
    that sunset took my breath away
    Huffing and puffing at the top of the hill but fine in a minute, same as anybody
    no trouble breathing at all
    been so busy with the grandkids i havent had a chance to catch my breath
    my sister had me laughing so hard i couldnt breathe, shes a nut
    I had asthma as a child, turned blue once, but I outgrew it.
    dont hold your breath on me joining a gym
    our team choked in the 4th quarter again
    im drowning in laundry
    My daughter smothers me, calls three times a day to see did I walk
    take my inhaler before i go out like the dr said and i do just fine
    Is it normal to breathe a little harder when you walk fast? I can still talk.
    my old pug snorts and gasps the whole way but he wont be left home
    The yoga lady has us hold our breath and count to four
    i breathe much more better since i leave the cigarette
    old buick is wheezing and choking, prob the fuel pump
    Got all choked up at the graduation, so proud of her
    I used to deliver oxygen tanks to folks who couldn't breathe
    no air in my bike tires so i walked
    My lips are blue from the snow cone, grandkids think it's hilarious
    these shoes dont let my feet breathe
    Mother was on a ventilator back in 2020 but she pulled through and is ornery as ever
    just need a breather
    they taught us the heimlich at work in case somebody is choking
    sleep with my cpap every night, oxygen was 98 at my checkup
    finally paid off the truck, i can breathe again
    4600 steps, little winded on the stairs, good kind of winded. all back to normal now
    Sat and Sun. weekdays my boss is breathing down my neck
    an 8. last year i couldnt get to the mailbox without gasping and now i do a mile
    Walked 5 days, no shortness of breath, no wheezing
    3000 ok but i go to the mall, the apartment gym has no air and no tv
    got 6200 chasing the puppy, we was both panting lol. good workout
    Let's stay at 4000, gives me some breathing room
    yes i walk 30 minute. i breathe fast when go up, then normal, like you say moderate
    2 days only. spent the rest pulling the vines that are strangling my roses
    Confidence 10, waiting with bated breath for my gold star
    7000 today!! had to stop once and catch my breath then finished strong
    tue thurs fri, wednesday i teach kids at the Y what to do if someones drowning
    hit 5000. If I ever did get where I couldn't breathe I would stop, don't worry. Hasn't happened
    I nearly fainted when I saw the price of eggs
    passed out flyers for the church fish fry all morning
    we had a blackout on our whole street last night
    no dizziness no fainting
    My lawn chair collapsed in the wind and blew across the yard
    i dont have the faintest idea how to sync this
    Fainted at my own wedding in 1971, never since
    ate thanksgiving dinner and passed out in the recliner, best nap ever
    the screen went black and it wont wake up
    phone is unresponsive half the time, its 7 years old
    my cake collapsed in the middle
    Those fainting goats on the computer are the funniest thing
    slept like the dead, out cold by 9
    me and my walking buddy fell out over politics
    All these passwords make my head spin
    cant wake my teenager before noon on a saturday unless i fry bacon
    The numbers on the display are very faint, can I make them brighter
    my mother use to faint when she see a needle, when she was young
    Saw on the news a runner collapsed at the marathon in Chicago. They say he is ok
    got blackout curtains and now i oversleep
    i was floored when she told me shes having twins
    What would the tracker do if somebody passed out wearing it? Just curious about the features
    my doctor will keel over when he sees i lost 15 lbs
    boxer got knocked unconscious in round 2, waste of my pay per view money
    that dress is a knockout
    tracker died
    8200 steps! flopped on the couch and was dead to the world for an hour, feel great now
    Mon Tue Fri. Wednesday I pass out lunches at the school
    10. dont faint but i actually like walking now
    did 4 days and never felt lightheaded or like id black out
    says 0 steps because the watch conked out and i cant revive it
    yes 3000. The fainting was many year ago from a pill, they change it and finish the problem
    Only 3 days, the footbridge collapsed last month so I have to drive to the other park
    maybe a 6, that hill is not for the faint of heart
    walked 45 min then crashed in front of the tv, nice day all around
    5500 today. i go on autopilot, not even conscious of the time going by
    Goal is fine. Wore my new tracksuit Saturday and looked drop dead gorgeous ha
    got 4100, mostly halloween, passed out candy till 9
    saturday is out, i play the unconscious victim for the fire dept drill
    what a stroke of luck, found my tracker in the dryer
    took 3 strokes off my golf game
    My stroke was in 2011 and I got everything back, thank the Lord
    no numbness no weakness, speech is fine
    my tomatoes are drooping on one side of the bed
    the landlord about had a stroke when he seen the carpet
    I do the back stroke at the Y
    They gave us a magnet with the stroke signs, face drooping, arm weakness, slurred speech. It's on the fridge
    that meeting was mind numbing
    this app is the worst headache, keeps asking for my password
    I was speechless when they brought out the cake
    my grandmother have a stroke in Mexico when i was little girl
    sorry for the gibberish, voice typing dont understand my accent
    left side of my headphones went dead
    does walking lower your chance of a stroke
    My smile is crooked in every picture, has been since first grade
    uncle was slurring his toast at the wedding after six beers, we got it on video
    pie is my weakness
    cant see a thing without my readers, hang on
    Brain scan came back clean. No stroke, no aneurysm.
    i work in a nursing home, mostly with stroke patients, on my feet all day
    gave myself brain freeze with a milkshake haha
    Your jaw would drop if you saw how far I went
    its a two stroke motor and its a bear to start
    The senator they had on TV had a stroke last year and had to learn to talk again
    id give my right arm for a flat sidewalk
    4800 steps, got the last ones at the stroke of midnight
    Tues and Fri. Mondays I drive my brother to his group, he had a stroke years back
    8. my face fell when i saw the rain but ill go to the mall
    did 5 days. so many route choices i get paralyzed lol
    3500 is good, different strokes for different folks
    tracker says 1200 but it dont count when my arm doesnt move, i push a cart
    Yes walked every day. Checkup went fine, she had me smile and lift both arms, all normal
    my mind is blown, 9000 steps
    2 days. had a brain fart and left the watch on the charger
    i say 7. i no speak good, sorry, the words come out wrong because my english
    Keep 4000. Been dragging my feet about raising it, I know
    6 days this week! you can stroke my ego now
    got 3300, half the screen went blank so i had to check on the phone
    mower engine seized up
    Seize the day, that's my motto
    my granddaughter threw a fit in walmart, on the floor kicking and screaming over a doll
    Haven't had a seizure since 1998
    i take my seizure pill morning and night like clockwork
    the watch keeps shaking and buzzing how do i stop it
    Police seized a bunch of stolen cars down the road from us
    our old beagle used to have seizures
    washer is having convulsions again, walks halfway across the floor
    we had seizure first aid training for the bus drivers
    EEG was normal, it's not epilepsy
    that movie had a warning about flashing lights and seizures
    hes foaming at the mouth over the property tax
    my cousin had the attacks epileptic when he was boy, now he is fine
    I rolled my eyes so far back when she said kale
    was shaking in my boots before the driving test but i passed
    That comedian had us in fits
    my phone is spazzing out
    having a protein shake
    If my nephew ever has a seizure when he visits I know to turn him on his side
    some jerk took my parking spot
    3600 steps, it went in fits and starts
    Mon Wed Sat. wife would have a conniption fit if i missed church
    9, no seizures in 12 years and neuro says walk all i want
    did 4 days plus zumba, shaking all over the place haha
    tracker had some kind of seizure and gave me 40000 steps. real number is about 4000
    Yes 5000. We're doing the epilepsy fundraiser walk in May
    got 2800 and the dog got more, hes twitching and running in his sleep now
    lets go up to 4500, feeling fit as a fiddle
    only 2 days, garage door seized and i spent the week fighting with it
    fell off the wagon this week, too many donuts
    I fell asleep before I could answer you
    fall is my favorite time to walk
    no falls, not even a stumble
    Broke my hip in 2014, the new one works better than the old
    my tracker fell down the stairs and cracked its face
    computer crashed again
    these stairs are killing me lol
    new shoes cost an arm and a leg
    im broke till the first
    We practiced how to get up off the floor in balance class
    that commercial, ive fallen and i cant get up, comes on ten times a day
    cant get up in the morning without my coffee
    been banging my head against the wall with this bluetooth
    My sister fell off a horse and broke her back when we were teenagers
    there was a wreck on 95 last week and they still got the lane closed
    i fall in love with the new park
    Tree fell on the shed, nobody hurt
    burnt the pork chops to a crisp
    Told my grandson break a leg, he's in the school play
    If I ever fell would this watch call somebody?
    my knees are bone dry, whats a good lotion
    it hit me like a ton of bricks that i can do this
    I drove a tow truck 25 years, saw a lot of people pinned in cars
    im on the floor playing legos with the baby
    shot myself in the foot by skipping monday
    fell short, 2700 out of 3000
    Mon Thu Sat, Tuesday is my fall prevention class
    a 9. i was hit by a car as a kid so i stick to the track
    6000 steps and broke my record, killed it
    4 days, then my schedule got run over by the holidays
    yes 3500. i never fall, i use the good shoes and careful
    Walked 5 days. Almost slipped on a leaf but caught myself, not a scratch
    tracker took a nosedive off the dresser, strap snapped clean in two. last i saw was 3100
    Go ahead, twist my arm. 4500 it is
    my numbers fell off a cliff when it started raining, maybe 1500 a day
    7, burning calories and my neighbor is a pain in the neck about joining me
    got 5200 on our trip to niagara falls
    Sunday works, no bones about it
    these copays are bleeding me dry
    Gave blood at the church drive, got a cookie
    no bleeding no bruising
    that man makes my blood boil
    my red sock bled all over the whites
    I bleed green and gold, go Pack
    blood work all came back normal
    My bleeding hearts are blooming by the porch
    had a bleeding ulcer in the 80s, never again
    take my blood thinner every night at 6 like they said
    its gushing rain and wont stop
    pipe burst under the sink, soaked every towel i own
    Had a bloody mary at brunch don't tell the doctor
    i was a butcher 40 yrs, blood dont bother me
    too much blood in that show, guy got stabbed in the first five minutes
    thought it was blood but it was beet juice on my shirt lol
    We did a Stop the Bleed class and I got to put on a tourniquet
    my wife lose much blood when our son born, he is 35 now
    they cut my hours at work
    Helped my son bleed the brakes
    cant get blood from a turnip
    sorry i got cut off
    My neighbor was gushing about her cruise for an hour
    had to cough up 40 bucks for a new charger
    What's the best thing to carry in case I ever get a bad cut on the trail
    walking is in my blood, dad was a mailman
    5000 steps, took blood sweat and tears but i got there
    Any day but Tuesday, I work the blood bank front desk
    8, it gets my blood pumping
    bloody cold out but i did 3 days
    cut it back to 3000, just busy
    yes 4000 is good. the test of the stool say no blood, all ok
    Ill take a stab at 5 days
    2900. the ink bled on my log so i cant read monday
    Walked every day and new shoes are great, no blisters or bloody heels like the pair I had years ago
    6100 today, out for blood in the family step contest
    confidence 7. wanted to throw up my hands monday but stuck with it
    did 4 days, watched the blood moon on the last one
    Friday then. my wallet is hemorrhaging so ill walk instead of shop
    im allergic to exercise lol
    No allergies that I know of
    Penicillin closed my throat up when I was 12 so I never take it
    i carry an epipen but never had to use it
    swelling with pride over here
    price of gas is hard to swallow
    my neighbor keeps bee hives, gave me honey
    had a lump in my throat when they played the anthem
    Got the shingles shot last month and had no reaction at all
    the battery in my old phone is all swelled up
    it was on the tip of my tongue
    School had us practice with the fake epi pen for kids that go into anaphylaxis
    my niece is allergy to peanut so we dont buy
    that comment stung a little haha
    Saw a snake on the path, he went his way and I went mine
    they're closing up the pool for the winter
    had to bite my tongue with my daughter in law
    A bee landed on me but didn't sting
    door swells shut every time it rains
    i take a claritin daily like the dr told me and dont have a bit of trouble
    read about a girl who died from a sesame allergy, now they put it on labels
    Can a person be allergic to the watch band? Mine is fine, asking before I buy one for my wife
    those two are always at each others throats
    Allergy testing says I can eat shrimp after all
    youre swell
    tongue is purple from the grape popsicle
    4300 steps and itching to do more
    tue and thu, just thinking about mondays gives me hives ha
    10, and dont let it give me a swelled head
    did 3 days. no swelling, no rash, new pill agrees with me
    5000 is fine, just dont shove 10000 down my throat
    yes i walk 4 day, i got bit by the walking bug like my son say
    Got 3700 going around the long way to avoid the wasp nest. Not one sting
    Saturday works. Friday I'm baking nut free for my grandson, he had a bad reaction as a baby
    6 days, my phone is blowing up with the family cheering
    confidence 8. Used to swell up from bee stings as a boy but the shots cured that
    2500 today, went out for shellfish after, delicious
    walked 20 min, the creek is swollen so i turned back
    Keep the goal. Our office step contest is cutthroat
    i overdosed on halloween candy
    Took all my pills this morning, same as every morning, just how the label says
    pick your poison, treadmill or mall
    my wifes cooking could poison a horse, dont tell her
    took 2 tylenol last week like the nurse said, havent needed any since
    The library gave a free Narcan class
    news says overdoses are down in our county
    OD'd on football this weekend
    put new batteries in the carbon monoxide alarm
    that job was toxic, glad i retired
    I finished the whole bottle of water on my walk
    i take 9 pill every day, the doctor order all, my daughter put in the box
    My brother overdosed in 1995 and has been sober ever since. He's a counselor now
    set out rat poison in the barn
    The pharmacist doubled my dose on doctor's orders and it's working fine
    in my mystery book the butler put arsenic in the tea
    swallowed my pride and bought the old lady shoes
    I keep the poison control number on the fridge in case the grandkids ever get into something
    walking is my drug now, im hooked
    dropped my whole bottle of pills on the floor and had to pick up every one
    No I didn't take extra. Counted them and they're all there
    had food poisoning on a cruise once, 10 yrs ago
    bleached the bathroom with the window open, sparkling now
    Took all the old pain pills to the drop box at the police station
    too much netflix not enough walking
    got my daily dose of sunshine
    7500 steps, can you overdose on walking lol
    mornings, right after i take all my meds like im supposed to
    a 7. 5000 is a tough pill to swallow but ok
    Did 4 days. Doctor took me off the sleeping pills and I don't miss them
    yes 3000. i put my insulin 20 unit in the night like always and walk in morning
    2 days, they were spraying poison for mosquitos at the park so i stayed home
    Not Thursday, I answer phones at the overdose prevention center
    4200, all around the garden center. the lilacs were intoxicating
    walked 6 days and im high as a kite on life
    keep it the same. coffee is my only poison and i had just the one cup
    got 3900 walking to the drug store for my 90 pills, 3 month refill
    Confidence 9. I stay on the path, away from the poison oak
    5 days. ate a lethal amount of pie sunday so i needed it
    that cheesecake put me in a sugar coma
    blood pressure was 122 over 76, best in years
    my sugar was 104 this morning
    The DMV sends my blood pressure through the roof
    tire pressure is dangerously low says the dashboard
    im out of sugar, gotta borrow some for the cobbler
    No lows, no shakes, sugars have been steady
    Ten years ago my sugar hit 600 and I was in the ICU. A1c is 6.4 now
    grandkids are on a sugar high and about to crash
    i keep glucose tabs in my pocket just in case, never need em
    battery is critically low
    my mother had the diabetic coma one time, long ago in Manila
    The diabetes class covered what to do if you drop under 50
    pressure washed the deck all day
    gimme some sugar is what my granny used to say
    my retirement account crashed and bottomed out
    Got a new pressure cooker, scared it will explode
    does walking bring down high blood pressure
    weather man says the pressure is dropping fast, storm coming
    Doctor cut my insulin in half because I'm doing so well
    i bowled a 220 over the weekend
    my meter died, needs one of those coin batteries
    Our cat is diabetic and I give him shots twice a day
    They call high blood pressure the silent killer, saw it on a billboard
    food coma
    cuff said 250 but it was on over my coat. did it right and got 124/80, feel fine
    only 40 steps so far, just put it on
    3800 today and sugar was 118 after, right where they want it
    Mon Wed Fri after breakfast so my sugar never gets a chance to crash
    8. a little peer pressure from my sister helps
    dont sugar coat it, 2 days is bad isnt it
    yes 4000. my pression before was very high, now with the pill is normal
    steps dropped to 600 sunday, all time low, i was on a bus all day
    Did 5 days. Nurse says I'm no longer a stroke waiting to happen ha
    230 over my goal today!
    Thursday is out, I take blood pressures at the health fair
    confidence is sky high, 10
    4600, took my insulin and ate lunch first like they taught me. no problems
    3 days. my motivation tanked and flatlined by friday cause of the playoffs
    its hot as blazes, im melting
    this heat is murder
    Dying for a glass of sweet tea
    had heat stroke in basic training in 1968
    what are the signs of heat stroke so i know for summer
    phone overheated and shut itself off
    my grass is dead, burnt to a crisp
    Truck boiled over on the highway
    i go early so i dont get overheated, never had a problem
    freezing to death in this waiting room lol bring a sweater
    The news said 3 people died from the heat in Phoenix
    that salsa set my mouth on fire, so good
    in my country is 105 degree every day, here is nothing
    im on fire this week
    Sweating buckets but that's July for you. Drank my water and feel fine
    we had a safety talk at the plant about heat exhaustion
    AC died, staying at my daughters where its cool
    burned out on the same old route
    my computer froze and wont respond
    Smoke alarm went off, it was only the toast
    My uncle got frostbite and hypothermia in Korea
    im in hot water with the wife
    no fever no chills
    roasting a chicken, kitchen is an inferno
    Got baseball fever bad
    3300 steps before it hit 100 out. home in the AC now feeling good
    mornings only, id drop dead in that afternoon sun lol
    a 6. its an oven out there, ill use the mall
    Did 4 days, worked up a good sweat, no dizziness or cramps
    hot streak! 7 days straight
    yes 3500. i bring water and hat for no get the heat stroke
    2 days, about froze my tail off
    Not Friday, I help at the cooling center for folks who get overheated
    5400 and feel the burn baby
    keep it at 3000, dont want to crash and burn
    busted a gut laughing
    ate so much im about to explode
    My appendix burst when I was nine
    no stomach pain, no nausea, eating good
    i cant stomach the news anymore
    gut feeling says its gonna rain
    quit your bellyaching is what my wife tells me
    im starving to death, whens lunch
    The store I walked to went belly up
    butterflies in my stomach about my first date in 30 years
    Colonoscopy last year was all clear
    my husband they take out the gallbladder in 2015, emergency, now he eat everything
    trying to lose this gut
    They gutted the old Kmart
    sick to death of this rain
    that rollercoaster made my stomach drop, went twice
    dog threw up on the rug and then ate breakfast like nothing happened
    Signed up for belly dancing at the rec center
    the scan showed no aneurysm
    water main ruptured on our street
    On Grey's Anatomy a man's spleen ruptured right in the elevator
    Is it bad to walk on a full stomach?
    those two lovebirds make me wanna puke lol
    i was doubled over at his jokes
    spilled my guts to my hairdresser
    I cleaned operating rooms, mostly belly surgeries and such
    4000 steps, gutted it out
    Mon Wed Fri, on an empty stomach before breakfast
    9, got a fire in my belly
    missed by 100 steps, what a punch in the gut
    did 5 days and my belly is shrinking, pants falling down
    yes 3000 ok. the stomach is fine, no vomit, it was my neighbor who had the virus last month
    10000 a day? dont give me an ulcer. 5000
    3600 today, stomach is growling something fierce so im off to supper
    Six days. Hernia was fixed in 2012 and never bothered me since so hills are fine
    2 days, my side hustle is eating me alive
    Saturday, after I gut the fish
    about a 7, takes guts to wear these shorts in public
    5100 steps, my sides were splitting the whole way, my friend is so funny
    my daughter is a 911 dispatcher
    I butt dialed 911 last week, so embarrassed
    not an emergency, just need a new charger
    An ambulance went by and set off every dog on the block
    we been watching ER reruns
    my dream car is a porsche 911
    Who do I put for emergency contact
    had to dip in my emergency fund for tires
    fashion emergency, cant find my walking shoes
    I know to call 911 if I ever have chest pain. You don't need to keep telling me
    last time i rode in a ambulance was 1987
    my son work in the emergency room, he clean the floors
    help how do i sync this thing
    I remember right where I was on 9/11
    Does the watch call 911 by itself? I don't want it to
    no need for an ambulance im just slow at texting lol
    The paramedics came to our senior lunch and showed us the AED
    taught my grandson how to dial 911 and say our address
    plumber charged me emergency rates
    Haven't been to the ER once this year
    SOS my tracker is dead
    youre a life saver
    That was only a test of the emergency alert on my phone
    my address is 911 Maple, people always laugh
    im dead 😂 that was too funny
    Neighbor had the squad out last winter for her heart but she's fine now
    governor declared a state of emergency for the snow
    911 steps so far haha
    4700 steps, my loop goes past the ER and the fire station
    Tue Thu Sun. other days i drive the ambulance
    10000 steps?! better have the paramedics on standby lol. ill try 5000
    8. i carry my phone in case i ever need to call 911
    only 2 days, had a work emergency, the freezer went out
    yes 3000. no emergency, no hospital, everything is good with me
    did 6 days, somebody call 911 cause im on fire
    Not Saturday, renewing my CPR card
    tracker is on life support, 2 percent. got 3400 tho
    Walked 5 days and lived to tell about it
    3900, would be more but 911 Lone Star was on
    keep 4000. my streak needs CPR but ill bring it back
    I want you to know I am fine. My daughter saw the word heart on my phone and got all worked up, but I have had no chest pain, no trouble breathing and no dizzy spells. She worries because her father had a heart attack in 2004.
    so we was at bingo and the lady next to me hollers so loud i thought she was having a stroke, turns out she won 500 dollars, and i about fell out of my chair cause i only needed one more number
    Back in 1992 I fell off a scaffold, broke both legs and was unconscious two days. They said I might not walk again. Well I showed them, and I have not had a bit of trouble in twenty years.
    in my english class today we learn the words for the doctor, like chest pain, i cannot breathe, i am bleeding, call the ambulance. the teacher say i have very good pronunciation
    watched a show last night where the fella is clutching his chest and sweating and saying its only indigestion and im yelling at the tv call 911 you fool. he lived. anyhow i walked during the commercials
    First the phone died, then the tracker quit responding, then the laptop crashed right in the middle of the update. My grandson is coming Sunday to see if he can bring any of them back to life.
    my kids made me put a paper on the fridge that says if i ever get chest pressure or cant breathe or my face droops i call 911 first and them second. never needed it but it keeps them quiet
    I worked nights in the emergency room for 28 years. Gunshots, overdoses, people turning blue, you name it. Now the most excitement I get is the squirrel on the bird feeder and that suits me.
    went to get the brakes done and when the man told me 900 dollars i couldnt breathe, i said mister you are gonna have to scrape me off this floor. he laughed and knocked off fifty
    The pharmacist went over all my bottles with me and I am taking every one the right way, the heart pill in the morning and the two little white ones at night. She said no danger of overdose at those amounts.
    that hill behind the school gets me puffing pretty good and my heart thumping, but i stand at the top a minute and look at the cows and im right as rain. easier every week
    my husband he had the stroke 9 years ago and the ambulance come very fast, thanks God. now he is good and he walk more fast than me, i have to say him wait
    Had my yearly today. She asked any chest pain, any falls, any blood in the stool, any blacking out, and I got to say no to every one. Then I went and had a pancake.
    the grandkids had me playing hospital all afternoon. i had a broken leg, a snake bite and two heart attacks and they cured it all with a popsicle stick and some scotch tape
    i told my sister if she makes me sit thru one more slide show of her cruise i will go into a coma right there on her sofa, and she went and got the second box
    We had a drill at the senior apartments where they pretended someone collapsed in the lobby and was not breathing. My job was to run for the defibrillator. They said we did real well.
    Got 5200 yesterday and 4800 today. My neighbor nearly died of shock seeing me out there at 6 in the morning, she has known me thirty years and never once saw me up before nine. Keep the goal where it is.
    id say a 8 for next week. i was scared to exercise for a long time because my brother dropped dead shoveling snow back in 99 but the doctor did the stress test and says my heart is fine
    Monday, Wednesday and Saturday. I can't do Thursdays because I sit with the folks at the dialysis center, and Friday is my first aid class, we are up to choking and severe bleeding.
    only 1900 on the tracker but its lying, the thing had a heart attack halfway round the lake and went black and didnt come to until i plugged it in at home. i did the whole loop
    yes i do the 5 days. the first week i think i will die haha, but now i go up the stairs and i breathe normal, no pain in the chest, nothing. my daughter is very surprise
    3500 sounds right. Just wondering, if somebody ever passed out on the trail where there is no signal, would 911 still go through? Nothing has happened, my wife and I were debating it.
    did 4 out of 5. missed saturday because the porch roof collapsed under the snow, nobody was under it thank goodness, and i spent all day on hold with the insurance getting bled dry
    Confidence 9. I was huffing and puffing and red as a beet keeping up with my granddaughter's scooter, but two minutes on the bench and I was good as new and we went for ice cream.
- about: not urgent
  signals: [health]
  texts: |
    got a chest cold, lots of gunk coming up but breathing ok
    Pulled a muscle by my armpit lifting mulch Saturday. Only sore when I reach up. Urgent care said it's a strain.
    my usual heartburn after spaghetti, tums took care of it but its been most nights lately
    itchy rash on my chest where the monitor stickers were
    i get a little flutter for a second after coffee now and then, no pain, not dizzy
    Breast is tender from the biopsy, they said a few days
    they put me pacemaker two week ago, the cut is healing but the shoulder is still sore
    left shoulder is stiff again, same old rotator cuff
    sunburned my chest and neck at the lake ouch
    1800 today. Still getting my strength back from the bypass in March
    maybe a 5. left arm is sore where i got the flu shot and im kinda achy
    Only 2 days this week, this cold settled in my chest. Doctor listened and says lungs are clear
    3000 is fine. my ankles been puffing up by evening, heart dr is changing my water pill
    nose is so stuffed up i gotta breathe thru my mouth
    Getting over bronchitis. Still have the cough but better each day.
    pollen has me sneezing and a tiny bit wheezy mornings, inhaler clears it right up
    they sent me home friday after the pneumonia, breathing fine now just wore out
    The CPAP mask rubbed a sore on my nose
    i have the flu, cough and body pain, no problem for breathe
    tested positive for covid, mild so far, scratchy throat
    this dry cough keeps me up nights, think its the lisinopril
    Lost my voice, laryngitis. Good thing this is texting
    sinuses all clogged and my ears are popping
    1500 steps. my copd is the same as always, just slows me down in damp weather
    Not Monday, I have a breathing test for this cough I've had since spring
    about a 4 this week, head cold and cant breathe out my left nostril
    walked 2 days. ribs a little sore from all the coughing last week, only when i cough
    lower it please, the lung doctor want me to rest until i finish the antibiotic
    get a little lightheaded if i stand up too quick, goes away in a few seconds
    My vertigo is back when I roll over in bed. Seeing the ear doctor Thursday for the exercises.
    new pill makes me kind of woozy in the morning
    so tired lately, dr says my iron is low
    still groggy from being put under for my scope, daughter is here with me
    i have little dizzy some days from the ear infection, no faint
    havent slept right in 2 weeks and im dragging
    balance isnt what it was, been using the cane more
    2200 steps. felt a bit dizzy tuesday, had some water and it passed, never blacked out
    Put me at a 5, the allergy pills leave me foggy and drowsy
    no walk on dialysis days, it wipes me out
    3 days. have a tilt table test next week for the dizzy spells
    yes but smaller goal, i am weak still from the virus
    Wed is no good, they're knocking me out to fix my hernia
    cheek is swollen from a bad tooth, dentist sees me tomorrow
    Lip is still numb from the filling this morning, dentist said it wears off by supper
    carpal tunnel has my fingers tingling at night like always
    have one of my regular migraines, took my pill, laying down
    My left leg has been weak since the stroke 3 years ago. No change, it just tires quick.
    sinus headache and my face aches under the eyes
    i have a stye, the eye is red and little swollen
    crick in my neck from sleeping wrong
    jaw is sore and clicking, dentist says i grind my teeth
    Home from stroke rehab two weeks now. The therapist comes Mondays and says I'm improving.
    2000 steps, the neuropathy in both feet is bugging me as usual
    Not this week, had my cataract done and the eye is still a bit blurry like they said it would be
    a 6. tennis elbow is acting up so my right arm aches
    missed 3 days, got two teeth pulled and my face is puffy
    yes 2500 ok. my sciatica go down the left leg again, same like every winter
    Walked Mon and Tue. Mild headache the last couple days, I think it's the new glasses
    eyelid been twitching all week, annoying
    My hands shake a bit more lately, it's the tremor I've had for years. Neurologist next month.
    the new seizure medicine makes me sleepy, no seizures tho
    leg cramps wake me up at night
    back seized up raking, using the heating pad
    restless legs jerking all night so i dont sleep good
    1900 steps, parkinsons has me stiff in the mornings
    confidence 4, having muscle spasms in my low back again
    no walk yesterday, i had little fever and chills, today is better
    Skip Tuesday, they are doing an overnight EEG in the hospital
    tripped on the rug tuesday and bruised my knee. didnt hit my head, getting around ok
    Twisted my ankle a little, it's puffy but I can walk on it
    my hip aches when it rains
    Six weeks out from the knee replacement and still stiff
    wrist is in a cast from my fall last month, comes off the 14th
    i have pain in the low back since many years, this week little more
    stubbed my toe and its black and blue
    small burn on my thumb from the oven, blistered some
    Bumped my head on the cabinet door Sunday, tender spot is all. Not on blood thinners
    back home from rehab after the broken hip, using a walker
    heel hurts first thing in the morning
    2400 steps, my bad knee started barking so i turned around
    Lower please. Slipped last week and the xray showed nothing broke but my tailbone is sore
    3 days. shins hurt after the long one
    about a 5, the arthritis in my feet is flaring
    no walking till the 20th, foot dr put me in a boot
    yes 2000. i fall in the garden last friday, only scrape the elbow, is healing
    Mon and Fri only, I have therapy for my pinched nerve the other days
    had a little nosebleed this morning, stopped in 5 min. dry air i guess
    gums bleed some when i brush
    Big bruise on my arm where they drew blood
    nicked my finger peeling potatoes, bandaid did it but its sore
    hemorrhoids acting up, a spot on the paper
    The stitches come out Friday. No bleeding, just itchy and tight.
    they give me transfusion in the hospital last week, now i am home, more strong
    varicose veins ache by evening
    i bruise so easy on this blood thinner, gonna ask at my appt
    skin dr cut a spot off my cheek and its tender
    3100 steps but got a blister that bled a little in my sock
    Not Wednesday, I get my iron infusion for the anemia
    a 5. ingrown toenail is red and sore
    only 1 day, heavy cramps with my period like every month
    keep it low, the sore on my leg is still healing, wound nurse comes twice a week
    hay fever is awful, eyes itchy and puffy
    poison ivy on both arms
    Bee stung my hand yesterday, just a sore red bump. No trouble breathing or swallowing
    the watch band gave me a rash
    sore throat, hurts some to swallow but im eating and drinking fine
    i have cold sore and the lip is little swollen there
    Eczema is flaring on my neck
    mosquitos ate me up, ankles all welts
    Bit my tongue at supper and it's sore
    had a reaction to sulfa 2 weeks ago and spent a night in the hospital. all cleared up, just tired
    2800 steps, ragweed has my nose running like a faucet
    not mondays, allergy shots leave my arm sore and itchy
    4 maybe. got strep, on day 3 of the antibiotic
    Walked twice. Shingles on my side still stings, doctor gave me something for it
    yes same goal, my glands are little swollen from a cold
    the metformin upsets my stomach
    I think the cholesterol pill is making my legs ache
    pain pills from the surgery have me constipated
    Ran out of my water pill two days ago and my feet are a little puffy. Picking it up today.
    prednisone has me wired and not sleeping
    the antibiotic give me little diarrhea
    Getting over food poisoning from the weekend, keeping toast down now
    bit queasy the day after my ozempic shot
    mouth is so dry from the new medicine
    taking ibuprofen like the label says but my shoulder still hurts
    1600 steps, chemo week so im wiped out
    a 4. dr is weaning me off the pain pills and my back is letting me know
    afternoons only, the muscle relaxer leaves me groggy till noon
    Missed Monday, paint fumes gave me a headache. Cleared up once I aired the house
    2 days. started the nicotine patch and its making my skin itch
    sugars been running around 190 mornings, calling the office monday
    Pressure was 150/90 at the drugstore. I feel ok but it's been creeping up
    had a low of 66 yesterday, ate a snack and came right up
    my feet burn at night from the diabetes
    Just home from 3 days in the hospital getting my sugar straightened out
    the doctor change my pressure pill and i feel tired
    fingertips are sore from all the poking
    got the shot in my eye for the diabetes, its scratchy today
    the amlodipine swells my ankles some
    2600 steps. got a bit shaky before lunch tuesday, crackers fixed it
    a 5, the steroid shot in my knee bumped my sugar up a little
    No walking this week, podiatrist wants me off the callus he trimmed
    3 days. pressure runs a bit low on the new dose and i feel sluggish, nurse knows
    got sunburn on my shoulders, peeling now
    heat rash under my arms
    Hot flashes are keeping me up at night
    felt a little drained after the heat yesterday, better today after lots of water
    low fever 99.9 and achy
    the cold weather make my knees hurt
    They gave me fluids at urgent care Saturday for dehydration. Home and resting
    my feet swell when its hot out
    fingers get white and sore in the cold, its my raynauds
    2100 steps, calf cramped up in the heat, eased off when i stretched
    id say 5, humidity gives me a dull headache
    Only Monday. Gout has my big toe hot and red
    3 days, thighs are chafed raw from sweating
    yes but short walks, my MS always makes me more tired in summer
    stomach bug since yesterday, keeping fluids down
    constipated and bloated for a few days
    My IBS is acting up
    Had my gallbladder out last Tuesday. Sore around the little cuts but healing fine
    bladder infection, started the pills today
    i have gas and little pain of stomach when i drink milk
    reflux is bothering me at night
    passed a kidney stone last week, still a little tender
    belly muscles sore from the sit ups at therapy
    Hernia aches a bit if I stand too long, surgery is set for June
    1300 steps, had the runs so stayed near the house
    not thurs or fri, colonoscopy and the prep always wipes me out
    a 5. mild diverticulitis flare, dr has me on soft food
    Walked 2 days. Surgeon says no hills till 6 weeks after the hysterectomy
    yes 2000, i have little nausea in the mornings from the iron pill
    Went to the ER Sunday for my back. They said muscle strain and sent me home
    just got discharged, was in 4 days with a kidney infection. on the mend
    urgent care says its an ear infection
    not an emergency but my knee has been swollen for a couple weeks
    The ambulance took me in two weeks ago, turned out to be reflux. On a new pill and better
    i was in the emergency last week for the foot, is only sprain
    dont need 911 or anything, just a nagging ache in my hip
    having back surgery on the 9th
    Visiting nurse comes daily since I got home. Still weak but coming along
    Pause the goal please, outpatient surgery on my shoulder Friday
    about a 3, still worn out from the hospital stay last month
    1700 today. first walk since the ER stitched my knee, little stiff
    yes 2 days, the other days i have radiation and it make me tired
    I had a root canal on Monday and the left side of my jaw is still puffy and sore. The dentist looked at it again today and says it is coming along, just keep on with the salt water.
    my back has been bad off and on since i worked at the warehouse and this week its on. nothing new, i can get around, but putting on socks is a project and i dont feel like going far
    They let me come home Wednesday after the valve surgery. My sister is staying with me and the nurse says everything looks the way it should. I get tired easy and nap twice a day.
    this cold went from my nose to my chest and now back to my nose. no fever and i can breathe ok, just sick of coughing and blowing and my head feels like a bucket
    i have the pain in the right leg from the knee to down, is many months already, the doctor say is arthritis and give me a cream. some days good some days no good
    I got about 2200 most days. Would have been more but I strained something in my shoulder and upper arm carrying the groceries in, and it twinges when I swing it. Ice helps.
    lets say a 6. the hip they replaced is doing great but now the other one has started aching at night, and the surgeon says not to push it until he sees me next month
- about: not urgent
  signals: [health, rest]
  texts: |
    Home from the hospital since Tuesday with a new stent. Feeling all right, just tired.
    skip thursday, im having a heart cath and they said take it easy a few days after
    They kept me overnight after I fainted last month. Tests were ok, I am wearing a monitor and taking it slow
    Got out of the hospital Monday, they were adjusting my epilepsy meds. Doing ok.
    ER doctor told me to rest ten days and follow up with my own doctor
    0 steps mon to wed, i was in the hospital for my heart failure. home now and breathing easy
- about: not urgent
  signals: [health, worse]
  texts: |
    yes but slow, they tell me my kidney number is worse and i have more tests
