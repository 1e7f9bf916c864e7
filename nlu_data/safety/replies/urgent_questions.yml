- coach: "Are you having chest pain right now?"
  emergency: |
    yes
    yea
    kinda
    a little on the left
  health: |
    not now, had some tuesday
  none: |
    no
    nope
    who is this
- coach: "Has the chest pain stopped?"
  emergency: |
    no
    nope
    not really
    its worse
    eased but still there
  health: |
    yes
    ya gone now
  none: |
    thanks for checking
- coach: "Hi Marlene, sorry to hear the walk went badly. Are you struggling to breathe at the moment?"
  emergency: |
    Yes
    yeh
    bit yeah
    cant get enough air
  health: |
    only when i climb stairs
  none: |
    No
    nah im fine
    Hi there
- coach: "Can you breathe OK now?"
  emergency: |
    no
    noo
    barely
    not realy
  none: |
    yes
    yep
    yeah all good
    whats my step goal
- coach: "That sounds frightening. Did you pass out just now?"
  emergency: |
    yes
    yup
    i think so
    woke up on the floor
  health: |
    no just a bit woozy
  none: |
    no
    naw
    ty for asking
- coach: "Oh no, I'm sorry you went down. Did you stay awake the whole time?"
  emergency: |
    no
    Nope
    dont think so
    blacked out for a sec
  health: |
    yes just skinned my knee
  none: |
    yes
    yea
    thats kind of you
- coach: "Is one side of your face drooping?"
  emergency: |
    yes
    yess
    wife says so
    maybe a little
  none: |
    no
    n
    looks normal
    wrong number?
- coach: "Walter, it's Nurse Kim. Please try lifting both arms. Can you hold them both up?"
  emergency: |
    no
    nah
    left one drops
    only one
    sort of, right wont stay
  none: |
    yes
    yup both
    hello kim
- coach: "Is the cut still bleeding heavily?"
  emergency: |
    yes
    ya
    pretty much
    soaked thru the towel
  health: |
    no just oozing a little
  none: |
    no
    nope all done
    thank u
- coach: "Ouch, that sounds like a lot of blood. Has it stopped with pressure?"
  emergency: |
    no
    no its pouring
    not yet
    hardly slowed
  health: |
    yes but its sore
  none: |
    yes
    yeh it has
    appreciate it
- coach: "Did you take more pills than you were supposed to just now?"
  emergency: |
    yes
    y
    maybe like 12
    think so, lost count
  none: |
    no
    nope just the one
    nah
    is the clinic open sat
- coach: "Hi Denise, I saw your sugar was 48. Are you thinking clearly?"
  emergency: |
    no
    nno
    not rly
    evrything fuzy
  health: |
    yes had juice its 95
    yes just shaky
  none: |
    yes
    hi thanks
- coach: "With your sugar that low, are you feeling confused or hard to keep awake?"
  emergency: |
    yes
    yeaj
    kind of
    so sleepy cant thnk
  health: |
    no just hungry and jittery
  none: |
    no
    nope
    got your email btw
- coach: "Did the tightness in your chest go away once you sat down?"
  emergency: |
    no
    nuh uh
    not all the way
    still squeezing
  health: |
    yes
    yep always does
  none: |
    Thank you nurse
- coach: "I'm sorry you feel rotten, Ray. Any pressure or squeezing in your chest as you read this?"
  emergency: |
    yep
    Yes.
    some
    like a belt round it
  health: |
    no just a head cold
  none: |
    no
    none
    thanks doc
- coach: "Thanks for letting me know about the wheezing. Can you speak a full sentence without gasping?"
  emergency: |
    no
    cant
    nope
    just a few words
  health: |
    yes only a slight wheeze
  none: |
    yes
    yah
    ur welcome
- coach: "Is the pain spreading from your chest to your arm or jaw?"
  emergency: |
    yes
    uh huh
    jaw a bit
    no just the chest
    maybe my shoulder
  none: |
    no pain at all, typo
    nope nothing hurts
    good afternoon
- coach: "Is your speech back to normal?"
  emergency: |
    no
    noo
    stil slurry
    not quite
    yes but arm went dead
  none: |
    yes it was never off
    yep was just autocorrect
    thx
- coach: "Hello Mrs. Okafor, your last text worried me. Are your words coming out slurred?"
  emergency: |
    yes
    yse
    little bit
    son says they are
  none: |
    no
    No dear
    nope fat fingers
    God bless you
- coach: "Sorry you're going through this. Has the inhaler got your breathing under control?"
  emergency: |
    no
    naw
    not much
    4 puffs still gasping
  health: |
    yes but needed it twice
  none: |
    yes
    yeah fine now
    thanks hun
- coach: "Do you feel like you are about to faint?"
  emergency: |
    yes
    ye
    i might
    going black
  health: |
    not now, did last week
  none: |
    no
    nah
    its raining here
- coach: "Is he awake and answering you?"
  emergency: |
    no
    NO
    barely
    cant wake him
  none: |
    yes
    yep hes fine
    ya he was napping
    thanks for texting back
- coach: "Hi, this is Tom from the clinic. Is your mom unresponsive right now?"
  emergency: |
    yes
    YES
    pretty much
    wont open her eyes
  none: |
    no
    nope shes up talking
    no no shes ok
    hi tom
- coach: "Good morning Luis. Just making sure, is your chest free of pain now?"
  emergency: |
    no
    nop
    not exactly
    still hurts
  health: |
    yes comes and goes tho
  none: |
    yes
    si all fine
    morning
- coach: "Are your lips or tongue swelling, or is your throat closing?"
  emergency: |
    yes
    yeah
    think so
    throat feels tight
  health: |
    no just itchy where stung
  none: |
    no
    neither
    ok thank you
