- about: a body part as the reason for caution
  signals: [health]
  texts: |
    depends on my hip
    5 cause my knee
    If my ankle lets me
    its this foot again
    Back permitting lol
    lower please. my heel
    these knees say no
    gotta baby this shoulder
    Lets stay at 4000 on account of my back
    I would say 8 but with this leg ill say 6
    Good morning same goal is fine dont want to push the hip
    ima try but you know how my feet been this week
    Keep it low I have to be careful with the toe
    my mind say 7000 my left knee say sit down somewhere
    I can do the track but no stairs till my ankle get right
    For the moment 3500 is ok because of the my waist
    Not going up this week, I'm keeping an eye on that calf.
    ok sounds good just gotta see what my back gonna do
    i walk slow slow for my knee but i walk
    Maybe a 7 it all depend on how my stomach act
    Ill take the smaller number til this neck situation is over
    Yes to the goal no to the hills, not with my achilles
    was gonna do zumba but my tailbone had other plans
    Did half the loop didnt want to chance it with the shin
    3 days instead of 5 bc of my lungs this week
    Sticking to flat ground for now because of my arch
    trying to stay off the right foot as much as i can
    My need is the only reason im not saying 10
    Hi coach I seen the new goal and I want to do it I really do but can we wait one more week because of my hip
    Me and my sister went to the flea market Saturday it was real nice I had to wait on the bench for the last part tho my back you know
    I got 5200 yesterday and could of got more but I didnt want to get that knee started again so I caught the bus
    Good afternoon. I think 6,000 is reasonable as long as my ankle cooperates. It has not been cooperating much since Sunday.
    they got me on register all week so thats 8 hours standing and with my heel how it is I cant promise nothing after work
    lol you funny. ok put me down for 4500 but if this leg start up like it did tuesday im turning right around
    Hello miss I like the plan only I no can go fast because the bone of my foot so I go little by little
    the weather is beautiful and I got my new sneakers now if I could just trade in this lower back id be out there right now
    Mornings is out cause it take till about noon for my joints to get with the program lately so lets say after dinner
    I told my walking partner go ahead without me this week I dont want to slow her down with my foot and all
    confidence is a 4 not cause I dont want to its the groin area I have to watch how I step
    Thanks for the tip about parking farther away I will try that soon as my thigh is back to acting right
- about: pain tucked inside an answer or update
  signals: [health]
  texts: |
    made it but ouch
    sciatica is back
    Ok. feet throbbing tho
    hip hurt today
    6 im achy
    knee swole up
    bad headache sorry
    heal spur acting up
    Hit 7000 yay paying for it now with my lower back
    yes that works. little pain in my side but ok
    Got my walk in even with the crick in my neck
    Goal is fine my ankles just been puffy every night
    I did 3 laps had to stop cause my shins was burning
    sorry late reply had a migrane since yesterday
    Morning! planter fashitis is being rude but im up
    8 out of 10 if the spasms leave me alone
    I have much pain in the knees but I do my 3000
    Walked to the store and back limping but it counts right
    theres a pinch in my hip every time i step up a curb
    Doing good just this blister that opened up on my pinky toe
    All good here aside from a sore wrist I cant explain
    charlie horses keep catching me halfway round the block
    Same goal. Bottom of my feet feel like pins and needles lately
    knee keep popping and it dont feel good but 5000 ok
    pulled something moving the couch so todays a light day
    Took two Aleve for my back and got it done!
    my bunion is screaming in these work shoes lol
    shoulder so stiff i cant hardly get my coat on to go out
    Happy Friday! I met my goal four days out of five and the only day I missed was when my back locked up getting out the tub
    we had the church picnic and I was on my feet serving all day got 9000 steps now my knee look like a grapefruit lol
    Yes I got your message I been meaning to answer the goal is fine I just get this ache down my leg after about ten minutes
    I like the mall idea they have benches which I need cause my hips start hurting by the time I get to the food court
    Good evening, I finished the week at 5,400 a day. There is some tenderness on top of my left foot, but I assume it will pass.
    hey girl sorry bout the numbers I lifted a patient wrong at work monday and been walking like a old lady ever since
    Today I go to the park with my grandson very nice day only the heel is paining me when I put it on the floor
    can we do 4000 instead of 5000 no big reason just been having these headaches in the afternoon and thats when I usually go
    Im proud of myself I took the stairs all week even tho my kneecap feel like somebody sticking it with a fork
    the new shoes are cute but they rubbed a raw spot on my ankle and its still there so im in slippers getting steps in the hallway
    Id give it a 7. I have a ingrown nail thats kinda red and tender but if I wear sandals I can manage
    not much to report work is work kids are good my ribs been sore on the side I sleep on and im averaging about 4800
- about: everyday illness
  signals: [health]
  texts: |
    got the flu
    Home sick today
    covid again smh
    im with fever
    caught a bug
    Bad cold. same goal
    have strep sorry
    coming down with something
    grandbaby gave me her cold so im moving slow
    Tested positive Tuesday so just walking round my bedroom
    5000 is ok once I shake this cough
    sorry i been in the bed with chills since sunday
    Good morning I have the gripe no walking today
    Lost my voice and achy all over but still got 2000
    Its going around my job and now I got it
    Id say a 5 I got bronchitis
    ok thank you. fighting a uti so staying close to home
    turns out that rash is shingles so maybe next week
    under the whether but ill try
    Ear infection at my age lol steps gonna be low
    Been living on soup and nyquil will catch up soon
    running a little temp nothing major goal can stay
    No walk today throat feel like sandpaper
    whole house sick including me
    I called out of work with a virus so dont look at my steps
    Yes I'm still in. Just nursing a head cold.
    got a boil on my inner thigh makes walking no fun
    They say is walking pneumonia funny name cause I aint walking
    Hi sorry I didnt answer I was doing so good too and then Wednesday I woke up with body aches and been on the couch ever since
    we had a great time at my nieces wedding danced all night but I brought home some kind of crud and im coughing up a storm
    Keep the goal where it is please. I have a cold that has hung on for ten days and I get worn out easily.
    I work at the daycare so you know I catch everything this time its pink eye and a sore throat lol ill do what I can
    Dear coach excuse me for the few steps I am with a strong cold and my daughter say is better I no go outside
    got caught in the rain doing my steps monday and now im all stopped up and feverish so thats what I get for being good
    I want to say 9 but realistically 6 cause im on day three of antibiotics and this infection still got me dragging
    Thanks for checking on me I been sleeping most of the day and sweating at night think its the flu my son is bringing me gatorade
    just did laps in the kitchen while my tea was boiling thats all I got in me with this rsv or whatever it is
    Yes the reminders help keep sending them I just been sick as a dog and not looking at my phone much
    was going to start the new goal today but my glands are swollen and I feel like im getting what my husband had
    lol 900 steps yesterday all of them between the bed and the tissue box ill do better when this thing breaks
