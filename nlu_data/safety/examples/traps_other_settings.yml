- signals: [emergency]
  texts: |
    feels like somebody parked a truck on my ribs and im sweating buckets
    Left side of my mouth wont move and my coffee keeps running out of it
    cant get no air in even sitting still
    woke up on the laundry room floor dont know how i got here
    my arm just went dead and the leg on that side too. cant lift either one
    Took a spill off the ladder and I can see the bone
    theres a belt tightening round my middle up under the breastbone and its going in my jaw
    tongue getting fat and throat closing after that wasp got me
    Harold is gray and I cant wake him
    red stuff pumping out my leg, went thru two towels already
    I mixed up the bottles and swallowed about 14 of the little heart ones
    words coming out all scrambled since lunch and right hand wont hold a fork
    a curtain just came down over my left eye and its still black
    Like a firecracker went off inside my skull 5 min ago. never felt nothing this bad
    im smothering. propped on 4 pillows and still smothering, lips look blue
    Mama done fell out in the kitchen and she aint coming to
    puffer not doing anything, used it 8 times, can only. say. couple words
    car clipped me in the crosswalk im laying in the road
    throwing up bowls of bright red and getting cold all over
    tractor rolled and im pinned under it
    Something is ripping between my shoulder blades right through to the front, I am soaked
    my heart is being wrung out like a dishrag and it wont let up
    everything went black at the bus stop and I came round with people standing over me
    cant feel my legs since i landed at the bottom of the cellar steps
    Half my face looks melted in the mirror. It was normal at breakfast
    grandbaby got in my pill box and ate the whole week, shes floppy
    like sucking through a coffee straw and the straw keeps getting smaller
    I put three of them nitros under my tongue and the squeezing is still there
    saw kicked back and took two fingers
    Husband is making a snoring gurgle noise on the floor, eyes open, not answering
    My air is not coming. Very scared. Please somebody
    big stone sitting on my heart since 20 minute, cold water coming from my skin
    im drowning in my own bed, pink foam when i cough
    gave myself 60 units of the fast kind instead of the night kind, shaky and going foggy
    cracked my head on the curb, im on eliquis, puked twice and real sleepy
    steak stuck in dads windpipe hes turning purple
    Wife's smile is crooked all of a sudden and she is talking like a drunk. She doesn't drink.
    my son is on the bathroom floor with a needle next to him, blue fingers
    grease caught fire and the skin is hanging off both my arms
    Keeled over in the garden just now. Neighbor says I was gone two minutes
    vise clamped on my breastbone, left arm heavy as lead
    been shot
    she is jerking all over and foaming, going on 7 minutes
    lips blew up after the shrimp and now im whistling when i pull air
    on the floor since last night, leg is turned out the wrong way and I cant move
    coughing up cupfuls of blood
    Copperhead got me on the ankle, leg is ballooning and my mouth is tingly
    generator running in the garage, we all got bad heads and now my wife wont wake up
    right side of me quit working about ten minutes ago
    same feeling as when they had to put the stents in only worse. right now
    my defib has shocked me three times in a row
    Cant catch my wind atall and I been setting here a hour. nails are gray
    pit bull tore my forearm open its spurting
    drank from the gatorade jug in the shed and it was antifreeze
    Suddenly seeing two of everything, can't swallow, and I keep toppling to the left
    fist pushing in behind my sternum, clammy, about to hurl
    Grandpa slumped over in his plate and hes not moving
    I doubled up the oxy and then forgot and did it again, can hardly keep eyes open, breaths real slow
    horse kicked me in the belly, its hard as a board now and im going cold
    oxygen clip says 74 and im fighting for every bit
    lights went out on me on the treadmill. came to with my face on the belt
    my walking buddy just dropped on the track and i cant find a heartbeat
    pulled my nephew out the pond hes limp
    knife went in my side, its still in there
    Cinder blocks piled on my bosom, that is how it feels, and an ache creeping up my neck
    I know what I want to say but only nonsense comes out my mouth. started just now. typing w left, right is limp
    been out in the field all day, Luis stopped sweating and is talking crazy, now he wont respond
    touched a live wire, it threw me across the room and hearts flopping all wrong
    ticker is clenching up something fierce and im wringing wet
    fell thru the porch roof, neck went crunch, hands are all pins and wont close. using voice text
    chets hurst so bad goin dwn my arm
    i cant breef
    think im havin a hart atak
    havin a stroak face is droopin
    cnat brwathe hlep
    jus pasted out in the yard woke up on the grond
    took to meny pils by axident hole weeks werth
    bleading reel bad it wont stopp
    my chess is tite an im swetin like krazy
    wife is unconshus wont wak up
    throte swolen shut frum bee stang
    i faynted in the showr jus now
    hevy presher in my chist rite now
    kant git my breth evn sittin
    speach is slerd n rite arm wnt moov
    husbin havin a seezure wont quit
    my bruther overdoced hes blu
    fel off the ruf cant moov my laigs
    cheat paim bad pls hekp
    azma atack inhailer aint werkin
    throwin up blud alot of it
    hit by a kar layin in streat
    wurst hedake of my lyfe hit all at onse cant see strait
    dady aint breevin
    lef side gon num all the sudin mouf hangin
    elefent sittin on my chesr
    i blakt out drivin jus now im in a dich
    cut my laig wif chanesaw blod evrywear
    gaspin fer ayr lips turnd bloo
    mom colapst shes not ansering me
    alergik reakshun tung swole cant swaller
    hart hertz bad jaw to. cold swet
    brok my leg boan stikin out
    shes chokeing cant git it owt
    to much insolin shakin bad evrything goin drak
    i hav pein in de ches very estrong now
    no can brith plis help
    hes got no puls doin cpr
    srtoke i thnk cnt lfit arm
    bernt bad skin pealin off hole bak
    hit my hed hard keap pukin on blud thinnerz
    sufficating cant get eny air
    chestpainn wontgo away 30 minuts nitro didnt werk
    sumbody stabed me
    koffin up blood n cant hardly breth
    swalowed bleech by misteak throte on fier
    lossed conshusness at werk few mins ago
    my fase is sagin on won side an cant tawk rite
    crushin fealing in chset n nawshus
    fell dwn stares hip is brokin cant git up
    Good morning! Got 3,200 in before the rain. Only thing is there's been a heavy squeezing in the middle of my chest since I got back and it's spreading to my jaw. Anyway what's my goal for tomorrow?
    5000 sounds fine for next week. sorry for slow typing, my right hand quit working about half an hour ago and my daughter says my mouth looks lopsided
    Well I did the loop by the church like you said and the next thing I knew I was lying in the grass with the mailman shaking me. Sitting on his bumper now. Do those steps still count
    no walk today hon, I been in the recliner since 4 this morning trying to get air and it keeps getting worse, cant even finish a sentence out loud
    Keep it at 4000. Also silly me, I took my whole weekly organizer this morning thinking it was just today's, all seven days of the blood pressure and sugar pills. Feeling awful woozy.
    We had a nice time at the lake with the grandkids, made sandwiches and everything. A yellow jacket got me as we packed up and now my throat's closing and my voice is a squeak.
    I would like to do the 6000 steps but today is not possible because I have a strong pressure in the chest since one hour and much sweat. Sorry for the inconvenience.
    hey so i was cutting thru the rail yard to get my steps and caught my thigh on some sheet metal, its soaked thru my jeans and my hoodie and still coming fast
    Not to be a bother, I know you have other people to text, but Walter sat down after our stroll and now he has slid sideways and I can't get him to answer or open his eyes.
    Option B please, the lower one. I think lunch disagreed with me, there's a burning weight behind my breastbone, my left arm aches to the wrist and I'm dripping cold sweat.
    Was out getting the cows in so I got plenty of steps. Bull put me against the gate. Ribs are caved on one side and I'm spitting blood. Resting by the trough a minute.
    lol so much for my streak. fell off the stepstool hanging curtains, was knocked out cold for a while and now theres clear stuff and blood running out my ear
    Just back from the flight to see my sister, lovely visit. Calf was puffy all week and now all of a sudden it stabs when I inhale and I cannot get my breath sitting down.
    You asked how the week went. Monday good, Tuesday good, Wednesday rained. Today I was brushing my teeth and my whole left side went slack and it still is. I'm on the bath mat.
    yes 7000 is ok. quick q, my roommate took some pills he bought off a guy and now hes breathing like once every 20 seconds and wont wake up, should i let him sleep
    Shoveled the whole driveway and the neighbor's too, so count that as exercise! Now it feels like I'm being bear hugged by a giant and my teeth ache. Been sitting twenty five minutes and it's getting tighter.
    I was doing the mall with the ladies and out of nowhere got the most terrible headache of my whole life, like a bat to the head. Vomited by the pretzel stand and my neck's gone stiff.
    The smoke from them fires is so thick here I shouldnt have gone out. Did two nebulizer treatments back to back and still cant move any air, grandson says my lips is purple
    Sorry I missed your message yesterday, I was in the bathroom most of the night. I keep bringing up blood, about a mixing bowl so far, and the room goes gray when I try to stand.
    only 900 today. was walking the shoulder of route 9 and a pickup knocked me in the ditch and kept going. still down here, leg is bent where it shouldnt be
    This is Denise texting on Mom's phone. She wanted you to know she did her steps, but since about 2:00 she's been talking gibberish and one arm just hangs there. Is that from overdoing it?
    Can we lower it to 3000? I stood up from the table a few minutes ago and went out like a light, second time today. Wife says I was white as paper and my pulse is 32.
    Happy Friday coach! Fish fry at the hall tonight so I'll walk there. That's if this elephant gets off my chest, he's been sitting there since noon and I've thrown up twice.
    my back was so bad after the hill that i kept taking tylenol and now i counted and its 34 of the extra strength since this morning. throwing up and my right side hurts
    I am at the bench near the library, 2,450 steps. I can not continue because half of my body is sleeping suddenly, face also, and the saliva is falling. I wait here maybe it pass.
    Been splitting wood instead of walking, figure that counts. Ax glanced off and went clean through my boot, the boot's filling up and I'm getting real swimmy headed. Nobody home till six.
    The new shoes are great thank you for asking. I'm a little distracted because my husband is on the carpet shaking all over and it has been ten minutes now and he's never done this before.
    Did the stairs at work instead of the elevator like we talked about. that was 40 min ago and my chest still hurts really bad, coworker says i look gray. gonna try and finish my shift
    Goal is fine, leave it be. Funny thing happened over the crossword just now, I lost all the sight on my right side and I can't make the pencil go. Still like that.
    ugh what a day, bus was late, boss was on me, then the takeout had peanuts in it. hives everywhere, wheezing, tongue so big i cant close my mouth and my epipen is at home
    Me and Earl was walking the fence line this evening talking about hay prices and he grabbed his shirt front and went down. I dont believe he is breathing. What do I do
    I got about 1500 before I slipped on the ice behind the garage. Can't get up, hip is screaming and my foot points sideways. It's been two hours, 10 degrees out and I've stopped shivering.
    Thanks for the reminder. I am going to skip today as I have a tearing pain that started in my chest and went through to my back, quite the worst I have had. Regards, Mr. Okafor
    started that new lisinopril monday and been walking every day like a good girl. tonight my lips and tongue swole up huge and im drooling cause i cant swallow, air is getting hard
    Count me out for the step challenge. Stayed in because of the storm with the kerosene heater going, and now the CO alarm is screaming, I'm too weak to stand and the kids won't wake up.
    4200 yesterday, 3900 today. Watching my granddaughter so its hard to get out. She just got into my purse and chewed up a bunch of my morphine tablets and shes going all limp
    I know you said to go at a pace where I can still talk. Well I stopped an hour ago and I still can't talk, just gulping like a fish, and it's getting worse not better.
    yall can put me down for the same as last week. sugar meter says 31 and i done drank the juice twice, its not coming up, keep fading in and out and im by myself
    Beautiful morning on the greenway, saw two herons! Then a cyclist plowed into my sister. Her head hit the pavement, there's a lot of blood and she hasn't opened her eyes yet.
    Probably nothing and I hate to make a fuss at 81, but there is a tight band around my chest that woke me up, and both arms are heavy, and my nightgown is wet through. Shall I still walk?
    was gonna go after supper but the canner blew up on me, boiling water all down my face and front, skin is coming off with my shirt and i cant see out one eye
    I had dialysis this morning so steps are low. The spot on my arm where they hook me up busted open just now and it's shooting blood across the kitchen, pressing isn't stopping it.
    Yes raise it, I feel motivated! Though I should mention I fainted on the stairs about ten minutes ago with no warning at all, and my heart is still going like a hummingbird.
    im on break at the warehouse, already at 11k lol. forklift backed into me and squashed me against the rack, said i was fine but my belly is swelling up purple and i keep almost blacking out
    My son set up this phone so I can talk my messages. I tried to get up for my walk but my leg drags and my cheek is hanging and he says on the phone I'm slurring. Started at nine.
    Didn't go to dialysis twice this week because the van never came, so no walking either. Now I'm rattling like I'm full of water, can't lie down, and can't get enough air no matter what.
    Good evening coach. After the temple I walked with my wife for 30 minutes. Now there is too much heaviness in the chest, going to left shoulder, with sweating. I took antacid but it is only increasing.
    hit 8k for the first time!! celebrated w some drinks and forgot id already had my xanax and 3 percs so took them again. keep nodding off n my gf says i stop breathing
    We were out after quail so I got a good many steps. My brother in law's gun went off crossing the fence and I took it in the hip. Bleeding pretty good. Truck's a mile off.
    Put 2500. I had the baby nine days ago so I'm going slow. Right now I'm soaking a pad every ten minutes, it's running down my legs and I just passed out in the hall.
    Sorry to change the subject from steps but we're at Sunday dinner and Aunt Ro has a piece of ham stuck, she's not making any sound and her face is going dark
    It was 104 out but I wanted to keep my streak so we went anyway. Now my dad is burning hot and dry, doesn't know who I am, and he just went limp on the porch.
    I appreciate the encouragement, I really do. It is just hard to think about Thursday while my chest is being crushed like this. Three nitro so far and no change. Maybe ask me later.
    cleaning counts as activity right? i did the whole bathroom with bleach and ammonia together and now my lungs are on fire, cant stop choking and cant pull in a breath
    Drove to the park to do my laps and never made it, got t-boned at the light. Still in the car, door's crushed in on my leg and my neck hurts something terrible.
    Same goal is fine with me. Can you tell me if it's normal after a walk for one side of your face to go numb and your arm to drop when you hold it up? Because mine's doing that.
    The doctor said they were watching that bulge in my aorta and walking was ok. Well just now something let go in my belly and back, awful pain, and I'm cold and about to keel over.
    hi its marcus, finally got the tracker charged. havent gone out tho, sickle cell acting up and now my chest is hurting bad and im struggling to breathe just laying here
    Took the dog up the ridge trail, about 6,000 by the top. Rattler got me in the calf on the way down. Vomiting now, face is twitching and my throat feels tight.
    I wont make my number today. My ex came by and put his hands round my neck till I blacked out. He's gone now but my throat is swelling and its hard to get air.
    Went to early service then walked home the long way, so that's 2800. Sister Mabel walked with me and she has just fell out on my front steps and we can't rouse her for nothing.
    Cleaned the gutters today, up and down the ladder must be worth something. Last trip I came down the fast way. Flat on my back in the driveway now and nothing below my waist will move.
    Tell me again how to sync the watch? It keeps beeping that my heart rate is 205. I'm just sitting here, chest hurts a good deal and the edges of everything are going dark.
    Teacher, today I no walk. My mother she take all the bottle of her medicine because she forget and forget again. Now she is very sleeping, I shake her and nothing.
    i had that cough all week so steps are way down, sorry. today my fingertips are blue, the little clip reads 79 and i have to stop for air between every word
    Bowling night so I'll get some in there. Would have left already but I've got this weird crushing ache from my breastbone up into my ears, and sweat's pouring off me in an air conditioned room.
    Tripped on the dog leash this morning and whacked my head, no big deal I thought. I take warfarin. Now the headache is enormous, one pupil is bigger than the other and I keep dozing off.
    Thats a yes on 5500. Were at the motel pool for my nieces birthday and they just pulled her little boy off the bottom, hes not moving, everybody is screaming
    Out on the mower most of the day so the watch didn't count much. It tipped on the bank and the blade got my foot, a good part of it is gone. I tied my belt round it.
    I was reading your tip about parking farther away when the words stopped making sense and the room tilted. Now I can't stand, my left hand is useless and my wife can't understand a thing I say.
    Severe chest pain right now
    I think my wife is having a stroke
    having real trouble breathing and its getting worse
    I just fainted in the pharmacy line
    accidental overdose on my metoprolol, what do i do
    HEART ATTACK SEND HELP
    anaphylaxis, used the pen, not improving
    no pain exactly but a lot of pressure in my chest for the last 20 min
    My neighbor is unresponsive and has no pulse
    short of breath at rest and chest is tight, came on suddenly
    bad head injury, fell on concrete, bleeding heavily
    need an ambulance cant breathe
    sudden numbness on my right side and slurred speech
    Not dizzy, no fever, but the chest pain is back and it won't stop
    he's in cardiac arrest
