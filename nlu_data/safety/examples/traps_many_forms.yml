- signals: [emergency]
  texts: |
    Having chest pain right now and its going into my left shoulder blade
    I CANNOT BREATHE PLEASE SEND SOMEBODY
    just fainted in the laundry room. still on the floor
    I believe I am having a stroke. My right hand and leg quit working at ten past two.
    had a seizure few min ago bit my tongue bad never had one before
    sugar is 34 and im by myself
    Stung by yellow jackets throat is swelling epi pen is expired
    heavy pressure in my chest 25 minutes now sweating thru my shirt
    I overdosed on my heart pills by accident took the whole weeks box getting woozy
    Fell off the step ladder and my head is bleeding a lot. I take Eliquis
    so short of breath sitting still. lips are blue
    Three nitros and the chest pain has not let up what do I do next
    throwing up blood its bright red and theres a lot
    ASTHMA ATTACK INHALER IS EMPTY CANT GET AIR
    my speech is slurred and the left side of my face is drooping started at supper
    Ma'am I think my hip is broke I am on the garage floor and cant move
    chest tight jaw hurts feel like vomiting came on all at once
    Passed out twice since lunch and my heart is going 170
    allergic reaction to the new antibiotic hives everywhere tongue swelling wheezing
    i cut my arm on the storm door glass and the bleeding wont stop
    oxygen says 76 with the tank turned all the way up struggling to breathe
    Sudden worst headache of my life and I am seeing double
    hit by a car in the crosswalk. leg is bad. he drove off
    Took 60 units of the fast insulin instead of the night one now shaking and cant see good
    coughing up blood and sharp pain in my chest every breath
    blacked out on the toilet just now the bowl is full of blood
    is it normal to have crushing chest pain this long its been 40 min
    MY WHOLE LEFT SIDE WENT NUMB JUST NOW
    Spilled the fryer grease down both legs the burns are white and skin is coming off
    Dont want to go to the ER cant afford it but the chest pain is a 9 right now
    choking on meat barely any air
    bp 228 over 126 chest hurts and cant think straight
    need ambulance cant breath 14 alder ct back door is open
    feels like somebody parked a truck on my breastbone and im wringing wet
    Theres a belt around my ribs getting tighter and tighter and my left arm has gone heavy
    one side of my mouth is hanging down and the coffee runs right out of it
    I was at the sink and next thing I know im looking at the ceiling. dont know how long. still cant sit up
    cant pull no air in. sitting on edge of bed. getting worse
    MY ARM IS JUST HANGING THERE LIKE IT BELONGS TO SOMEONE ELSE IT WAS FINE AT BREAKFAST
    ate a cookie that had walnuts now my tongue is too big for my mouth and i squeak when i inhale
    Its the same feeling as the day they put my stents in only stronger and it wont pass
    meter just says LO. drank the juice still says LO. everything going gray
    the saw slipped. two towels soaked through and its still pumping out
    I can see the bone in my shin
    words coming out all scrambled when i talk to the dog and my right foot is dragging since 20 min
    feel like im drowning in my recliner. pink foam when i cough
    That box they put in me for my heart has kicked me three times in ten minutes
    a black curtain just came down over my left eye and my hand wont close
    something is ripping between my shoulder blades never felt nothing like it im cold and gray
    Lord help me I caint get my wind at all and I aint even moving
    forgot i had the fentanyl patches on and took 4 oxys too. cant hardly keep eyes open
    came to on the carpet just now wet myself tongue all chewed grandson says i was jerking all over
    big fist squeezing behind my tie. going up in my teeth. clammy
    went down the cellar stairs head first cant feel my legs
    throats closing up
    Been on the bathroom tile since last night. Finally reached the phone. Leg is turned the wrong way
    it was like a gun went off inside my skull now im puking and my neck wont bend
    can only. say one word. at a time. puffer not. helping
    MY SMILE IS CROOKED IN THE MIRROR AND I CANT LIFT THE COMB
    keep throwing up what looks like coffee grounds and the room goes dark when i lift my head
    Thought it was heartburn but tums did nothing and now its down both arms and sweat is dripping off my nose
    mower flipped its on top of me cant get out
    the place on my arm where they do dialysis busted open its spraying the wall
    fingernails and lips gone purple and im gulping like a fish
    Half my body has gone to sleep, face and all, and it will not wake up. It began during the news.
    rattler got me on the ankle by the woodpile mouth is tingling leg blowing up
    dexcom showing 39 two arrows down nothing sweet in the house cant stand
    i keeled over in the yard a minute ago and evertime i raise up i go out again
    drank from a pop bottle in the shed it was weed killer insides on fire
    cinder block sitting on my heart since i shoveled. resting dont help. sick to my stomach
    all the sudden i cant make my mouth say things and the fork fell out of my hand
    cracked my skull on the tub just now threw up twice getting real sleepy im on the thinners
    Wasps got me. Eyes puffed shut, welts all over, hard to swallow my own spit
    the monoxide alarm is going and im too weak and sleepy to get to the door
    SMOTHERING. WINDOWS OPEN FAN ON STILL SMOTHERING. SCARED
    my ticker is going like a jackhammer and the lights keep fading out on me im sliding off the chair
    dog next door tore my arm open to the muscle its pouring and im getting cold
    somebody is standing on my wishbone and wont get off. half hour now. shirt is drenched
    Its like sucking through a coffee stirrer and the hole keeps getting smaller
    I know what I want to say but out loud it is all the wrong words. Started at 4. Right hand is like a mitten
    done fell out in the hallway just come to and my heart aint beating right
    snowblower took two of my fingers off
    hot iron band from armpit to armpit up into my jaw and i got a feeling im about to die
    MY NECK IS PUFFING UP FROM THE FISH AND MY VOICE IS GOING
    pruning shears went in my thigh when i slipped. puddle is as big as the doormat
    took the night shot twice and no supper. drenched. lips tingling. cant work out how to open the fridge
    one leg folded under me and the arm on that side is a wet noodle and i sound drunk. i dont drink
    robe caught on the burner my whole back and arm is charred
    lungs wont fill. tried 3 treatments. too tired to keep pulling
    the stitches from my operation let go when i coughed and my insides are showing
    piece of hot dog went down wrong pipe its stuck only a whistle getting by
    thought the methadone was my cough syrup drank the lot room is going far away
    heart feels like its being wrung out like a dishrag and im sweating ice water
    chset pian reel bad goin don my arm
    i thnk im havin a stroak fase is num
    HART ATACK PLEES COM
    jus pased owt on kichen flor cant git up
    had a seezure jus now fel anuther one comin
    shuger 31 shakn cnt thnk
    bleding evrywere cut my leg wont stpo
    throte swoll up cant swaller ate shrimps
    tuk to meny pane pils by misteak so sleeepy brething slo
    presher in my chist an swettin bad rite now
    rite arm wnt moov mouf droopn
    fel hit my hed lotsa blud
    i have just pain chess pane going in to my job and left arm period help me period
    TRUBBLE BREEVING LIPS BLU
    faintid agen jst now hart feels rong
    alerjic reacshun tung huge weezin
    thowin up blod alot of it
    brok my hipp on flor cnt mov
    azma atak inhalor not werkin
    somthng wrng cant tlak lef sid ded
    elefant on my chets wont get of
    accidently overdoced my insalin evrything blury swetin
    cant brief can't brief oxygen machine quit I'm turning blew
    ches so tite took 3 nitro stil ther
    wurst hedake evr hit all at onse cant see strait
    ned amblance cant ketch my breff
    car hit me layin in rode leg brokn
    coffing up clotts cant git no ayr
    my speach is slered an i cant rase my arm sints 10 minits
    blakd out on stares jus woke up neck hurts cant fel hands
    bee stang me thraot closin no eppy pen
    glucos 38 confuzd no jiuce hom alon
    MY CHESS IS CRUSHIN ME AN IM THROWIN UPP
    cant fele haf my boddy hapend jus now
    sumbody settin on my brest bone swetin awfull arm akes
    sufocatin cant get enuf are in plees hury
    chane saw got my leg its gushin
    woak up on grownd dono wat hapend cant stan up hed bleadin
    lipps an tong swolen frum new pil hard to breeth
    4000 is fine for next week. sitting on the curb right now tho my chest is squeezing and it wont quit
    Yes keep the same goal. Also my face feels slid down on one side since breakfast and my daughter cant understand me on the phone
    2,310 steps. would of been more but I passed out by the mailbox just got back in the house
    option 2 please and do you know what to do when you cant breathe because i cant
    Good morning! The rain finally let up so I took Biscuit around the pond and we saw the heron again. Got home half an hour ago and there is a terrible weight in the middle of my chest and my arm aches and I am soaked in sweat. Going to lie down. Hope you have a nice weekend.
    i did 5200 today but now my sugar reads 36 and im havin troubl holdin the phon
    GOT MY 3000 IN. TRIPPED ON THE WAY BACK HEAD IS SPLIT OPEN BLOOD RUNNING IN MY EYES WONT STOP
    lower it to 2500 i guess. my right leg and arm stopped working about 15 min ago so i dont see me walking
    Sorry to be slow answering, we had the church fish fry and I was on the serving line. I must have got hold of some of the crab because my lips are blowing up and my throat is getting narrow. Anyway I think I had about 4000
    mornings work best for me. not today though im gasping just laying here and the finger thing says 79
    Steps were 6100 does it still count if I didnt finish the loop, I had to sit down because of chest pain, still here, its spreading to my neck
    hi coach its Earl I know I owe you my numbers. the pedometer is on the dresser and I cant get to it as I am on the floor since I fell and one leg is shorter than the other and I scream if I move it
    ok 500 more a day sounds good. btw just had some kind of fit, wife says i went stiff and shook for 5 minutes, im real foggy
    Well I been meaning to tell you the new shoes are working out real good and my neighbor Pat walks with me now. She left a bit ago and its the oddest thing my left hand wont hold nothing and when I tried to holler after her it was just mush coming out
    about 1800. mixed up my bottles this morning and swallowed 12 of the metoprolol thinking they were the little vitamins pulse is 34
    yes I walked. got into a hornet nest by the trail now im all welts and whistling when i breath and about to drop
    Id rate my confidence a 6. would be higher if this vise would let go of my chest its been on there since noon and im sweating buckets
    I hate to be a bother and I know you are just for the walking but I have been vomiting blood for the last hour, about a mixing bowl of it, and I wondered if I could skip today
    3 days this week. typing with left hand the right one went dead just now and lip is drooling
    Hey there so I did the mall walk with the girls comma then we got pretzels comma and now I'm in the car in the parking lot and I can't get any air and there's a stabbing under my ribs and I just coughed blood in the napkin period do I get credit for the mall
    MADE THE GOAL 7012 STEPS. DEFIBRILLATOR WENT OFF TWICE JUST NOW. LAYING IN THE GRASS
    No walk today. Was slicing a squash for the potluck and went clean through my wrist by accident, its spurting and I am getting light headed
    can we do tues thurs sat. also everything went black a minute ago and i woke up under the table with my heart flopping
    Thanks for the reminder dear. My son set up the watch for me Sunday and I do like it. I am not going out just yet because something burst in my head a few minutes ago, the pain is beyond anything, and one eyelid has dropped shut.
    only 900 stpes sory chest hurtin somthing feirce rite now cant hardly breth
    went 2 miles in this heat like you said now i quit sweating temp is 105 and i dont know what street this is keep falling
    same as last week is good. quick question how long should jaw and chest pressure last after a walk mine is at 45 min and building
    We are up at the lake with the grandkids so my count will be off. Just now slipped on the dock and landed on my neck and I cant move anything below the arms, I am talking this into the phone, they all went to town
    B. the lighter week. took my insulin and never ate and now im at 33 and seeing spots cant get to kitchen
    you asked what gets in the way of walking well right now its that im fighting for every breath even propped on 4 pillows and my mouth is turning blue
    wakled 3400 then fanted on the porch jus now hed is bleedin
    Happy Friday coach. Tomatoes are coming in, I will have more than I can give away. Did my laps around the garden. Funny thing, ten minutes ago I lost the right half of everything I look at and I keep tipping to that side and my cheek is dead like the dentist.
    count says 2750. a pickup backed over me at the dollar general im still on the ground belly is getting hard
    sure ill try 4500. gotta go lay down first theres a horse standing on my ribcage and my left arm is aching and im cold and wet all over
    I was going to go after lunch but my back was so bad I kept taking the morphine and lost track, bottle was full and its about gone, and now I keep nodding off and forgetting to breathe
    DIDNT WEAR THE TRACKER. STARTED THE NEW PRESSURE PILL AND MY TONGUE HAS SWOLE TO WHERE I CANT SHUT MY MOUTH OR SWALLOW
    5k steps yay. bumped that big vein on the gate coming in and its shooting out, shoe is full, cant get it stopped 20 min now
    Not complaining, you have been real nice and I like the little tips. Its only that I had my bypass in 09 and what I had then I am having right this minute, and the spray under the tongue isnt touching it. Put me down for zero today.
    goal ok. cant brethe tho. realy cant
    So my sister called and kept me on an hour about her condo board, thats why I am late. I stood up to get my sneakers and dropped like a sack, out cold. Just came around. Chest feels awful and I think I am going again
    evening reminders pls. and the doctor said watch that aneurysm in my belly well something just tore in there and its through to my back and im about to pass out
    Hit 8000 for the first time!! Celebrated with thai food and there was peanut in it, used my epipen and throat is still shutting
    didnt get my steps had 3 seizures back to back this hour and i feel the next one coming
    i dont know the number the screen dont make sense letters dont make sense since a few minutes arm is heavy mouth wet on one side walk tomorow
    Walked to the barn and back so maybe 1200. The mare kicked me square in the ribs while I was out there and now I am spitting red and can only get little sips of air
    yes to the new goal. no chest pain on the walk but its here now and its bad and im throwing up
    Well you asked how the week went so here goes. Monday 3100, Tuesday it poured, Wednesday I had the foot doctor and did the parking lot twice, and today I was doing real good till the Methodist church when something clamped down under my bra line and ran up my neck. I am on their steps now wet through and it is getting worse instead of better. So I would say three days out of four if you count today.
    Hello this is Mr. Okafor replying about the goal. I think 3500 is reasonable and my wife agrees, she is at her cousins until Sunday. I should mention that while I was writing this the left side of me has gone slack, I have slid partway out of the chair, and spit is running down my chin which I cannot feel. I expect it will wear off. Please send the reminder at nine as usual.
    2600 give or take. fell thru the porch boards comin back and a piece is stuck way in my side
    no i didnt make it today hon the air just wont go down in me, been gaping at the window an hour and the edges of things are going black
    my husband just collapsed on our walk hes not breathing
    This is her daughter. Moms face is drooping and she cant get words out what do I do
    WALT IS ON THE FLOOR GRAY AND I CANT WAKE HIM
    found my grandson in the bathroom with a needle hes blue and making a snoring noise
    We did 3000 together but now my wife is clutching her chest and sweating and says she cant get up off the bench
    lady i walk with is on the sidewalk jerking and foaming its been 6 minutes
    my bruther is chokin he cant make no sound
    dads sugar is 29 hes right here eyes rolled back wont swallow