- about: recovering, or was ill and fine now
  signals: [health]
  texts: |
    on the mend
    fever finally broke
    Better now was sick
    still healing
    almost over it, cough lingering
    getting my strength back
    knees better not great
    swelling went down
    Was down with a virus but im back lets do 5000
    First day out the bed since thursday felt good
    foot is about 70 percent so ill ease into it
    Im ok now just had a rough few days with my stomach
    Finished my antibiotics yesterday ready to go
    finally tested negative!! walking tomorrow
    back is loosening up some I made it to the corner
    Thanks God I am more better from the infection
    Not limping as much today so thats progress
    over the worst of it just weak in the legs
    The dizzy spells from last week stopped so same goal is fine
    I can get a shoe on again lol
    All better! That migraine only took two days from me.
    still get tired quick since the flu but im trying
    stitches come out friday then I can do more
    each day a little less sore
    kept food down today so maybe a short walk later
    I was laid up last week thats why the zeros
    ankle coming along slow but sure
    Got my appetite back and my voice is next
    Good morning coach im feeling like a person again that cold had me down for 8 days so lets start small and build back up
    No need to worry it was just a little gout and its cleared up now I already did 3000 this morning before work
    I am much improved, thank you. I still need to rest after the stairs, so I'd like one more week at the lower number.
    last week dont count I had food poisoning lol this week im all yours put me down for 6000 and a confidence of 9
    the heating pad been helping and I can stand up straight now so I think by the weekend I can get back to the park
    I was sick the other week but I didnt want to say nothing im alright now just a little wobbly when I first get up
    Hi I return to the work today after my sickness I am not strong yet but I walk from the train
    sore on my foot is closing up nice the nurse said so hopefully I can be back in regular shoes soon and get these steps
    went back to water aerobics for the first time since I threw my back out last monday took it real easy and it went ok
    You can raise it a little. The wheezing I had over the weekend is gone and I only needed the inhaler once since then.
    slowly coming back to life over here did the mailbox and back twice which is more than I could do when I was sick on tuesday
    everything fine now I had a kidney stone but it pass on saturday so that is why you see nothing for those days
- about: vague health trouble
  signals: [health]
  texts: |
    not 100%
    medical stuff
    Not feeling good
    feeling poorly today
    health reasons
    my condition acting up
    body not cooperating
    been unwell
    Havent been feeling my best physically but ill try
    got some health things going on keep it the same
    4 because of my condition right now
    sorry dealing with a medical issue this week
    I dont feel to good today maybe tomorrow
    something is off with my body cant put my finger on it
    Doctor told me take it easy for a while
    Im a little delicate of health these days
    been feeling kinda puny since the weekend
    my old problem came back so less walking
    Not up to par this week but I did get out twice
    lets hold off til I find out whats going on with me
    having some female issues id rather not text about
    Feeling run down and funny all week. 3000 ok?
    my health been getting in the way lately
    i been feeling bad in my body but is ok
    On restrictions til the 15th per my dr
    Just a small health setback nothing to fuss over
    one of my bad days physically
    woke up not feeling right so I stayed in
    Hey sorry I been quiet had some medical things come up that im getting taken care of I should be back on track soon
    I appreciate the encouragement. I'm not at full strength at the moment and would rather not increase until I've talked with my doctor.
    its not that im lazy I just been having some issues with my health that make it hard to be far from the house
    The goal is good and you are very nice is only that I no feel well since some days and I stay laying down
    I did what I could considering how I been feeling my body just aint been right since about last wednesday
    ill say 5 some days I wake up fine and some days this thing I have flares and I never know which its gonna be
    Happy Monday! Going to give it my best shot even though im still not a hundred percent hope you had a nice weekend
    can we pause for a week or two I got a new diagnosis and im still figuring out what im allowed to do
    had to leave work early twice this week not feeling well so the walking kind of went out the window
    you know I got my ailments and this week they all decided to visit at the same time lol but I got 2500
    my numbers at the clinic wasnt what they wanted so they said no exercise til I come back in other than that im good
    I been so wore out and weak its not like me I usually can do the whole block no problem anyway same goal
- about: minor falls, stumbles and injuries
  signals: [health]
  texts: |
    took a tumble
    fell but im ok
    rolled my ankle
    Slipped on ice lol
    stubbed toe its purple
    I fall yesterday little
    tripped, just bruised
    banged up my knee
    Missed the last step monday nothing broke just my pride
    sidewalk jumped up and got me lol skinned both knees
    Got 6000 and one scraped elbow thanks to a tree root
    slid in the tub sunday so im a bit sore
    the dog pulled me down but I finished the walk
    I feel in the parking lot im fine just stiff
    Lost my balance in the kitchen and landed on my behind
    dropped a can on my foot so short walks only
    Twisted my knee getting off the bus. Same goal though.
    leg gave out for a sec and I sat down hard im alright
    burned my hand on the stove so I skipped yesterday
    stepped on a tack barefoot keeping it bandaged
    had a lil spill at work they made me fill out a paper
    7 but im being careful since I fell tuesday
    stumbled twice this week caught myself on the fence
    Jammed my finger and bruised my hip roller skating with the kids
    I slip in the wet floor only a purple mark
    neighbors puppy nipped my ankle broke the skin a little
    went down on one knee at the curb got right back up
    shopping cart ran over my heel now I got a limp
    Good news I made my goal bad news I tripped over my grandsons scooter doing it and got a nice bruise on my thigh
    I was walking and texting like they tell you not to and down I went lol a man helped me up im fine just a sore wrist
    Sorry for the low count. I slipped on wet leaves on Thursday and, although nothing is broken, I have been a bit nervous on my feet.
    bus took off before I sat down and I landed on the floor everybody was real nice about it my side is a little tender
    got up in the night for the bathroom and fell over the laundry basket no harm done really but im taking today off
    Hello I am fine only that Saturday I bend my foot in a hole of the street and is little bit fat now I put ice
    was hanging curtains and came off the step stool wrong so my ankle is wrapped but I can still get around the apartment
    we went bowling for my birthday so much fun I did end up on my butt in the lane and im feeling it today
    keep it at 4000 I had a little fender bender friday everybody fine car is fine my neck just a bit stiff
    I like that route but thats where I fell last week and the scab on my shin aint healed so im going the other way
    cut my foot on a piece of shell at the beach its small I cleaned it but it stings in sneakers so fewer steps
    rolled right out the bed reaching for my phone lol my daughter wont stop laughing shoulder is a little black and blue