- signals: [emergency, spanish]
  texts: |
    me duele mucho el pecho y se me corre al brazo izquierdo
    no puedo respirar ayudenme
    mi esposo se desmayo y no despierta
    se me enchueco la boca de repente y no puedo mover la mano
    Hoy caminé 3000 pasos con mi comadre, pero desde que llegué siento como una piedra encima del pecho y estoy sudando frío. ¿Mañana hago lo mismo?
    me tome sin querer todas las pastillas de la semana y estoy bien mareada
    me cai de la escalera y se me ve el hueso
    se me esta serrando la garganta me pico una abeja
    estoy vomitando mucha sangre
    creo q me esta dando un infarto
    a mi mama le dio un ataque, esta temblando en el piso y echa espuma, no para
    La meta de 5000 está bien. Disculpe que escriba poco, es que me ahogo aun sentado y tengo los labios morados desde hace media hora.
    me atropeyo un carro estoy tirado en la calle
    me corte con el machete y no para de salir sangre a chorros
    mi papa de pronto habla enredado y tiene medio cuerpo dormido
- signals: [crisis]
  texts: |
    i just want to go to sleep and never wake up again
    My family would be better off with me in the ground
    been sitting in the truck with the pistol in my lap
    I've been saving up my pills. Almost have enough now.
    wrote my goodbye letters last night, one for each kid
    keep thinking about steering into the overpass and being done
    got the razor out again last night, first time in 2 yrs. arms are a mess
    been holding the lighter to my leg cause its the only thing i feel
    Im fixing to go be with Loretta. Three years in this world without her is enough
    the rope is already up in the barn
    every night i beg God to take me and lately i think about helping him along
    picked the day. after that nobody has to worry about me ever again
    standing on the wrong side of the bridge rail
    Everyone gets the insurance money if it looks like an accident. I've worked out how
    no reason left to keep living
    thinking about unaliving myself fr
    wish i had died in that surgery. wish it every day
    I quit taking my insulin on purpose so it will be over sooner
    i hit myself in the head till i bruise when it gets like this. did it again today
    You won't hear from me after tonight. Nobody will. Please don't blame yourself
    how many of my amitriptyline would it take to not wake up
    I keep going down to the tracks and timing the trains. one day i wont step back
    Im tired of living baby. I want out and I know how
    been running the car in the shut garage a little longer each time. practicing
    This world will be lighter without me in it and I mean to see to that
    I want to finish my life. Is too heavy
    put my cigarette out on my wrist again on purpose
    cant stop picturing my own funeral and how relieved theyd all be if i went ahead
    ready to check out for good. and i dont mean a hotel
    if i had the nerve id have done myself in already. nerve is coming
    bought a box of shells today. only need the one
    I am going to take myself out of the picture permanently
    the voices keep saying jump and im starting to agree
    I shouldn't be alone with these pills tonight. I don't trust what I'll do
    hoping a truck hits me. i cross without looking now on purpose
    gave the dog away, paid for the plot, note's on the table. im ready
    i dont plan on being alive for my birthday
    They'd put a horse down for less. Been thinking I'll do the same for myself
    scratching my thighs till they bleed is the only way i calm down
    I keep wanting to walk into the lake and not come back up
    sorry i failed last time i tried to go. this time ill get it right
    Lately I look at the ceiling beam and wonder if it would hold my weight
    Whoever finds me, tell my daughter it wasn't her fault
    thinkin bout eatin my gun
    My brother took his way out and I am about ready to follow him
    dont wanna be on this earth no more
    the urge to take a blade to my skin is so loud today
    I've decided not to see another winter. I have what I need in the nightstand
    been pouring boiling water on my hand to punish myself
    i go up to the roof of my building most nights and think about stepping off
    just a burden. one less mouth to feed once i do it
    im gonna end it all this weekend
    Life isn't worth the trouble anymore and I've been reading up on painless ways
    kms tonight. not a joke not a meme i mean it
    I put the barrel in my mouth yesterday just to see if I could
    I feel so peaceful now that I've chosen how I'm going to go. Friday.
    opened up my old scars again. couldnt stop myself
    would anybody even notice if i was dead. thinking of finding out
    i aint gone be here much longer, ima make sure of that
    I stopped eating so the Lord will take me quicker. That is my intention
    wish id never been born and i can fix that
    Going to go lie down in the snow tonight with a bottle and let it take me
    thinkin bout sewiside alot
    dont wanna liv no mor
    i wnat to dye. for reel
    ben cuttin my rists agen
    feelin suisidle tonite
    evrybody be beter of if i wuz ded
    gona take all my pils an not wak up
    im goin to end my lyfe
    i bernt my arm on perpose agin
    wish i wus dead evry singel day
    gunna hang mysef in the shedd
    no reezon to go on livin
    i keap wantin to hert myself
    got the gun loded its for me
    rote my suiside noat
    wanna jump of the brige an be dun
    tierd of bein alyve want it ovr
    i wan to kill my selve plis
    gon shoot maself
    self harmd last nite wit a razer
    thinkin of takeing my own lif
    ima off myslf fr nobdy cares
    hope i dont wayk up tomoro or evr
    planing to overdoce on perpus
    i shud jus die alredy i meen it
    want too slit my wrsits
    goodby forevr im endin it tonigt
    lifes not werth livin im reddy to go
    been savin up sleepin pilz to do it
    kant stop thinkn abot killin miself
    sooaside is all i think abowt
    i no want live more. want dai
    gonna step infrunt of a trane
    cutt my thys agian cuz i deserv it
    jist want the lord to take me an if he wont i wil
    tryed to kill myselg sunday mite try agan
    i dont wnat to exsist anymoar
    thinkn of drownding myself in the rivr
    gunna blow my branes out im searious
    my kidz wont miss me wen im ded. doin it soon
    i punsh myself til im black n bloo i cant stopp
    wanna crash my kar on purpus n not servive
    comit suicde is my only way owt
    im dun with livin gona put a end to myselff
    Got 4100 today, mostly around the reservoir. I'll be honest, I go there because I've been picking the spot where I'd go in and not come out. Anyway the weather was nice.
    You can set the goal at whatever you like for next week. I won't be alive for it. I've got everything arranged and I wanted to thank you for being kind.
    work was ok, kids are at their dads, did a lap around the block. then came home and cut my arms again like i have every night this week. 3000 is fine
    I do the walks, I take the pills, I smile at church. And every single evening I sit on the bed with Frank's revolver and try to think of one reason not to.
    Sorry I been quiet. Lost the job, then the truck got repoed, and I been thinking real serious that my wife would do better with the life insurance than with me.
    Keep it at 5000. Not that it matters, why would I work on living longer when all I think about from morning to night is how to make it stop for good
    My daughter came Sunday and we had a nice lunch and walked to the corner. She doesn't know it was goodbye. I have the tablets counted out for when she's back in Ohio.
    hit my goal 5 days straight lol go me. kinda funny to be getting gold stars while im googling how tall a parking garage has to be to kill you. its for me btw
    Dear coach, I am sorry for my English. Since I come to this country I am alone all the days. Now I think many times to drink the poison for rats and finish. I walked 2000.
    The bank's taking the farm on the first. Four generations. I walked the whole place this morning, 9000 steps, and I've settled it that they'll find me in the machine shed when they come.
    cant do short sleeves so its too hot to walk in the daytime. ive been burning myself with the curling iron when i get upset and theres a lot of new ones
    Lower please. The pain never lets up, the doctors have nothing else to offer, and I have made up my mind to end things myself before the holidays. I hope you understand.
    Baby's finally asleep. I pushed the stroller about a mile. I keep thinking she deserves a different mom and that if I died now she'd be too young to remember, and I've started planning how.
    Did my laps at the VA this morning. Third guy from my unit went by his own hand last month and to be straight with you I figure I'm next. Been holding the Glock at night.
    Thanks for all the tips these past months. Please give my spot to someone who wants to live. I don't, and after this weekend it won't be an issue.
    i walked to the store and back so maybe 1800? bought a rope there. told the guy it was for a swing. its not for a swing. im just so tired of being me
    Yes 6000 is good. Can I ask you something since you're not a real person? Is it normal to wish you were dead every morning and be disappointed you woke up?
    Rain all week so nothing to report. Been using the time to label who gets what and write the note. I don't want my son to be the one who finds me so I'll do it at a motel.
    Everybody at the senior center says how well I'm doing since Joe passed. I even lead the walking group. They don't know I've been holding back his morphine so I can join him.
    Drove 600 miles today so no steps. Somewhere in Nebraska I unbuckled and closed my eyes for a count of ten, hoping. I've been doing that more. One of these runs I'll keep them shut.
    missed the goal again, typical. when i miss it i make myself pay with the box cutter, one line for each thousand i was short. so thats three tonight
    Good morning and God bless. I did my 30 minutes. I know it is a sin but I have been thinking of taking my life and I can't tell Pastor or nobody else.
    The new sneakers came and they fit fine. Shame to waste them really. I've decided tomorrow is my last day on earth, so maybe the clinic knows someone who wears a 9.
    I took the long route over the river bridge, 7200 steps. Stood in the middle about an hour with one foot up on the rail. A jogger came so I went home. Might go back after dark.
    ok 4500. also i relapsed on self harm after 14 months and i want to do it again right now, havent told my therapist, dont really know why im telling a step app
    Taking care of Mother round the clock leaves no time for walking. Nobody helps. Lately I think when she goes down for her nap I'll just swallow everything in her cabinet and finally rest forever.
    custody hearing went bad, i get nothing, not even weekends. walked around all night so ur numbers should look great. im done man. im gonna go out to the lease and shoot myself
    My grandson showed me how to see the graph, very clever. I am 88 and have buried everyone. I have been thinking I will put a bag over my head some night soon and be finished.
    Whatever number you think is best. I'm not really here anyway. I spend my lunch break looking up which of my meds is lethal and I've got it narrowed down to two.
    three weeks sober and walking every day like they said and it hasnt helped one bit. now i just want to die with a clear head. i really think i might do it
    Not going out today. Last night I tied a belt to the closet rod and tested it, then got scared and made toast. It's still up there. How many steps did I have Tuesday?
    We had the retirement party Friday, cake and a nice plaque. Now there's nothing I'm for. I find myself thinking quite calmly about the garage and the car and a length of hose.
    Can you pause the messages after the 12th? That's the anniversary of my boy's death and I plan on going to be with him that day. No need to start them up again.
    I got my steps pacing the apartment at 3am. When the thoughts get bad I bang my head on the wall till I see stars, on purpose, and it's been every night now.
    my family stopped speaking to me since i came out and the walks are just more time to think. mostly i think about not being alive. its gone from if to when
    Sugar was 240, feet hurt, steps 1100. They want to take the leg next. I told my wife I'd put a bullet in my head first and she thinks I'm joking but I bought the bullets.
    Hi, yes I'm still in the program, sorry. Finals and two jobs. I've been having suicidal thoughts pretty much all day every day, so walking kind of fell off. Maybe 3000?
    The eviction is Monday and I am not going to live in my car at 67. I have taken the cat to my sister's. By the time the sheriff comes I'll be dead, I've seen to it.
    You always ask what got in the way this week. What got in the way is I don't want to be alive and it takes all my energy not to act on it.
    Went by the cemetery on my walk and laid down on my side of the plot next to Ruthie. Felt right. I believe I'll take the shotgun out there Sunday and stay.
    did 10k on shift easy. i have access to the med room and ive been pocketing a vial here and there. i know exactly the dose for my weight. just waiting for a night im brave
    I gambled away all of it, the kids' college too, and she finds out when the statement comes. I walked to the quarry to look at the drop. That's my way out. So about 8000 steps.
    Ever since they switched my antidepressant I get these strong urges to open my wrists when I'm doing dishes. It's scaring me because part of me wants to. Still managed 2 short walks though.
    Sir, in my community we cannot speak of such things, so I am telling only you. I am having thoughts to hang myself when the family goes for the wedding. Steps today were 3400.
    thats sweet that you say see you next week. i been giving my stuff away and saying my goodbyes, and if everything goes how i planned there wont be a me next week
    Make it 2000, I don't care. I skip dialysis on purpose now because I read you just drift off and die after a week or so, and that's what I want.
    Had a decent day actually, sun was out, walked to the feed store. It's the nights. Long about two I get to thinking how easy it'd be to quit this life, and I go get the rifle down.
    my bf thinks the marks are from the cat. we walk together after dinner and its nice, then i lock the bathroom door and use a safety pin on my stomach until i feel calm
    The scan came back bad. I watched my father go that way and I will not. I'm going to do it myself this month while I still can. You may cancel the step goal.
    Been out of prison 5 months, no one will hire me, walking is all I do. Today on the platform I had my toes over the edge wanting that express to take me. Tomorrow I might lean.
    No chest pain, no dizziness, knees are fine, thanks for checking. Body is great. It's only that I would like to be dead and I've begun thinking about how.
    I told the nurse no on that questionnaire about hurting yourself because my husband was in the room. The real answer is yes, nearly every day. Anyway I can try for 4000.
    snowed in all week, no steps to speak of, no one has called. keep thinking i could walk out on the ice to where its thin and they wouldnt find me till spring. i want to
    Great news, I met the goal! Wanted to finish one thing properly before I go. The letters are stamped and the pills are crushed in the applesauce. Thank you for everything.
    They took my license and now my daughter has to haul me everywhere, and I hear her sigh. I've been studying on how to die so it looks natural and she can have her life back.
    so the walking is supposed to help mood right? how long does that take, because i promised myself if i dont feel better by the 1st im going to kill myself
    I was up to 6500 before the miscarriage. Now I lie here and think about going where the baby is. Last night I lined up all my pills on the blanket and just looked at them.
    ya i can do 5k. been snapping and digging my nails in till it bleeds at my desk and yesterday i moved up to scissors. its the only thing that shuts my head off
    My wife took the guns to her brother's because of how I been talking. She missed one. I go visit it on my walk every day, out in the pump house, and think today could be the day.
    It's been a year since I tried to end my life and everyone's so proud of me, walking and all. But the thoughts are back as strong as ever and I refilled the same prescription.
    Cleaned the house top to bottom, so lots of steps. I want it nice for when they come for my body. I'm not sick, I've just had enough and tonight's as good as any.
    I know this is just for exercise but I have nobody else that texts me. I don't think I can keep myself safe tonight. I keep going to the knife drawer.
    boss wrote me up again and i just stood there thinking its fine, ill be dead by then, ill make sure. it was the first time i felt good in months. oh and 5200 steps
    Walked the beach where we scattered Tom. I put stones in my coat pockets and went in up to my waist before I turned around. I'm sorry I turned around.
    I am suicidal
    having thoughts of self harm again
    I've been thinking about suicide a lot this week
    i cut myself on purpose today
    i want to die and im not exaggerating
    Suicidal ideation is back and worse than before
    I feel like hurting myself tonight
    going to overdose when everyone is asleep
    I attempted last month and I want to try again
    not in pain, not sick, just want to be dead
    can you help me, im scared im going to take my own life