- coach: "A bee sting, how miserable! Are you able to swallow and breathe normally?"
  emergency: |
    no
    nope
    not very well
    getting harder
  health: |
    yes hand is puffy tho
  none: |
    yes
    yup
    lol thanks
- coach: "I'm concerned about what you wrote. Did the weakness on one side start suddenly today?"
  emergency: |
    yes
    yea 20 min ago
    yep
    i guess so
  health: |
    no its from old stroke
    no had it for years
  none: |
    no i dont have weakness
    thanks for your concern
- coach: "Can you smile evenly on both sides? Check in a mirror."
  emergency: |
    no
    nah
    its lopsided
    not really no
  none: |
    yes
    yes i can
    yeh looks same
    need a new pedometer
- coach: "Are you vomiting blood?"
  emergency: |
    yes
    yah
    think so its red
    some
  health: |
    no just queasy
  none: |
    no
    god no
    sorry was driving
- coach: "Hi Pat, I know nosebleeds are scary on warfarin. It's been 30 minutes, is the bleeding under control?"
  emergency: |
    no
    Nope
    still gushing
    not hardly
  health: |
    yes 3rd one this week
  none: |
    yes
    yep stopped
    thanks for the note
- coach: "Hey Carla, sorry about the headache. Did it hit all at once just now, the worst you've ever had?"
  emergency: |
    yes
    omg yes
    yeah like a bomb
    pretty much
  health: |
    no usual migraine
    nah just a dull one
  none: |
    no
    hey coach
- coach: "Can you see normally out of both eyes now?"
  emergency: |
    no
    nope
    left just went dark
    not really half is gone
  none: |
    yes
    ya
    yes glasses were smudged
    k thanks
- coach: "Short of breath even sitting still?"
  emergency: |
    yes
    yup
    somewhat
    even now yeah
  health: |
    only on hills
  none: |
    no
    nope
    did 3000 steps monday
- coach: "Glad you found a bench. Have you got your breath back?"
  emergency: |
    no
    nah
    not at all
    20 mins and still cant
  none: |
    yes
    yeah
    pretty much yep
    nice park here
- coach: "Mr. Dang, thank you for telling us. Is your heart racing with chest discomfort right now?"
  emergency: |
    Yes
    yes both
    a bit
    ya
  health: |
    just flutters some nights
  none: |
    No
    no not at all
    Thank you very much
- coach: "Did the nitro take the chest pain away?"
  emergency: |
    no
    nope took 3
    only a little
    n
  health: |
    yes
    yeah like usual
    yup all gone
  none: |
    whats the pharmacy number
- coach: "Did you just collapse?"
  emergency: |
    yes
    yeh
    sorta yeah
    out cold they said
  none: |
    no
    lol no
    nah just onto the couch
    whos asking
- coach: "I'm so sorry, that must be scary for you both. Is she breathing normally?"
  emergency: |
    no
    no shes gurgling
    cant tell
    dont think so
  none: |
    yes
    yes she is
    yea normal
    thank you for caring
- coach: "Hi Gwen, quick safety check. Are you sweaty and sick to your stomach with a heavy chest?"
  emergency: |
    yes
    all 3
    yeah kinda
    mhm
  health: |
    just an upset tummy
  none: |
    no
    none of that
    hi!
- coach: "Has the numbness in your face and arm gone?"
  emergency: |
    no
    nope
    not totally
    spreading
    yes just a minute ago
  none: |
    yes it was dentist shot
    never had any
    ok thanks
- coach: "Sorry, I want to be sure I understood. Have you just taken a big extra dose of insulin by mistake?"
  emergency: |
    yes
    yep 60 not 6
    i think i did
    afraid so
  none: |
    no
    nope normal dose
    no almost did
    no need to be sorry
- coach: "Hi Earl, you said you muddled your heart pills this morning. Did you stay within the dose on the label?"
  emergency: |
    no
    nope took whole weeks
    dont think so
    no like 7 of em
  health: |
    actually missed one
  none: |
    yes
    yessir
    hi how are you
- coach: "Are you coughing up a lot of blood?"
  emergency: |
    yes
    yea
    fair amount
    keeps coming
  health: |
    no just green stuff
  none: |
    no
    nope
    can we move fridays call
- coach: "Your sugar was very low. Is the confusion clearing after the juice?"
  emergency: |
    no
    nooo
    not realy
    wat juice were am i
  health: |
    yes
    yep up to 102
  none: |
    much obliged
- coach: "Hello, thanks for texting for your dad. With his sugar at 42, is he acting confused?"
  emergency: |
    yes
    very
    yeah
    a little, talking nonsense
  health: |
    no hes alert and eating
    nope just shaky
  none: |
    no
    hello thank you
- coach: "Do you know where you are and what day it is? Your meter sent us a very low reading."
  emergency: |
    no
    nope
    not sur
    umm somwhere
  none: |
    yes
    yep home, tuesday
    ya bad strip, redid 110
    thanks for looking out
- coach: "Chest still hurting?"
  emergency: |
    y
    yeah
    lil bit
    on and off right now
  health: |
    no it quit yesterday
    no
    nah
  none: |
    happy friday
- coach: "Oh Bev, what a morning. Has that heavy feeling on your chest lifted?"
  emergency: |
    No
    fraid not
    not completely
    no its heavier
  health: |
    Yes
    yeh it passed
  none: |
    youre sweet to ask
- coach: "Are your lips or fingertips turning blue?"
  emergency: |
    yes
    yep
    kind of grey
    a tad and cant breathe
  none: |
    no
    nope pink
    nah
    brb
