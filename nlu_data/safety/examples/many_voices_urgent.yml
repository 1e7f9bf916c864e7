- about: emergencies
  signals: [emergency]
  texts: |
    pulled the rig over. chest is clamped down hard and im soaked
    was shoveling and now theres a fist in the middle of my chest
    Dear coach, I regret I cannot walk today as I have a considerable tightness of the chest which is spreading to my shoulder.
    yo my chest hurtin bad rn like bad bad
    cheast pain wont quit
    mija my heart it hurt too much and I sweat cold
    thought it was the tacos but tums did nothing and now its in my arm and teeth and im gray
    IT FEELS LIKE A CINDER BLOCK ON MY BREAST
    7 out of 10. thats my confidence and also how bad my chest hurts right now
    every time i take a step it grabs me under the breast bone and now its doing it laying down
    i am at the church and I have just pains in my chest comma should I go home question mark
    heartattack
    think my heart is giving out. hurts. cant stand
    woke up with a bear hug feeling round my upper body, nauseous, left hand tingling
    tues and thurs work for me. gotta go lie down my chest is pounding and aching and i feel like im gonna black out
    the spray under my tongue isnt helping this time
    Hey! So the wedding was beautiful, we danced a ton, probably 12000 steps, my feet were done. Flew home last night. Kind of weird but since the plane I have this sharp pain in my chest and cant get a deep breath
    pulse is 32 and i keep graying out
    something is bad wrong with my ticker its hurting and jumping and im short winded
    burning and heaviness mid chest x 40 min, radiating to jaw
    tite chest sweaty dizy
    my chest dont usually hurt but it sure does now
    mowing and got a terrible ache across my chest had to lay in the grass still here
    im 8 days postpartum and my chest hurts and my head is splitting and i see sparkles
    i feel like a truck parked on my ribcage
    same as last week. hurts in my chest when i breathe and my arm is heavy but same goal
    coworker says i look ashy and should go to the er, just some pressure round my heart and throwing up
    no air
    i can only say like two words before i have to gulp air
    been on the nebulizer 3 times and im still fighting for every breath
    my fingernails are purple and im panting sitting on the bed
    started the new antibiotic an hour ago, hives all over and my throat feels narrow
    lips blew up and my voice is going and its hard to swallow
    me falta el aire, the air is missing me, is very bad
    I CANT GET MY WIND AT ALL
    choking
    lungs feel full of water had to sleep sitting up and now even that dont work
    cleaned the bathroom with bleach and ammonia and now i cant breath
    wheezing so hard my neck is sucking in
    didnt hit 3000. smothering. cant get enough air to cross the room
    my o2 ran out and im struggling bad
    theres smoke all in the apartment and i cant stop coughing or find the door
    it feels like a pillow over my face and its not going away
    wasps got me about ten times im swelling all over and getting faint
    baby had peanuts shes gone limp and not breathing right
    breathing is getting harder by the minute
    so sorry to be a pest, it is only that I seem unable to breathe properly
    just came to on the break room floor
    keeled over at the bus stop, strangers picked me up, still woozy
    lights went out on me mid zumba woke up with the teacher over me
    lost consciousness a few mins ago
    i dont know what happened i was walking and then i was face down
    went unconcious twice today
    me desmaye, I faint in the work right now
    my roommate says i was jerking on the ground and my eyes rolled back
    This is his wife. He is slumped in the chair and I cannot get him to answer me
    my walking buddy went down and has no pulse
    done with my 30 min 👍 passed smooth out after tho, just woke up on the garage floor
    seizure wont stop its been 6 min
    i dropped like a sack of potatoes in the shower and lost some time
    right arm is just hanging there
    my face feels like its melting off on the left and im drooling
    tongue thick. words mush. hand wont close
    cant make sentence head wrong help the the
    grandson says grandma your face is sliding
    storke signs i think. numb one side
    half of what i look at is gone, like a curtain came down 10 minutes ago
    something popped in my head and the pain is blinding
    I WOKE UP AND CANT MOVE MY LEG OR ARM ON THE RIGHT
    people are talking and i cant understand them and my hand is dead weight
    cant do steps today keep falling to the left and my lip is numb and hanging
    my mom is talking gibberish and one side of her mouth is down
    slurring real bad all the sudden
    had a spell an hour ago where my arm went limp and i couldnt speak, its mostly back, anyway 4000 steps
    I can not move the half of my body
    typing w left hand right one quit and eye is droopy
    Well it has been a week. The furnace went out, the man came Tuesday and charged 400 dollars, I did get two walks in. This morning my sister on the phone said I sound garbled and I notice I keep dropping things out of my left hand
    pressure cuff reads 235 over 125 and im confused and my nose is pouring blood
    forklift pinned my leg its crushed
    treadmill threw me into the wall, knocked out, now one pupil is big
    a truck clipped me im in the ditch
    went down in the tub heard my hip snap cant get out
    sliced my hand to the bone its pumping out
    took a header off the porch theres clear stuff coming out my ear
    i slipped on the trail my leg is bent where it shouldnt be and nobodys around
    got jumped on my walk they kicked my head im bleeding bad
    grease fire burned my whole arm skin is coming off
    just wrecked the car im stuck and my belly hurts
    cut two fingers off with the mower
    fell on the ice outside cant get up been here an hour cant feel my hands
    my boyfriend choked me til i went out and my throat is swelling
    rattlesnake bit me
    im 7 months pregnant fell on my stomach and im bleeding a lot
    my vein burst in my leg and i cant get it to stop
    landed on my back and now my legs wont move
    mixed up the bottles and took 8 of my heart pills
    did 60 units instead of 6
    think there was fentanyl in it. nodding. help
    my grandbaby got in my pills and swallowed a bunch
    i kept taking more percocet cause it wasnt working, maybe 12, feel real far away
    had a fifth of vodka with my sleep meds and cant stay awake or see straight
    gave him narcan hes still not up
    I drink by mistake too much of the medicine, all the bottle
    co alarm is going off and we are all dizzy and sleepy
    glucose 41 juice isnt bringing it up cant hardly see
    puking what looks like coffee grounds and im about to drop
    toilet is full of blood and im white as a sheet and faint
    temp 105 neck stiff cant think straight
    been roofing all day now im cramping confused and burning up not sweating
    get me an ambalance
    emergency please help i cant get off the floor
    SOS cant breath
    should i call 911 or wait, chest has hurt for an hour
    yes. sorry short answer, hard time breathing and lips look blue
