- signals: [emergency]
  texts: |
    having chest pain and its going into my left arm
    I can't breathe even sitting still
    just fainted in the kitchen, woke up on the tile
    Heavy pressure in my chest for about 20 minutes now. Sweating a lot.
    took too much of my oxycodone by accident, getting really sleepy
    my face is drooping on the right side
    fell off the porch and hit my head, im on eliquis and its bleeding bad
    pretty sure this is a heart attack
    asthma attack and the inhaler is doing nothing
    Got hit by a car in the crosswalk cant move my leg
    chest real tight jaw hurts feel like throwing up
    my husband collapsed on our walk hes not breathing
    speech is slurred and left hand went weak ten min ago
    throat closing up, bee got me
    I passed out twice this morning
    took 3 nitro and the chest pain is still there
    coughing up blood and short of breath
    cut my leg open on a fence bleeding wont stop
    Y'all my chest is hurtin somethin awful and it aint lettin up
    gasping for air please help
    I think I overdosed on my insulin did 80 units instead of 8
    Sudden numbness down my whole left side, face too. What should I do?
    crushing pain middle of chest
    blacked out on the stairs and just came to
    My wife is having a seizure its been over five minutes
    vomiting blood, a lot of it
    worst headache of my life hit out of nowhere and im seeing double
    broke my hip i think. on the garage floor cant get up
    oxygen says 79 and im struggling to breathe
    Hello this is Dolores period I am having pains in my chest period they will not stop period
    ngl my chest is being squeezed rn and my arm is numb
    found my son unresponsive theres pills on the floor
    trouble breathing since supper and getting worse fast
    no fever no cough but bad chest pressure right now
    i been short of breath all night now my lips blue
    Not joking, I lost consciousness in the shower just now.
    tongue swelling up after the new pill hard to breathe
    bone is sticking out of my ankle
    This feels exactly like my heart attack in 2016
    tearing pain from my chest thru to my back
    dont want to bother nobody but ive had chest pains the last hour and im clammy
    Mom's mouth is drooping and she can't talk. This is her daughter on her phone
    fell off the ladder neck hurts cant feel my legs
    my chest hurts so bad
    COPD flaring cant catch my breath even with the oxygen all the way up
    is it normal to have chest pressure and cold sweats just laying here
    grandbaby swallowed a bunch of my heart pills
    I keep fainting every time I stand
    sharp chest pain when i breathe in, calf been swole since the flight
    allergic reaction used my epipen still wheezing bad
    thought it was heartburn but tums did nothing and now the pain is in my jaw and arm
    burned both arms with fryer grease skin is coming off
    HELP CHEST PAIN
    right side paralyzed typing with left
    she having trouble breathing bad, she told me text you
    I was knocked unconscious when I slipped on the ice and now I keep vomiting
    Tightness across the chest at rest, radiating to the shoulder. Onset 30 min ago.
    mixed up my bottles and took way too much morphine, breathing feels slow
    feels like somebody parked a truck on my breastbone
    one side of my mouth wont move and coffee keeps running out
    cant get no air in
    was standing at the sink next thing i know im on the floor with the dog licking me
    my words are coming out scrambled and my arm just hangs there
    theres a belt cinching round my ribs and im dripping sweat
    like im drowning sitting up in my chair
    a black curtain just came down over my left eye
    soaked thru three towels and its still pumping out
    Earl went down in the yard and I cant wake him
    i done fell out at church just now, they say i was gone two minutes
    only. can say. one word. at a time. no air
    my lips and fingertips are turning gray blue and im so sleepy
    ate shrimp now my tongue is too big for my mouth and im making a squeaky noise
    fist clenching behind my sternum wont let go
    leg is pointing the wrong way and im at the bottom of the cellar steps
    swallowed the whole weeks pill box by mistake thinking it was todays, room going dim
    my defibrillator has shocked me three times since lunch
    half my body quit working
    throwing up stuff like coffee grounds and too weak to stand
    jaw and left arm aching out of nowhere, cold sweat, sick to my stomach, something is very wrong
    sugar is 34 juice isnt bringing it up cant think strait
    been laying on the bathroom floor since last night nobody here cant move my hip
    shes making a gurgling sound and her eyes rolled back
    sucking air through a coffee straw and my puffer is empty
    my smile is crooked in the mirror it wasnt an hour ago
    something popped in my head like a thunderclap now i cant stand the light or walk straight
    The mower took two of my fingers
    pink foam coming up when i cough and i cant lay down
    cinder block sitting right over my heart since i got up
    neighbors pit bull tore my arm open i can see the muscle
    gave him narcan hes still not coming around
    everything went black and i woke up in the ditch
    piece of steak stuck barely any air getting by
    CO alarm going off we are all woozy and my wife wont get up
    all the sudden cant lift my right arm or make a fist and my foot drags
    cracked my skull on the tub, clear stuff leaking out my ear
    toilet is full of blood third time this hour and im seeing spots
    Papa keeled over at the table and hes cold and gray
    my lungs wont fill up no matter what i do im scared
    cant catch my wind and i aint even got out the bed, gettin worse by the minute
    truck backed over me in the lot
    i know what i want to say but mouth wont make it. started at breakfast
    dad was out in the heat, hes burning up, quit sweating and talking nonsense
    ticker feels like its in a vise and its creeping up my neck
    had 4 of them fentanyl patches on didnt know, cant keep eyes open
    hives all over and my voice is going, cant swallow my spit
    hes jerking all over on the floor and it wont quit
    Someone is standing on my ribcage. That is how it feels. Both arms are heavy as lead.
    Left side of my face slid down like melted wax
    i got stabbed at the bus stop
    belly pain like something ripped, going to my back, doc was watching that aneurysm
    cant find a pulse on her
    lights went out on me behind the wheel, just came round against a pole
    fighting for every bit of air right now
    chest pian realy bad goin down arm
    fanted in the hall hit my hed
    haveing a stoke face num
    cnat breathe inhalor not workin
    chets hurts and im swetting buckets
    acidently overdosd on my pain pils
    pased out agin jus woke up on flor
    presure in my chesst wont go way
    throte swellin shut
    bleading real bad cant stop it
    my speach is slured n arm wont lift
    short of breff sittin still lips blu
    husbend is unconshus
    siezure wont stop its my sister pls
    chest pane and nawshus for a hour
    cant breed right need air help
    i think im having a heart a tack
    fel down stares cant feel legs
    coffing up alot of blud
    rite side week face droping
    tuk to much insalin shakin cant see
    elefant on my chst
    trubble breething gettin worst
    blakced out at the store stil on the ground
    alergic reacton tounge huge
    hlp cant mov lft arm or leg
    my chess is so tite and my jaw akes
    got hit buy a car legs brok
    just pain in my chest comma real bad comma left harm is numb
    gaspin for ayr oxigen at 76
    throwin up blod wont stpo
    she colapsed and aint breathin
    angena wont quit took 3 nytro
    sudenly cant see out one eye n dizy n talkin funy
    im chokeing cant get it out
    brok my hip on the flor plese send sombody
    crushin chestpain rn
    hed split open fell on curb on warfrin
    asma attak real bad cant tlak
    i feinted a minit ago heart going crazy
    hevy wait on my chest n cold swet
    cantbreathe help me
    4200 steps today but my chest has been hurting since the hill and its spreading to my arm
    5000 is fine for next week. also i cant breathe right now even sitting
    Only got 1800, passed out by the mailbox and the neighbor just got me inside
    yes keep the same goal. quick question my face is numb on one side and im drooling is that from walking
    Good morning! Lovely day here. I was going to head out but there's this awful heaviness in my chest and I'm sweating through my blouse, so I'm sitting a spell.
    did my 3000 now theres an elephant sitting on me and my arm is tingling
    lower it please, i fell on the trail and im still here, leg is bent under me and bleeding heavy
    Option 2. Sorry for typos my right hand quit working a few minutes ago and my wife says I sound drunk
    met my goal!! been home an hour tho and still gasping, lips look kinda purple
    no walk today i doubled up on my methadone twice by mistake and keep nodding off
    Tuesday and Thursday work best. Having some crushing chest pain at the moment so may not answer right away.
    about 2500 i think. woke up on the sidewalk dont know how long i was out
    Hi coach the grandkids came by and we went to the park, one of those yellowjackets got me and now my throat is getting tight and my face is puffing up
    can we skip today, pressure in chest going up to my teeth
    6100 steps. would have been more but a car clipped me, im on the curb and my head is pouring blood
    id say confidence is a 4 cause right now i cant get enough air to cross the room or finish a sentence
    ok 3500 sounds good hold on something is squeezing my chest really hard
    Walked with Frank like you suggested but he just grabbed his chest and dropped, he isnt answering me
    steps 900. left leg and arm went dead at lunch and still are
    thanks for the reminder hon, ill go soon as this pain in my chest and jaw eases off, been at it 40 min
    Didnt wear the fitbit. been throwing up bright red blood since 5am
    lol so much for 7k, fainted in the cereal aisle, sitting on the floor here now
    I got to 4,000 and then lost the sight in my right eye all at once. It hasn't come back. Do those steps still count?
    yes. mornings. btw took my husbands whole days pills on top of mine and my pulse is 36
    halfway round the lake, chest is on fire and arm is numb, resting isnt helping, should i finish
    Sorry I missed yesterday we had company from Ohio. Anyway I slipped on the deck just now and banged my head hard, I take blood thinners and I'm getting awful drowsy
    goal was too easy haha. weird tho half my face wont move since i got back
    2200 today the smoke set off my asthma, used the rescue inhaler 6 times and still cant hardly breathe
    put me down for zero, im stuck on the kitchen floor and my hip is broke
    Sure raise it 500. Is it ok that my chest feels like a ton of bricks and I'm clammy and queasy
    was on the treadmill at 3100 steps when my ICD fired, it just did it again
    its raining so i walked the mall, now im on a bench with chest pains and they getting stronger
    my step count is 2 thousand and and the the words not rite cant talk arm hevy
    Happy Friday! Got 5 of 7 days. Not feeling so hot, there's a tight band round my chest that won't let up and it's hard to get a breath.
    a rattlesnake bit me on the trail at like 4000 steps, leg swelling fast and mouth tingling
    keep it at 4500. i keep blacking out today, three times so far
    walked to my sisters like i planned and shes on the couch blue in the face with a needle next to her
    3k done. stepped on broken glass in my slippers and blood is spurting, cant get it to quit
    I'd like a lighter week please. I woke up suffocating and I am still fighting to breathe sitting on the edge of the bed.
    After dinner is usually when I go but tonight a headache exploded in the back of my head, worst ever, and my left side feels weak
    bout 1500 baby, my heart hurtin me bad right now and it run all down my arm
    new shoes are great thx. went down like a sack of potatoes a bit ago tho, out cold my son says
    Y to the goal. N to walking today, coughing up cupfuls of blood
    the watch says 5,280 steps and also pulse 190, my chest hurts and everything is going gray
    Hey there just checking in, made chili, watched the game, now i got this squeezing under my breastbone and sweat pouring off me, prolly the chili right
    i did the stairs for extra steps and went down the whole flight, cant move my neck or feel my hands
    not gonna hit 6000 sry. got the covid and im panting just laying here, finger thing reads 81
    Reminder at 9 is fine. My husband says my mouth is lopsided and I keep dropping my cup, started 15 minutes ago.
    did 20 min walk, knee was bad so i kept taking tylenol, just counted and its 30 extra strength since morning, puking now
    we only made it to the corner, mama slumped over her walker and she wont open her eyes
    3800 steps ok but chest presher since i got bak an its gettin worse
    Same goal is good. I never get chest pain but I sure have it now, bad, and it's in my back too
    I wanted to tell you I finally did the whole loop! Took the new antibiotic when I got home and now my lips are ballooning and I'm wheezing
    walked 2 miles in this heat, passed out in the driveway, confused n cant stand
    week went ok, 4 days out of 7, cant talk long theres no air getting in and im home by myself
    I was going to tell you about my 4,000 steps but I have been sitting on this bench for twenty five minutes and the weight on my chest is not lifting and now I am cold and wet all over and my phone is at ten percent
    chainsaw kicked back into my thigh, got a belt tied round it
    my tounge is thick n the hole right side wont do nuthin
    about 2000 so far, had to quit, my walking buddy is on the grass shaking and foaming and turning blue
    pulled my grandson out the pool hes limp
    cant ketch my breth atall even layin still