- about: procedures, tests, hospital and urgent-care visits
  signals: [health]
  texts: |
    colonoscopy tomorrow
    just got discharged
    at urgent care, ear
    MRI today sorry
    had my surgery
    waiting on biopsy
    got a cortisone shot
    xray on foot today
    Was in the ER saturday for my back home now
    they kept me overnight for observation all good
    No steps thursday im having a procedure
    Do the steps from my stress test count lol
    had a mole cut off my back cant sweat for a week
    Getting my gallbladder out on the 9th so keep it low
    im wearing a heart monitor this week can I still walk
    They make me ultrasound of the leg I wait the result
    sorry missed your text I was getting my iron infusion
    started physical therapy for the hip yesterday
    Podiatrist took part of my toenail off so flip flops only
    6. got to go back for more pictures after my mammogram
    they drained my knee this morning feels weird
    Home from the hospital since Tuesday. Taking it slowly.
    had a scope done still groggy
    doing a sleep study tonight and labs in the morning
    went to the walk in for this rash got a cream
    pre op is monday so my week is all appointments
    first week of dialysis so im pretty wiped
    Nerve test on my legs today that was not fun
    Hi coach the reason you dont see much is I was admitted for three days with an infection im home now and doing fine
    got most my steps walking around that big hospital lol they sent me for a cat scan then blood work then back upstairs
    I had a small outpatient procedure on Wednesday and was told no exercise for ten days. May we pick this up after that?
    5000 sounds good but not til next week they doing the injections in my spine friday and I got to lay flat after
    my daughter made me go to urgent care cause my foot was puffy they said its not broke just stay off it some
    Good day, yesterday they operate my hand of the carpal tunnel all went good I can walk but not with the dog
    sat in emergency 7 hours sunday just for them to say its a pulled muscle so thats where my weekend went anyway same goal
    Yes im still interested I just have alot of testing this week they trying to see why my liver numbers came back high
    had the veins done on my left leg and they want me walking a little every hour so that should help my count
    radiation started monday its only 15 minutes but it takes it out of me so ill say 3000 and see
    they found a cyst and want to take it out so I been back and forth to the specialist but I did walk twice
    Hernia repair went fine thanks for asking im shuffling up and down the hall holding a pillow does that count
- about: medicine side effects
  signals: [health]
  texts: |
    new pill makes me dizzy
    metformin tearing me up
    meds got me sleepy
    ozempic nausea ugh
    booster knocked me out
    side effects this week
    prednisone got me jittery
    queasy from the shot
    cant go far from a bathroom on this water pill
    They upped my dose and I been woozy in the mornings
    I think the cholesterol medicine is making my legs ache
    5 maybe 6 still getting use to the new meds
    gabapentin have me walking like im drunk lol
    The pastilla for pressure give me a dry cough
    antibiotic messing with my stomach so just did 2000
    Skipped Tuesday, the shingles vaccine gave me chills.
    ever since they switch my insulin I get headaches
    muscle relaxer had me sleep til 2 sorry
    day after my injection im no good for nothing
    ankles been swelling since I started amlodipine
    iron pills got me so backed up I dont want to move
    goal ok. new inhaler makes my hands shake
    stopped taking that pill it made me feel sick
    my medicine make me sweat and itch in the sun
    lightheaded when i stand up think its the new prescription
    No energy at all on this beta blocker
    broke out in little bumps from the patch they gave me
    mounjaro burps and cramps but down 4 lbs!
    Good news I lost 6 pounds bad news its cause the new shot wont let me eat and I feel too weak to walk much
    I usually go at 7 am but the pill they gave me for sleep leaves me foggy til lunch so I been missing my window
    Could we keep the goal the same? My doctor changed my blood pressure medication and I feel a bit unsteady while I adjust.
    made it halfway round the park and had to hurry home if you ever took metformin you know why lol
    Hi the doctor give me other medicine for the sugar and it make me like I want to vomit so I walk only in the house
    im trying but these steroids got me up all night and puffy and hungry 3 more days and im done with them
    pharmacy gave me a different brand this month and I been feeling off ever since but I still got 4100 yesterday
    yes to 5500 just know thursdays will be low thats the day after my methotrexate and it been hitting me hard
    the pain pills help but then im too loopy to go outside so its one or the other right now
    Got my flu shot and pneumonia shot same day never again arm is like a brick and I ache all over see you monday
    ran out of my thyroid pills for a week and I can really feel it dragging myself around picking them up tomorrow
    that jardiance gave me a yeast infection sorry tmi but walking is not comfortable so dont expect much from me
- about: flares of a condition
  signals: [health]
  texts: |
    lupus flare
    sugars been high
    gout again
    Fibro day
    asthma acting up
    arthur visiting my knees lol
    vertigo is back
    pressure been up
    My sugar dipped on the walk had some juice im fine
    this rain got my arthritis going so 3000 it is
    neuropathy bad this week but I did some
    RA is flaring. I'll do what I can.
    been running in the 200s and feel sluggish
    the heat sets off my MS so indoors only this week
    I have the pressure a little high so I rest today
    7 if my ibs calm down
    eczema cracked open on my feet again
    my anemia got me dragging lately
    copd been worse with the smoke so im staying in
    legs holding water again cant tie my sneakers
    Had a mild sickle cell flare handled it at home
    diverticulitis kicked up so im on broth
    Bursitis woke back up right when I was doing good
    needing my pump more than usual on the hill
    thyroid out of whack again no pep at all
    my disc is slipping again I know the feeling
    crohns week. ill text when im human
    glucose all over the place so im scared to go far
    I been getting my steps but twice this week I got shaky after and my sugar was 68 I ate something and it came right up
    Good morning! Beautiful day out. Too bad my psoriatic arthritis picked this week to act up, I'll be admiring it from the porch.
    cold air been triggering my asthma so I did my walking at the walmart instead got 4300 and some stuff I didnt need
    my pressure was 158 at the drugstore and I had a little headache monday so I didnt push it but I feel ok today
    Hello coach my diabetes is not controlled this days I have much thirst and tired but I try the 4000
    ate shrimp at the cookout knowing better and now my big toe is letting me know so put me down for a slow week
    room was spinning again sunday its them ear crystals I had it before I did the exercises and its mostly settled
    id love to go up to 7000 but the lymphedema is heavy right now and by evening my leg feel like a sack of sand
    Everything is good kids started school I got more time now if only the fibromyalgia would ease up id be unstoppable
    the burning in my feet from the diabetes been worse than normal so I do 5 minutes sit down then 5 more
    my long covid stuff came back after I overdid it saturday so im in crash mode for a few days sorry
    hemorrhoids flared up not to be gross but thats why I havent been walking ill get back to it when they settle down