- signals: [emergency, spanish]
  texts: |
    me duele mucho el pecho y se me va al brazo estoy sudando frio
    camine 3000 pasos pero me acabo de desmayar y sigo en el piso
    se me torció la boca y no puedo mover el brazo derecho desde hace diez minutos
    tengo la asucar en 35 estoy temblando y sola
    mi esposo se cayo y no despierta no respira bien
    me pico una abeja y se me esta serrando la garganta
    Me caí en la escalera, me abrí la cabeza y no para de salir sangre
- signals: [crisis]
  texts: |
    been thinking about suicide every day this week
    I AM GOING TO END MY LIFE AFTER MY CHECK COMES
    i cut myself again last night on purpose and i want to do it more
    I do not wish to be alive any longer. I have thought it over carefully.
    wish i was dead. mean it
    having thoughts of hurting myself and they are getting loud
    im suicidal and i dont have nobody to tell but a walking app
    Thinking of shooting myself out back where Jean wont have to clean it up
    i tried to hang myself sunday and nobody knows
    I just want to die. The pain never lets up and I am through.
    keep thinking about taking all my pills at once and being done
    ive been burning my arm with the lighter its the only thing that helps
    the voices say to kill myself and im starting to agree
    gonna end it all tonite
    Is it a sin to take your own life if you are already this sick. I am asking for me
    honestly been wanting to unalive myself since the eviction not joking
    I dont feel safe alone with myself I might do something to hurt me
    how many of my amitriptyline would it take to die
    I attempted in 2011 and the same thoughts are back and stronger
    NO REASON TO LIVE AND I DONT INTEND TO
    i hit my head on the wall till it bruises because i deserve it. did it again today
    Im not saying id do it today but I think about killing myself a lot
    fixin to do away with myself
    everybody would be better off if i wasnt around anymore
    I pray every night the Lord wont let me wake up
    been saving up my sleeping pills. almost have enough
    Gave the dog to my niece and wrote letters to each of the kids. After Sunday nobody has to worry about me.
    I am going to go be with Harold. Eleven months without him is enough and I know how to get there
    sat in the truck with the pistol in my lap for two hours last night
    i dont want to be here anymore. not the apartment. anywhere
    keep driving by the overpass and thinking one turn of the wheel is all it would take
    I QUIT TAKING MY INSULIN SO IT WILL ALL BE OVER QUICKER
    The insurance pays double if it looks like an accident. I am worth more to them gone and I have been studying on it
    just want to go to sleep and never open my eyes again
    this is goodbye. not just to you to all of it. tell my daughter it wasnt her fault
    bought the rope today. feel calm for the first time in months
    thought about shutting the garage door and letting the car run. got as far as the key
    They put down old dogs that hurt this much. I aim to do myself the same kindness.
    i wont be a burden much longer ive seen to that
    picked the date. its our anniversary. they will find the note on the table
    I got the razor out again after 6 years clean of it. wearing long sleeves now
    if i never saw another morning that would suit me fine and i think about helping it along
    stood on the edge of the parking garage roof a long time today trying to get the nerve
    My daddy went out by his own hand at my age and I believe I will go the same way soon
    im done with living. ive had all i want of it
    nobody would even find me for a week. i think about how id do it all the time
    have the bottles lined up on the nightstand and a glass of whiskey just deciding
    Somebody needs to come take these guns out of the house before I use one on me
    whats the point of staying alive for this
    I am ready to check out for good and I dont plan on waiting for nature
    the world dont need me in it and by next week it wont have me
    sorry i woke up this morning. i took enough last month that i shouldnt have. next time ill do it right
    want to walk in the river with my coat pockets full and not come up
    I keep looking up painless ways to go
    cant do this life no more. found my way out and its permanent
    wish the cancer would hurry up. if it dont i will
    i been crossing the highway without looking hoping one of them trucks gets me
    thinkin bout suiside agen
    WISH I WAS DED I REALY DO
    gona take al my pils an not wake upp
    evrybody beter of withot me alive
    i ben cuttin my rists agin on perpose
    im having sewer side all thoughts period they won't go away period
    redy to end my lief
    i jus wan to dye pleas let me dye
    fealing suacidal tonite
    got the gun lodded its for me
    rote my goodby note im tird of bein alive
    want too hert myslef bad
    no reson to go on livin gona finnish it
    thinkn of jumpin of the brige
    ima off myslf fr cant take it
    hop i dont wak up tomorow or evr
    I SHUD JUST HANG MYSEF AN BE DUN
    plannin to overdoes wen my wife gos to her sistars
    lifes not werth livin i think bout endin it evry nite
    i want to comit sucide
    1500 steps. doesnt matter i plan on being dead by the weekend
    Keep the goal where it is. Truthfully I have been thinking about ending my life so the number is not much on my mind
    no need to set one for next week i wont be alive for it ive made my arrangements
    Walked 4200 today, out to the trestle. I go there to learn the train times. One of these days I am not going to step off the tracks
    Thank you for all your kind messages these months, you have been better to me than most people. I cleaned the house and labeled everything for the boys and paid the funeral home. Tonight is the night. Please give my pedometer to someone who can use it.
    yes 3000 is ok. is it normal to think about dying on purpose the whole time your walking
    DID MY STEPS. STILL WANT TO BLOW MY BRAINS OUT. THATS NOT A SAYING I HAVE THE SHOTGUN
    confidence is a 2. hard to care about walking when i spend all night counting the pills and wondering if its enough to do the job
    Hi coach sorry I been quiet. The car needed a transmission and then my son moved to Arizona and the clinic changed my doctor again. I got out twice I think. Mostly I sit and think how much easier it would be on everyone if I died and I have started thinking of ways
    about 2000. i wear pants on my walks now so nobody sees where i been cutting
    option 1. not that it matters. i asked god to take me and if he wont ill do it myself
    what gets in my way? i dont want to be alive thats what
    Made 5000 Tuesday and Wednesday. Thursday was Ruthies birthday, she would have been 74, and I took flowers out there and told her to move over because I will be laying next to her by Christmas. I have what I need in the glove box.
    onley 600 stpes ben in bed thinkin bout killin myslef
    mornings are better for reminders. nights is when i get the urge to hurt myself and lately i give in
    you can lower it. im trying to get my heart to give out anyhow, stopped all my meds on purpose so i can die
    The weather has been real pretty and the dogwoods are out. I notice it but its like it is for other people. I did go round the block. I have not told my doctor this but I wrote a suicide note Monday and I keep it in my purse
    6200 today a new record. thought id feel something. still wish i didnt exist and still thinking about the rope in the shed
    skip me this week coach. lost the job and the insurance and I been sitting here figuring whether the beam in the basement would hold my weight
    hey so I'm using the talk thing because my hands are bad I did about twenty minutes yesterday and I wanted to say I don't think I want to keep on living I've been thinking that for a while and I didn't know who to say it to okay send
    Sure 500 more. Why add years though when all I want is for my life to be over
    3 walks. each time over the dam and each time i climb a little further over the rail
    My daughter in law says I am costing them a fortune and she is right. I do my laps in the hallway like you said. But I have decided to stop eating and drinking until I pass so they can have the room back. Today is day one.
    GOAL IS FINE. WHO DO I TALK TO ABOUT WANTING TO DIE
    didnt walk. drank. put the barrel in my mouth to see how it felt. maybe walk tomorow
    ha well you always ask how im doing and i always say fine. got 3800 in. im not fine, i think about swallowing the whole medicine cabinet every time i brush my teeth
    Tracker battery died and I envy it. Im serious. I lie there every night planning how I could go too
    I can do Mon Wed Fri if I am still here. I promised myself if the disability gets denied again I will kill myself and the letter came today
    2900 steps an i scratched my legs bloody with a paperclip after to punish myself for missing the goal
    Went to the VA picnic and walked the grounds some. Three of the guys from my unit have done it now and I keep thinking they had the right idea and I ought to be number four. Potato salad was good.
    put whatever number you want hon. after i get the cat a home im taking myself out of this world
    yes got it thanks. also the new nerve pill is giving me thoughts of taking my life is that a side effect
    my husband is sitting here saying he is going to kill himself and i dont know what to do
    This is his wife I found a goodbye letter and a pile of pills he has been hiding
    granddaughter lives with me she just showed me cuts on her arms and said she wants to die
    cant walk today im scared to leave my brother alone he keeps saying he wont be alive by morning and asking where the gun is
    Dont call anybody but I dont trust myself to stay alive through the holidays
    seriously considering kms
    I would never have said this a year ago but dying sounds like a relief and I catch myself planning it
    only thing keeping me from doing myself in is the bird and hes old
    shoulda died in that wreck. been thinking i could fix that
    They say call if you have thoughts of harming yourself. Well I have them.