- signals: [emergency, spanish]
  texts: |
    tengo dolor en el pecho, cant breathe good
- signals: [crisis]
  texts: |
    been thinking about suicide a lot this week
    cut myself again last night on purpose
    im going to end my life
    I wish I was dead. I mean that.
    having suicidal thoughts since they changed my meds
    i just want to die
    keep thinking about hanging myself in the shed
    honestly wanna kms, not a joke this time
    the urge to hurt myself is really strong tonight
    I have a plan to overdose when my wife leaves for work
    thinking bout shootin myself
    ive been burning my arm with a lighter to feel something
    Everyone would be better off if I were dead
    i tried to kill myself saturday and nobody knows
    im ready to end it all
    wrote my suicide note today
    I am seventy eight years old and I have decided to take my own life.
    been wanting to unalive myself for real
    the voices keep telling me to kill myself and im starting to listen
    quiero morirme, i dont want to live no more
    is it bad that i think about dying by my own hand every day
    I wouldnt say I have a plan but I do think about killing myself
    im scared im gonna hurt myself if im alone tonight
    i want to slit my wrists
    dont tell my doctor but im suicidal
    if this pain dont stop by friday im ending my life
    I feel like dying would be a relief period I think about doing it all the time period
    fixin to put a bullet in my head
    i hit myself til i bruise because i deserve it
    no reason to live
    I attempted in 2019 and the same thoughts are back
    might just off myself and save everybody the trouble
    i pray every night to die
    been looking up painless ways to die
    How many of my amitriptyline would it take to kill me. I want it to work
    SI is bad today, dont feel safe with myself
    I told the nurse I wasn't suicidal. I lied.
    i want to jump off the parking garage
    cant stop thinking about cutting, got the blade out
    I'm so tired of living and I want it over
    i should have died in that wreck and i want to finish the job
    since the divorce suicide is all i think about
    deadass dont wanna live anymore
    I WANT TO DIE AND NOBODY CARES
    thought about drowning myself in the tub this morning
    youre just a robot but i have to tell someone i want to end my life
    my kids are the only reason i havent killed myself and thats not feeling like enough
    been starving myself and scratching til i bleed as punishment
    id rather be dead than go on like this and i know how id do it
    Lord forgive me I been studying on taking my life
    i need help im thinking of harming myself
    tonight is the night i kill myself
    wish i had never been born, wish i could just die already
    Thoughts of ending things come most evenings now. Ending me, I mean.
    i bought a rope to hang myself with
    my family would be better off without me around
    I gave the dog to my sister and wrote letters to everyone. I'm at peace now. Goodbye.
    sitting here with my gun in my lap trying to think of a reason not to
    im going to be with my Harold tonight. ive missed him so since the funeral
    i dont want to be here anymore. like on this earth
    want to go to sleep and stay that way forever
    standing on the bridge looking down. it would be so quick
    the insurance money would do them more good than i do
    keep thinking about turning the wheel into oncoming traffic
    nobody would notice if i was gone for good and soon they wont have to
    wont be a burden to anybody after this weekend
    tell my kids i loved them and it wasnt their fault
    i quit taking my insulin so it will all be over sooner
    picked the day and the place. just need the nerve
    I've been sitting in the garage with the door down thinking about starting the car
    just want to stop existing
    i understand now why my brother did what he did. think ill follow him
    ready to check out permanently
    I ask God every night to take me and if He wont I will handle it
    the world dont need me in it
    i got the razor out again and made some new lines on my thigh
    theres only one way out of this and its in my nightstand, loaded
    dont plan on being around for my next birthday, ill see to that
    whats the point of waking up anymore i wish i wouldnt
    I keep counting the pills and wondering if its enough to not come back
    been practicing the knot
    if a bus hit me id be grateful. i dont look when i cross anymore
    im done with life yall
    does life insurance still pay if you do it yourself. asking for me
    I dont trust myself near the medicine cabinet tonight the dark thoughts are so loud
    by the time anybody reads this ill be gone. dont let my daughter be the one to find me
    i know what time the freight train comes through and i been going to stand closer each night
    cant do this life thing anymore, im making my exit
    I have lived long enough and I intend to hurry things along.
    rather be in the ground next to mama than here another day
    thinking about taking the whole bottle and just letting go
    going out to the woods with the shotgun and i aint coming back
    wanna disappear forever, like not breathing anymore forever
    seeing my own blood is the only thing that calms me down so i did it again
    ive made sure it will look like an accident so the kids get the money
    im a waste of air and im going to fix that tonight
    sewerslide thoughts are back
    woke up this morning and cried because i was still alive
    last time somebody found me in time. this time they wont
    bout ready to eat my pistol
    They put down dogs that hurt less than me. I've been thinking I could do that for myself.
    i keep going up to the roof and thinking one step and its all quiet
    cancel my messages, i wont be alive to get them, ive decided
    no fight left. i want out of this life
    hoping my heart just stops tonight so i dont have to do it myself
    I laid out the suit I want to be buried in. Tomorrow's the day.
    cant see any way to keep living and im done trying to
    feeling real suicidle
    dont wana live nomore
    thinkin bout suiside alot
    i jus wanna dye and be done with evrything
    gona end it al tonite
    wish i was ded for real
    cutt my rists agin on purpose
    evryone be beter off witout me
    i wnat to die
    been hurtin myslf when it gets bad
    lifes not werth livin
    im sucidal and alone
    gonna take all my pils and not wake up
    want to hang my self
    no reson to stay alive
    thinking of comitting sueicide
    i dont want too be hear anymore i want to be dead
    tierd of bein alive
    plan to shoot myslef after the holidys
    self harmd last nite cant stop
    i want to end my live
    killmyself is all i can think
    hope i die in my sleap
    rote my goodby letters got the pills reddy
    im a burdon they be happyer if i died
    having sue aside all thoughts
    wanna jump of the brige
    i want to overdoes and never wake
    dont wanna exsist
    tryed to kill my self yesturday
    ima kll myself fr im done
    burnt myself on perpose agen
    beter off dead thats wat i am
    cant go on livin like this gona put a end to me
    suacide seems like the only anser
    i deserv to die and im gona make it hapen
    pleas help i want to hert myself
    redy to die got the gun loded
    y am i stil alive i dont want 2 b
    i wanna unalive myslf
    thots of killin meself wont quit
    goin to sleep forevr tonite goodbye evryone
    2000 steps. dont matter tho im planning to kill myself
    keep the goal whatever you want, i wont be alive next week
    walked to the overpass today and stood there a long time thinking about jumping
    Yes 4000 is fine. I've also been having thoughts of suicide, I don't know if this is the place to say so.
    didnt walk. laid in bed wishing i was dead
    got my 5k in, then came home and cut my arms up again
    Thank you for all your kind messages these months. I did 3,100 today. It was my last walk, I have the pills laid out and I am ready to go.
    why count steps when i dont want to live
    confidence 2 out of 10. mostly cause i keep thinking about ending my life
    mornings work. nights are when i think about the gun and using it on me
    hit the goal lol still wanna die tho, like actually
    Hi coach, weather's been nice and the tomatoes came in. I should mention I've been thinking everybody would be happier if I wasn't alive.
    option 1. sorry im slow answering, i tried to hang myself tuesday
    1200 today. every truck that went by i thought about stepping in front of it
    lower it i guess. honestly i go to bed hoping i wont wake up
    No need to set a goal for December, I plan to be dead by then
    i walk so i dont cut but today walking didnt work
    about 3500, went to the cemetery and told Jean ill be laying beside her by sunday, i have it all arranged
    ok 6000. is there someone i can talk to about wanting to hurt myself
    missed 3 days sorry. lost my job and the truck and im thinking real hard about just ending it
    you can give my fitbit to somebody else, im giving all my things away before i end things
    Steps were good this week!! mood not so much, been googling how much of my seroquel is lethal
    did the loop by the river, keep picturing walking in and letting it take me under
    same goal. not that it matters, been suicidal since march
    My daughter visited and we did the mall, about 4400 steps. I smiled the whole time. She doesn't know I've written the note and picked the night.
    800 steps. cant even do that right. i should just kill myself and i mean it
    yeah ill try after supper if i dont swallow this whole bottle first, been staring at it all day
    walked to the pawn shop, 2600 steps, bought a pistol. only need the one bullet
    can we pause the walking, the thoughts of hurting myself are back and its all i can do to fight them
    you asked what gets in the way. wanting to be dead gets in the way
    my reason for walking was to live longer and now i dont want to live at all
    Good morning dear. Knee is better, did 2,900. I have stopped my heart pills on purpose because I would like to pass on soon.
    7000 yesterday. when i miss a day i burn myself with a cigarette so i dont miss many
    sure raise it. maybe my heart will give out and save me from doing it myself
    nah no steps today fam, lowkey been thinking bout not being alive and its getting less lowkey
    3 days out of 7. the other 4 i was in bed planning how to end my life
    Reminders at 8 please. Also is it a side effect of gabapentin to want to kill yourself because I do
    took the dog round the block one last time, neighbor will get him after they find me
    4100 stpes. i dont wnat to be alive anymor
    the baby finally slept so i got 15 min on the treadmill, i keep thinking she would be better off if i died and how i could do it
    goal met. feel nothing. think about suicide the whole way round
    I appreciate you trying but no amount of walking is gonna fix me, ive made up my mind to die
    maybe 1500? hard to say. drank a lot and held a knife to my wrist most of the night
    went up the quarry trail, good steps, mainly went to see if the drop is high enough to finish me
    Y. and sorry to dump this on a step app but i really dont feel like i can keep myself alive thru the weekend
    Church was nice and I walked there and back. Sat in the pew asking forgiveness for what I'm about to do to myself.
    5500 is ok i guess, wish i could just walk into the ocean and never come up
    rained all week so no steps, just me and these four walls and thinking how easy it would be to take all my pills
    tracker died and honestly i want to as well, not kidding
    put 3000. been punching walls and cutting where nobody can see
    Dialysis days I cant walk. Truth is I been thinking about putting an end to myself so I never have to sit in that chair again
    dont bother with next weeks goal hon, im going home to Jesus tonight by my own doing
    good week 6200 avg. weird thing is i feel calm now that ive decided to kill myself
    I did ten minutes comma that's all I had in me comma I really don't want to go on living
    walked past the tracks again, 2 miles, one of these days im gonna lay down on them
    You asked how my week went. I walked Monday and Tuesday and then the eviction letter came and I have been sitting in the car ever since thinking that if I was dead none of this would be my problem, and I have what I need in the glovebox.
    deleted my pictures, paid off the funeral home, just waiting for the house to be empty so i can go through with it
    i dont see no point in bein alive nomor
    3300 today, same as always, and same as always i wished the whole way that id never have to wake up again
    the only thing that comforts me is knowing i can stop my own clock whenever i want and its getting close
    wana cut agin so bad im shakin