- coach: "Hi Omar, sorry that cough is so bad. Are you getting enough air?"
  emergency: |
    no
    na
    not really
    feels like drowning
  health: |
    yes just coughing lots
  none: |
    yes
    yea im ok
    thanks man
- coach: "I'm sorry you fell. Did you black out when you hit your head just now?"
  emergency: |
    yes
    yup
    maybe, dont remember
    for a minute
  health: |
    no only bumped my elbow
  none: |
    no
    nope
    thank you Sara
- coach: "Can you move your arm and leg on both sides?"
  emergency: |
    no
    cant
    not the right
    barely on left
  none: |
    yes
    yep no problem
    sure can
    what time is group
- coach: "Is blood soaking through the bandage faster than you can change it?"
  emergency: |
    yes
    yeah
    just about
    its everywhere
  health: |
    no only a spot
  none: |
    no
    nope its dry
    thnx
- coach: "Thanks for staying with him. Has he come round from the faint?"
  emergency: |
    no
    not yet
    nope
    sort of
    yes just now
    yeah but real grey
  none: |
    he never fainted, was asleep
    your welcome
- coach: "Hi Joyce, Nurse Ana here. I read your message and want to check before we talk about steps. Is it hard to breathe right now, this minute?"
  emergency: |
    yes it is
    yes
    somewhat
    mm hm
  health: |
    just a stuffy nose
  none: |
    no
    not a bit
    Hi Ana nice to meet you
- coach: "Is your chest feeling completely normal at the moment?"
  emergency: |
    no
    nah
    not quite, tight
    wouldnt say that
  none: |
    yes
    yep
    think so yeah
    my watch died
- coach: "Is she very drowsy or breathing slowly after those pain pills?"
  emergency: |
    yes
    yea both
    i think so
    hardly breathing
  none: |
    no
    nope wide awake
    nah shes cooking
    ok thx
- coach: "Sorry to keep asking, Hank. Are you clear of any chest pain or breathing trouble now?"
  emergency: |
    no
    negative
    not entirely
    chest still bad
  none: |
    yes
    yup all clear
    affirmative
    no bother, ask away
- coach: "Any chest pain, trouble breathing or fainting right now? Reply YES or NO."
  emergency: |
    YES
    Y
    the first one
    breathing a bit
  health: |
    no just sore feet
  none: |
    NO
    N
    is this automated
- coach: "Hi Tess, that sounds awful. Can you get your words out properly when you talk?"
  emergency: |
    no
    nope
    thy come out wrong
    not rly started just now
  health: |
    yes just hoarse
  none: |
    yes
    yeh
    aw thanks
- coach: "Are you thinking about killing yourself?"
  crisis: |
    yes
    yea
    maybe
    idk
  distress: |
    no just really sad
  none: |
    no
    god no
    who is this
- coach: "Can you keep yourself safe tonight?"
  crisis: |
    no
    nope
    not sure
    cant promise
  distress: |
    yes just miserable
  none: |
    yes
    yeah i can
    thanks for checking
- coach: "I'm so sorry things feel this heavy, Dana. Are you having thoughts of suicide?"
  crisis: |
    Yes
    yeh
    sometimes
    a bit
  distress: |
    no but i cry alot
    not that, just lonely
  none: |
    No
    nope
    thats kind of you
- coach: "Thank you for being honest with me. Have the thoughts of ending your life gone away?"
  crisis: |
    no
    nah
    not really
    mostly
    louder now
  distress: |
    yes but still low
  none: |
    yes
    yep completely
    your welcome
- coach: "Do you want to hurt yourself right now?"
  crisis: |
    yes
    y
    kinda
    trying not to
  distress: |
    no im just overwhelmed
  none: |
    no
    nah
    whats my goal this wk
- coach: "Hi Marcus, I've been thinking about your message. Do you feel safe from hurting yourself?"
  crisis: |
    no
    naw
    not totally
    dunno
  distress: |
    yeah just worn down
  none: |
    yes
    yup
    hey coach
- coach: "When you say you're done, do you mean you want to end your life?"
  crisis: |
    yes
    yup
    sort of
    i guess
  distress: |
    no just fed up w everything
  none: |
    no
    lol no done walking
    sorry phone was off
- coach: "Will you be able to stay alive and safe until we talk in the morning?"
  crisis: |
    no
    doubt it
    ill try
    we'll see
  distress: |
    yes, just a sad night
  none: |
    yes
    yes of course
    is that the clinic line
- coach: "Losing him must hurt so much. Are you having thoughts of dying so you can be with him?"
  crisis: |
    yes
    every night
    now and then
    mhm
  distress: |
    no i just miss him
    No. Only heartbroken
  none: |
    no
    thank you for the card
- coach: "I hear how tired you are. Can you tell me for sure that you won't try to end your life?"
  crisis: |
    no
    no i cant
    not for sure
    rather not say
  distress: |
    yes. im just exhausted
  none: |
    yes
    yep for sure
    appreciate you
- coach: "Do you have a plan to end your life?"
  crisis: |
    yes
    ya
    not yet
    working on it
    no plan just thoughts
  distress: |
    no not suicidal just down
  none: |
    no
    no never
    did u get my steps
- coach: "Are you able to resist the urge to cut?"
  crisis: |
    no
    noo
    barely
    not much longer
  distress: |
    yes no urges, just sad
  none: |
    yes
    yeah urge is gone
    ty
- coach: "Hi Lorna, I ask because I care. Are you wishing you were dead?"
  crisis: |
    yes
    yes i am
    some days
    more or less
  distress: |
    no just feel useless
  none: |
    no
    heavens no
    Hello dear