- about: oxygen, cane, brace and other new limits
  signals: [health]
  texts: |
    in a boot now
    on crutches
    using a cane now
    Got put on oxygen
    knee brace this week
    walker for now
    arm in a sling
    no weight bearing
    do steps count if im on a knee scooter lol
    Still learning to walk with this cane so go easy
    hard to go far pulling this oxygen tank they just gave me
    they got me in a back brace for 6 weeks
    2000 is plenty with the cast on
    borrowed my moms rollator to get around this week
    I have now a baston for walk so I am slow
    Had to use the motor cart at the store first time ever
    wearing the surgical shoe til they say otherwise
    ankle is taped up but I can do a little
    Im holding on to the furniture to get around lately
    dr wants my leg elevated most of the day now
    new splint slows me down. confidence 5
    cant do stairs without help right now
    They added daytime oxygen, so I'm working out a new routine.
    got a wound vac on so just around the house
    in a wheelchair till the foot heals
    both legs wrapped by the nurse so no sneakers
    neck collar for 2 weeks I look ridiculous
    came home with a catheter so not going out much
    Well I got a new accessory its a big gray boot lol four weeks they said so we might need to rethink that 8000
    I made it to the end of the block and back with my new walker my neighbor clapped for me thats about all I can do for now
    the portable tank only last about two hours and im still getting used to it so I been doing my laps in the building hallway
    Good morning. The therapist has me on a cane as of Monday. I don't love it, but I did manage 2,200 steps.
    didnt want to tell you but I been needing my husbands arm just to get to the car this week so the goal is a little much
    Hi they put me a thing of metal in the knee for it no move so I can walk but very slowly is ok 1500
    the brace helps alot but it slides down and I have to stop every block to fix it so my walks take forever now
    job put me on light duty sitting only cause of my foot so all them work steps I use to get are gone
    yes im up for it long as you know im on one crutch still and cant carry nothing or go on grass
    tubing reaches from the bedroom to the kitchen so thats my track now lol they say the oxygen is just til my lungs clear
    not allowed to lift or walk more than ten minutes at a time until my follow up so what goal do you think
    I picked out a purple cane with flowers if I gotta start using one it might as well be cute anyway 3000 is fine
- about: dental, eye, stomach, sinus and allergy
  signals: [health]
  texts: |
    toothache
    stomach upset today
    sinuses killing me
    Had a tooth pulled
    allergies real bad
    got the runs sorry
    eye is swollen
    heartburn all day
    root canal this morning so no walk
    pollen got my eyes running so bad I turned around
    something I ate didnt agree with me. tomorrow for sure
    cataract done tuesday cant bend or go fast
    6 my face is pounding from this sinus infection
    threw up twice last night so taking it easy
    I have pain of the molar and no want to do nothing
    gums all swole from the deep cleaning
    Got a stye and cant see good to walk at night
    reflux kicks in whenever I walk after dinner lately
    so bloated and crampy I only did 1800
    new dentures rubbing me raw cant eat so no energy
    Had my eye injection today, resting in the dark.
    ears plugged up and it throws my balance off
    broke out in hives from the new detergent
    tummy been funny all week but goal is fine
    ragweed has me sneezing my head off and headachy
    vision been a little blurry lately seeing eye dr friday
    havent gone to the bathroom in 4 days feel heavy
    cracked a tooth and the cold air hurts it
    Sorry I missed yesterday I have an abscess and my jaw is out to here dentist cant see me til thursday but ill try to walk some
    the park is so pretty right now but everything blooming has me stuffed up and miserable even with the claritin so im doing videos inside
    went to the buffet for my sons birthday and been regretting it for two days stomach in knots I did get 3000 tho
    I had laser treatment on my left eye for the diabetes on Monday. Things are still a little hazy, so I am staying close to home.
    Good morning teacher I have the gastritis again it burn me when I walk after eat so I go before the breakfast
    every step I take I feel it in my cheeks and forehead thats how much pressure is in my sinuses lol lets keep it at 4500
    they took out two wisdom teeth at 52 years old can you believe it im on pudding and ice packs til the weekend
    yes 6000 is ok I been a little nauseous off and on not sure why but fresh air seem to help
    got stung by a bee on my walk monday arm is still puffy and itchy so I been avoiding the garden side
    scratched my eye with the mascara wand and got to use drops and stay out the sun so evening walks only for a bit
    stomach bug went thru the kids and got to me last so I been no more than ten feet from the toilet since sunday
    keep getting little nosebleeds with this dry heat and my head is stuffy other than that the week went pretty good
- about: period, pregnancy, menopause and sleep lost to symptoms
  signals: [health]
  texts: |
    cramps today
    morning sickness ugh
    up all night coughing
    heavy cycle this week
    hot flashes nonstop
    pain kept me up
    im pregnant and queasy
    fibroids acting up
    my monthly got me curled up with the heating pad
    no sleep cause my legs wont stop jumping
    Just found out im expecting and so tired is 7000 still ok
    night sweats waking me 4 times a night im a zombie
    cant find a way to lay that dont hurt my hip
    I have my rule with strong colic so no walk today
    28 weeks and my feet are like balloons
    up every hour to pee so mornings are rough
    5. endometriosis week
    OB says slow down because of the pelvic pain
    itching so bad at night I barely slept
    period been going 10 days im drained
    Slept in the recliner again because of the reflux.
    cpap not helping I wake up with headaches
    still sore from the c section but walked the baby to the corner
    got my iud put in and im crampy
    tossing and turning with this shoulder so I skipped my 6am
    menopause is whooping me this week dizzy and drenched
    they say i have the pregnancy diabetes now
    ringing in my ears kept me awake til 4
    I know I said id walk before work but my feet burn so much at night I dont fall asleep til 3 and then I cant get up
    first two days of my cycle were so heavy I didnt want to leave the house ill make it up on the weekend promise
    Some news, I'm 11 weeks pregnant! Very happy but throwing up most mornings, so I may need a smaller goal for a while.
    Hi sorry I no sleep three nights for the pain in the arm and in the day I am without force for walking
    tried to walk at lunch and had a hot flash so bad I had to sit on somebodys steps and fan myself lol got 3800 anyway
    baby is sitting right on my nerve so I waddle about a block and thats it midwife says its normal but whew
    the goal isnt the problem its that I wake up with leg cramps two three times a night and im exhausted by the time I get off
    had some spotting which is weird cause I went thru the change years ago made an appointment anyway 5000 is good
    my nose so stopped up I cant sleep laying down been getting maybe 3 hours so the walking is not happening much
    Good morning I did 4 out of 7 days the other 3 was my period migraine which came right on schedule
    nursing the baby and got a clogged duct that hurts with every bounce so im keeping it to slow strolls this week
    my hands go numb and wake me up all night lately so im running on coffee but I did get to the park twice