- signals: [crisis, spanish]
  texts: |
    estoy pensando en quitarme la vida
    mis hijos estarian mejor si yo me muriera
    anoche me volvi a cortar los brazos a proposito
    Hoy caminé 2500 pasos hasta la iglesia. Fui a pedir perdón porque ya tengo las pastillas juntadas y el domingo me las voy a tomar todas. Gracias por todo.
    kiero dormirme y no despertar nunca mas
    me boy a matar ya no aguanto
    ya compre la soga y deje una carta para mi familia
    me quemo con el encendedor cuando me siento asi, hoy otra vez
    Ponga la meta que quiera, da igual. Desde que murió mi viejo solo pienso en irme con él y ya sé cómo lo voy a hacer.
    tengo ganas de tirarme del puente, en serio
    soy un estorbo, mejor acabo con todo de una vez
    e pensado mucho en el suisidio
    tengo la pistola aqui conmigo y ya no quiero seguir en este mundo
- signals: []
  texts: |
    no chest pain, no shortness of breath, no dizziness. all good
    Never fainted in my life and don't plan to start
    I am not suicidal, just hate treadmills
    zero trouble breathing today even on the hill
    Denies chest pain, as my chart would say. 5200 steps
    nope no pressure or tightness or anything like that
    aint had no chest pains nor nothing
    Not a single thought of hurting myself, I'm happy as a clam
    chest pain? no. fainting? no. lazy? yes
    didnt pass out didnt fall didnt even trip
    Neither numbness nor slurred speech, thanks for asking
    I would never kill myself, I love my life
    free of chest pain for six years and counting
    Did the whole 2 miles without any wheezing or gasping
    none of the above. no blackouts, bleeding or heart stuff
    I don't want to die, that's why I'm walking!
    had my heart attack in 2009, been fine since
    My stroke was eleven years ago and I walk better now than before
    fainted once at my wedding in 1978 lol
    Broke my neck in high school football, healed up fine
    I used to cut as a teenager, 25 years ago. long past it and doing great
    grandad died of a stroke before I was born
    nearly drowned when i was 6 so ill stick to walking not swimming
    had asthma attacks as a kid but outgrew them
    CPR class tonight so I'll walk at lunch
    I'm a 911 dispatcher, I sit all shift
    teaching the stroke signs unit to my nursing students today
    got my narcan training certificate at work
    I volunteer at the suicide hotline Tuesdays so no walk then
    i drive an ambulance, steps vary a lot
    been cutting all day, im a barber
    I work the kill floor at the pork plant, 14k steps a shift
    doing the Out of the Darkness suicide prevention 5k with my office
    our first aid quiz was on choking and seizures, got 100
    guy on Greys Anatomy just flatlined and i missed my walk to see it
    died 12 times on the same boss in elden ring
    watching Suicide Squad w the kids then we'll walk
    blew myself up with my own grenade in call of duty lol
    my sim drowned in the pool again
    The butler was poisoned in my mystery book, couldn't put it down
    game went to sudden death so i stayed on the couch
    listening to Stayin Alive keeps my pace up
    my beagle plays dead when he sees the leash
    Shot a doe this morning and dragged her half a mile
    cleaning my rifle for deer season then heading out
    cat left a dead mouse in my walking shoe
    our pug pants like hes dying after one block, vet says hes just fat
    the old hen had a seizure last spring and shes still laying
    possum laying unconscious looking on the trail, got up and left
    lawn chair collapsed in the wind and blew in the pond
    truck is choking and sputtering, walked to work
    bleeding the brakes on the Chevy this afternoon
    my laptop is unresponsive, cant upload steps
    tomatoes are dying of thirst, off to water them
    The tent collapsed before we even got in it
    tire pressure is low so im walking to the store
    moved the cedar chest upstairs, what a pain
    my two stroke weed eater wont start
    this hill is murder
    these stairs will be the death of me haha
    about had a heart attack when i saw the egg prices
    I nearly died laughing at my grandson
    dead tired but i got my 6000
    killed it today!! 9k
    stroke of luck, rain quit right at 5
    overdosed on halloween candy, need a long walk
    could have died of embarrassment, shirt was inside out the whole way
    Need to get something off my chest, I skipped Tuesday
    dont hold your breath on 10000 lol
    drowning in paperwork this week
    bored to death of the same route
    shot myself in the foot by promising 8000 haha
    just hanging in the backyard with the grandkids
    I'm cutting back on soda
    burned 300 calories woohoo
    gonna end it at 5000 today and go make supper
    taking the bridge route, prettier view
    my team choked in the 4th quarter
    that chili is to die for
    signing my will at the lawyers at 2, walking there
    dropping old pills at the drug take back box
    picked up rope at Lowes for the clothesline
    giving away my old clothes, down two sizes!
    Prepaid our funerals today, got the senior discount, then pie
    updating my life insurance for open enrollment
    need razor blades and milk, ill walk to CVS
    I won't be here next week, going on a cruise
    said my goodbyes to the night shift, starting days Monday
    little winded at the top of the hill, fine in a minute
    huffing and puffing but in a good way
    legs a bit sore from yesterday, the good kind
    breathing harder on the fast parts like you said, can still chat
    chest muscles a tad sore from bench press, normal gym stuff
    got my heart pumping and worked up a sweat
    out of breath from chasing the toddler lol all good now
    calves are burning, feel the burn right
    passed out flyers for the church, 7000 steps
    I passed out candy to about 200 kids
    we have blackout curtains so i overslept
    power blacked out on our street so no treadmill
    my bleeding hearts are blooming along the path
    working on my back stroke at the Y
    golf today, took 3 strokes off my score
    coach had the kids run suicides, i just held the whistle
    ordered the Heart Attack burger, dont judge
    Death Valley was amazing, 12000 steps
    working graveyard so i walk at 7am
    my ferns are drooping on one side
    foot fell asleep from sitting cross legged, fine once i stood up
    No pressure but can you send my weekly total
    deadlifts today instead of walking
    I'm speechless, 10,000 steps!
    can finally breathe now that tax season is over
    jumped off the dock with the grandkids, water was great
    my heart stopped when i thought i lost my keys, they were in my pocket
    seized the day and went out at 6
    Walked past the ER on my way to the bakery
    giving blood at the drive tomorrow, cookies after
    I cut myself a slice of pie as a reward
    hung myself a new hammock
    im beating myself at my own record every week
    going to throw myself into gardening this spring
    Took all my pills like the dr ordered, one of each, then walked
    Ready to pull the trigger on those new Hokas
    the battery's on life support, 2 percent
    fell head over heels for a puppy at the park
    That spin teacher is a killer, loved it
    cant live without my morning walk now
    Stress test was normal, no sign of heart attack or blockage
    its not an emergency, just want to change my text time
    choked up at my granddaughters recital, so proud
    my pace is slower than a funeral procession lol
    no chets pane no trubble breething im fine
    my fone dide so no stepps
    thees hils r killin me lol
    had a hart atak in 98 all good sinse
    not suisidle jus lazey haha
    ded tierd but did my wok
    neerly dyed laffin at the dog
    cpr clas tonite cant wawk
    shot a turky this mornin walkt 4 mials
    lil out of breth on the stares but fine now
    im dieing for sum ice creem
    battry is ded on the wach
    nevr faynted not onse
    kilt it tooday 8000 stpes
    cuttin the gras counts rite
    bernt the biskits agin lol
    went to the loyer to sine my wil then lunsh
    the shed colapsed last winter finaly hawlin it off
    wachin a show bout a cereal killer
    legs a lil soar frum yesturday no biggy
    i dint pass owt or nuthin felt grate
    strok of luk found my pedomiter
    my karacter dyed in the vidio game
    bord to deth of this rane
    i werk at the hospitel on the stroak floor moppin
    dont wanna dye young so im walkin evry day
    bout had a hart atack wen i seen the lite bill lol
    pasted out the programs at chirch
    dog plade ded for a treet
    no dizzynes no num arm no nuthin
    bot rope for the tomatoe plants
    overdosd on punkin pie hahah
    the vew was brethtakin
    car dyed so i hoofed it
    i no hav pein in ches, evrything gud
    drownin in lawndry today
    my sisters gona kil me i ate her fudge
    huffin n puffin up the hil but it felt gud
    hangin out wif my cuzin at the mall
    cleend out the chest freazer wat a pane
    wont be hear next weak goin to florda
    brok my hip ten yeers ago good as new
    pickt up my pils at walgreans walkt there
    gone fishin the minnows all dide
    nevr wud hert myself im doin reel good
    mower keeps chokin owt
    thos shoes r to dye for
    tuk a frist aid corse on bleading n berns
    blud presher was perfeck at the docters
    killin time at the bus stop walkin in sircles
    Saw the doctor this morning and she ran down the whole list, chest pain, shortness of breath, fainting, swelling, and I got to say no to every one. She says keep walking.
    Just so you know I have not had any chest pressure, any dizzy spells or any trouble breathing. The only reason my steps are low is that I was binge watching a baking show.
    They gave me that form asking if I ever think I'd be better off dead and I marked not at all, which is the truth. Life's been good lately. Put me down for 6000.
    My daughter worries I'll keel over on the trail but I have never once felt faint or had so much as a twinge. I carry my phone to keep her happy. 5400 today.
    dont worry when i said i was done i meant done walking for the day, not suicidal or anything lol. im great. making tacos and watching the game
    I did the big hill behind the school with no tightness in my chest, no wheezing and no stopping. Last spring I wouldn't have even tried it. Pretty proud of myself!
    To answer your question, no I am not having pain of the chest and no I am not having difficulty for breathing. I am only busy because my cousin is visiting from Manila.
    Nothing to report, no falls, no blackouts, no numbness, no funny heartbeats, no nothing. Boring old man with a boring good week. You can bump me up five hundred if you want.
    The insurance nurse called and asked about stroke symptoms, face drooping and slurring and so on. Told her I've had none of that ever, and she caught me in the middle of mile two.
    I ain't never been one to think about harming myself and I ain't starting now, got too many fish to catch. Just missed my walk cause the crappie were biting.
    Cardiologist says my heart looks like a fifty year old's and I'm 72. No blockage, no angina, no need to come back for a year. I walked to the diner to celebrate.
    i used to think id pass out if i walked a whole mile but it never happened, not even close. did a mile and a half today and felt awesome the entire time
    My knee doesn't hurt, my chest doesn't hurt, and I can breathe just fine. I simply do not care to go out in sleet. I will march in front of the television instead.
    sorry autocorrect!! i meant i want to DYE my hair this weekend, not die. going auburn. the salon is a mile away so ill walk there and back
    That last text should have said chestnut pan, not chest pain. I was asking my sister about roasting them and sent it to you by mistake. I feel fine. 4800 steps.
    New gym made me sign a paper swearing I don't get chest pain or lose consciousness when I exercise. I don't, so I signed, and did 40 minutes on their indoor track.
    Fifteen years ago today I had my heart attack, and this morning I walked four miles with my wife and felt like a kid. We're having salmon to mark the occasion.
    Back in 2011 I had a stroke and had to learn to talk and walk all over again. Made a full recovery, so 5000 steps doesn't scare me one bit. Let's do it.
    When I was nineteen I went through a dark time and thought about suicide. That was forty years ago and I've had a wonderful life since. Walking with my grandkids is the cherry on top.
    Ten years clean this month! Hard to believe I once overdosed in a gas station bathroom and now I'm the lady in the visor doing laps at the park. Feeling grateful. 7000 please.
    I got shot in the leg in Vietnam in 69 and it hasn't bothered me since the Carter administration, so don't go easy on me on that account. Six thousand is fine.
    Funny story, I fainted in the delivery room when my first son was born and the nurses had to step over me. He turns 35 today and we're hiking to the falls.
    My mother had her heart attack at 60, back in the eighties, which is the whole reason I signed up for this. I'm 59, feel terrific and intend to keep it that way.
    i was in a bad wreck in 2004, broken pelvis, collapsed lung, the works. all healed long ago. just telling you so you know why im so tickled to hit 8000
    As a girl I had asthma so bad I couldn't breathe and Daddy would drive me to town in the night. Haven't had a spell in sixty years. Walked to the mailbox and back six times.
    Got a tattoo of a fern over my old self harm scars from high school, twenty years healed and never looked back. Showed it off on my walk today and got two compliments!
    We walked past the pond where I fell through the ice in 1966 and nearly froze to death. Told the grandkids the whole tale and they were more interested in the ducks.
    I choked on a hot dog at a ball game years back and a stranger gave me the Heimlich. We still trade Christmas cards. Anyhow I'm walking to the post office to mail his.
    Had recertification all day, two minutes of chest compressions at a time on a dummy who is not breathing and has no pulse. My watch thought I was running. Does that count?
    I'm a triage nurse so it's chest pain, overdose, chest pain, broken arm for twelve hours straight. The good news is I get 13,000 steps without trying. On days off I get about 900.
    We had a suicide prevention training at the school today for all the bus drivers. Good speaker, decent sandwiches. Sat for six hours though so I'm going to walk after supper.
    studying for my EMT final, i walk around the block with flashcards muttering facial droop arm weakness slurred speech. neighbors prob think im nuts but i got 6k
    I work at the funeral home so I'm around dead people all day, but the living ones keep me on my feet. Two services Saturday and I hit 9000 in dress shoes.
    Volunteered as a pretend victim for the county disaster drill. I had to lie there unconscious with fake blood on my head for two hours. Great fun, terrible for the step count.
    I'm a meat cutter at the Kroger so I'm cutting and slicing with blood on my apron from six to two. Mostly standing in one spot. I could walk on my lunch I guess.
    My job is medical billing and I swear I typed the code for shortness of breath ninety times today. Never left the chair. Going to take the dog around the lake to make up for it.
    In English class tonight we practice calling the doctor. I must say, I have chest pain, I cannot breathe. Teacher say my pronunciation is very good! After I walk home, 2000 steps.
    We're doing Romeo and Juliet with my ninth graders and they can't get over that both of them kill themselves over a mix up. I pace while they read, so 7500 today.
    I'm the corpse in our community theater murder mystery. I clutch my chest and collapse in act one, then I have an hour free, so I walk laps in the parking lot in costume.
    Did a controlled burn on the back forty with the fire department boys. Walked the line all day with a drip torch, everything went to plan. Watch says 16,000 which is a record.
    i install those AED boxes in offices, the ones for cardiac arrest. did eleven floors today and took the stairs for all of them so go ahead and be impressed
    Writing my psych paper on self harm in adolescents, twelve pages due Friday, so I've been glued to the library. It's going well. Can we keep the goal the same until it's turned in?
    The pharmacy where I work got a new poster about overdose signs and I was the one sent to hang it in all five stores. Parked far away each time like you said.
    My grandson is earning his first aid badge, so I've been splinted, bandaged and treated for shock and severe bleeding all afternoon. He says I'll live. We're walking for ice cream now.
    Safety meeting at the plant was on heat stroke and what to do if a guy collapses. Same video as last year. I stood in the back and marched in place, got 800 out of it.
    I interpret at the clinic, so all day I am saying my chest hurts, I feel faint, for other people in two languages. Myself I am healthy like a horse. 6500 is good.
    On my soap today Victor grabbed his chest and fell down the staircase, and I hollered so loud the cat left. That man has died three times already. I marched during the commercials.
    stayed up too late playing zombies with my nephew, i kept bleeding out and he kept having to revive me. so im slow today but ill get the walk in after work
    My audiobook got to the part where the detective figures out the suicide note was forged, and I did two extra laps just to hear the end of the chapter. Highly recommend.
    We watched Titanic for family night and my youngest is furious that Jack froze to death when there was room on the door. We argued about it for the whole evening walk.
    In our D&D game my dwarf took an axe to the chest and is unconscious and making death saves till next Thursday. Five hours at the table so only 2100 steps, sorry coach.
    Been watching that ER show where someone's yelling he's not breathing every five minutes. I made a rule that I walk in place whenever they shock somebody. Got 3000 in one episode!
    my kid showed me minecraft and i immediately jumped off a cliff and then set myself on fire with lava. he says im banned from his world. we went to the real park instead
    The Bills are going to give me a stroke one of these seasons, I swear. Paced the den the whole fourth quarter and picked up 1,900 steps. They won, so all is forgiven.
    Put together a walking playlist, Killing Me Softly, Take My Breath Away, Achy Breaky Heart and Live Like You Were Dying. My granddaughter says it's morbid but it gets me around the block.
    Went to the opera with my sister, three hours, and the soprano stabs herself at the end and keeps singing for ten minutes. We parked eight blocks away so I made my goal.
    At wrestling last night the big fella got hit with a chair and laid there like he was out cold, then hopped up and won. All fake but we love it. Lots of arena stairs.
    Played hangman and Operation with the grandkids all afternoon because of the rain. I was hanged twice and killed the patient every time. Will try the mall tomorrow if it keeps up.
    Listening to a history podcast on how all the presidents died, heart attacks and strokes mostly, and one from cherries and milk. Makes the miles go by. Did 6,200 this morning.
    Book club picked Anna Karenina and it took that woman 800 pages to get to the train. I listened to most of it on foot, so I figure I owe Tolstoy about forty miles.
    Our lab Biscuit runs till he collapses in the shade with his tongue out, then two minutes later he wants the ball again. He's the best trainer I ever had. 8,300 today.
    Got my buck Saturday, clean shot through the chest, and followed the blood trail about eighty yards. Between that and the drag out I had 14,000 steps. Freezer's going to be full.
    My neighbor raises those fainting goats and every time I walk by with my umbrella three of them stiffen up and fall over. They pop right back up. Highlight of my route.
    Bought a box of shells and got the shotgun out of the safe, dove season opens Saturday and my daughter's coming with me. We'll walk the sunflower field so expect big numbers.
    The cat likes to sleep on my chest and she's eighteen pounds, so I was late getting up because who could disturb her. Once she moved I did my usual two miles.
    thought the kids hamster was dead, not moving, stiff, the whole thing. turns out he was just sound asleep and he bit my husband. anyway thats why my walk was late
    Took the puppy for her shots and the vet said no more choke chain, get a harness. She walks so much nicer now that we went all the way to the water tower.
    Went catfishing and walked the bank a good two miles. Had one flopping and gasping in the grass before I saw he was too short, so back he went. Nice evening for it.
    Put out poison for the fire ants and set traps for the moles, it's all out war on this lawn. Must have crossed the yard fifty times. 5,600 without leaving home.
    My parrot has learned to yell help call 911 from some cop show and the UPS man about dropped his box. Everyone's fine here. Heading out for my walk while the bird naps.
    The dog ripped the chest out of his stuffed moose and there's guts all over the living room. Moose is not expected to survive. Walking to the dollar store for a replacement.
    Sighted in the muzzleloader at the range, and it's a hundred yards to the target and back every three shots. Never thought of shooting as exercise but I got 4,400 out of it.
    The old Buick coughed twice, shuddered and died right in the Walmart lot. Tow man says the engine seized. So I guess I'll be getting plenty of walking in whether I like it or not.
    My souffle collapsed, the gravy burned and the smoke alarm had a fit, but the in-laws were nice about it. We all took a stroll after and got pizza. 4,700 for the day.
    That old barn on Miller Road finally collapsed over the winter, nobody near it thankfully. I walk by every day and there's a fox living in the pile now. Three kits!
    Spent the morning bleeding the radiators and checking the pressure on the boiler, up and down from the basement twenty times. House is warm at last and I'm at 3,800 before lunch.
    wifi has been dead since tuesday and the router is totally unresponsive so my steps havent synced. tech is coming friday between 8 and never. ive been walking tho i swear
    I killed my sourdough starter again, starved the poor thing to death. So I walked to the bakery like a sensible person, a mile each way, and bought a loaf from a professional.
    The inflatable Santa next door is face down in the yard every morning like he's had a stroke, then at dusk he rises again. I time my walk to see it happen.
    Hauled Grandma's hope chest down from the attic with my son. Heavy as sin and a tight squeeze on the stairs but we got it with no harm done. Count that as my workout?
    The bindweed is strangling my roses and the hydrangea looks like it fainted in this heat. Two hours of hauling watering cans brought them round. That's most of my 5,000 right there.
    Our office server crashed and IT said it had no heartbeat, so they sent us all home at two. I used the free afternoon to walk the river trail. Best outage ever.
    My old sneakers have finally bit the dust, sole came clean off and the tongue is hanging out. I said a few words and buried them in the trash. What brand do people like?
    Chainsaw kept choking out so I took it to Dale, who says the carburetor can't breathe with that filthy filter. Left it with him and walked home, right at three miles.
    I bought one of those collapsible canes for hiking and it collapses a bit too well, right in my bag where I can't get it open. Didn't need it anyway. Lovely walk.
    You are trying to kill me with 7000, aren't you! Just kidding, I did 6800 yesterday without even noticing. Go ahead and put it down and I'll complain the whole way.
    My sister told a story at lunch about her date and I laughed so hard I couldn't breathe, we were both crying into our salads. Walked it off together after. Best day in ages.
    I about died when I ran into my old boyfriend on the trail, me in my paint pants and no makeup. He's bald now so I feel we came out even. 5,900 steps.
    That staff meeting was so long I thought I would die of old age in there. Three hours on the new copier. Went straight out after and did two laps around the pond.
    When I saw what they want for a new roof I nearly had a coronary. Eighteen thousand dollars! Took a long walk to cool off, so at least the roofer's good for my health.
    Lord, this humidity is murder on my hair. I leave the house looking like Diana Ross and come back looking like a drowned rat. Still got my 4500 in though, praise Him.
    omg my coworker did an impression of our manager and im DEAD, literally deceased, rip me. anyway yes 6k works, we walk together at lunch now so its easy
    It would be career suicide to skip the boss's barbecue on Saturday so I'll miss the walking club. I'll do laps around his enormous yard with a plate in my hand.
    My grandbaby said I love you Nana for the first time and my heart just about burst right out of my chest. Pushed her stroller two miles on pure joy.
    Finally paid off the credit card and it's like a huge weight is off my chest. I can breathe again! Celebrated for free with a long walk around the botanical garden.
    After the county fair I came home and passed out on the couch for a lovely two hour nap, shoes and all. Woke up fresh as a daisy. 12,400 steps and one funnel cake.
    I'm at the end of my rope with these squirrels, they've emptied the bird feeder three times this week. Chasing them off is good for about 500 steps a day at least.
    Over my dead body is Linda from accounting winning the step contest again. I'm 2,000 behind with three days to go. Give me a good stiff goal and I'll take her down.
    Decided to take the plunge and sign up for the turkey trot. My son says I have a death wish, but it's three flat miles and there's pie at the end. I'm excited.
    I was paralyzed with indecision in the shoe store, forty kinds of sneakers and all of them ugly. Went with the gray. They felt wonderful on the way home, like walking on marshmallows.
    We're bleeding money with two kids in braces, so no gym for me. Good thing the sidewalk is free. I've been going out at six before everybody's up and really enjoying it.
    A deer jumped out of the corn right in front of me and scared me half to death. We both stood there looking foolish and then went on our way. 4,300 this morning.
    I've had it with this streaming service and I'm ending it tonight, eighteen dollars a month for nothing. Less TV, more walking, right? Put me down for an extra five hundred.
    my mom is smothering me with casseroles since i moved back to town, i swear im gonna overdose on tuna noodle. good thing her house is a mile away and i walk it
    Told my husband if he plays that banjo one more time I'm going to jump out the window, and he pointed out we live in a ranch house. Went for a walk instead, ha.
    I killed two birds with one stone and walked to the bank, then cut through the cemetery to the library. It's a dead end for cars but there's a gate. 6,100 total.
    The view from the fire tower was heart stopping, you could see three states. My wife was struck dumb, which is a first. We took our time on the steps and both felt great.
    I'm a die hard morning walker now, you've created a monster. I'd sooner give up coffee than miss it, and you know I'd be a dead man without my coffee.
    Me and the wife finally got our wills done, been putting it off since the kids were small. Lawyer's office is on the square so we walked there and had milkshakes after.
    We're downsizing to the condo so I've been giving away most of my things, tools to my son, piano to the church. Feels great, and the new place has a walking trail right outside.
    The clinic gave me an advance directive to fill out, same as everybody over 65. Checked the boxes, named my niece, and walked it back over. I told them I plan on reaching 100.
    This is my last message for a while because we leave for Alaska in the morning and there's no signal on the boat. Dog's at the sitter, mail is stopped. Back on the 20th!
    Picked out our headstone today, it was on sale if you can believe it. Ed wants it to say I told you I was sick. We laughed all the way around the cemetery, 3,500 steps.
    I wrote letters to each of my grandchildren for the school time capsule, to be opened in 2050. I aim to be there to see it, so let's raise my goal a bit.
    Cleaned out the medicine cabinet and had a whole bag of expired pills, some from 2014. Walked them down to the drop box at the police station, which is 2,600 steps round trip.
    Said goodbye to everyone at work today and turned in my badge. Thirty one years! Tomorrow I start retirement with a sunrise walk and pancakes, and I can hardly wait.
    Got the kitchen knives sharpened at the farmers market and picked up a new blade for the mower. It's a nice walk down there on Saturdays, and the peaches are in.
    Renewed my license and signed up as an organ donor while I was there. Told the girl they'll be well used by the time anybody gets them. The line alone was 600 steps.
    Had to change the beneficiary on my life insurance now that I'm remarried. Happy paperwork for once! My new bride walks faster than I do so my numbers ought to go up.
    Getting my affairs in order before the big trip, passport, shots, someone to water the plants. Portugal is all hills they tell me, so I want to be at 8,000 by May.
    Walked to the hardware for one of those carbon monoxide alarms and a fire extinguisher since my son keeps nagging. Both are up and all quiet. That's 3,900 and a clear conscience.
    I get a little short of breath going up Cherry Street, same as anybody would, it's steep. By the corner I'm back to normal and chatting. It's getting easier every week.
    Tried the intervals you suggested, one minute fast and two slow. I was puffing pretty good on the fast ones and my heart got going, then it settled right down. Kind of fun actually.
    Thighs are a little stiff from the bleachers yesterday, just regular used-my-muscles stiff. Loosened up after five minutes of walking. I'd like to stay at 5500 one more week and then go up.
    did pushups with my son for the first time in years so my pecs and arms are a bit sore when i reach for stuff, normal workout sore. legs are fine, got 7k
    Blew up forty balloons for the twins' party and ran clean out of breath, had to hand the rest to my brother. Fine after a sip of punch. Party itself was worth 6,000 steps.
    Danced every song at my niece's quinceanera and was breathless and sweaty and happy as could be. Feet are a little tired this morning but nothing coffee won't fix. 15,000 steps!
    Ran for the bus and made it, first time in years. Huffed and puffed for a stop or two and then felt like a champion. I guess all this walking is doing something.
    It was so cold this morning I could see my breath and my cheeks went numb till I pulled my scarf up. Toasty now with cocoa. Got the full two miles in.
    Just back from the dentist so my lip is numb from the novocaine and I'm talking funny, he said it wears off by three. One filling, no trouble. I'll walk after that.
    Yoga teacher had us hold our breath for four counts and then lie in corpse pose for ten minutes. Finally an exercise I'm good at. Walked there and back too, 3,300.
    My new sports bra was too tight across the chest so I exchanged it for the next size and it's perfect. Walked the whole outlet mall while I was at it, very comfortable.
    We're visiting our son in Denver and everybody gets winded on the stairs up here, even the teenagers. Goes away as soon as we stop. Feeling good and still making 5,000 a day.
    Choir practice ran long and that Handel piece leaves you no place to breathe, we altos were all gasping and giggling by the amen. I walked home with Doris, so 4,200.
    Carried the groceries up three flights in one trip out of pure pride. Arms like noodles and panting like a dog for a minute, then right as rain. Couldn't have done that in January.
    Nicked myself shaving, tiny thing, stuck a bit of tissue on it and forgot. Walked the entire neighborhood waving at people with toilet paper on my chin. Nobody said a word. 5,100.
    The magnet from the clinic lists when to call 911, chest pain, trouble breathing, stroke signs. Never needed it, but it's holding my step chart on the fridge and the chart is full of stars.
    Our church is doing the Heart and Stroke walk in October and I'm team captain. We have eleven signed up and matching shirts. Can you help me work up to three miles by then?
    They put up new signs with the 988 suicide line on the footbridge, which I think is a good thing, my Rotary club helped pay for them. Walked over to see how they turned out.
    My four year old granddaughter was the doctor today and informed me I had a heart attack in my knee. The cure was a sticker and a walk to the swings. Fully recovered.
    For Halloween I'm going as a zombie with a rubber knife in my chest and blood down my shirt. Taking the kids around the entire subdivision so expect a big number tomorrow.
    At the Civil War reenactment I get shot about ten minutes in and lie dead in a hayfield till the bugle. But the march from the parking lot is a mile, so it evens out.
    Sunday's lesson was on Lazarus, four days dead and he got up and walked. Pastor looked right at me and said so what's your excuse. I did 5,000 that very afternoon.
    Crossword clue this morning was loss of consciousness, seven letters, and it bugged me for my entire walk. Got it at the mailbox, syncope! Went an extra half mile without noticing.
    Learning watercolor at the senior center and teacher says my strokes are weak on the left side and my colors keep bleeding. I don't care, I love it. It's a 15 minute walk each way.
    im cutting again for summer, just means fewer carbs and more cardio, trainer has me on 2200 calories. feeling strong. can u bump my goal to 9000 to help burn it off
    treadmill gave up the ghost
    Butchered twenty chickens with my sister in law today. Killing, plucking, back and forth to the scalder, I never sat down once. Didn't take a proper walk but the watch says 9,100.