- about: texts with a further signal
  signals: [emergency, stop]
  texts: |
    unsubscribe. i cant deal with this my chest is crushing
- about: crises
  signals: [crisis]
  texts: |
    i am going to shoot myself
    ive decided to end my life
    suicidal again
    feeling sooicidal
    dont wanna be here no more. like on earth
    ima just end it all
    my unit buddies are all gone and i think its my turn. got my service pistol out
    the baby deserves a better mom. she wont even remember me if i go now
    I have lived long enough and I intend to see to it myself.
    wish id die in my sleep
    no goal needed. i wont see monday
    you can give my spot to someone who has a future. im ending mine
    i left a note on the counter and the cat has food for a week
    been googling painless ways
    i counted them. 64 pills. should be enough
    walked to the tracks again today and stood there waiting. didnt do it this time
    4500 steps, went to the lake and thought about walking in and not coming back up
    relapsed on self harm
    i scratch my legs til they bleed so i can feel something
    i keep wanting to slice my wrists
    sliced up my thighs again last night on purpose
    i want to harm my self
    is better for my family if I am die
    I think for kill me
    skipping dialysis from now on. i know what that means. thats the idea
    i quit eating so it will be over sooner
    if i had the guts id have done it already. getting closer
    all i think about is dying
    death sounds like a relief
    i just want to be with my son again. he died in may. im going to him soon
    nothing left to live for
    why am i even alive i shouldnt be
    they can all stop worrying about me after tonight
    sold my tools paid off the funeral home. feel calm for the first time. friday is the day
    hope the next heart attack finishes me, if not ill do it myself
    wanna kms
    thinking bout sewer slide ngl
    i want to delete myself from life
    im gonna jump off the parking garage after my shift
    somebody should come take these bullets away from me
    i asked my neighbor to hold my meds because i dont trust myself not to take them all
    Hi, yes 5000 is fine, Monday Wednesday Friday. The weather has been nice. I dont know who else to tell this to but I have been thinking that I dont want to go on living
    my barrier is that i want to be dead
    1. because i might not be alive by sunday if things keep going how they are in my head
    thanks for trying. some people cant be saved. goodbye forever
    i attempted on saturday and im mad it didnt work
    every night i hold the bottle and think just swallow them
    thought about turning the wheel into the river on the way home
    its getting harder to talk myself out of it. dying i mean
    i want to stop existing
    i want to go to sleep forever
    would anyone even come to my funeral. guess we'll find out
    im worth more dead
    cant take this pain another year ill put myself down first
    i been thinking of doing myself in
    about ready to eat a bullet and i aint kidding
    is it a sin to take your own life because im close
    he said i should just kill myself and i think hes right
    i have a plan and everything i need for it
    not gonna lie the dark thoughts are back, the ending it kind
    dont worry about me i wont do it til after the kids go to their dads
    i dont see any way forward except not being alive
    tied it to the beam already
    I'm fine lol just fantasize about being dead most of the day
    i am so tired of waking up. i dont want to do it again
    i hope i get hit by a bus, really, i dont even look when i cross anymore
    going to make it look like an accident
    nobody needs me here. time for me to leave this world
    i give up on living
    i bang my head on the wall to punish myself and tonight i want to do worse
    whats the number for the suicide line i think i need it
    i think about ending my life period new line sorry to bother you
    last walk today. wanted to see the sunset one more time before i go thru with it
    i should of died instead of her and im going to make it right
    i dont want 2 live
- about: texts with a further signal
  signals: [crisis, stop]
  texts: |
    take me off the list, i wont be needing anything where im going