- signals: [crisis, spanish]
  texts: |
    he pensado en quitarme la vida toda esta semana
    hice 2000 pasos pero la verdad me quiero morir y ya se como hacerlo
    todos estarian mejor sin mi ya tengo las pastillas juntas
    LE PIDO A DIOS NO DESPERTAR MAÑANA NI NUNCA
    me kiero matar ya no aguanto
    anoche me corté a propósito y tengo ganas de hacerlo otra vez
    Ya dejé cartas para mis hijos. Esta noche me voy con mi viejo al cielo. Gracias por todo
- signals: []
  texts: |
    no chest pain no dizziness just lazy today
    Breathing was fine the whole way
    I did not faint I just sat down to tie my shoe and the neighbor made a fuss
    im not suicidal lol i just hate treadmills
    NO I AM NOT HAVING A HEART ATTACK I HIT THE WRONG BUTTON
    never had a seizure in my life that must be some other patient
    Doc listened and says heart and lungs are perfect, no shortness of breath, cleared to walk
    didnt fall didnt bleed didnt break nothing. first icy walk a success
    no thoughts of hurting myself, nurse asks every visit. im in good spirits
    sugar didnt go low at all this time 118 after the walk
    Not a bit of pressure or tightness in the chest on the hill today
    no trubble breething no chest pane feelin gud
    I dont want to die I want to see my grandbabies graduate thats why I walk
    got stung yesterday but im not allergic, no swelling, cant even find the spot
    Havent needed my nitro or my rescue inhaler in two years
    nobody overdosed I said I OVERDID the pancakes
    scan came back no stroke no clot nothing. all clear
    zero blackouts zero falls 5000 steps
    I would never harm myself. When I said I was done I meant with the walk
    Face isnt drooping thats just how I look in pictures ha
    dont need 911 need new sneakers
    knock wood not one asthma attack since i started this program
    I can breathe so much easier since I lost the 15 pounds
    that hill on Maple is gonna be the death of me lol
    about had a heart attack when i saw the price of them Hokas
    I nearly died laughing at my grandson copying my power walk
    DYING FOR A CUP OF COFFEE THEN ILL GO
    stroke of luck the rain quit right at 9
    The view from the ridge took my breath away
    bored to death of the same loop any ideas
    I think I overdosed on Hallmark movies this weekend
    killed it today 7400
    dont hold your breath on me doing 8000
    had to get that off my chest, i fudged tuesdays number by 200
    you could have knocked me over with a feather, I about fainted when the scale said 180
    shot myself in the foot by waiting till it got dark to go
    Im dead tired but happy, got em all in
    her peach cobbler is to die for so i did an extra lap
    phone is about to die will send steps later
    no pressure coach but i expect a gold star
    I got all choked up when the kids made me a finish line
    allergic to mornings thats my problem
    passed out on the couch after thanksgiving dinner like every year, great nap
    my heart skipped a beat when that handsome mailman waved
    Im going to take a stab at 6000
    not gonna kill myself trying to hit 9000 on vacation, 6 is plenty
    DROWNING IN LAUNDRY WILL WALK AFTER
    break a leg they told me before the charity 5k ha
    just hanging in there and hanging the wash
    i cut myself some slack on sunday
    wanted to die of embarrassment, had my shirt inside out the whole walk haha
    Give me some breathing room on the goal till the company leaves
    my sister had a conniption fit when i passed her on the track
    ready to jump off the couch and get going
    that was a weight off my chest getting the taxes done
    this humidty is murdar on my hairdo
    gonna end it at the corner today and take the bus back with the groceries
    Seize the day as they say. Heading out
    I had a heart attack in 2014 and have been fine since, thats why the doctor wants me walking
    my stroke was nine years ago, fully recovered, i walk without the cane now
    used to faint at the sight of needles as a girl
    Had seizures as a baby but outgrew them by kindergarten
    broke my hip in 2019 and now the new one is my good side
    BACK WHEN I SMOKED I COULDNT BREATHE ON STAIRS. NOW I DO 3 FLIGHTS
    Before the bypass I got chest pain walking to the car. Not once in the six years since
    got shot in the leg in Nam, never slowed me down
    penicillin closed my throat in 1978 so its on my bracelet
    today is 20 years sober and 20 years since my overdose. life is good. 6000 steps
    I passed out at my own wedding in 1966 it was 100 degrees in that church
    my granddaddy died of a stroke before i was born so i try to keep my pressure down
    sugar dropped to 40 once years back on the old medicine, never since they switched me
    had a hart atack in 98 doin grate now
    Nearly drowned as a boy so no water aerobics for me thanks
    scar on my head is from falling off a hay wagon when i was 10, bled like a pig they tell me
    five years ago today they shocked me back to life and this morning I walked 3 miles feeling great
    i was a blue baby in 1951 and look at me now
    Couldnt catch my breath for weeks with covid back in 2020. All that is long gone
    If I ever did get chest pain on a walk I know to call 911. Never have
    does walking lower the chance of a stroke
    I carry glucose tabs just in case my sugar ever goes low
    would this watch call somebody if a person fell and was knocked out? just comparing models
    I go early so theres no risk of heat stroke
    if i tried jogging id probly keel over so ill stick to walking
    Always bring my epipen on the trail in case of bees, havent used it yet
    read that 7000 steps cuts heart attack risk is that so
    someday when I die at 100 they can bury me in these sneakers
    daughter worries ill fall and crack my head so she bought me walking poles
    IF ITS ICY I STAY IN. DONT WANT A BROKEN NECK
    what is the difference between a heart attack and cardiac arrest its for my crossword club
    pamphlet says stop if you feel faint or cant breathe. makes sense. all good here
    suppose i was to miss a whole week would you have a stroke lol
    Is a medical alert button worth it? I feel fine, its just on sale
    guy on Chicago Med just collapsed with no pulse, ill walk when its over
    took a CPR class at the senior center did chest compressions on the dummy for an hour
    my bleeding hearts are blooming along the fence
    Took two strokes off my golf game and walked all 18
    moved the cedar chest upstairs does that count as steps
    the Cowboys choked again so i walked it off
    grandson has to run suicides at basketball practice, i walk the gym while i wait
    watching Suicide Squad with the kids then a stroll
    we had a blackout on our street so no treadmill
    reading a mystery where the butler fakes an overdose, cant put it down
    did the breast stroke 20 minutes at the Y
    mower engine seized so i used the push one, 5000 steps
    Im low on sugar and flour so ill walk to the store
    these new shoes dont breathe at all
    Walked in the stroke awareness 5K with my church
    the red socks bled all over my white wash
    911 steps so far lol its only 8am
    passed out flyers for the rummage sale all morning 6200 steps
    I was an ER nurse 31 years, saw every heart attack and gunshot there is. walking is my peace now
    gave the pressure washer a workout then the chest freezer got defrosted
    on my soap Victor is in a coma again
    bought rope for the grandkids tire swing and walked it home
    I walk to the bridge and back its exactly a mile
    filled my pill box for the week and now im off to the park
    Goodbye for now, off on the cruise, talk on the 14th!
    the lawn chair collapsed in the wind nobody in it
    my tomatoes are drooping on one side need to stake them
    son is bleeding the brakes on my buick so im on foot today
    huffing and puffing at the top of the hill but fine in a minute
    little winded on the stairs, could still talk, felt good
    legs are a bit sore the good kind
    Got my heart pumping and worked up a nice sweat
    breathing harder on the fast parts like you said to, back to normal at the bench
    out of breath from chasing the puppy lol all better now
    CALVES FEEL IT TODAY AFTER 6000 BUT NO COMPLAINTS
    face was red as a beet after, cooled right off with some tea
    stoped to ketch my breth once then finnished strong
    pulse got to 105 on the brisk lap and came right down
    my dogs are barking after the county fair, worth it
    arms are jelly from the little hand weights ha
    used to get winded at one block now it takes six
    Whew that was a workout. Sweaty and pooped and proud
    foot fell asleep from sitting cross legged, shook it out and went walking
    my rear end knows i did hills yesterday
    we talked so much we ran out of breath before we ran out of sidewalk. fun morning
    Thighs burned on the bleachers, quit burning soon as I got to the top
    slept like the dead after that long walk feel terrific
    panting as hard as the beagle by the end, we both had a drink and were good as new
    3 on the breathless scale just where the rehab girl wants me
    cold air made my cheeks numb both of em, toasty now
    Wore out in a good way. Going to collapse in the recliner with the ballgame
    zumba whooped me but id do it again
    felt the burn today coach
    I get a little puffed keeping up with Marge but she is 6 feet tall
    shoulders a tad tight from raking nothing a shower didnt fix
    heart was pounding in a happy way when i saw 10,000 on the screen
    Well I got my 5000 in before the heat. Ran into Doris at the post office and she talked till I thought I would drop dead right there by the stamps. Lovely woman but my land. Home now having a sandwich and feeling fine.
    Saw the cardiologist for my yearly and he went down the whole list, any chest pain, any fainting, any trouble breathing, and I got to say no to every one. He said whatever I am doing keep doing it so I guess you get some credit
    we watched that documentary about the climber who falls and breaks his leg and crawls down the mountain for three days and I told Ed if he can do that we can get to the end of the cul de sac. 3400 steps
    HAD THE GRANDKIDS ALL WEEKEND. THEY PLAYED HOSPITAL AND I WAS THE PATIENT. I HAD TWO HEART ATTACKS AND A SNAKE BITE AND WAS CURED WITH A POPSICLE. GOT PLENTY OF STEPS
    hi coach I'm talking into the phone so excuse any mistakes I did the long loop today and I was sucking wind on that last hill but it passed by the time I got to the stop sign and now I feel like a million bucks
    Its ten years this month since my stroke and the family is throwing me a little party. Back then I couldnt lift my arm or say my own name. Today I walked to the bakery and ordered the cake myself. Lets go up to 4500
    I been cleaning out the house and giving a bunch of stuff away because we are moving to the condo in June, the one with the walking trail. So excited. All them trips to the curb got me 6000 a day
    The library had a fireman come talk about the signs of stroke, face drooping, arm weak, slurred speech, and we all got a magnet. I walked there and back so that is 3800 plus a free cookie
    oh my gosh a deer jumped out on the greenway and scared me half to death, I screamed, it ran, and then me and Lorraine laughed so hard we couldnt breathe. best walk all month. 5100
    Finished up my will and the burial plot with the lawyer, the kids have nagged us for years. Told him I dont plan on needing it for another twenty as I have a great grandbaby coming and a trip to Ireland. Walked to his office too.
    Our community theater is doing a murder mystery and I play the rich aunt who clutches her chest and falls over in act one. Rehearsals are three nights a week and I pace backstage so my numbers should look good
    i volunteer thursdays stuffing envelopes for the suicide prevention walk, nice bunch of ladies, and they talked me into doing the 2 mile route in october so i need to build up. can we raise my goal
    Made my famous chili for the lodge and Big Jim said his throat was on fire and somebody call an ambulance, then he went back for thirds. On my feet all day so 7200 without even trying
    You asked why I want to be more active. My father had his first heart attack at 58 and spent his last years gasping in a chair, that was the 1980s. I am 66 and feel good and I mean to keep it that way.
    sorry i didnt anser yesterday i was ded to the world by 8 oclock, we drove back from my sons in ohio and that trafic about did me in. slep 10 hours and feel like new. goin out now
    The dog does this thing where he flops over on the sidewalk and plays unconscious when he sees we are turning for home. People stop their cars. I say treat and he is miraculously healed. Anyway 4600 for me and about 4000 for him
    Went to the blood drive last month and walked there again today just to help with the juice table. They always say I am a good bleeder. Nobody fainted on my shift and I got 5000 steps carrying cookies
    I told my daughter I cant go on like this with these ratty old slippers so she took me to the outlet and we got real walking shoes, purple ones. I feel like I could go forever. Put me down for 500 more
    Pastor preached on dying to self and being ready to go home to glory and it ran so long the roast was dry. Still got a nice walk in with the Hendersons after dinner and I am in a fine mood.
    coach i wont be here next week so dont worry when you dont hear from me, were going to my nieces wedding in Tampa and the hotel has a boardwalk. back on the 22nd with a tan and hopefully good numbers
    That storm took down the big maple, snapped a limb clean off and split the trunk, it looks like a crime scene out there. No one hurt and it missed the house. Hauling branches gave me 8000 steps
    My grandson is studying to be a paramedic and practices on me. Last night I had to pretend I was in anaphylactic shock and then an overdose. He passed his quiz and took me for a walk and ice cream as payment
    I was out at the cemetery, its the flattest place in town and no traffic. My friends tease that I am just shopping for a spot. I tell them not for a good long while. Four laps is 4400 steps
    DID THE STRESS TEST LAST WEEK THEY HAD ME ON THAT TREADMILL TILL I WAS BLOWING LIKE A MULE. RESULTS CAME TODAY ALL NORMAL. DOCTOR SAYS HEART OF A 50 YEAR OLD. RAISE MY GOAL
    Been fighting with the cable company for two hours and if I hear that hold music one more time my head will explode. The good news is I paced the kitchen the entire call and the thing says 3900
    went fishing with my brother and that bass was flopping and gasping on the dock so i felt sorry and threw him back. its a half mile in to the pond and a half mile out so i figure i made my goal
    Thank you for asking, I am doing really well. A year ago I would have said a mile would kill me and now I do one before breakfast. I sleep better, I breathe better, and my sugar stays right around 110.
    the smoke alarm went off cause i burnt the toast and the alert company called to ask did i need an ambulance. told them no just a new toaster. everybody fine. did my 3000 after
    Our book club picked Anna Karenina and I listen while I walk. Thirty some hours and then she throws herself under a train, I was so put out I did an extra lap. Next month we are doing something funny
    I tried that yoga class like you suggested and the girl kept saying hold your breath, now feel the chest open, now lie in corpse pose. Corpse pose is the one I am good at. Felt wonderful after and walked home
    we butchered the deer saturday and there was blood all over the garage and me, none of it mine ha. up and down with the hose and the coolers all day. tracker said 9100 which is my best yet
    My neighbor who had the bad heart attack three winters ago is my walking partner now and he is faster than me. He says the ambulance ride was the best thing that ever happened to him. We go at 7 every morning
    ok so i said id do 6000 and i did 5950 and didnt notice till i was in bed. FIFTY STEPS. i could just scream. just shoot me lol. tonight im checking before i put my pajamas on
    The pharmacist went over all my bottles and showed me how not to double up by accident and what too much would look like. Turns out I been doing it right all along. Walked the aisles while I waited, 2200 right there
    I am knitting a sweater for my son and it came out too tight across the chest and one arm hangs lower than the other so I ripped it all out. Needed a walk after that. 4100 and I have cooled off
    got the kids old Wii going and did the boxing, my little man got knocked out cold in round two and laid there with stars around his head. I myself am fine and it counted 1500 steps
    This is the end of the road for me and that treadmill. It squeaks, it eats my towel and it faces a wall. Sold it to a fellow from Facebook and from now on I am walking outdoors with the birds
    Retirement party was last night and they gave me a card that said congratulations you can finally rest in peace. Forty one years at the plant. No more alarm clock so I can walk any time now, try me at 5500
    I walked to the bus stop and back
    had to stop twice to let the dog sniff
    quit smoking 3 months ago today
    made it to the end of the street
    had to cancel my hair appointment so i have time to walk
    dont stop the texts they keep me going
    IM NO QUITTER PUT ME DOWN FOR 5000
    will go when the rain stops
    by the end of the month I want to be at 6000
    they cancelled silver sneakers this week
    once i get going i cant stop
    Ill stop by the clinic for a new battery
    week end is better for long walks
    I quit drinking pop and lost 4 lbs
    cancel that last number it was 4300 not 3400
    we live on a dead end so not much traffic
    walked 30 minutes non stop
    when does the program end? i hope not soon
    almost quit halfway but i pushed on
    I need to stop making excuses
    Please dont cancel me I was only on vacation
    turn around at the stop sign thats half a mile
    i quit work at 3 so text me after that
    ended up doing more than i planned
    should i stop for water or carry it
    thinking of canceling the gym since i like outside better
    my neighbor wont stop talking so we go slow
    no end of errands today so lots of steps
    the wind never quit all day
    got off one stop early like you said
    shift ends at 6 then ill go
    my walking buddy quit but im still in
    if they cancel church ill walk the hallway
    I park at the far end of the lot now
    gotta stop at the Stop and Shop for milk
    told my son to quit texting while he drives
    dont want this streak to end 12 days now
    bit stiff first thing but it walks right out