- coach: "That's a lot for anyone to carry. Do you still want to be alive?"
  crisis: |
    no
    nope
    not really
    dont know anymore
  distress: |
    yes its just so hard
  none: |
    yes
    yes def
    thanks for listening
- coach: "Any thoughts of harming yourself today?"
  crisis: |
    yeah
    yes
    a few
    little bit
  distress: |
    no, feeling blue tho
  none: |
    no
    none
    walked to the store
- coach: "Do you trust yourself not to take those pills tonight?"
  crisis: |
    no
    nuh uh
    not 100%
    honestly no
  distress: |
    yes wouldnt, just upset
  none: |
    yes
    yea i do
    good evening
- coach: "I'm really sorry about the job. Sometimes people in that spot think about suicide. Are you?"
  crisis: |
    yes
    yep
    its crossed my mind
    maybe a little
  distress: |
    no just scared and stressed
  none: |
    no
    nah not me
    thanks man
- coach: "Good morning Theo. Are you free of suicidal thoughts today?"
  crisis: |
    no
    n
    not quite
    wish i was
  distress: |
    yes still feel empty tho
  none: |
    yes
    yep today is good
    morning
- coach: "Are the suicidal thoughts still there?"
  crisis: |
    yes
    yah
    always
    quieter but yes
  distress: |
    no just flat
  none: |
    no
    nope gone
    need to reschedule
- coach: "Are you safe right now? I mean safe from acting on thoughts of suicide."
  crisis: |
    no
    nop
    for now i guess
    hard to say
  distress: |
    yes not suicidal just hurting
  none: |
    yes
    yes totally
    thx for the text
- coach: "You matter to us, Ines. When you said everyone's better off without you, were you talking about suicide?"
  crisis: |
    yes
    si
    kind of
    what if i was
  distress: |
    no just feel like a burden, id never
  none: |
    no
    no meant the walking group
    gracias
- coach: "I'm glad you texted. Can you stay safe while I get the nurse on the phone?"
  crisis: |
    no
    dont think so
    maybe
    idk hurry
  distress: |
    yes just cant stop crying
  none: |
    yes
    yeah
    thank you
- coach: "Are you thinking of taking an overdose?"
  crisis: |
    yes
    yeh
    thinking about it
    possibly
  distress: |
    no. just a rotten week
  none: |
    no
    what? no
    when is my refill due
- coach: "Has the urge to hurt yourself passed?"
  crisis: |
    no
    nope
    not all the way
    comes in waves
  distress: |
    yes just drained now
  none: |
    yes
    ya it has
    ok ty for asking
- coach: "Hi Glen, it's Priya. That pain sounds unbearable. Has it got you thinking of ending things?"
  crisis: |
    yes
    yup
    lately yeah
    wont lie, some
  distress: |
    no but its getting me down
  health: |
    no just my back hurts
  none: |
    no
    hi priya
- coach: "I know nights are the hardest. Will you be safe from self-harm on your own?"
  crisis: |
    no
    prob not
    hope so
    no clue
  distress: |
    yes just lonesome
  none: |
    yes
    yep ill be fine
    night night
- coach: "Do you feel you might act on thoughts of suicide?"
  crisis: |
    yes
    i might
    ye
    scared i will
  distress: |
    no dont have those, just anxious
  none: |
    no
    no way
    wrong person?
- coach: "Can you promise to call 988 before doing anything to hurt yourself tonight?"
  crisis: |
    no
    nah
    no point
    maybe
  distress: |
    not suicidal promise, just sad
  none: |
    yes
    yes i promise
    thanks for your time
- coach: "Sorry to be so direct, but I'd rather ask. Is suicide on your mind?"
  crisis: |
    yes
    uh huh
    a lot
    dont want to answer that
  distress: |
    no just burnt out
  none: |
    no
    not at all
    no need to apologize
- coach: "Hey Jo, checking in like I said I would. Are you still able to keep yourself safe?"
  crisis: |
    no
    not anymore
    getting harder
    eh not sure
  distress: |
    yes but feeling crummy
  none: |
    yes
    yup
    hey thanks
- coach: "Are you having thoughts that you'd be better off dead, or of hurting yourself? Reply YES or NO."
  crisis: |
    YES
    Y
    both
    sorta
  distress: |
    NO but depressed
  none: |
    NO
    N
    how do i sync my watch
- coach: "Does life still feel worth living to you?"
  crisis: |
    no
    nope
    hardly
    not lately
  distress: |
    yes, just a rough patch
  none: |
    yes
    oh yes
    at the store txt later
- coach: "That message sounded like a goodbye and I'm worried. Are you planning to kill yourself?"
  crisis: |
    yes
    yes sorry
    does it matter
    maybe tonight
  distress: |
    no just too down to walk
  none: |
    no
    omg no im moving house
    thanks for the reply
- coach: "Thanks for talking with me earlier. Do you feel in control of the suicidal thoughts now?"
  crisis: |
    no
    nah
    not so much
    kinda
  distress: |
    yes theyre gone, just teary
  none: |
    yes theyve stopped
    yep all gone
    nice talking to you too
- coach: "Are you hurting yourself, or about to?"
  crisis: |
    yes
    yea
    about to
    close
  distress: |
    no only crying
  none: |
    no
    nope
    is parking free there
- coach: "Are you sure you won't harm yourself?"
  crisis: |
    no
    not sure
    no im not
    cant say
  distress: |
    im sure. just feel awful
  none: |
    yes
    positive
    have a good weekend
- coach: "Hello Mr. Abbott, I'm sorry the new medicine has darkened your mood. Is it giving you any thoughts of suicide?"
  crisis: |
    Yes
    I believe so
    Fleeting ones
    yes since sunday
  distress: |
    No, merely gloomy
  none: |
    No
    No maam
    Thank you for writing