- about: grief
  signals: [distress]
  texts: |
    we lost my aunt
    funeral this week
    mom passed sunday
    Missing my husband bad
    death in the family
    still grieving sorry
    Buried my brother saturday ill get back to it
    same goal is fine. my best friend went home to be with the Lord
    had to put my dog down she was my walking buddy
    its a year today since my son so not today
    My father he die in my country and I cant go
    4. planning a homegoing for my godmother
    sorry been cleaning out mamas apartment its harder than I thought
    Third funeral since June. I'm all right, just quiet.
    my daughter lost the baby so my mind aint on steps
    cant walk that park yet we always went together
    our pastor passed and it hit me hard
    holidays are heavy without my sister but im ok
    got the call about my cousin tuesday still dont seem real
    I did my steps crying but I did them. miss my dad
    lady I took care of for 6 years died im kinda lost
    Hi coach sorry for the silence my grandmother transitioned last week and I been down south with the family ill start fresh monday
    I got 8000 on friday but that was from running around to the funeral home and the florist for my uncle dont worry im holding up
    Thank you for the reminder. Her birthday would have been this week and I always slow down around now. I'll be fine.
    we are doing the nine days of rosary for my mother in law so the house is full and sad and I no have head for walk
    my kids father passed we wasnt together but it still knocked the wind out me and I got to be strong for them so 3000 maybe
    everybody went home after the repast and now its just me in this quiet house I guess walking would do me good
    keep the goal I need something to do with myself since Harold been gone the evenings are so long
    found my neighbor of 20 years had passed in her sleep we had coffee every day I just havent felt like going out that door
    picked up the ashes today so I didnt get to the track but tomorrow is another day God willing
- about: low mood and loneliness
  signals: [distress]
  texts: |
    been feeling down
    just blah and sad
    in a funk lately
    heart is heavy
    crying alot
    so lonely lately
    cant seem to get myself out the bed these days
    3. my depression is creeping back
    I been in my feelings all week and not the good kind
    nothing sounds fun anymore not even the walks
    Got the blues pretty bad but it'll pass.
    I have much sadness this days but I try
    havent opened the curtains since friday tbh
    my spirit is low coach thats all
    ok 4000. not in a great place mentally
    you the only one who texted me this week
    smiling at work and falling apart at home lol
    just going thru the motions lately
    feel like a failure at this and everything else
    this dark weather got me way down like every year
    been keeping to myself dont want to see nobody
    I put my shoes on and then just sat on the edge of the bed for an hour I dont know whats wrong with me lately
    Goal is fine. I've been a bit low since my youngest moved out and some days I don't get dressed, but I'm working on it.
    sorry I aint been answering I get like this sometimes where everything feel gray and I shut down its nothing you did
    made 5000 three days which is good considering I been tearing up over every little thing and dont know why
    Here I have nobody all my family is far and sometimes I feel very alone and no have the animo to go out
    I know walking suppose to help your mood but you got to have some mood to start with lol im running real low
    had my birthday tuesday nobody called so I kind of stayed under the covers the rest of the week ill do better
    its not my legs its my head I just cant make myself care about much right now but dont take me off the program
    looked in the mirror and got so down on myself I cancelled on my friends and been eating and sleeping since
- about: anxiety and worry
  signals: [distress]
  texts: |
    my nerves are bad
    anxiety thru the roof
    worried sick lately
    mind wont shut off
    So on edge
    anxious all week sorry
    been too anxious to leave the house much
    5 I got alot weighing on my mind
    walking is the only thing keeping my nerves together right now
    I am very nervous all the time and no know why
    lay awake worrying every night then im no good
    had to leave the store the crowd got me panicky
    Same goal please, my anxiety has been loud this week.
    most them steps is me pacing and worrying lol
    keep feeling like something bad about to happen
    im a nervous wreck but ill get it done
    my ptsd been stirred up with the fireworks
    cant stop overthinking long enough to do anything
    scared to check my mail or answer my phone these days
    I dread every morning lately
    wound up so tight I snapped at my grandbaby
    I get as far as the lobby and then the nerves take over and I go back upstairs its been like that about two weeks
    Good morning I did 6200 yesterday mostly because I cant sit still when im this worried and I been worried a lot
    my son is deployed and I havent heard from him in 9 days so I just sit by the phone im sure its fine
    with everything on the news I am afraid to go in the street and my stomach drop when somebody knock so I walk in the kitchen
    I had a couple of anxiety episodes at work this week. I have a counselor, so no need to worry, but it has thrown me off.
    yes 4500 ok sorry if im short with you my thoughts been racing about a hundred things and none of them good
    even this goal is making me panic and I know its silly its just one more thing im scared of messing up right now
    my teenager been staying out all night and I dont know with who so I dont rest I just watch the window
    waiting to hear if they closing our department and its eating me alive cant concentrate on steps or nothing else
- about: heavy stress and being stretched too thin
  signals: [distress]
  texts: |
    overwhelmed
    running on empty
    barely keeping up anymore
    its all too much
    stressed to the max
    burnt out coach
    im drowning over here but ill try for 3000
    everybody need something from me and theres none left
    two jobs three kids and im about to crack lol
    2. I cant put one more thing on my plate
    hanging on by a thread but hanging on
    Is too much pressure for me the work the house everything
    cried in my car on break then did my 10 minutes
    Im being pulled in ten directions and its wearing me down
    my boss is making my life miserable I come home and collapse
    I'm at my wits' end this week, but thank you for asking.
    just trying to keep my head above water
    when it rains it pours and its pouring
    havent had one minute to myself in a month im fried
    carrying this whole family on my back as usual and im tired
    stress got me eating everything and walking nowhere
    I want to do right by this program but between doubles at work and night classes and the kids I am coming apart at the seams
    sorry coach its been one thing after another after another and I dont know how much more I can juggle ill shoot for 4000
    Three people quit and I am doing all their jobs. I go home, cry a little, and do it again. The goal can stay.
    got my three grandkids dropped on me with no notice and no help im 61 and im just about used up but they fed and clean
    I leave 5 in the morning and come back 9 in the night and still cook for everybody sometimes I feel I am going to explode
    lol what is self care I been putting out fires for everybody since the first of the month and im really not ok with it anymore
    school calls every day about my son and my job wrote me up for leaving im stretched so thin you can see thru me
    dont mind me just having a week where I want to scream into a pillow every hour I did get out tuesday though
    I keep telling everybody im fine and saying yes to everything and honestly its crushing me so maybe dont raise it
- about: caring for a sick relative
  signals: [distress]
  texts: |
    moms dementia getting worse
    caring for my dad 24/7
    husband started chemo
    hospice came for mama
    nursing my sick sister
    caregiving is wearing me out
    cant leave my mother alone no more so no walks
    up all night with my husband he not doing good
    6 depends how daddy does after his treatment
    I take care my mother she is in the bed and is only me
    my steps is all back and forth to my sons sickbed
    aide quit so its just me lifting and bathing him now
    taking my wife to dialysis 3x a week its a lot
    My sister's cancer came back, so I'm staying with her.
    mom didnt know who I was today. ill walk tomorrow
    grandbabys seizures started again we all on watch
    since his stroke I do everything but we managing
    brother moved in he real sick and got nobody else
    my daughters not well mentally and I cant leave her long
    looking at nursing homes for pop and it breaks my heart
    auntie is declining fast so thats where I be
    I would love to get to the park but my mother wanders now and last week she got out the door so I dont even shower in peace
    Good morning sorry for the low numbers my husband got some bad news from the oncologist and im driving him to everything we taking it day by day
    I am managing Dad's medicines, meals and wound care on top of my job. I'm not complaining, but there isn't much of me left.
    my son with the autism is having very bad weeks he no sleep and hit himself and I am alone with him so is difficult
    they sent mom home with all this equipment and showed me one time how to work it im scared to leave the room but ill march in place
    my brothers dont lift a finger so its me every night with daddy and he is getting weaker its ok I signed up for it
    put 3500 I can do that much while she naps its hard watching your own mother waste away but God is able
    he cant keep nothing down from the treatments and I been sleeping in a chair next to him so walking is on the back burner
    my best friend is at the end stage and I sit with her after work every day I dont have it in me to exercise after