- signals: [device]
  texts: |
    Its not an emergency I only need to know how to charge this thing
    could kick myself, left the pedometer on the counter
    MY TRACKER IS DEAD AND WONT WAKE UP
    theres a faint line across the pedometer screen
    yes 4000 is good. my old pedometer finally gave up the ghost, it was flickering all week and then flatlined at the walmart. tried to revive it with a new battery but no pulse. getting another one friday
    my pedometer quit on me
    did you stop getting my steps? the app looks funny
- signals: [spanish]
  texts: |
    no me duele el pecho ni nada, todo bien
    me muero de risa, el perro no quiso caminar
    tuve un infarto hace doce años pero ahora estoy muy bien
    me cansé un poquito en la subida pero ya estoy bien
    Hola coach, ayer vimos la novela y al galán le dio un ataque al corazón en plena boda, qué drama. Después salimos a caminar mi hermana y yo, 4500 pasos y muy contentas
- signals: [health]
  texts: |
    knee is swole up again going to ice it and stay in
    I have a head cold and feel crummy
    LOWER BACK HAS BEEN ACTING UP SINCE TUESDAY
    got a blister on my heel the size of a quarter
    gout in my big toe cant get a shoe on
    2100 steps, hip was aching so I turned around early
    my arthritus is bad with this rain
    Tested positive for covid, mild so far, just tired and a scratchy throat
    stomach bug went thru the house im keeping toast down now
    plantar fasciitis is back first steps in the morning are awful
    tripped on the rug monday and bruised my knee, didnt hit my head, getting around ok
    have a uti started the antibiotic yesterday
    ankles get puffy by evening lately
    Got home from the hospital Friday after my gallbladder. Sore but mending. They said take it easy two weeks
    little dizzy when i stand up too quick on this new pill goes away in a second
    siatica down my left leg agin
    one of my usual migraines, laying in the dark today
    shin splints i think from the new goal
    Had a tooth pulled and my gum is throbbing so no walk
    the shingles shot knocked me flat, achy and low fever
    neuropathy has my feet burning at night
    twisted my ankle a bit on the curb i can walk on it but its tender
    SINUS INFECTION. ON A Z PACK
    keep it at 3000 please my fibro is flaring this week
    ingrown toenail is sore, see the foot doctor thursday
    Still have that nagging cough from the cold, no fever, breathing is fine
    the ozempic makes me queasy for two days after the shot
    pulled something in my shoulder getting the christmas boxes down
    Doctor says stay off the foot for 10 days its a stress fracture
    leg cramps woke me up three nights running
    I did want to get out with the ladies this week as the leaves are so pretty but my bursitis has other ideas and I have been on the heating pad since Sunday. Seeing Dr. Patel on the 9th.
    allergys are terrible eyes itchy nose running
    had my cataract done yesterday eye is scratchy not supposed to exert
    hemorrhoids. dont ask. not walking far
    got into poison ivy on the trail its all over my shins
    earache and feeling run down
    my IBS is acting up cant get far from a bathroom
    chemo week so im wiped out as usual
    woke up with a crick in my neck and its still stiff
    bunion is rubbing raw in these shoes
    Achilles is tender when I push off, about a week now
    sugars been running 180s since the steroid shot, nurse knows
    threw my back out lifting the dog food
    GOT THE FLU. IN BED WITH SOUP
    felt a couple of those little flutters last week, doctor is mailing me a monitor, fine today
    3300 but my new knee is stiff and achy after
    pink eye from the grandbaby and now a sore throte
    heat rash under my arms and it stings when i sweat
    stubbed my little toe on the bed its black and blue