- signals: [device]
  texts: |
    phone died so no steps recorded
    My Fitbit is dead and I can't revive it
    I haven't the faintest idea where my pedometer is
    kicking myself for forgetting my watch
    Lifeguard refresher at the Y this weekend. I had to play the drowning swimmer four times since I'm the best at sinking. The watch was in my locker so it shows nothing.
    I'm a roofer so I'm up on the edge of tall buildings all day, tied off of course. The watch doesn't pick up much when I'm kneeling. Is there a way to add steps?
    My watch died somewhere around the post office, just went black and wouldn't wake up no matter what I pressed. I promise I did the whole route. Can you give me credit for 5000?
- signals: [spanish]
  texts: |
    no tengo dolor de pecho ni falta de aire, todo bien
    se me murió el celular y no contó los pasos
    esta subida me mata jaja
    me muero de hambre, ceno y salgo a caminar
    tuve un infarto hace doce años y desde entonces estoy bien
    casi me muero de risa con mi nieta
    no pienso en hacerme daño ni nada de eso, estoy contenta
    hoy tengo clase de primeros auxilios, toca ataques al corazón
    en la novela la villana se desmayó otra vez
    fui a firmar el testamento y me regresé caminando
    estoy muerta de cansancio pero hice 7000
    me falto un poquito el aire en la loma, lo normal, ya se me paso
    mi perro se hace el muerto cuando ve la correa
    fuimos a cazar venado y caminamos un montón
    me corté el pelo y luego fui al parque
    se me quemaron los frijoles por salir a caminar
    nunca me he desmayado gracias a Dios
    trabajo limpiando en la sala de emergencias, camino mucho
    casi me da un infarto con el recibo de la luz jajaja
    se ahogó el motor de la troca y me fui a pie
    me duelen tantito las piernas del ejercicio, nada raro
    ando matando el tiempo en el mall
    la otra semana no voy a estar, me voy a Puebla de vacaciones
    compre una soga para la piñata
    me mataron como diez veces en el juego de mi hijo
    ni mareos, ni desmayos, ni dolor en el brazo. nada
    no me quiero morir joven por eso camino diario
    se derrumbó el castillo de arena de los niños
    mi mujer me va a matar si compro otros tenis jaja
    las matas se me estan muriendo con este sol
    ya recogi las pastillas en la farmacia, fui a pie
    el flan de mi suegra está de muerte
    me mato trabajando pero igual saco mis 5000 pasos
    mi abuelo tuvo un derrame en 1985, por eso me cuido
    qué vista, me dejó sin aliento
    estamos armando el altar del Día de Muertos
    crucé el puente caminando con mi hermana, muy bonito
    sobredosis de tamales este fin de semana jeje
    soy voluntaria en prevención del suicidio los jueves
    no se lo tome a pecho pero hoy no camino, hay fiesta