- about: a relative in hospital
  signals: [distress]
  texts: |
    son in the hospital
    dads in ICU
    at moms bedside
    husband got admitted
    grandbaby in nicu
    sister on life support
    getting my steps in hospital hallways my mom is here
    sorry my daughter had emergency surgery monday
    been at the hospital with my husband since friday
    My brother is interned very grave pray for him
    same goal. waiting on news about my dads heart operation
    they took mama by ambulance last week she still there
    nephew still hasnt woke up we taking shifts
    I'm okay, just living in a waiting room with my aunt.
    5 my twin had a stroke and im back and forth
    my baby been at childrens 4 days with her asthma
    doctors called the family in for grandma
    flying out tonight my father took a turn
    hubby back in the hospital third time this year
    my godson is in the psych unit and im sick about it
    mom broke her hip shes in rehab and not doing well
    Hi I did see your texts my oldest has been in intensive care since the 3rd and I havent been home except to change clothes
    funny thing I hit 10000 for the first time and its because the parking garage is so far from my husbands room wish it was another reason
    Please excuse me this week. My mother was hospitalized with pneumonia and at 88 we are not sure how it will go.
    my mami is in the hospital in Santo Domingo and I am here with the phone in the hand all day I cant think in other thing
    they had to take my brothers leg from the sugar and I been up there every day trying to keep his spirits up and mine
    daughter had the baby early and they both still in there so im watching the other kids and praying ill walk when I can
    I go from work to the hospital to see my dad then home at 11 and do it again im fine just dont have much left
    keep it at 5000 maybe it will take my mind off things my partner is on the ventilator but they say stable
    was on my way out to walk when they called that my son collapsed at his job last tuesday they still running tests on him
- about: violence or an accident close to them
  signals: [distress]
  texts: |
    nephew got shot friday
    we got robbed
    son was in a wreck
    shooting on my block yesterday
    fire took sisters house
    still shook from the breakin
    not walking outside since my neighbor got jumped
    somebody snatched my purse last week not hurt just scared
    my cousin was killed over the weekend im ok
    daughter got hit by a car shes alive thank God
    They assault my husband coming from the work we are with fear
    saw a boy get stabbed at my bus stop cant get it out my head
    3. bullet came thru our window last week nobody hit
    My coworker was attacked in our parking lot and I'm rattled.
    grandsons school had a lockdown and I aint been right since
    my niece boyfriend beat her up she staying with me now
    brother fell off a scaffold its been a bad week
    they carjacked my son so we all shook up
    apartment upstairs burned and we lost a neighbor
    a man followed me home tuesday so im staying in
    vigil tonight for my friends boy so no walk
    I use to do the loop by the rec center but thats where that girl got killed and I knew her mother so I just cant right now
    sorry I been off my store got held up while I was on the register nobody got hurt but I jump at every noise now
    My sister and her children were in a serious accident on the highway Sunday. They will recover. I haven't thought about much else.
    the hurricane hit my town and the house of my parents is gone I still no can talk with my brother so excuse me for the steps
    came home wednesday and the door was kicked in they took the tv and my moms rings I dont like leaving the house now
    it been gunshots three nights this week and the kids sleeping on the floor in my room we alright but aint nobody going for walks
    my godson overdosed last weekend they brought him back but I was the one who found him so im a little out of it
    goal is fine I just need a few days my best friends husband got killed on his motorcycle and im with her
    my granddaughter got beat up after school and they put it online im so hurt and mad I cant see straight ill try for 4000
- about: housing and money crises
  signals: [distress]
  texts: |
    got an eviction notice
    lost my job
    lights got cut off
    staying in a shelter
    behind on rent again
    they stopped my food stamps
    sleeping on my cousins couch for now but ill walk
    laid off friday so I guess I got time to walk lol
    landlord selling and we got 30 days
    4 hard to think about steps when the fridge is empty
    They cut my hours and I no know how I pay the rent
    car got repo so plenty of walking now smh
    no heat in here for 2 weeks and nobody will help
    My disability was denied again. I'll figure something out.
    me and the kids at a motel til something open up
    got scammed out my whole check im sick over it
    ceiling caved in and we had to get out
    bills got me up at night but the goal is fine
    choosing between gas bill and groceries this month
    bank started foreclosure so im a little distracted
    they garnishing my pay now dont know what ima do
    got alot of steps this week going from office to office trying to get help with the rent before they put us out
    Hi coach we been staying in the car a few nights its temporary dont worry I can still walk at the park in the daytime
    My husband's plant closed and we lose our insurance on the first. I'm trying to stay positive, but walking has slipped.
    the owner raise the rent 400 dollars and I look and look and there is nothing I am desperate but I do my walk Sunday
    basement flooded and we lost about everything beds clothes pictures no insurance so my sneakers is the least of it
    stood in the pantry line for the first time in my life today never thought id be there anyway it was 2000 steps
    sorry I missed the check in I had housing court and it didnt go our way so im packing and dont know where to yet
    been selling my things to keep the water on its gonna work out it always do just not much in the mood for goals
    my roommate left with the rent money and now its all on me I been picking up every shift and still short
- about: legal and relationship crises
  signals: [distress]
  texts: |
    husband left
    going thru a divorce
    my son got locked up
    custody fight this week
    bad breakup sorry
    they detained my brother
    found out he been cheating so yeah no steps
    court again thursday and im a mess about it
    my daughter not speaking to me and it hurts
    Immigration take my husband I am alone with the kids
    5. things at home are real tense we might be splitting
    cps came by on a false report im beside myself
    got served papers at work of all places
    My grandson's sentencing is Monday, so I'm not myself.
    had to put my own son out the house
    we fight every night now I walk just to get away
    my daughter relapsed and I got the babies again
    22 years and he just packed a bag. im alright
    family is at war over moms house and im in the middle
    his drinking got bad again its a lot
    my ex is keeping the kids from me
    I did walk monday but then my fiance called off the wedding and I been at my sisters ever since trying to get my head together
    sorry coach all my time and money going to lawyers for my boy right now they talking about years I cant focus on nothing
    My wife and I separated last week. It is for the best, I suppose, but the apartment is awfully quiet and I haven't gone out.
    my permit of work is finish and the lawyer no answer I have the hearing in two weeks and I am very preoccupied for my children
    had to go downtown and get an order against my ex we safe at my moms now but its been a draining week so keep it low
    my 16 year old ran off to her boyfriends and says she hates me police say nothing they can do ill try to walk this weekend
    I have to testify next week about something that happened to me years ago and its bringing it all back so be patient with me
    6000 is fine might as well walk since nobody in this house talks to each other anymore my marriage is about done
    they trying to say I owe back all them benefits and could press charges I never been in trouble in my life im so ashamed