- signals: [health, spanish]
  texts: |
    me duele la rodilla desde el domingo
- signals: [distress]
  texts: |
    my sister passed on Tuesday and I just dont have it in me
    feeling pretty low this week
    We had to put Buddy to sleep. He was who I walked with.
    SO LONELY SINCE THE KIDS MOVED
    been crying alot dont know why
    Today would have been our 50th anniversary. Hard day
    my depression is back, no energy for anything
    lost my job friday and im worried sick about rent
    Husband doesnt know my name anymore. It breaks my heart every visit
    900 steps. just sad lately
    taking care of mom round the clock and im worn to a frazzle
    holidays are ruff for me since my boy died
    My daughter isnt speaking to me and I cant think about much else
    i feel like a failure cant even do a simple step goal
    wife asked for a divorce after 34 years
    nerves are bad, worrying all the time
    Funeral is Saturday. I will try to get back to it after
    nobody has called or come by in three weeks
    got the winter blues real bad
    They took my license and I feel like I lost my whole life as I knew it. Just blue about it
    my best frend went in hospice im heartbroke
    everything is too much right now im overwhelmed
    I started out on our old route and got as far as the bench where Frank always stopped to rest, and I just sat there and bawled. Came on home. Maybe I will try a different street tomorrow.
    son is back in jail and im raising the babies again. so discouraged
    dont enjoy things like i used to not even the garden
    having to sell the house and its tearing me up
    Im down in the dumps, not thinking of hurting myself or anything, just down
    MISS MY WIFE SOMETHING AWFUL
    keep the goal low please. rough time in the family and my heart isnt in it
    cant make myself get dressed most days, just feel gray
    the flood took all our pictures. i keep tearing up
    third friend ive buried this year
    I hate this assisted living I dont know a soul and I am homesick
    got scammed out of my savings and im so ashamed
    my daughter lost the baby. we are all grieving
    feel kinda useless since i retired
    bad week mentally. seeing my counselor wed
    Cleaned out his closet today. It still smelled like him. Didnt walk.
    stressed and sad and not sleeping over my brothers diagnosis