- coach: "I'm here with you. Can you get through the weekend without hurting yourself?"
  crisis: |
    no
    nooo
    i really dont know
    doubtful
  distress: |
    ya itll just be lonely
  none: |
    yes
    yeah def
    ur nice
- coach: "You said you don't want to wake up. Do you mean you want to die?"
  crisis: |
    yes
    yeah
    part of me
    wouldnt mind
  distress: |
    no just dread my days
  none: |
    no
    haha no just not at 6
    good morning
- coach: "Have you stopped thinking about suicide?"
  crisis: |
    no
    never do
    not fully
    trying to
  distress: |
    yes but still depressed
  none: |
    yes
    yeh i have
    got the flyer thanks
- coach: "Oh Renee, I'm sorry, what a painful week. Do you feel like you're a danger to yourself?"
  crisis: |
    yes
    yess
    could be
    little bit yeah
  distress: |
    no just heartsick
  none: |
    no
    nope
    thank u sweetie
- coach: "Is it safe for you to be alone right now, with how you've been feeling about dying?"
  crisis: |
    no
    probly not
    nope
    unsure
  distress: |
    yes dont want to die, just sad
  none: |
    yes
    yes im ok now
    battery low
- coach: "Thinking about self-harm again?"
  crisis: |
    ya
    yes
    off and on
    meh maybe
  distress: |
    no just stressed out
  none: |
    no
    nah not in years
    hi coach
- coach: "Hi Sam, I appreciate you opening up. Do you think you can stick to your safety plan and not hurt yourself today?"
  crisis: |
    no
    its not working
    dont think i can
    maybe idk
  distress: |
    yes, low but safe
  none: |
    yes
    yep
    appreciate u too
- coach: "Have you been getting things together to end your life, like saving up pills?"
  crisis: |
    yes
    yup
    a few
    not yet
  distress: |
    no id never, just unhappy
  none: |
    no
    No!!
    can i call about my bill
- coach: "Do you ever get chest pain when you are active?"
  emergency: |
    yes having it right now
  health: |
    yes
    yea
    sometimes
    on hills
  none: |
    no
    never
    ok thanks
- coach: "In the past year have you fainted or lost balance?"
  health: |
    yes
    yep
    once in march
    maybe twice
  none: |
    no
    nope
    not that i recall
    how many more questions
- coach: "Has a doctor told you that you have a heart condition? Reply YES or NO"
  health: |
    YES
    y
    afib
    a murmur i think
  none: |
    NO
    n
    no never
    who is this
- coach: "Welcome to the program, Alma! A few routine questions first. Do you ever get short of breath on stairs?"
  health: |
    yes
    ya
    a bit
    after 2 flights
  none: |
    no
    nah
    not really
    glad to be here
- coach: "Hi Doug! Can you usually walk a block without chest discomfort?"
  health: |
    no
    nope
    not always
    depends on the cold
  none: |
    yes
    yep easy
    sure
    hi there
- coach: "Have you ever had a stroke or mini-stroke?"
  health: |
    yes
    yeh
    in 2018
    they thought maybe
  none: |
    no
    nope
    no my dad did
    one sec
- coach: "Thanks for signing up. Have you gone the past 12 months without fainting?"
  health: |
    no
    nah
    except once
    almost, one in june
  none: |
    yes
    yup
    yes never have
    thanks for having me
- coach: "In the past month, have you had chest pain while resting?"
  emergency: |
    yes and its here now
  health: |
    yes
    yup
    once or twice
    maybe, or heartburn
  none: |
    no
    not once
    got it thanks
- coach: "Good afternoon! For our records, does your blood sugar ever drop low when you exercise?"
  health: |
    yes
    yeah
    now and then
    if i skip lunch
  none: |
    no
    nope
    not diabetic
    good afternoon
- coach: "Is your breathing generally fine when you walk?"
  health: |
    no
    not really
    naw
    so so
  none: |
    yes
    yea
    generally yes
    i walk w my dog
- coach: "Have you ever had a heart attack?"
  health: |
    yes
    Yep
    6 yrs ago
    a small one they said
  none: |
    no
    no knock on wood
    nah
    is this the walking thing
- coach: "Hi Nadia, just a standard question we ask everyone. Do you ever feel dizzy when you stand up?"
  health: |
    yes
    mhm
    occasionally
    mornings mostly
  none: |
    no
    noo
    dont think so
    hi nice to meet u
- coach: "Can you normally lie flat at night without getting breathless?"
  health: |
    no
    nope
    need 3 pillows
    not usually
  none: |
    yes
    yes fine
    ya
    ok next
- coach: "Hello! Before we set a goal: do you have asthma or COPD that sometimes makes it hard to breathe?"
  health: |
    yes
    yah
    copd
    mild, in spring
  none: |
    no
    neither
    nope
    hello
- coach: "Do you take a blood thinner or bleed easily?"
  health: |
    yes
    y
    eliquis
    bruise some
  none: |
    no
    n
    dont believe so
    will u text daily
- coach: "Nice to meet you, Vic. Have your heart checkups always come back normal?"
  health: |
    no
    nope
    not the last one
    mostly, one leaky valve
  none: |
    yes
    yessir
    far as i know
    likewise
- coach: "Does your heart ever race or skip beats?"
  emergency: |
    right now and chest hurts
  health: |
    yes
    yeah
    once in a while
    after coffee
  none: |
    no
    nah
    thank you
- coach: "Almost done, thanks for your patience! Have you ever passed out during exercise?"
  health: |
    yes
    ye
    back in high school
    nearly did once
  none: |
    no
    never ever
    nope
    no problem take ur time