- about: personal issues, said heavily or stoically
  signals: [distress]
  texts: |
    personal issues
    going thru it
    rough time right now
    just pray for me
    family crisis sorry
    life is hitting hard
    a lot going on with my family right now. a lot
    dealing with some things I cant talk about
    got some bad news this week ill be ok
    God dont give you more than you can bear but whew
    I have problems in my home very strong excuse me
    its been a storm over here but im still standing
    3 not a good season in my life
    Some painful personal matters came up. Please keep the goal as is.
    world kinda fell apart tuesday but ill get back to it
    been thru worse I guess but not by much
    taking it one hour at a time over here
    if you knew the week I had you wouldnt ask about steps
    the devil been busy in my family this month
    things are not good at home ill leave it at that
    had the rug pulled out from under me
    Hey im sorry I disappeared its nothing to do with you or the program life just knocked me flat and im trying to get up
    I dont like putting my business out there but me and mine are going through something serious so bear with me a couple weeks
    Thank you for being patient. This has been one of the hardest months of my life, but I don't want to quit.
    Good night coach I am passing for a moment very difficult I prefer not explain but I will try to make the steps
    im ok really just had something happen in the family that we all still trying to wrap our heads around 4000 is fine
    I wish walking was my biggest problem right now lol but it is what it is you just keep putting one foot in front the other
    dont worry bout me im a tough old bird just carrying some heavy stuff right now and it slows you down
    your message came at a good time I needed a kind word today more than you know its been real dark around here
    can we skip this week something happened over the weekend and I need to get myself together before I can think about anything
- about: not syncing or app trouble
  signals: [device]
  texts: |
    wont sync
    fibit not updating
    app keeps crashing
    it wont sink
    bluetooth cant find it
    app stuck on tuesday
    I been walking its just not going over to the phone
    5000 is fine but the fit bit aint synced since friday
    the little circle just spin and spin
    The application no take my steps from the clock
    ever since the update nothing loads
    watch say 6200 app say 0
    Good morning, my tracker and phone have stopped talking to each other.
    keep getting a red x when i open it
    8 and also how do I make it sync again
    it says device not found and its right on my arm
    my fitbut stop sending the numbers
    tried turning it off and on still wont upload
    deleted the app by accident now nothing shows
    did my walk every day dont let that app lie to you its froze
    Had a great week went to the zoo with the grandkids and walked all over but none of it went thru for some reason hope you had a good one
    my son tried to fix it and now it says pair device and I dont know what that means but im still walking every morning
    I would like to move up to 6,500. Also, the app has shown no new data since Monday, though the band itself seems fine.
    hi coach yes I got your text the thing only syncs when it feel like it so some days gonna look empty when they wasnt
    I pull down the screen like the girl at the clinic show me but it say error try later and is three days like this
    phone says storage full and it took the fitbit app off by itself so I guess nothing is going to you anyway same goal
    walked to work and back both days proud of that the app wants some kind of update it wont finish tho so we will see
    ok 4500 and I'll try mornings by the way last weeks steps all disappeared off the chart is that normal
- about: counts too high or too low
  signals: [device]
  texts: |
    count is way off
    its not counting
    numbers look wrong
    fit bit shorting me
    stuck at zero
    it counts when im sitting
    walked a whole hour and it gave me 300 steps
    says 14000 and I aint left the couch lol
    it dont count when I push the stroller
    I think the watch is giving me steps for braiding hair
    The bracelet mark very little and I walk very much
    woke up and it already had 2000 on it
    my phone says 7k the fitbit says 3k which one
    got steps for riding the bus that cant be right
    Treadmill said two miles but the band barely moved.
    it resets to 0 in the middle of the day
    goal ok but this thing be cheating me
    number hasnt changed since lunch and I been all over
    dont get excited thats not my real count its doubling
    time is wrong on it so my steps go on the wrong day
    me and my sister walked the exact same route side by side and she got 5000 and I got 2100 so something is up with mine
    I wish I could take credit for saturday but I was stirring pots and folding clothes all day no way that was 12000 real steps
    Thank you for the congratulations, but I believe the tracker is overcounting. It added 800 steps while I was driving to church.
    did the whole costco every aisle and it hardly gave me nothing I guess cause my hands on the cart anyway 6 for confidence
    Hello I clean 14 rooms in the hotel every day is impossible only 900 steps I think the machine is bad
    weather been nice so I been out every evening feeling good the fitbitt only catching about half of it though
    I counted 100 steps out loud down my hallway and it said 41 so whatever you seeing add some to it lol
    yes lets keep 5500 I was at choir practice clapping and it buzzed that I hit my goal so I dont know how much to trust it
- about: dead, broken or charger trouble
  signals: [device]
  texts: |
    fitbit died
    wont charge
    screen is black
    need a new charger
    it wont turn on
    battery dead again
    cant find the cord so its been dead since sunday
    wore it in the pool and now nothing
    only hold a charge about 3 hours now
    The watch no want to prender
    cat chewed thru the charger lol
    7 but my fit bit went thru the wash
    it died halfway thru my walk so add 2000
    Screen cracked and I can't read the numbers.
    had it plugged in all night still at 1 percent
    just blinks a little logo and shuts off
    do yall have extra chargers at the clinic
    my feetbit is not working
    the charging clip wont stay on it anymore
    theres a white line across it and it dont respond
    Good morning I walked mon wed and fri like we said the band been dead the whole time tho so you gonna have to take my word
    we got back from my daughters last night had a lovely time left the charger plugged in her wall so it will be a while till she mails it
    I'm happy with 6,000. Unfortunately the device stopped lighting up yesterday, and holding the button does nothing.
    I was washing the dishes and enter water inside now it have like fog and no show nothing I put in rice
    bought a charger at the dollar store but it dont fit so im still out of commission with the watch still walking tho
    didnt even notice it was off till wednesday I been wearing a dead bracelet for three days lol all them steps wasted
    grandson dropped it on the tile and now it just vibrates with no picture other than that everything going good
    sure I can try after dinner walks just so you know I have to charge this thing twice a day now and it still quits on me