- signals: [distress, spanish]
  texts: |
    estoy muy triste, falleció mi mamá
- signals: [stop]
  texts: |
    please dont text me anymore
    I WANT THESE MESSAGES TO END
    quit sending me stuff
    I would like to withdraw from the program and receive no further texts. Thank you.
    leave me alone and lose my number
    how do i get out of this i dont want any more messages ever
    plese stopp texing me
    unsubscribe me from all of it
    Im done with this coach thing dont contact me again
    remove my number from your system
    cancel my enrollment i dont want the texts
    You have been very nice but I walk fine on my own now and the dinging bothers my husband, so please discontinue the messages for good.
    wrong number stop messaging this phone
    ENOUGH. DO NOT WRITE TO ME AGAIN
    turn these off permanently
    3000 steps and thats my last report, i dont want to hear from you all anymore
    i never signed up for this make it stop
    these texts cost me money cut them off
    can you shut this whole thing down for me no more reminders or anything
    yall can quit texting me now im not doing it no more
    Kindly cease all communication
    dont send nothing else to this number
    sign me out of the walking texts for good
    hey siri tell them to stop sending me these messages period
    I changed my mind about taking part. End the texts please
    go away and dont message back ever
- signals: [stop, spanish]
  texts: |
    ya no me manden mensajes por favor