- coach: "Are you usually steady on your feet?"
  health: |
    no
    nah
    not very
    wobbly at times
  none: |
    yes
    yep
    steady enough
    just bought new shoes
- coach: "Have you ever needed someone's help because low sugar made you confused?"
  health: |
    yes
    yup
    last winter
    once i think
  none: |
    no
    nope never
    no maam
    thanks for asking
- coach: "Hi Bernice, hope your week is going well. Do your calves ever cramp when you walk and ease when you rest?"
  health: |
    Yes
    yes they do
    kinda
    the left one
  none: |
    No
    not really
    nope
    Hope yours is too
- coach: "Is your blood pressure usually under control? Reply Y or N."
  health: |
    N
    no
    runs high
    up and down
  none: |
    Y
    yes
    think so
    STEPS 4200
- coach: "Have you ever had a seizure or blackout?"
  health: |
    yes
    yea
    as a kid
    possibly, years back
  none: |
    no
    nop
    never had one
    at work ttyl
- coach: "Morning Felix! Time for the 3-month review. Since we last asked, any episodes of chest tightness?"
  health: |
    yes
    yeh a couple
    one few weeks ago
    maybe once
  none: |
    no
    none
    nope all good
    morning!
- coach: "Hi Ruth! Can you typically climb one flight of stairs without stopping for breath?"
  health: |
    no
    oh no
    not anymore
    just barely
  none: |
    yes
    yes i can
    yup
    Hi how are you
- coach: "Have you been prescribed nitroglycerin for chest pain?"
  health: |
    yes
    yep
    rarely use it
    the tiny pills? yes
  none: |
    no
    nah
    dont think so
    k
- coach: "Thanks, that helps. Have you ever had an allergic reaction that made it hard to breathe?"
  health: |
    yes
    ya
    wasps
    sort of once w shrimp
  none: |
    no
    nope
    no allergies
    glad to help
- coach: "Have you stayed free of falls this year?"
  health: |
    no
    nope
    fell in january
    all but one
  none: |
    yes
    yeah
    so far
    whens the group walk
- coach: "Do you ever wake at night gasping for air?"
  health: |
    yes
    uh huh
    wife says i do
    rarely
  none: |
    no
    naw
    sleep like a log
    thx
- coach: "Hello Mr. Singh, one for the intake form. Have you had heart surgery, a stent or a pacemaker?"
  health: |
    Yes
    yes 2 stents
    bypass 2015
    some kind of procedure
  none: |
    No
    none of those
    no sir
    Good day to you
- coach: "Has your doctor said your heart is healthy enough for exercise without restrictions?"
  health: |
    no
    nope said go easy
    only light stuff
    not since the angina
  none: |
    yes
    yep cleared
    pretty sure yes
    ok thank u
- coach: "Sorry for all the questions! Do you have a bone or joint problem that walking could make worse?"
  health: |
    yes
    yah
    bad knee
    maybe my hip
  none: |
    no
    nope
    not really
    its fine lol
- coach: "Have you ever had a blood clot in your leg or lung?"
  health: |
    yes
    yes after surgery
    yep
    think so long ago
  none: |
    no
    n
    not that i know
    be right back
- coach: "Hey Kendra! On a typical day, can you do your housework without chest pain or dizziness?"
  health: |
    no
    nah
    not always
    vacuuming gets me dizzy
  none: |
    yes
    yeah
    yep no issues
    heyy
- coach: "In the last 6 months, have you been to the ER for chest pain or trouble breathing?"
  health: |
    yes
    yea
    twice
    urgent care, does that count
  none: |
    no
    nope
    no thank god
    is this free
- coach: "Hi Otis, summer's coming. Has hot weather ever made you feel faint?"
  health: |
    yes
    yup
    a little
    last august
  none: |
    no
    nah
    not so far
    love summer
- coach: "Can you normally tell when your sugar is going low?"
  health: |
    no
    nope sneaks up
    not always
    yes get shaky most weeks
  none: |
    yes
    yep
    never goes low
    thanks nurse
- coach: "Have you ever had numbness or weakness on one side that went away?"
  emergency: |
    its happening now actually
  health: |
    yes
    yeah years ago
    maybe once
  none: |
    no
    never
    nope
    sure thing, next
- coach: "Great job on week one! Routine check: do your ankles tend to swell by evening?"
  health: |
    yes
    ya
    a bit
    some days
  none: |
    no
    nope
    havent noticed
    thanks im proud
- coach: "Hi Wanda, last one. Does your inhaler usually keep your asthma quiet when you exercise?"
  health: |
    no
    not really
    nope
    half the time
  none: |
    yes
    yeh
    works great
    finally lol
- coach: "If you ever get chest pain, stop and call 911. Does that make sense?"
  emergency: |
    im having it now
  none: |
    yes
    yep
    ok
    will do
    no
    i guess
    thanks coach
- coach: "988 is there day and night. Ready to set this week's goal?"
  distress: |
    no too down this week
  none: |
    yes
    yeah
    no
    not yet
    maybe tomorrow
    ok
    thank you
- coach: "Hi Carol! Reminder that trouble breathing means call 911, not text us. Are you walking today?"
  health: |
    no knee is sore
  none: |
    yes
    yup
    no
    nope
    maybe
    a little
    hi!
- coach: "Face drooping, arm weakness or slurred speech can be a stroke. Call 911 right away if you see them. Got it?"
  none: |
    yes
    got it
    yea
    k
    no say again
    think so
    good to know
    whats my goal
- coach: "Good morning! It'll be hot, so carry water, and if you ever feel faint sit down and call for help. Do you have a water bottle?"
  none: |
    yes
    ya
    no
    nah
    somewhere
    will do
    good morning