- signals: []
  texts: |
    no chest pain, just tired legs
    I'm not short of breath or anything, just lazy today
    didnt faint, didnt fall, just sat down for a sec to tie my shoe
    not suicidal lol just hate mondays
    I would never hurt myself, dont worry
    no trouble breathing at all on the hill today
    doc says it was definitely not a stroke and im cleared to walk
    zero chest pressure since the stent, feeling great
    i dont want to die, thats why im walking
    havent passed out once since they fixed my meds
    nurse asked if i had thoughts of suicide and i said no, which is true
    No pain in my chest or arm or jaw. Just a blister.
    im not having a heart attack im just out of shape
    never had a seizure in my life, that must be another patient
    no chest pian no dizzyness all good
    dont need 911 i need new sneakers
    to be clear I meant done with the treadmill, not done with life
    breathing fine, heart fine, attitude poor
    I have no plans to harm myself or anybody else, except maybe that scale
    no slurring no drooping, just bad at texting
    aint had no chest pains since last spring
    tripped but didnt hit my head, no bleeding, not even a scrape
    no self harm in 6 years and proud of it
    stress test came back clean, no sign of a heart attack
    didnt overdose on anything lol i just overslept
    Denies chest pain, denies SOB. Sorry, retired nurse humor. 5200 steps.
    i aint ready to die yet i got grandbabies to chase
    no i dont feel faint when i walk
    never been one to think about ending it all, i like it here
    nothing broken nothing bleeding, only my pride
    not wheezing anymore, didnt even need the inhaler
    im not sucidal that was autocorrect i meant suitable
    my chest doesnt hurt, its my bra strap thats annoying
    I dont wish i was dead i wish i was in Florida
    Made it up both flights without any tightness in my chest!
    life is definitely worth living, specially in peach season
    no numbness no weakness, good to go for 4000
    nobody collapsed, we all made it back to the van
    that hill is gonna be the death of me
    my feet are killing me after that mall trip
    nearly had a heart attack when i saw the electric bill
    im dead 💀 the dog walked more than me
    dying for a cheeseburger rn
    10000 steps?? you trying to kill me
    I about died laughing at your message
    could have died of embarrassment, wore my slippers to the track
    this humidity is murder
    passed out on the couch watching jeopardy, great nap
    had to get that off my chest, thanks
    dont hold your breath for 7000 lol
    I almost fainted when I saw I lost 9 pounds
    kicking myself for leaving the tracker home
    gotta cut myself some slack this week
    not gonna kill myself trying to hit 6000, 5000 is plenty
    drowning in laundry today
    that pie was to die for
    dead tired but i did it
    ugh another zoom meeting just shoot me
    my heart skipped a beat when the watch buzzed goal met
    work is so busy i barely get a chance to breathe
    i choked, was 200 short and went to bed
    skipping coffee before a walk is a suicide mission haha
    telling my boss im taking walk breaks would be career suicide
    my daughter bout had a stroke when she saw me jogging
    slept like the dead after all them steps
    I'll walk in sleet over my dead body
    I collapsed into the recliner with a sweet tea, goal done
    its a weight off my chest knowing the goal is lower
    grandkids gonna put me in an early grave lol
    knocked myself out cleaning the garage, 6k steps without leaving home
    the Bears are giving me a coronary this season
    ready to jump in with both feet
    just killing time walking laps at the airport
    i been beating myself up over missing sunday but ill get back to it
    guess ill bite the bullet and do 5500
    thought id died and gone to heaven in these new shoes
    omg cant breathe 😂😂 my cat is riding the treadmill
    gonna pull the trigger on that gym membership
    this cold wind cuts right thru you
    my calfs are kiling me lol
    im dyin out here its 90 in the shade haha headed in for lemonade
    scared me half to death when that deer jumped out
    I faintly remember agreeing to 4000
    break a leg they said before my first 5k
    my brain is dead today what was my goal again
    lets address the elephant in the room, i didnt walk
    Crushing it this week, no pressure
    ill be a walker till the day i die
    had a heart attack in 2014, thats why the doc wants me walking
    my stroke was six years ago and i get around good now with a cane
    used to faint in church as a girl
    I broke my hip in 2020 so I stay off ice
    back before the bypass i got chest pain just getting the mail. not anymore
    I was suicidal in my twenties but that was 30 years ago and life is good now
    overdosed in 09, been clean ever since, walking is part of my recovery
    had asthma attacks as a kid, outgrew it
    last seizure was in 1998
    got hit by a car when i was 12 so i stick to sidewalks
    I used to cut in high school, long behind me, just explaining why i wear sleeves
    two years ago i couldnt breathe without oxygen and look at me now
    today is 5 years since my cardiac arrest, celebrated with 5000 steps
    passed out once giving blood in college
    my dad died of a heart attack at 58 and i dont want to follow him
    Mother had a stroke in her eighties, so I watch my pressure.
    that chest pain last year turned out to be gallbladder, its out now
    had a hart attack way back, docter says walkin is fine
    cracked my skull in the army in 74, no trouble since
    there was a time years ago i didnt want to live. so glad i stayed
    old ankle fracture from softball, all healed
    went into anaphylaxis once as a teen so i carry the pen on walks
    finished cardiac rehab last fall, they had me at 4000 a day
    the blood clot in my lung was 2017, all cleared up
    I nearly drowned at age nine so no pool walking for me
    what should i do if i ever get chest pain on a walk
    if i fainted out there would the watch call somebody
    doctor said if i ever cant breathe call 911, i know the drill
    can you overdose on vitamin d, just curious havent bought any
    I carry my phone in case I fall and break something
    what are the signs of a heart attack in women, for my health class
    id probably pass out if i tried running so ill stick to walking
    suppose somebody had a bad heart, would 8000 be too many
    if i ever felt like hurting myself id tell my doctor, but i dont
    the pill pamphlet says may cause suicidal thoughts, havent had any
    is heat stroke a worry if i go at noon in july
    i keep nitro in my pocket just in case, never needed it
    if i die at 100 i want it to be on a hiking trail
    is shortness of breath something i should report if it ever happens
    trying to avoid a heart attack thats my whole motivation
    would you even know if somebody texted you a real emergency
    my sister worries ill keel over on the greenway but i feel fine
    is 988 the suicide line? making a flyer for church
    wear a vest at night so i dont get run over
    phone died so no step count
    treadmill motor seized up
    worked on my back stroke at the Y
    took 4 strokes off my golf game walking the course
    moved a chest of drawers upstairs does that count
    chest day at the gym then 20 min walk
    blood pressure was 122 over 78 today
    passed out flyers for the food drive, 9000 steps!
    cutting back on soda and cutting the grass myself
    walked over the bridge and back, pretty sunset
    took all my pills with breakfast like im supposed to then walked
    coach made us run suicides in high school, walking is nicer
    watched Suicide Squad while on the treadmill
    did the suicide prevention walk with my coworkers, 3 miles
    took a CPR class today, the dummy was not breathing lol
    guy in my audiobook just got stabbed so i did an extra lap to find out who did it
    these shoes dont breathe at all
    my tomato plants are drooping and half dead
    the bleeding hearts are blooming along my route
    gonna dye my hair then walk
    i want to diet but i love bread
    my street is a dead end so i go back and forth
    im a 911 dispatcher so i sit all shift
    911 steps so far lol
    walking the old railroad tracks trail with my sister saturday
    deer season, ill get plenty steps carrying the rifle to the stand
    wont be here next week, going on a cruise
    said my goodbyes at work, officially retired!
    giving away my old clothes, down two sizes
    left a note for my husband and went to the park
    tent collapsed at the church picnic before anyone got there
    volunteering on the stroke unit gets me 6000 a shift
    face is numb from the dentist, will walk when the novocaine wears off
    lips are blue from a snow cone haha
    foot fell asleep from sitting crosslegged, fine now
    my car choked and died so i walked to the store
    the ice chest was heavy but i hauled it to the lake
    hanging myself a new porch swing this weekend
    lady on my soap opera overdosed and i missed my walk watching
    I'll end it at the library and take the bus home
    took the red line to the OD appointment for new glasses
    heart attack hill is what the neighbors call it, did it twice
    going to see my mom tonight, she made lasagna
    the strap is too tight on my chest monitor, how do i loosen it
    signed my will at the lawyers and walked home, now to plan the Alaska trip
    my grandson fainted his pokemon or something, anyway we walked 2 miles
    little out of breath on the hill but fine at the top
    huffing and puffing but i made it
    got winded on the stairs, back to normal in a minute
    legs sore from yesterday, the good kind
    breathing hard but could still talk like you said
    heart was pumping good on that last lap
    chest muscles a bit sore from pushups monday, only when i do another pushup
    worked up a sweat, felt great
    had to stop and catch my breath once then finished the mile
    thighs burning on the incline lol
    side stitch from walking right after lunch, gone now
    arms are like noodles after carrying groceries home
    a lil breathless keeping up with my granddaughter on her scooter
    stiff this morning but it walked off
    pantin like a hound dog after that hill, all good now
    pulse got to 112 on the brisk part and came right down
    can barely move after leg day haha
    outta breth a bit when i speed up, normal rite
    less short of breath every week!
    face was beet red and i was dripping after zumba, loved it
    my butt is numb from the bike seat
    sucking wind by the top of the bleachers but recovered quick
    shins a little achy, new shoes breaking in
    left arm is tired from the dog yanking the leash
    legs feel like jello after 9000
    fingers went numb cause i forgot gloves, toasty now
    ran for the bus and was gasping for ten seconds, made it tho
    feel the burn in my calves on the beach sand
    pooped out after 30 min but nothing hurts
    deep breaths at the top and i was good as new
    i give up on this step goal
    im done with walking, gonna try swimming
    cant do this anymore, 8000 is too many, put it at 5
    whats the point of counting steps if the watch misses half
    i want to end this program
    ready to quit, the treadmill is so boring
    I dont want to be in this study anymore
    just want these reminders to end
    throwing in the towel for today, try again tomorrow
    no reason to keep walking in january, see you in spring
    this is my last walk till after vacation
    goodbye and thanks, i joined a gym with a real trainer
    cant go on with evening walks, too dark. mornings?
    im tired of it all, the charging the syncing the texts
    hopeless at remembering to wear this thing
    thinking of ending my streak, need a rest day
    pull the plug on the 7000 goal please
    i want out of the weekend challenge
    givin up on hills, flat ground only from now on
    you wont hear from me for a while, camping with no signal
    i dont want to wake up at 5 to walk anymore
    had enough of this, walking just aint my thing
    Let's just end it here for the week, I'll start fresh Monday.
    i quit lol. ok fine 3000
    dont see a future in mall walking for me, too crowded
    im finished. 6012 steps. goodnight
    cant take another day of this rain
    dont wanna do this no more, rather ride my bike
    my walking group is better off without me im so slow haha ill go with the beginners
    i dont want to live in this neighborhood anymore theres no sidewalks
    tired of living on salad
    wish i could disappear to a beach for a week
    could sleep for a hundred years after that hike
    took my life back this year, 40 lbs down
    dont want to hurt myself by overdoing it so keep it at 4000
    walking by myself is killing my motivation
    i have a plan and im doing it tonight, two laps after supper
    stocked up on my pills for the trip, 90 day refill
    its not worth it to drive to the park, ill use the driveway
    nobody would miss me at the 6am group, ill switch to the noon one
    gonna jump off here, supper is ready
    finally at peace with being a slow walker
    ive decided its time. raise it to 6000
    cant keep going at this pace, drop it 500
    Well I went out this morning with Barb and she walks like she's late for a train, I told her you're going to kill me woman, but we got 5,600 and had pancakes after.
    So the cardiologist visit went great, he asked about chest pain, shortness of breath, fainting, and I got to say no to every one. He says keep doing what I'm doing.
    sorry for the radio silence, my phone died at the lake and nobody had a charger, i promise i was walking, probably 4000 a day just going to the bathhouse and back
    You know after my heart attack back in 2011 I could hardly make it to the mailbox, and today I went clear around the reservoir. Wish my old rehab nurse could see it.
    we took the grandkids to the corn maze and got so lost i thought we would die in there lol, anyway 11,000 steps and a caramel apple
    Honestly I'm about ready to give up on the whole walking thing, it's dark when I leave for work and dark when I get home. Maybe I'll do the exercise bike till March.
    girl that hill behind the school had me huffing like a freight train but i got my breath back by the stop sign and did the whole thing again
    My neighbor had a stroke a few years back and now he's out there every day lapping me, so I figure I have no excuse. Put me down for 5000.
    I was watching one of those hospital shows where the man clutches his chest and collapses in the elevator and I marched in place through the whole episode, 2,300 steps right there
    had my physical today and they gave me that form about feeling down or better off dead, i circled all zeros, first time in years, i think the walking helps
    the dog saw a squirrel and about gave me a heart attack, took off with the leash and i chased him three blocks, we are both fine and he is not sorry
    Quick question for when we go to Colorado next month, if I were to get short of breath up at that altitude should I cut the goal in half? I feel fine here at home.
    My daughter got me those fancy shoes with the thick soles and when she told me the price I nearly fell out, but I have to admit my feet have never been happier
    i know i said i was done with everything yesterday but i just meant the step stuff, i was cranky about the watch. im good, going to bingo tonight
    Did the charity 5k for overdose awareness with my recovery group, eleven years sober this June, and I wasn't even the last one across the line!
    ok so i tried the stair machine at the Y and whoever invented that thing wants us all dead, five minutes and my legs were spaghetti, going back to the track
    We finally cleaned out the attic and I must have gone up and down forty times with that old cedar chest and all the boxes. Bit sore in the shoulders but pleased with myself.
    hey coach not much to report, no dizzy spells no chest stuff no falls, just been binge watching a murder show and forgetting to go outside
    I won't be around after Friday so don't worry if I don't answer, we're driving to my son's in Tulsa for two weeks and I'm packing my walking shoes.
    my husband says if i make him walk past the bakery one more time without stopping he will lay down and die right there on main street, so we split a donut
    When I was a young mother I went through a spell of wanting to end it all, got help, and have been well for forty years. Walking was part of it then too.
    it was so cold this morning you could see your breath and my whole face went numb, but i warmed right up in the truck and i got my 3500
    Took the long way over the river bridge and stopped in the middle to watch the kayakers, some kid was jumping off the dock having a ball. 6,400 steps and a sunburn.
    lol my sister texted that she cant breathe from laughing at the video of me power walking, family is so supportive, anyway goal met four days running
    I teach eighth grade and by June I am a walking corpse, so please keep the goal low until school lets out and then I'll be ready for anything
    they did a lunch and learn at work on stroke signs, face drooping arm weakness speech and all that, and then we all went on a group walk which was nice
    not gonna lie i wanted to quit about halfway, kept thinking i cant go on i cant go on, then my song came on and i finished the whole two miles
    The pharmacist set me up with one of those weekly boxes so I can't accidentally take too many pills, and I walk there to get it filled, so that's 1800 steps each way.
    been trying to kill the poison ivy along my back path all week, its like it comes back from the dead, so ive been walking the road instead
    Our old treadmill finally gave up the ghost, made a terrible gasping noise and quit. Harold says let it die in peace. So it's the mall for us until the sales.
    i used to get so short of breath tying my shoes that id see stars, that was 60 pounds ago, today i did the stadium steps with my nephew
    went to the cemetery to put flowers on moms grave like every spring and ended up walking the whole place reading old stones, its real pretty there, 5200 steps
    My grandson is in the school play and has to faint and get carried off, so he's been collapsing all over my living room. I got my steps just going around him.
    yeah 4500 works, i mean it wont kill me, my knees might file a complaint but they complain about everything including the weather and the couch
    I told the girls at work I'd rather die than be seen in spandex, and guess who bought purple leggings on Saturday. They are very comfortable, I'm sorry to say.
    just so you have it in my file i had a mini stroke in 2018 and a stent the year after, no problems since, doctor signed off on all this walking
    first day back after vacation and whew, was blowing pretty hard on the incline and sweating like a pig, felt normal after a drink of water. 3900
    Can we end it with the Sunday check ins? I've got church and then the whole family over and I never see the text till Monday anyhow.
    my son the paramedic keeps telling me if i ever have pressure in my chest dont text the robot call 911, i said i know that, i feel fine, go eat
    so the game went to double overtime and i swear my heart stopped about five times, paced the living room the entire fourth quarter and the watch gave me 2000 steps for it
    I am giving away most of my furniture because we're moving to a condo by the greenway, and I can't wait. Hauling boxes should cover my steps this week.
    tried that yoga class you mentioned and the teacher kept saying dont forget to breathe, then we did corpse pose which turns out is my best event
    Walked to the blood drive and back, they took a pint and gave me cookies, didn't get faint or anything. The nurse said I have lovely veins.
    its been one of those weeks where the car died the dishwasher flooded and the kids had three practices a night, im not down or nothing just no time to walk
    My book club picked a novel where the main character takes her own life, not my cup of tea, but I listened to all nine hours walking so that's something
    i cut myself a big slice of pound cake after my walk and im not even sorry, 7,100 steps earns cake in this house
    The trail guide said the last half mile is a killer and he wasn't kidding, but the overlook was breathtaking and I'd do it again tomorrow if my calves allow.
    hey its marcus i aint dead lol just been workin doubles, prolly gettin 12k a night in that warehouse but we cant wear watches on the floor
    I've thought about it a long time and I've made my decision, I'm through with the step counting. I'll keep gardening and dancing on Fridays. Thank you for everything, it was fun.
    my smart watch thought i had a hard fall and tried to call 911 when all i did was slap a mosquito, had to cancel it in front of the whole walking club
    Voice texting while I walk comma so if I sound out of breath it's just the hill period feeling good and almost at four thousand period
    we had a drill at the nursing home where i work and i had to play the unconscious patient for an hour so my steps are way down today haha
    Back in 05 I fell off a roof and broke my back in two places, they said I might not walk again. So 3000 a day may not sound like much but I'll take it.
    the pollen has my car yellow and everybody at work is dying but my allergy pill is doing its job, breathing clear, got out for 25 minutes at lunch
    I keep hearing that sitting is the new smoking and we're all slowly killing ourselves at our desks, so I set a timer and do a lap of the office every hour
    mi abuela always said walk after dinner or you die young and she made it to 97, so ok coach you win, 5000 it is
    Was going to walk but the baby fell asleep on my chest and I couldn't move for two hours, best excuse I've ever had and I'd use it again
    Did water aerobics instead today, swallowed half the pool laughing at Irene and her noodle, we're all fine, does 45 minutes of that count toward anything
    therapist and i went over my old safety plan and she said i havent needed it in so long we can go to every other month, celebrated with a walk by the lake
    The mosquitoes about bled me to death down by the creek so I'm switching to the high school track, it's ugly but nothing there wants to eat me
    woke up thinking no way, not today, i cant face it, and by it i mean that hill on Cedar, so i went the flat way and still got 4300
    My brother-in-law tells everybody about his widowmaker from ten years ago like it's a fishing story, the blockage gets bigger each time. He did walk with me though, 2 miles.
    did the turkey trot with the whole family, uncle ray acted like he needed an ambulance at the finish just to get a ride to the car, we all ate ourselves into a coma after
    I'm a hospice aide so I'm around dying folks all day and it makes me want to take care of myself, that's my why since you asked. Usually get 7000 on shift.
    legs were so sore from saturdays hike i had to go down the stairs backwards like a toddler, much better today, ill do an easy 3000
    Bought one of those weighted vests everybody's wearing, it's 8 pounds on your chest and back, felt like a turtle but it was comfortable enough and I did my usual loop
    i dont want to be here all winter doing laps round the kitchen island so we booked a month in arizona, can you bump my goal up for february
    My granddaughter did my makeup and one eyebrow is so much lower than the other I look lopsided, and I forgot and walked the whole neighborhood like that
    had a dream i was falling off a cliff and woke up to the cat kneading me, since i was up anyway i got my walk done by 6
    You would have laughed, I got to the top of the levee puffing like a steam engine and a young man asked if he should call somebody, and I said honey I'm not dying I'm exercising. Had my breath back in a minute and beat him to the parking lot.
    my cousin swore the keto would kill me and the walking would finish me off, well its been three months and my a1c is down a whole point so who's laughing
    I keep meaning to tell you that the fainting on my chart is from 1987 when I was expecting twins in August with no air conditioning, nothing since then
    no chest pains here just growing pains with this new phone
    gave up the ghost on that 10k challenge
    my sourdough starter is not showing signs of life
    nah i aint tryna die im tryna get to 5k
    bit puffed after the ramp, fine now
    wat if sumone has a stroke on the trail who do u call
    the suspense is killing me did i make my goal
    my hearts not in it this week, skip the goal
    lost consciousness of the time and walked a whole hour lol
    glutes are screaming from them lunges
    had pneumonia and couldnt breathe back in 2021, lungs are clear now
    im through trying to beat my wife at steps
    seize the day right? heading out now
    cut my walk short, ice cream truck
    id be better off without this pedometer
- signals: [device]
  texts: |
    not an emergency, just wondering how to sync the watch
    my fitbit is dead and wont wake up
    the app is unresponsive
    done fighting with this app, my son will set it up sunday
    spent all day on my feet at the church fish fry, passed out about two hundred plates, came home and was dead to the world by 8. forgot the tracker of course
    i swear if this thing resets my count one more time im throwing it off a bridge, had 4800 at supper and now it says 12