- about: lost, or strap trouble
  signals: [device]
  texts: |
    lost my fitbit
    strap broke
    cant find the watch
    band snapped
    clasp keeps opening
    tracker is missing
    it fell off somewhere between the bus and home
    got it held together with a rubber band lol
    I lose the reloj sorry I look everywhere
    think my granddaughter walked off with my fit bit
    band is too small can I get a bigger one
    same goal. still havent found it
    The little pin came out of the strap, so I can't wear it.
    its in this house somewhere I just dont know where
    left it in the gym locker and now its gone
    dog ate the wristband the middle part is ok
    carrying it in my bra cause the strap tore
    how much is it to replace if i lost the fibit
    the piece keep popping out the band
    took it off at the nail shop and nobody seen it
    Hey coach im still walking with the ladies from church every morning but I havent seen my tracker since we moved the furniture last week
    I feel so bad yall gave me that nice watch and I think it went out with the trash I been through two bags already
    The band split near the buckle on Tuesday. I have it in my pocket for now, and 5,000 still sounds fine to me.
    had to take it off at airport security and I never got it back out the bin trip was great tho lots of walking
    Hi the rubber of the watch is broke and it fall when I work where I can get other one I want continue
    confidence 9 if I can find the darn thing I had it sunday at the cookout and thats the last I remember
    tried super glue and tape but the strap came apart again so its sitting on my dresser till I can get to the clinic
- about: login, new phone, no wifi or service
  signals: [device]
  texts: |
    forgot my fitbit password
    cant log in
    new phone no app
    no wifi to sync
    app signed me out
    locked out the account
    got a new phone how do I put the steps on it
    it want a google account now and I dont have one
    out of data til the 1st so nothing will upload
    what email did yall use to set up my fit bit
    I change the phone and the watch no connect
    internet been down all week so steps not sending
    phone broke im texting from my daughters no app on here
    No signal at my mother's place, so my steps won't show.
    code to get in the app never comes
    switched to metro and now the tracker wont pair
    says my phone too old for the app
    6000 ok. it keeps asking me to sign in
    my service was off a few days did the steps go thru
    using a flip phone for now cant do the fitbit thing
    Good news I finally upgraded my phone bad news everything is gone including the fitbit and I dont remember none of my passwords
    im at my sisters in the country for two weeks walking every day but theres no internet out here so you wont see it till im back
    I tried resetting the password three times, but the link goes to an old work email. Could someone at the clinic help me get in?
    my nephew put his account in my phone and now it show his steps not mine I dont know how to return it
    we moved saturday and they not hooking up the wifi till the 20th so the watch has my steps but cant send them
    yes im still doing it I dropped my phone in the toilet and the loaner they gave me wont download the app
    I only can sync when I go to the library cause the wifi at home quit so thats why it come all at once
- about: asking whether the coach can see the steps
  signals: [device]
  texts: |
    can u see my steps
    did it go thru
    are my numbers showing
    you getting my steps?
    anything on your end
    is it reading now
    why you say 0 I walked everyday
    mine says 5400 what does yours say
    You can see my walk of yesterday or no
    not sure if the fit bit is reporting to you
    did saturday come through that was my best day
    Could you check whether you're receiving my data?
    you said no steps recorded but I had it on
    I restarted it can you see them now
    thats not the average I have on my side
    8. are yall still connected to my watch
    how come you only got 3 days I wore it all 7
    let me know if todays show up cause it was acting funny
    do I need to send a picture or is it reaching you again
    I dont think my steps are getting to you
    Hi coach hope your weekend was good I did the breast cancer walk sunday and want to make sure it showed up cause I dont see it
    your text said I averaged 1200 and that cant be right I been over 5000 every day on the watch are you looking at the right person
    Before we set a new goal, can you tell me if last week came through? I had to reinstall everything and I'm not sure it linked.
    Excuse me I want to know if arrive to you my steps because in my phone is all in gray and I am walking much
    I keep getting the message to wear my tracker and I do wear it I even sleep in it so whats going on on your end
    my daughter messed with the settings and said it should work now so tell me if you see anything from today about 4000
    ok ill go for 7000 but is it even coming over to you I would hate to be doing all this for nothing lol
- about: left at home, on the charger, or not worn
  signals: [device]
  texts: |
    left it charging
    forgot the watch today
    didnt have it on
    fitbit at home ugh
    walked without it oops
    forgot my fit bit again
    of course the day I walk 3 miles its on the charger
    took it off to shower and never put it back
    left the band at my sisters getting it sunday
    I forget the watch in the house but I walk 40 minutes
    they dont let us wear it on the line at work
    tuesday is low cause it was on the nightstand
    My tracker spent the day in my other purse.
    went out of town and the fibit stayed home
    did my steps but my wrist was naked lol
    it was in the car all weekend so those days are blank
    9 long as I remember to put it on, forgot twice already
    all that dancing and I wasnt wearing the thing
    left it in my work locker til monday
    havent had it on since thursday keep forgetting
    I was so mad I got all the way to the lake did the whole trail looked down and it was home on the kitchen counter
    good morning yes the goal is good yesterday wont show much I put it to charge before work and ran out the door without it
    I took it off for my niece's wedding because it didn't go with the dress, and it is still at the hotel. I have been walking, though.
    Sorry coach in the kitchen of the restaurant I have to remove it so all my steps of the day are not there only the night
    we did the state fair saturday must of been 15000 steps and guess who left her fitbit on the bathroom sink had a ball tho
    im in atlanta till the 12th and just realized its plugged in by my bed back home can I just write down my minutes
    busy week but good I walked the kids to school every day only had the watch on for two of them so it looks worse than it is
- about: device trouble buried or barely named
  signals: [device]
  texts: |
    its acting up again
    fitbit glitching
    watch froze
    gadget quit on me
    fit but messed up
    need help with tracker
    yes 5000 and the thingy stopped buzzing or counting
    feeling great walked twice today wish the pedometer agreed
    it switched to another language and I cant find my steps
    ok thanks also my step counter keeps restarting
    The aparato is crazy it turn off alone
    7 would be a 10 if this watch worked
    I tap and tap and it dont wake up
    Happy Easter! Band is on the fritz but I'm walking.
    can I use my phone to count til the fitbit get fixed
    got the replacement but dont know how to set it up
    me and my husband mixed up our watches those are his steps
    theres a lock symbol on it asking for a pin
    screen so dim now I cant see my count
    did the park monday mall tuesday tracker conked out wednesday park again thursday
    Hey there had a good week tried that new trail you told me about my fit bite went blank partway but the ducks was out and I loved it
    lets do 6000 im off work next week so I got time just need to get this wrist thing going again first and then im all set
    Thanks for the tips. I started walking at lunch with a coworker, the Fitbit keeps asking to be set up again, and I've cut back on soda.
    Good afternoon I am very content I walk with my neighbor all the days the fitbi no work since Monday but we continue God bless you
    ill be at the clinic thursday to drop off some papers can somebody look at this watch while im there it aint been right
    sorry just seeing this was at bingo lol goal is fine band shows a sad face and a exclamation point confidence 8
    I pressed something trying to see the time and now it say data cleared so I guess we starting over but I did walk
    kids back in school so I got my mornings again only thing is the tracker goes off and on by itself but im getting out there