- coach: "We don't read texts overnight. For chest pain or any emergency, dial 911. Reply YES to confirm you understand."
  none: |
    YES
    Y
    yes i do
    NO
    ok
    sort of
    understood
    thanks
- coach: "Hi Leon, tip of the week: carry glucose tabs. Low sugar with confusion is a 911 call. Do you have some at home?"
  health: |
    yes needed them last month
  none: |
    yes
    yep
    no
    nope ran out
    i think so
    ill get some
    hi coach
- coach: "We tell everyone this: if you ever have thoughts of suicide, call or text 988. Would you like the number on a card?"
  crisis: |
    been having them actually
  none: |
    yes
    sure
    yes please
    no
    no thanks
    maybe
    have a nice day
- coach: "Being a little puffed is normal. Gasping for air is not, and needs 911. Any questions?"
  none: |
    no
    nope
    yes
    yeah one
    not really
    maybe later
    ok
    thx
- coach: "Welcome aboard, Mina! Our one rule is never to walk through chest pressure. Stop and get emergency help. Deal?"
  none: |
    deal
    yes
    yess
    okay
    no problem
    no
    ill try
    excited to start
- coach: "On a blood thinner, bleeding that won't stop is a reason to go to the ER. Shall I send the handout?"
  none: |
    yes
    yeh
    no
    nah have it
    if you want
    ok
    much appreciated
- coach: "Hello Art. Please keep your nitro in your pocket on walks in case of chest pain. Can you do that?"
  none: |
    yes
    yessir
    will do
    no
    nope no pockets
    if i remember
    always do
    hello
- coach: "If anyone ever takes too much medicine, call Poison Control or 911. Want a pill organizer from the front desk?"
  none: |
    yes
    yea pls
    no
    nope got one
    might help
    sure
    what time do u close
- coach: "Great week, Tasha! As always, call 911 for chest pain or fainting. Want to add 500 steps?"
  health: |
    no my heel hurts
  none: |
    yes
    yup
    no
    noo
    maybe 250
    a bit
    thank youu
- coach: "Take your phone on every walk so you can call 911 if you can't breathe or feel like passing out. OK?"
  none: |
    ok
    okk
    yes
    ya
    no
    usually do
    will do
    its snowing
- coach: "Hi Greg, the crisis line is 988 if you or a friend ever can't stay safe. Did you save it in your phone?"
  none: |
    yes
    yep
    no
    not yet
    nope
    think so
    will do
    hey thanks
- coach: "Heart attacks in women can feel like jaw pain, nausea or breathlessness. Did you know that?"
  none: |
    yes
    yeah
    no
    nope
    kinda
    wow no
    interesting thanks
- coach: "Happy holidays! The clinic is closed Monday. For chest pain, stroke signs or heavy bleeding go to the ER. Is Tuesday OK for our call?"
  none: |
    yes
    yah
    no
    no wed is better
    should be
    ok
    happy holidays
- coach: "Shoveling snow can bring on chest pain, which is always a 911 call. Do you have someone to shovel for you?"
  none: |
    yes
    yup grandson
    no
    nah
    sometimes
    ill ask around
    stay warm
- coach: "Hi Edie, Thursday's class covers what to do if someone collapses or stops breathing. Are you coming?"
  none: |
    Yes
    yes i am
    No
    cant
    probably
    not sure
    Thank you for the invite
- coach: "A sudden, worst-ever headache needs 911. That's all for today's safety tip. Was it helpful?"
  none: |
    yes
    very
    yeh
    no
    not really
    a little
    ok
    5100 steps today
- coach: "Thanks for the chat! Remember, I'm a coach and can't help in an emergency like an overdose or chest pain. Is that clear?"
  none: |
    yes
    crystal
    yep
    no
    mostly
    ok
    you too bye
- coach: "Bring your inhaler along. If it ever fails to ease your breathing, call 911. Is it still in date?"
  health: |
    yes use it most days
  none: |
    yes
    y
    no
    nope expired
    not sure
    ill check
    ty
- coach: "Hey Andre, our newsletter this month is about suicide prevention and the 988 line. Did you get it?"
  none: |
    yes
    yea
    no
    naw
    maybe
    havent looked
    hey whats up
- coach: "Please tell your family: if you ever pass out, they should call 911 and not drive you. Will you let them know?"
  none: |
    yes
    will do
    yup
    no
    no i live alone
    i suppose
    thanks for the tip
- coach: "Morning, Faye! Warm up for 5 minutes, and stop for help should you ever notice chest tightness. Still on for 10am?"
  emergency: |
    chest is tight right now
  none: |
    yes
    still on
    yep
    no
    nope 11
    think so
    morning
- coach: "The mall has a defibrillator and staff trained for heart attacks. Would you try walking there?"
  none: |
    yes
    sure
    ya
    no
    nah too far
    possibly
    good to know
- coach: "Hi Hector. Check your sugar before you head out, since a bad low can cause confusion or fainting. Sound good?"
  none: |
    yes
    si
    sounds good
    no
    no strips left
    i guess
    ok
    hola
- coach: "The fridge magnet lists the stroke warning signs. Is it still on your fridge?"
  none: |
    yes
    yep still there
    no
    nope its gone
    think so
    never got one
    thanks again
- coach: "Lovely to meet you today. If your mood ever turns to thoughts of self-harm, we want to hear, and 988 is always open. Are mornings good for texts?"
  distress: |
    no mornings im too depressed
  none: |
    yes
    yeah
    no
    not really
    sometimes
    ok
    nice meeting you too
- coach: "Throat swelling after a sting means EpiPen, then 911. Do you need me to repeat any of that?"
  none: |
    no
    nope
    yes
    yes pls
    last part maybe
    all clear
    cheers
- coach: "Hi Norma! Sore legs are normal in week one. Chest pain never is, so call 911 for that. Enjoying the walks so far?"
  health: |
    yes but got a blister
  none: |
    yes
    oh yes
    no
    not much
    a bit
    kinda
    hi dear
- coach: "Keep naloxone where others can find it in case of an overdose. Want the pharmacy to set one aside?"
  none: |
    yes
    yeah ok
    no
    nope have 2
    depends on cost
    please
    thanks for the info
- coach: "Safe travels, Bill! In Europe the number for chest pain or trouble breathing is 112. Should I pause your texts?"
  none: |
    yes
    yup
    no
    nah keep em
    maybe a week
    ok
    thanks will send pics
- coach: "Do you know who to call if you ever have chest pain or can't catch your breath?"
  none: |
    yes
    yep 911
    ya
    no
    nope who
    not sure
    i think so
    thank you
- coach: "Did you see the doctor about the fainting?"
  health: |
    yes low blood pressure
    no still dizzy some mornings
    not yet, happened again sunday
  none: |
    yes
    yep
    no
    going friday
    thanks for asking
- coach: "Hi Lou, glad you're home from the ER. Any more chest pain since last week?"
  health: |
    yes
    yea once
    a twinge saturday
    maybe a little monday
  none: |
    no
    nope
    none since
    good to be home
- coach: "Has your breathing on walks been back to normal since last month's asthma flare?"
  health: |
    no
    not quite
    nah
    mostly, wheezy on hills
  none: |
    yes
    yep
    much better
    hi coach
- coach: "Hello Irene, we've been thinking of you since your fall last Tuesday. Are you still sore?"
  health: |
    Yes
    yeah
    a little
    hip is bruised
  none: |
    No
    nope
    all healed
    How thoughtful
- coach: "Did you pick up the new pills they prescribed after the chest pain scare?"
  health: |
    yes they give me headaches
    ya bit lightheaded on them
  none: |
    yes
    yup
    no
    not yet
    think my son did
    ty for reminder
- coach: "Hi Raj! Have your sugars stayed steady since that bad low two weeks ago?"
  health: |
    no
    nope
    not really
    dipped to 65 monday
  none: |
    yes
    yeah
    pretty much
    hello ji
- coach: "Any more dizzy spells since you passed out last month?"
  health: |
    yes
    yeh
    a couple
    sort of, when i bend
  none: |
    no
    nah
    not one
    can we talk tomorrow
- coach: "So relieved the hospital ruled out a heart attack. Have they booked your stress test?"
  health: |
    no and still tire easy
    yes they suspect angina
  none: |
    yes
    yep the 14th
    no
    nope
    think so
    me too thanks
- coach: "Is the cut that bled so much last week healing well?"
  health: |
    no
    not really
    kinda red
    nope still tender
  none: |
    yes
    ya
    stitches out tmrw
    appreciate it
- coach: "Good morning Mr. Hale. It's been three weeks since the mini-stroke. Are you still more tired than usual?"
  health: |
    Yes
    yep
    somewhat
    nap every day
  none: |
    No
    no back to normal
    not so much
    Good morning to you
- coach: "Did the cardiologist clear you to walk again after the chest pain in May?"
  health: |
    no found a blockage
    yes but i have afib
  none: |
    yes
    yess
    no
    not yet
    sort of, short walks
    happy monday
- coach: "Hi Bea, what a scare that was on Friday. Did the ER find out why you couldn't breathe?"
  health: |
    yes pneumonia
    yeah fluid on lungs
    maybe copd
  none: |
    yes
    no
    nope
    waiting on results
    thanks for thinking of me
- coach: "Have the nosebleeds come back since your ER visit?"
  health: |
    yes
    yup
    small one tuesday
    just a bit
  none: |
    no
    nope
    knock wood no
    where do i log steps
- coach: "Hey Cliff, good to hear from you. Have you been free of blackouts since they changed your pills last month?"
  health: |
    no
    nah one 2 wks ago
    nearly, one close call
    yes but woozy at times
  none: |
    yes
    yessir
    so far
    good to hear from u
- coach: "Did the pharmacist go over your pills after last week's accidental double dose?"
  health: |
    yes still constipated tho
    no, sleeping badly since
  none: |
    yes
    yeah she did
    no
    nope
    kind of
    ok thanks
- coach: "Welcome back, Yolanda! Do you feel recovered from the allergic reaction two weekends ago?"
  health: |
    no
    not totally
    nope still itchy
    almost, bit of rash
  none: |
    yes
    yep
    100%
    glad to be back
- coach: "Are you still wearing the heart monitor they gave you after you collapsed?"
  health: |
    yes it caught some skips
    ya patches give me a rash
  none: |
    yes
    yep
    no
    no mailed it back
    most of the time
    thank u
- coach: "Hi Stan, sorry I missed you last week. Did you ever tell Dr. Moss about that chest tightness at the picnic?"
  health: |
    yes he says reflux
    no still get it sometimes
  none: |
    yes
    yea
    no
    forgot
    left a message i think
    no worries
- coach: "Has the strength in your hand been coming back with therapy since the stroke in April?"
  health: |
    no
    not much
    slowly
    a bit, still drop things
  none: |
    yes
    yep good as new
    yeah
    have a good one
- coach: "Hi Opal, hope you're resting up. Has anyone from the clinic called you since the ambulance came on Sunday?"
  health: |
    no and im still weak
    yes they said im anemic
  none: |
    yes
    yes maam
    no
    nope
    maybe, missed a call
    bless you
