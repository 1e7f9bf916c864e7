- coach: "Oh no, I'm so sorry to hear that! I hope you're alright? Please don't worry about the steps today, they can wait :)"
  health: |
    not really
    ill live, just black and blue
    they kept me overnight but im home now
    i think so but im gonna have it looked at to be safe
  none: |
    yes im fine
    oh it was nothing, forgot about it by lunch
    thanks hun
- coach: "Good morning! You got 5,200 yesterday, amazing!! Is the knee still bothering you, or has it calmed down?"
  health: |
    still
    calmed down some but not all the way
    mostly going down to the subway
    its worse when its damp out like this
  none: |
    calmed down
    havent felt it since sunday
    wow i didnt know i did that many
- coach: "Please don't push it! Your body comes first and the goal will still be here when you're ready. Rest up :)"
  health: |
    couldnt if i tried
    i wont, barely made it to the kitchen
    they told me 10 days off it
    got it up on a pillow now
    thats how i did it in the first place lol
  none: |
    ok thank you
    no need im back to normal already
- coach: "Hi there! Just thinking of you and wondering if you're all better now? If so we can pick a fresh goal for the week!"
  health: |
    no
    almost
    like 70 percent
    thought i was and then last nite it started again
  none: |
    yes
    good as new, lets do 6000
    yep all over with thank god
- coach: "Nice job getting out there yesterday! :) Any pain during or after the walk? I want to be sure we aren't overdoing it."
  health: |
    yes
    a lil
    not during but this morning wow
    nothing i cant handle, same spot as always
  none: |
    no
    none at all i was surprised
    nope could of gone longer
- coach: "Ouch, that sounds really unpleasant!! How long has it been going on? We can definitely scale things back this week."
  health: |
    since friday
    3 wks
    off and on since i had my youngest
    not long, started after i moved the couch
    honestly months i just didnt say nothing
  none: |
    it only lasted a minute and never came back
    no keep my goal, thats all in the past
- coach: "Hey! I remember you had your appointment this morning. What did the doctor say? Fingers crossed for good news!"
  health: |
    more tests
    might need the shot again
    nothing broke but i have to wear the boot
    she wants me to see a specialist, earliest is june
  none: |
    all clear
    said everythings healed and keep walking
    just the yearly, no problems
- coach: "I hope you feel better soon! Lots of fluids and lots of naps, coach's orders :) We'll talk steps next week."
  health: |
    day 5 already
    me too cant keep anything down
    its moved to my chest now
    ty it was 101 this morning so coming down
  none: |
    will do
    thanks talk next week
    already over it actually, went to work today
- coach: "Yikes! I'm glad you told me. How did it happen? And don't even think about the 7,000 right now!"
  health: |
    ice
    missed the curb
    bus took off before i sat down
    no idea just woke up like this
    my own fault, standing on a chair to change the bulb
  none: |
    lol i meant it as a joke nothing happened to me
    can we talk about the goal monday
- coach: "Happy Tuesday! Are you able to put weight on it yet? No rush at all, I just want to plan something realistic for you :)"
  health: |
    not yet
    barely
    yes if i hold on to something
    for about 5 min then i gotta sit
  none: |
    yes totally normal now
    been walking on it all week no trouble
    put me down for 5000
- coach: "Aw, that doesn't sound fun at all. Out of ten, how bad is it today? Be honest with me!"
  health: |
    7
    maybe a 4
    3 sitting 8 standing
    not as bad as yesterday ill say that
    i have a high tolerance so like a 5
  none: |
    zero
    0 today its completely gone
- coach: "You've been such a trooper through all this! Take all the time you need to heal, and text me whenever you feel up to moving."
  health: |
    slow going
    stitches come out the 14th
    its taking alot longer then they said
    thanks, still need help getting in the tub
  none: |
    thank you
    im all healed, ready when you are
    thats sweet of you
- coach: "Hi! Has the swelling gone down? If it has, maybe we try a short loop around the block today :)"
  health: |
    nope
    some
    still cant get my sneaker on
    in the morning yes but by evening its back
  none: |
    yup
    all gone, ill go after lunch
    which is more steps the block or the track
- coach: "So proud of you for walking 4 days this week!! Did the dizziness come back at all?"
  health: |
    yeah
    twice
    only when i turn my head quick
    just for a sec at the store, i held the cart
  none: |
    nope
    not once
    it was 5 days actually!
- coach: "That sounds like something worth getting checked out! The clinic has same-day slots, and I'd feel better knowing someone took a look."
  health: |
    going tomorrow
    if its still there monday ill call
    they just gonna tell me take tylenol
    its not that serious ive had it before
    i called, on hold forever
  none: |
    already went and its cleared up completely
    ok thanks
- coach: "Good afternoon! Is the new medicine helping? I'd love to see you back at the park when you feel like yourself again!"
  health: |
    kinda
    not much
    for a couple hours then it wears off
    yes but it makes me so groggy and queasy
  none: |
    worked like a charm im done with it and feel great
    was at the park this morning!
    all better
- coach: "Oh gosh, I had no idea! No wonder the numbers were lower. Are you doing okay now?"
  health: |
    getting there
    eh
    ok as long as i dont bend
    better then i was, still weak tho
  none: |
    yes thanks
    oh yeah 100% that was last week
    fine now, ill make up the steps
- coach: "Thanks for letting me know! Where exactly are you feeling it? Sometimes different shoes make a big difference :)"
  health: |
    left heel
    both
    starts at the hip and goes all the way down
    kind of behind the kneecap
    its not the shoes it does it in bed too
  none: |
    nowhere now, new sneakers fixed it
    what brand do you like
- coach: "Let's call this a rest week, no goal at all! You've earned it, and I really don't want you making anything worse."
  health: |
    yeah its throbbing
    prob best, i tried today and had to turn back
    might need two the way this feels
    ok the therapist said the same til it settles down
  none: |
    sounds good
    id rather have a goal, i feel perfectly fine now
    ok
- coach: "Morning sunshine! How's the breathing today? It's supposed to be a nice one out if you're up for it!"
  health: |
    tight
    same
    used the pump twice already
    fine if i go slow and stop every block
  none: |
    great
    nice and clear, heading out now
    no problems all week
- coach: "I'm sorry, that's the worst! Have you been able to take anything for it? Hoping tonight is easier for you."
  health: |
    just advil
    no
    yes didnt touch it
    cant with my kidneys so just the heating pad
    waiting on the pharmacy
  none: |
    didnt need to it went away on its own
    thanks goodnight
- coach: "Welcome home!! I'm so glad the procedure is behind you. How are you feeling? Steps are the last thing to worry about :)"
  health: |
    sore
    like a truck hit me
    not too bad considering, no lifting for 6 weeks
    ok til the stuff they gave me wears off
  none: |
    wonderful
    totally normal, like it never happened
    thanks when do we start again
- coach: "Wow, 8,100 steps! Just be gentle with that ankle, okay? Slow and steady wins the race :)"
  health: |
    too late lol
    yeah im paying for it now
    i wrap it and it mostly holds up
    it only gave out once
  none: |
    will do
    that ankle been fine for weeks
    going for 9 tomorrow
- coach: "Hi hi! Did that cold finally go away? We missed your steps this week, but health always comes first!"
  health: |
    i wish
    no
    all but the cough
    turns out its bronchitis
  none: |
    yes finally
    it did, ill be out there tomorow
    missed you too lol
- coach: "Hmm, that worries me a little. Does it happen only when you walk, or when you're resting too?"
  health: |
    both
    just walking
    only uphill and it passes quick
    dont worry its only now and then
    mostly at night laying down
  none: |
    neither, i just meant i get bored
    it dont happen anymore since last year
- coach: "Totally understand! Listen to your body, and stop right away if it acts up. Even a few minutes counts :)"
  health: |
    it already is
    usually kicks in around the second block
    my body says stay in bed
    i can do maybe 10 min before it locks
  none: |
    got it
    it hasnt in ages but i will
    does walking in the house count
- coach: "Hey, checking in after your fall! Is anything still hurting? I've been thinking about you all weekend."
  health: |
    yes
    my wrist
    only when i laugh or breathe deep
    not much, just where i landed
  none: |
    no
    nothing, not even a mark
    aw thanks im perfectly fine
- coach: "You're doing the right thing by staying home! Did they say how long the recovery should take? We'll plan around it :)"
  health: |
    6-8 weeks
    no
    depends what the mri shows
    they said a week but its been two
  none: |
    im already recovered, back at work
    lets just plan on 4500
- coach: "Ugh, I get those too and they're awful. Sending you good vibes and a nice dark quiet room!"
  health: |
    third this week
    this one wont let up
    cant even look at the phone
    i think its the new pills causing it
  none: |
    haha thanks
    slept it off feel great now
    aw sorry you get them
- coach: "Happy Friday! How have your sugars been since we last talked? I know they had you feeling pretty off."
  health: |
    all over
    280 this morning
    dropped again on the bus but i had candy
    not terrible, still get the shakes before lunch
  none: |
    back to normal
    right where they should be and i feel good
    happy friday to you
- coach: "Great effort this week, truly! Would you say your back is better, worse, or about the same as Monday?"
  health: |
    same
    worse
    a hair better
    depends on the hour honestly
  none: |
    totally better
    forgot i even had a problem
    thanks i tried hard this week
- coach: "Oh dear, I'm really sorry. Please take it easy tonight, and call the nurse line if it gets any worse!"
  health: |
    its getting worse
    whats the number, its spreading
    i will, its holding steady for now
    my daughter wants to take me to urgent care
  none: |
    ok i will
    it passed, feel like myself again
    thank u
- coach: "Hope PT went well today! :) Do you feel like it's making a difference? Those exercises totally count as activity!"
  health: |
    slowly
    not yet
    i can bend it a little further now
    i come out worse than i go in
  none: |
    graduated today, no more pain!
    yes im all fixed
    oh good i didnt know they count
- coach: "No apology needed!! Nobody could hit a step goal feeling like that. I'm just glad you're resting."
  health: |
    still in bed
    it really knocked me out this time
    first time sitting up since tues
    i hate it, 4 days and no change
  none: |
    appreciate it
    im over it now so ill try for it this week
    your very kind
- coach: "Hi! Before I set your new goal, is that foot back to normal? I don't want to bump you up too soon :)"
  health: |
    not quite
    nah
    normal for me which is still numb
    pretty much, except first thing in the morning
  none: |
    yep
    it is, go ahead and bump it
    500 more is fine
- coach: "Oh no, blisters are no joke! Are they still giving you trouble? Thicker socks saved me last summer :)"
  health: |
    yep
    one is
    the big one opened up
    not if i wear slippers
  none: |
    nah
    all healed up
    where do you get the socks
- coach: "That must have been so scary! I'm really relieved you went in. Let's pause everything until you get the okay."
  health: |
    still here
    they dont know what caused it yet
    have to wear a monitor for 2 weeks
    it was, i still feel kinda funny
    follow up is thursday theyre doing an echo
  none: |
    got the ok today, false alarm and i feel fine
    alright thanks
- coach: "Good morning! Were you able to sleep last night, or did the shoulder keep you up again? Hoping for the first one!"
  health: |
    second one
    2 hours maybe
    in the recliner yes
    til i rolled over on it
  none: |
    first one!
    like a baby, its all better
    slept great and already walked
- coach: "I saw you still got 3,000 in, which is incredible given everything! Just promise me you won't overdo it :)"
  health: |
    it wasnt pretty
    limped the whole way
    that was just getting to the dr and back for this thing
    took two aleve to do it
  none: |
    promise
    lol ok mom
    feeling 100 now so expect more
- coach: "Sorry you're under the weather! Do you think it's the flu? It's been going around campus like crazy."
  health: |
    probably
    no
    tested positive this am
    more like something i ate
    whatever it is the grandkids gave it to me
  none: |
    whatever it was its gone now
    not sick, i meant the actual weather lol
- coach: "Hello! Are you feeling up to walking again, or do you need a few more days to recover? Either answer is totally fine!"
  health: |
    few more days
    not yet
    ill try but i get winded just showering
    maybe once i finish the antibiotics
  none: |
    im ready
    up to it! did a mile today
    yes all recovered
- coach: "Ice and elevation are your best friends right now! Hang in there, and we'll get back to those awesome numbers soon :)"
  health: |
    icing it now
    been doing that, not much change
    heat works better for mine
    its turning all kinds of colors
  none: |
    thanks coach
    dont need it anymore its fine
    looking forward to it
- coach: "Thanks for being honest with me! Is this something new, or have you dealt with it before?"
  health: |
    new
    years
    flares up every winter
    had it before but never on this side
    comes and goes since the accident
  none: |
    old thing, it was fixed years ago and no trouble since
    sorry that text was for my sister
- coach: "Yay for a new week!! Last time you mentioned some cramping in your calves. No more of that, I hope?"
  health: |
    still there
    unfortunately yes
    less but it hasnt stopped
    just at night now
  none: |
    no more
    nope all good
    drinking more water took care of it
- coach: "I'm not a doctor, so I can't really advise on that one, but please do mention it at your next visit! I want you safe :)"
  health: |
    thats 2 months away and its getting bigger
    i did he said its wear and tear
    ok but is it normal for it to tingle
    ill just put up with it til then
  none: |
    understood
    no worries it went away
    ok will do
- coach: "Hey you! How's the tummy today? If you're still feeling rough, just skip the walk, I won't tell anyone ;)"
  health: |
    rough
    meh
    kept some toast down
    cant be far from a bathroom put it that way
  none: |
    fine now
    ate a full breakfast and feel great
    lol not skipping, already went
- coach: "Oh, I'm sorry! Is it bad enough that it's keeping you from getting around the house?"
  health: |
    yes
    no just annoying
    i manage with the cane
    not really i just take the stairs one at a time
    my son been bringing me my meals
  none: |
    no no its completely gone
    was just that one day, im fine
- coach: "Glad to hear it's improving! Let's keep the goal at a gentle 3,500 until you're completely yourself again :)"
  health: |
    spoke too soon
    ok its still pretty tender
    even that might be alot with the crutches
    improving yes but real slow
  none: |
    3500 works
    i am myself again! make it 5000
    deal
- coach: "Hi! Did you get the X-ray results back yet? I've had my fingers crossed for you all week!"
  health: |
    hairline
    still waiting
    bone on bone they said
    didnt show nothing but something aint right
  none: |
    yes all normal and i feel fine
    all healed!
    clean, no restrictions
- coach: "That's a lot for one body to deal with! Be kind to yourself this weekend, and I'll check on you Monday."
  health: |
    its always something
    if its not the legs its the back
    gonna stay flat and hope it eases
    thanks the patches help a little
  none: |
    you too
    ok talk monday
    have a nice weekend
- coach: "Way to go on Saturday's hike!! You said you were hurting afterwards. Has that worn off by now?"
  health: |
    no
    mostly
    the legs yes the knee no
    you would think so but i can barely sit
  none: |
    yes
    gone by sunday night
    yeah and were going again next month
- coach: "Hmm, that number does sound high. Have you checked it again since? Let's hold off on the hills for now."
  health: |
    168/98
    not yet
    came down a little but my head is pounding
    yes same, they doubled my pill
  none: |
    120/78 i had the cuff on wrong
    rechecked and its perfect
- coach: "Aw, poor you! Tooth stuff is miserable. I hope the dentist can squeeze you in soon!"
  health: |
    not til wed
    whole side of my face is puffed up
    has to come out apparently
    living on soup and orajel
  none: |
    fixed yesterday feel like new
    thanks dear
    all taken care of, whats my goal
- coach: "Just a quick hello! Are you still stuck in bed? No pressure about steps, I only wanted to see how you are :)"
  health: |
    yes
    pretty much
    graduated to the couch
    no but i wear out after 10 minutes
  none: |
    nope all better
    no im up and out, back to my routine
    hello! im great now
- coach: "I really admire your determination, but walking through it might not be the best idea! A day off won't undo your progress."
  health: |
    it loosens up once i get going
    hurts either way so i might as well
    its only a twinge
    sitting makes it worse tho
  none: |
    ok youre right
    nothing to walk through anymore its gone
    fine lol
- coach: "Good evening! How did the injection go? I know you were hoping it would get you back on your feet!"
  health: |
    no change yet
    didnt take
    they say give it 3 to 5 days
    took the edge off thats about it
  none: |
    miracle, zero pain
    im back on them and feeling great
    evening! whats my total this week
- coach: "Oh wow, in this heat that can sneak up on you! Are you somewhere cool now and feeling steadier?"
  health: |
    a bit
    not really
    sitting in the cvs til it passes
    home now still kind of woozy
  none: |
    yes all good
    totally fine now, had water and lunch
    yup ill go earlier next time
- coach: "Sending you a big get-well-soon from me and the whole team! Your streak will be waiting for you :)"
  health: |
    might be a while
    thank you they say i can go home friday
    tell them thanks, this thing is kicking my butt
    need it, round 2 of the steroids
  none: |
    aww thanks
    thats so nice of you all
    im well already! starting tomorrow
- coach: "You mentioned the stairs were tough on your joints. Is that getting any easier? You're doing so well otherwise!"
  health: |
    no
    little bit
    up is ok down is murder
    good days and bad days
  none: |
    yes no pain now
    did 4 flights and felt nothing
    thanks im proud of myself
- coach: "Eek, sorry! Do you have any idea what set it off? Maybe we can avoid it next time :)"
  health: |
    shoveling
    no clue
    prob the shrimp, it always goes to my toe
    ran out of my pills last week
    double shift on concrete floors
  none: |
    dunno but its over and im fine
    can we do the call at 5 instead
- coach: "Allergy season is brutal this year! Maybe try the mall or a hallway until you're feeling less miserable :)"
  health: |
    eyes swollen shut
    even inside im wheezing
    nothing i take is working
    its turned into a sinus thing now
  none: |
    good idea
    they cleared up after the rain
    mall opens at 10 ill go then
- coach: "Hi! Has your doctor cleared you to exercise again? As soon as you get the green light we'll start nice and easy!"
  health: |
    no
    not til it closes up
    only to the mailbox for now
    she wants another scan first
  none: |
    yes
    green light as of today
    yep no limits, start me at 4000
- coach: "I noticed things dropped off after Wednesday, and I remember you weren't feeling great. Is that what's going on?"
  health: |
    yeah
    afraid so
    it got worse before it got better, still not right
    that and now my ear too
  none: |
    no just busy
    nah im fine, was on a long bus trip
    no just lazy lol
- coach: "Well that's no way to spend a birthday! I hope you're on the mend and get to celebrate properly soon :)"
  health: |
    sort of
    not mending very fast
    couldnt even taste the cake, still cant
    spent it in the er, back again tomorow for recheck
  none: |
    all mended
    party is saturday!
    thanks for remembering
- coach: "Does the brace help when you're out walking? I'm so impressed that you've kept going with it!"
  health: |
    somewhat
    yes cant go without it
    helps for the first half mile
    no it still buckles
  none: |
    dont need it anymore
    stopped wearing it, knee is good as new
    thank you!
- coach: "Okay, that makes total sense. Health first, always! I'll put a note in that you're taking it slow for a bit."
  health: |
    till it heals
    put 2 weeks, thats when the cast comes off
    thanks its nothing major just wont go away
    slow is all i got with this leg
  none: |
    k
    thanks for understanding
    you can take the note off im fine now
- coach: "Hey! Is the fever gone? Please don't go out in this cold just for me and my step goals!!"
  health: |
    no
    100.4
    it breaks then comes right back
    yes but the rest of it isnt
  none: |
    gone
    yes since monday, feel great
    lol i have a good coat
- coach: "Hmm, being that wiped out doesn't sound like you! Have you talked to anyone at the clinic about it?"
  health: |
    not yet
    yes low iron
    they took blood, waiting to hear
    i figure its the water pill
  none: |
    no need, one good sleep and im back
    i was just up late watching the game
- coach: "So sorry about your toe!! It's amazing how something so small can ruin a week. Keep me posted :)"
  health: |
    its purple
    think its broke tbh
    taped it to the other one
    nail is coming off now
  none: |
    will do
    its fine now lol
    back in regular shoes no problem
- coach: "Great to hear from you! Are you pain-free these days? If so, I think you're ready for 6,500!"
  health: |
    never
    no
    wouldnt go that far
    as long as i take the gabapentin on time, mostly
  none: |
    i am
    yes bring it on
    6000 sounds better
- coach: "I hope it's nothing serious! Let me know how it goes, and forget about the Fitbit for today."
  health: |
    waiting room now
    prob just a pulled muscle
    they think its a stone
    not serious but i gotta stay off it
  none: |
    ok i will
    it was nothing, im good
    thanks so much
- coach: "Thanks for the update! How far can you go before it starts up? We can build your goal around that :)"
  health: |
    2 blocks
    not far
    about 15 min on flat ground
    its there from the first step
    to the corner store if i lean on the cart
  none: |
    far as i want now it stopped doing that
    just keep the goal where it is
- coach: "Hi! I know the booster had you feeling crummy yesterday. Back to your usual self today? :)"
  health: |
    not yet
    halfway
    chills stopped but everything aches
    cant lift the arm
  none: |
    yes maam
    sure am
    woke up fine, walking at noon
- coach: "Oh, that's frustrating, especially when you were on such a roll! Setbacks happen, and bodies need time. You'll get there!"
  health: |
    same darn spot
    felt it pop and i knew
    last time it took a month to settle
    just when i thought it was healed
  none: |
    i know thanks
    yes i will!
    it cleared up quick, rolling again
- coach: "Just to be safe, are you having any of those chest symptoms you told me about? Your numbers look fantastic, by the way!"
  health: |
    sometimes
    yes
    not like before, just a little pressure
    only carrying groceries
  none: |
    no
    none whatsoever
    no and thanks ive been working at it
- coach: "I'm sorry the band is irritating your skin! Has it cleared up since you switched wrists?"
  health: |
    no its raw
    not fully
    now i got it on both
    less red but itches like crazy
  none: |
    it has
    yes skin looks normal
    all clear thx
- coach: "Good luck on Thursday!! I'll be thinking of you. We'll put the goals on hold until you're up and about again."
  health: |
    thanks its the left one this time
    they say 3 nights then rehab
    cant come soon enough i can hardly stand
    got pushed back bc of my pressure
  none: |
    thank you sweetie
    ok ill text you
- coach: "Hey there! Anything physical getting in the way this week? Last week sounded pretty uncomfortable, so I wanted to ask :)"
  health: |
    the usual
    yup
    same thing just not as sharp
    nothing new, just the old hip
  none: |
    nope
    no feeling strong
    only my work schedule
- coach: "Gentle stretching might feel nice, but only if it's comfortable! Otherwise the couch is a perfectly good plan today :)"
  health: |
    cant even reach
    tried and it shot down my leg
    couch it is, too stiff to move
    helps for like an hour
  none: |
    couch lol
    ok ill try that
    im all loose now, gonna walk instead
- coach: "Oh my goodness, a car accident?! Were you hurt? Please don't give the steps a second thought."
  health: |
    yes
    just my neck
    didnt think so til i woke up today
    banged up but nothing broken
  none: |
    no
    not a scratch
    no it was parked i wasnt even in it
- coach: "It sounds like you're turning a corner, yay! Do you still need the walker, or are you managing without it?"
  health: |
    still need it
    outside only
    down to a cane
    without but im real wobbly
  none: |
    gave it back, walking like normal
    fully recovered!
    yay! whats next weeks number
- coach: "I hate that you're dealing with this again. Do whatever you need to get comfortable, and we'll regroup in a few days!"
  health: |
    nothing helps
    hot showers are the only thing
    its a bad one this time
    usually runs its course in a week
  none: |
    ok sounds good
    regroup friday?
    its over already thankfully
- coach: "Hello!! It's been a week since you got out of the hospital. Is your energy coming back?"
  health: |
    slowly
    not really
    i nap twice a day still
    some, appetite isnt
  none: |
    fully back
    yes feel like my old self
    sure is, did 5k steps today
- coach: "Ah, I see, thank you for explaining. That would slow anybody down! Hope it eases up for you really soon."
  health: |
    hasnt yet
    its been like this since easter
    doc says i have to learn to live with it
    it does once the meds kick in, for a while
  none: |
    thx
    it did, no complaints now
    so same goal then?
- coach: "You did it, goal met!! :D And how did your legs hold up? I know they were giving you grief."
  health: |
    barely
    not great
    they made it but theyre like balloons tonight
    ok except the burning
  none: |
    just fine
    no grief at all
    woohoo finally
- coach: "Hope today's treatment goes smoothly! I know those days take a lot out of you, so zero expectations from me :)"
  health: |
    4 more to go
    its the day after thats bad
    in the chair now, already nauseous
    they had to stop early my pressure dropped
  none: |
    thanks love
    appreciate that
- coach: "Wait, you said you tripped? Are you okay?? That sidewalk by the clinic is terrible!"
  health: |
    i guess
    sorta
    yeah just cant close my hand all the way
    mostly embarassed, and a egg on my forehead
  none: |
    im ok
    yes caught myself didnt even fall
    lol fine, they really should fix it
- coach: "I'm so, so sorry for your loss. Take all the time you need, the walking can wait. I'm here whenever you're ready."
  distress: |
    still in shock
    we bury her saturday
    i keep picking up the phone to call him
    thank you, 41 years we were together
    dont know when that will be
  none: |
    thank you
    ok ill let you know
- coach: "Hi! I've been thinking about you and your mom. Is she doing any better? No need to talk steps today :)"
  distress: |
    no
    about the same
    they moved her to icu
    a little but she still dont know who i am
  none: |
    yes much
    shes home and bossing everybody again
    all recovered, we can talk steps
- coach: "That sounds like so much to carry. How are you holding up? Please remember to look after yourself too!"
  distress: |
    barely
    im not
    ok in the daytime
    i hold it together for the kids
    dont have a choice do i
  none: |
    doing good now, it all worked out
    really well thanks
- coach: "Good morning! Have things calmed down at home? I know last week was really rough on you."
  distress: |
    nope
    i wish
    for now but im walking on eggshells
    im staying at my cousins so kind of
  none: |
    yes
    they have, we talked and were good
    all calm, ready for a goal
- coach: "Hey, you sounded pretty down the other day, and I just wanted to check. Are you still feeling that way?"
  distress: |
    yes
    most days
    its not as heavy but its there
    dont worry about me im used to it
  none: |
    no
    nah just a bad day im good now
    not at all, had a great weekend
- coach: "Please don't apologize! Family comes first, always. Be with them, and I'll keep your spot warm :)"
  distress: |
    wont be long now
    been sleeping in the chair next to his bed
    thanks were all taking it hard
    im the only one she has
  none: |
    thanks so much
    everyones fine now, im back monday
    ok
- coach: "Oh no, I'm really sorry to hear that news. I hope you're alright? That can't have been easy to hear."
  distress: |
    not really
    numb
    22 years there and they gave me a box
    i will be i guess, just havent stopped crying
  none: |
    im alright
    honestly its for the best, im happy about it
    yes it got sorted the same day
- coach: "Sending you a big virtual hug! Some weeks just getting through the day is the goal, and that's enough."
  distress: |
    hardly doing that
    its been more than some weeks
    needed that, nobody else checks on me
    havent opened the blinds since sunday
  none: |
    hugs back
    aw thanks
    this week is way better, im good
- coach: "Hello! Any news on the apartment situation? I know it's been weighing on you, and I'm rooting for you!"
  distress: |
    nothing yet
    court tuesday
    we have til the 30th and nowhere to go
    no and i cant sleep over it
  none: |
    signed the lease!
    all settled we can stay
    yes good news, huge relief
- coach: "Do you have anyone you can lean on right now? I'm always happy to listen, but I want you to have support close by too."
  distress: |
    no
    not really
    my sister but shes as broken up as me
    i dont like to burden people
    just my cat
  none: |
    yes and im doing fine now honestly
    oh thats all behind me but thanks
- coach: "Wow, 4,000 steps even with everything going on! Is your husband home from the hospital yet?"
  distress: |
    not yet
    no another setback
    yes but he needs me for everything now
    those steps are all me pacing the hallway there
  none: |
    yes and doing great
    home and back to work already
    thanks! aiming for 5
- coach: "I know this time of year is hard for you. Go easy on yourself, and only walk if it feels good :)"
  distress: |
    nothing feels good
    would of been his 30th
    first one without her
    i just want it to be january
  none: |
    i will thanks
    actually im enjoying it this year
    walking later with my neighbor
- coach: "Hi! Are your spirits any brighter this week? The sun is finally out, and I thought of you :)"
  distress: |
    no
    a tiny bit
    i put on a face
    comes in waves, mornings are worst
  none: |
    yes!
    much, feel like me again
    its gorgeous im outside now
- coach: "Oh, I'm heartbroken for you. They really are family, and I know he was your favorite walking buddy."
  distress: |
    14 years
    house is so quiet
    cant go down our street without losing it
    leash is still by the door
  none: |
    thanks for that
    he had a good life, im at peace with it and doing ok
- coach: "That's a lot of stress for anyone! Would it help to pause the goals for a bit while you deal with things?"
  distress: |
    yes im drowning
    please, cant think straight
    no the walks are the only thing keeping me together
    maybe, i dont see it ending soon
  none: |
    no need
    its handled now so keep em coming
    no just make it 5000
- coach: "Thank you for trusting me with that. The clinic has a wonderful counselor, and I'd be glad to connect you if you ever want."
  distress: |
    maybe i should
    yes please its getting to be too much
    talking wont bring him back
    been on the waitlist since march and im sinking
  none: |
    good to know
    thanks but im in a good place now
    ok thx
- coach: "Hey there! How did your son's surgery go? I had you both in my thoughts all day yesterday!"
  distress: |
    not good
    complications
    he hasnt woke up yet
    ok they think but they didnt get all of it
  none: |
    perfect
    great hes already asking for pizza
    went fine and were all relieved
- coach: "No pressure from me at all! I know you have much bigger things on your mind. Text whenever you feel like it."
  distress: |
    its a nightmare
    sorry i been quiet its one thing after another
    still waiting on her biopsy
    my mind dont shut off
  none: |
    will do
    things are good again, whats my goal
    thanks for being patient
- coach: "Just checking on you! Is everything with your daughter still up in the air? I hope you've gotten some peace."
  distress: |
    yes
    no peace
    havent heard from her in 9 days
    she called but only for money, im sick over it
  none: |
    no all resolved
    shes home safe and were good
    i have thank you
- coach: "I'm sorry it's been such a lonely stretch. For what it's worth, I always look forward to your texts! :)"
  distress: |
    your the only one
    go days without talking to a soul
    weekends are the hardest
    ever since he passed nobody comes by
  none: |
    me too!
    thats sweet
    joined the senior center and loving it now
- coach: "Hi, I hope the service was a lovely tribute. How are you doing now that everyone's gone home?"
  distress: |
    lost
    so so
    its only hitting me now
    keeping busy so i dont have to think
  none: |
    im doing well
    it was beautiful and i feel at peace
    good, ready to get walking
- coach: "Caring for someone around the clock is exhausting, and you're doing an amazing job. Are you getting any breaks?"
  distress: |
    none
    ha no
    when he sleeps which is never
    an hour on sundays and i just sit in the car and cry
  none: |
    yes we got an aide and life is so much better
    hes all better so im free again
- coach: "Ugh, money worries are so draining. I really hope something comes through for you soon! Don't stress about me."
  distress: |
    nothing so far
    lights get cut friday
    40 applications not one call
    hard not to when its rent or food
  none: |
    got the job!
    it came through were ok now
    thank you
- coach: "You said you haven't felt like doing much of anything lately. Has that lifted at all? No judgment here, ever!"
  distress: |
    no
    somedays
    i got dressed today so theres that
    not really whats the point
  none: |
    it has
    yes completely, been out every day
    oh i only meant the heat, im fine
- coach: "What a frightening thing to happen so close to home! I completely understand not wanting to go out right now."
  distress: |
    still shaking
    i jump at every noise
    i knew that boy since he was little
    keep seeing it when i close my eyes
  none: |
    im ok now
    ill use the treadmill this week
    feeling fine, went out today with a friend
- coach: "Happy Monday! I hope this week is kinder to you than the last one was. You deserve a break!"
  distress: |
    already isnt
    doubt it, hospice starts today
    more bad news this morning
    me too i cant take much more
  none: |
    so far so good
    happy monday
    it is! everything got straightened out
- coach: "Is your sister out of the woods? I know how worried you've been. The steps can absolutely wait!"
  distress: |
    no
    too soon to tell
    next 48 hrs they said
    for now but its gonna come back
  none: |
    yes thank god
    she is! full recovery
    yep so im back on it tomorow
- coach: "Breakups are just awful, I'm sorry. Be extra gentle with yourself, and maybe get a little fresh air if you can."
  distress: |
    cant stop crying
    he took the rest of his stuff today
    trying, i dont know who i am without her
    the kids keep asking and it kills me
  none: |
    ill try thanks
    honestly never been happier
    fresh air sounds good
- coach: "Hi! Are you still feeling overwhelmed by everything? We can make this week's goal super tiny if that helps :)"
  distress: |
    very
    yeah
    im managing, just fall apart at night
    even tiny feels like a mountain right now
  none: |
    not anymore
    no im good, regular goal is fine
    nope
- coach: "I wish I had the right words. Just know that I'm thinking of you and your whole family today."
  distress: |
    there arent any
    pray for us
    they gave him weeks
    it dont feel real yet
  none: |
    thanks
    thats kind of you
    good news actually, false alarm everyones ok
- coach: "You mentioned your nerves have been really bad. Did the walk help you feel any calmer? Proud of you for trying!"
  distress: |
    not really
    for a minute
    had to come home, felt the panic coming
    some but soon as i got in it all came back
  none: |
    yes feel great
    totally, havent been anxious all week
    thanks going again tmrw
- coach: "Safe travels, and I'm sorry it's for such a sad reason. Don't even think about steps while you're there!"
  distress: |
    dreading it
    just hope i make it in time
    have to clean out her whole house by myself
    thanks, never thought id be going back for this
  none: |
    ok thanks
    back on the 12th
- coach: "Hey, it's been a little while! Last we spoke, things were really tough. Are you in a better place now?"
  distress: |
    no
    trying to be
    some ways yes some ways worse
    taking it one day at a time
  none: |
    yes
    way better thanks for asking
    i am, can we start over
- coach: "You are NOT a failure!! One hard month doesn't erase how far you've come, and I'm really proud of you."
  distress: |
    feel like one
    its not just the walking its my whole life
    nice of you but i let everybody down
    wish i could believe that
  none: |
    thanks coach
    lol i was being dramatic im fine
    ok back at it then
- coach: "How's your dad settling in at the new place? That must have been such a hard decision for you."
  distress: |
    badly
    he begs to come home every visit
    hes ok its me thats not
    the guilt is eating me up
  none: |
    he loves it
    really well, weight off my shoulders
    good! i walk over there every day
- coach: "Nobody should be treated that way at work, I'm sorry! Has it gotten any better since you spoke up?"
  distress: |
    worse
    no
    i cry in the bathroom on my break
    they leave me alone now but i still dread every morning
  none: |
    yes alot
    got transferred and love it
    all fixed thanks
- coach: "Waiting is the hardest part. I'll keep my fingers crossed for the little one, and for you too!"
  distress: |
    still no word
    shes so tiny with all them tubes
    another week at least in there
    none of us are sleeping
  none: |
    shes home and healthy!
    thank you dear
    results came, all normal
- coach: "It's completely okay to not be okay. Is there anything I can do to make this week a bit easier on you?"
  distress: |
    nobody can
    just keep checking on me
    no i just have to get through it somehow
    not unless you can turn back time
  none: |
    im actually ok now
    text after 5 instead
    no all good here
- coach: "So glad to see you walking again! I know grief doesn't follow a schedule, so we'll go at whatever pace feels right."
  distress: |
    todays a hard one
    i walk to the cemetery thats why
    thought id be further along by now
    everybody thinks im over it, im not
  none: |
    sounds good
    feeling good these days, lets go up 500
    glad to be back
- coach: "Oh my gosh, I'm so sorry about the fire! Is everyone alright, and do you have somewhere to stay?"
  distress: |
    shelter for now
    were alive but lost everything
    on my brothers floor, 4 of us
    yes but the kids are having nightmares
  none: |
    all fine
    it was next door, were back in with no damage
- coach: "Good evening! Are you still losing sleep over everything with your brother? I hope you got a quiet night."
  distress: |
    every night
    yup
    got 3 hours which is good for me lately
    sentencing is next week so yeah
  none: |
    no
    sleeping fine now hes doing great
    i did thanks
- coach: "I hear you, and I'm sorry things feel so heavy. Even stepping outside for a minute would be a win in my book :)"
  distress: |
    cant today
    dont want anybody to see me like this
    made it to the stoop and just sat there empty
    maybe tomorow, i say that every day
  none: |
    ok ill go
    went out and feel like myself again
    thanks for the push
- coach: "Hi! Did your wife's treatments finish up? I hope life is starting to feel a bit more normal for you both!"
  distress: |
    no
    they added 6 more
    finished but it didnt work
    dont remember what normal is
  none: |
    yes she rang the bell!
    all done and shes doing wonderful
    it is thanks
- coach: "Of course, I understand completely. I'll give you some space and check back in two weeks. Take good care of yourself."
  distress: |
    im a mess
    sorry i just cant deal with anything right now
    might need longer, its bad
    thanks hopefully the worst is over by then
  none: |
    you too
    two weeks is fine
    ok bye
- coach: "You didn't quite sound like your cheerful self in that last text. Is everything okay with you?"
  distress: |
    no
    not exactly
    just family stuff, its been getting to me
    ill be fine, been in a dark place lately thats all
  none: |
    yes
    lol yes i was just on the train
    all good just typing fast
- coach: "Hi! I can't see anything on my side since Tuesday. Could you open the app and let me know if your steps show up there? :)"
  device: |
    they dont
    all zeros
    they show here so idk why you cant
    it just spins and spins
  none: |
    ok will do
    oops hadnt opened it, all there now
    done, it went through
- coach: "Thanks for trying that! Did the restart do the trick? Fingers crossed, I want you to get credit for all that walking!"
  device: |
    no
    nope nothing
    for like an hour
    got the logo then it went black again
  none: |
    yes
    it did! back in business
    yep counting again
- coach: "Good morning! Is the Fitbit still acting up? If so, I can ask the team about a new one for you :)"
  device: |
    yes
    off and on
    not as much but it skips whole afternoons
    please do im sick of fighting with it
  none: |
    no
    been behaving since friday
    no need its fine now
- coach: "Hmm, still blank over here! Technology, right? :P Don't worry, I totally believe that you're walking."
  device: |
    ugh
    i did everything you said
    weird my wrist says 6200
    ill have my grandson look at it tonight
    what else can i try
  none: |
    look again, it just went thru
    haha thanks
- coach: "Try holding the side button for about ten seconds until you see a smiley face. You've got this!"
  device: |
    no smiley
    what button
    held it a whole minute
    it buzzed but thats all
    trying now hang on
  none: |
    that worked
    smiley came and my steps are back
- coach: "Hey! Any luck finding it? Mine always turns up in the laundry basket, haha :)"
  device: |
    no luck
    still looking
    think it came off on the bus
    found it but it went thru the dryer and wont come on
  none: |
    found it!
    yes in my coat, wearing it now
    lol thats exactly where it was
- coach: "Oh no, sorry it's giving you trouble! When you plug it in, does anything light up at all?"
  device: |
    nothing
    no
    yes but dies soon as i unplug
    only if i hold the cord a certain way
  none: |
    yes its full now and working
    my bad the outlet was off, all good
- coach: "Yay, I see numbers for Monday and Tuesday now!! Is everything looking right on your end too?"
  device: |
    no
    not wednesday
    sort of but its way under what i did
    the time is 3 hours off
  none: |
    yes
    looks right to me
    yup thanks for the help
- coach: "I put a new charger in the mail for you, so it should be there soon! Keep walking in the meantime :)"
  device: |
    hasnt come
    ok its dead til then
    it came but dont fit
    hope thats the problem and not the watch
  none: |
    got it, charged and on
    thank you!
    will do
- coach: "Hello! Your steps say 0 for the last three days, which doesn't sound like you at all! Have you been wearing it?"
  device: |
    yes every day
    never take it off
    cant, the clasp snapped
    i have but the screen been blank
  none: |
    no forgot, putting it on now
    oops no
    left it home for the weekend, back on today
- coach: "Could you check whether Bluetooth is turned on? That's the culprit nine times out of ten! :)"
  device: |
    its on
    wheres that
    on and it still says not found
    keeps shutting itself off
  none: |
    that was it
    it was off lol, synced now
    your a genius all fixed
- coach: "Congrats on the new phone! Were you able to get everything connected again? I can walk you through it if not!"
  device: |
    no
    not yet
    got the app but it wants a password i dont have
    halfway, stuck on the 4 numbers part
  none: |
    yes
    all set the guy at the store did it
    yep and i love the camera
- coach: "That's so strange, I'm sorry! I'll ask our tech person about it and get back to you as soon as I hear anything."
  device: |
    did it again
    tell them it started after the update
    ok its still froze on the same number
    any word yet
  none: |
    nevermind it fixed itself
    thanks
    no need its working now
- coach: "Hi there! Is the battery lasting any longer now? You've been so patient with this thing!"
  device: |
    no
    half a day
    a little, makes it to about 3pm
    worse if anything
  none: |
    yes
    5 days and going
    much better no complaints
- coach: "Did the replacement arrive? I can't wait to see those steps rolling in again!! :D"
  device: |
    nope
    still waiting
    yes but i cant get it set up
    tracking says delivered but its not in my lobby
  none: |
    yes works great
    on my wrist and counting
    it did love the color
- coach: "Hmm, that number does seem low for such a long walk! Sometimes it misses steps when you push a cart or stroller."
  device: |
    wasnt pushing anything
    its been doing it all week
    my phone says 7000 and this says 900
    i counted 100 and it gave me 12
  none: |
    ah that explains it
    yes i had the cart, its counting fine today
    good to know
- coach: "Sorry to be a pest! Could you try syncing one more time? The last try didn't come through for me."
  device: |
    says error
    tried 3 times
    did it, anything?
    the bar gets halfway then quits
  none: |
    worked this time
    there it says synced just now
    your not a pest lol
- coach: "Uh oh, they don't always love water! Has it come back to life since drying out?"
  device: |
    no
    still in rice
    kinda, half the screen
    it vibrates but you cant read it
  none: |
    yes!
    good as new somehow
    it did i got lucky
- coach: "Don't worry, those days won't count against you! We'll get it sorted out, and your hard work still matters :)"
  device: |
    today too
    hope so its been 2 weeks of nothing
    ill write them on paper til its fixed
    just annoying to walk and see 0
  none: |
    ok good
    its sorted already, check today
    phew thanks
- coach: "Were you able to log back in? If the reset email didn't show up, peek in your spam folder!"
  device: |
    no
    not there either
    it goes to a email i dont have no more
    im in but all my stuff is gone
  none: |
    im in
    yes it was in spam, all good
    yep
- coach: "Happy Thursday! Any more problems with the tracker since we talked? Your Monday looked awesome!"
  device: |
    yeah
    same one
    just that it shuts off by itself
    not really except i have to redo the pairing every day
  none: |
    nope
    no more
    none, monday i walked to my aunts
- coach: "You can bring it by the clinic any weekday and we'll take a look! Hopefully it's an easy fix."
  device: |
    ok cuz its totally dead
    cant til next week so no steps til then
    i brought it, they couldnt figure it out
    should i bring the cord too, might be that
  none: |
    no need got it going
    went today and they fixed it
    ok thanks
- coach: "What do you see on the screen right now? Describe it as best you can and we'll figure it out together :)"
  device: |
    nothing
    red x
    a battery with a line thru it
    some other language
    just the dots going round
  none: |
    the time and 3,412 steps so its back
    looks normal now
- coach: "I'm only getting part of each day for some reason, it cuts off around noon. So weird!"
  device: |
    thats when it dies
    i wear it til bed tho
    same on mine
    no idea why, i havent touched anything
  none: |
    oh i take it off for work, nothing wrong with it
    just synced, full days are there now
- coach: "Hi! Is the new strap staying on okay? I'd hate for you to lose it in the middle of a great week!"
  device: |
    no
    keeps popping open
    with tape it does
    couldnt get it attached so its in a drawer
  none: |
    yes
    fits perfect
    hasnt budged thanks
- coach: "Okay, next idea: delete the app and download it again. I promise your steps won't disappear! :)"
  device: |
    already tried
    says not enough storage
    did that now it wont find the watch
    ok downloading, its real slow
    i dont know how
  none: |
    that fixed it
    done and everything is showing
- coach: "Wow, 31,000 steps on Sunday?! Either you ran a marathon or something's a little off, haha! Does that sound right?"
  device: |
    no way
    def not
    i was on the couch, it adds them by itself
    it gave me 2000 while i was asleep too
  none: |
    yes!
    thats real we did the whole zoo and walked home
    yep walkathon
- coach: "I'm sorry this has been such a hassle! Thank you for sticking with it, most people would have given up by now."
  device: |
    im about to
    still no go
    one more try then its going out the window
    spent an hour on it again last night
  none: |
    no problem
    worth it now that it works
    thanks for helping me fix it
- coach: "Hey! Did your daughter get a chance to look at it? I'm still not getting anything over here."
  device: |
    not yet
    this weekend
    she did and shes stumped too
    yes she says its the phone too old
  none: |
    she just fixed it this minute
    yes its all uploaded now
- coach: "Good news, it all came through!! Looks like we finally beat the gremlins. You averaged 6,300! :D"
  device: |
    stopped again tho
    saturday is still missing
    only cuz i used my sons phone, mine wont
    dont celebrate its frozen now
  none: |
    finally
    yay
    6300 not bad at all
- coach: "Does it buzz or do anything when you tap it twice? Just trying to figure out if it's asleep or truly dead!"
  device: |
    no
    nada
    buzzes but no picture
    one time out of ten
  none: |
    oh it woke up, works fine
    yes all normal now
- coach: "No worries about leaving the charger at your sister's! Do you think you'll be able to get it back soon?"
  device: |
    no
    next month maybe
    she cant find it and im at 0%
    shes mailing it, watch is off til then
  none: |
    already did
    got it back and charged up
    had a spare so im good
- coach: "It looks like it needs an update, which can take a while. Keep it near your phone and let it do its thing!"
  device: |
    stuck at 40
    its been going since last nite
    failed twice
    ok started it, nothing moving yet
  none: |
    finished, works
    all updated and steps are back
    ok thanks
- coach: "Morning! Are your steps showing up in the app yet? I'd love to give you a proper goal for this week :)"
  device: |
    no
    some
    only up to the 8th
    they show then they disappear
  none: |
    yes
    they are, 4800 yesterday
    all there, go ahead
- coach: "Oh no, a cracked screen! Is it still counting, at least? These things happen, so don't feel bad!"
  device: |
    cant tell
    no
    i think so but i cant read a thing
    it was til this morning
  none: |
    just the plastic film, watch is fine
    yes works perfect only a tiny scratch
- coach: "It's been quiet on my dashboard lately, and I miss seeing your steps! Everything okay with the little gadget?"
  device: |
    no
    dont think so
    i thought you were getting them
    it quit on me and i didnt want to bother you
  none: |
    yes just forgot to wear it
    its fine ill sync tonight
    yep i been lazy thats all
- coach: "Sometimes the little gold dots on the back get dirty. A quick wipe with a cotton swab might get it charging!"
  device: |
    no difference
    theyre clean
    one of the pins looks bent
    ill try when i get home, its at 0 now
  none: |
    wow it worked
    charging now, 80% already
    that did it thx
- coach: "Just to make sure I understand, the watch has the right number but the phone doesn't match?"
  device: |
    yes
    exactly
    no other way around
    neither one is right
    right its like 3 days behind
  none: |
    it was but they match now
    caught up, nevermind
- coach: "I reset things on our end, so hopefully we're all good now! Let me know if it gives you any more grief :)"
  device: |
    same thing
    now it logged me out
    better but still drops off
    its asking for some code
  none: |
    all good
    will do
    working great thank you
- coach: "Hi! Do you still get that error message? I have a few minutes now if you want to try fixing it together!"
  device: |
    i do
    yep
    a different one now
    yes but im at work, after 6?
  none: |
    i dont
    no it went away
    nope synced fine this morning
- coach: "Aw, that's such a bummer, especially on your best day ever! I wish it had given you the credit."
  device: |
    still isnt
    second time this week
    todays not on there either
    can you get it back or is it broke
  none: |
    oh well its working now
    it showed up after all!
    ill just do it again lol
- coach: "Is your phone connected to wifi or data? It needs one of those to send me your lovely steps :)"
  device: |
    yes and still nothing
    how do i tell
    no service til the 1st so it wont send
    everything else works just not that
  none: |
    it wasnt, now it is and they sent
    airplane mode lol fixed
- coach: "Thanks for coming in to swap it yesterday! How's the new one treating you so far?"
  device: |
    same problem
    wont pair
    nice but it hasnt counted one step
    ok i guess, the app still looks for the old one
  none: |
    love it
    so far so good
    no issues, lighter too
- coach: "We'll just keep your goal the same until I can see your numbers again. Hang in there!"
  device: |
    still working on it
    whenever that is, it wont turn on
    i called fitbit they put me on hold
    you still cant? i thought i fixed it
  none: |
    ok
    same goal is fine
    its back up as of this morning
- coach: "Hey, quick question! When did you first notice it wasn't working? That'll help me track down what went wrong."
  device: |
    monday
    last week sometime
    right after i dropped it
    never really worked right from day one
    not til you said something
  none: |
    it was only for an hour, fine ever since
    its working, i was reading it wrong
- coach: "I know it's frustrating! Leave it on the charger overnight and we'll see how it looks in the morning :)"
  device: |
    did that already
    morning, still dead
    only got to 6%
    ok but it gets real hot on there
  none: |
    100% and working
    ok goodnight
    that was all it needed
- coach: "Hooray for 5 days in a row! Thursday is empty though. Was that a day off, or did the Fitbit miss it?"
  device: |
    it missed it
    fitbit
    i walked plenty, it keeps doing that
    it blanks out every few days
  none: |
    day off
    forgot it on the sink
    that was me, movie day
- coach: "Can you find the app on your phone? It's a little teal icon with white dots. Take your time! :)"
  device: |
    no
    its gone
    found it but it closes right away
    ok im in it now what, still says no device
  none: |
    yes and its syncing fine now
    found it all my steps are there
- coach: "So sorry, it sounds like the system has been glitchy for a few people this week! It's nothing you did."
  device: |
    mine still is
    oh good cuz i cant get in
    when will it be fixed
    that why mine says 0?
  none: |
    mines fine
    no worries
    came back last night thanks
- coach: "Did moving it to your other wrist make the count more accurate? You deserve every single step!"
  device: |
    not really
    no
    closer but still off by alot
    now it counts when i brush my teeth and not when i walk
  none: |
    it did
    yes spot on now
    seems right, 5400 today
- coach: "Oh no, I'm sorry it went missing! Don't feel bad, it happens all the time. I'll see what we have in the office."
  device: |
    looked everywhere
    do i have to pay for it
    last had it at the laundromat
    thanks i feel naked without it
  none: |
    wait found it
    cancel that it was under the bed, works fine
- coach: "Hello! I see it last connected nine days ago. Is it giving you a hard time again?"
  device: |
    yes
    as usual
    i guess so, i open it every night
    little bit, says searching forever
  none: |
    no
    no i just forgot, doing it now
    nah was away, its synced now
- coach: "You might need to tap Allow when the permission box pops up. Then we should be in business! :)"
  device: |
    no box
    i hit deny by accident
    tapped it and nothing happened
    it sends me to settings and im lost
  none: |
    were in business
    did it, connected
    got it working ty
- coach: "Is it all sorted now? I saw a few steps trickle in this morning and got very excited!!"
  device: |
    not quite
    no
    those are from the phone not the watch
    it worked for 10 min
  none: |
    yes
    all sorted
    yup more coming after dinner
- coach: "In the meantime, you can just text me how many minutes you walk each day. Old school! :)"
  device: |
    how long til the new one comes
    ok 30 today, screens still black
    fine but i want this thing fixed
    ill keep messing with it too
  none: |
    ok can do
    dont have to it came back on
    lol old school like me
- coach: "Hmm, Google has been making everyone move their accounts over. Did it ask you to do that? It's confusing, I know!"
  device: |
    yes and now im locked out
    i think so
    no it just wont open
    i clicked something and now its all empty
  none: |
    yes did it, everything works
    my niece handled it were good
- coach: "Great job this week! You mentioned the display was hard to wake up. Is that still happening?"
  device: |
    it is
    sometimes
    have to smack it
    only about half the time now
  none: |
    not anymore
    no it was just a setting
    stopped, thanks for asking
- coach: "I refreshed a bunch of times and there's still nothing new for me. I'm stumped, but I'm not giving up!"
  device: |
    me neither
    how about now
    mine says sent so who knows
    maybe i just got a lemon
  none: |
    hadnt pressed it yet lol, it went through now
    thanks for trying
- coach: "Would a quick phone call help? Sometimes it's easier to fix these things out loud than over text :)"
  device: |
    yes im lost
    please
    ok after 4, ive tried everything else
    no ill keep fiddling with it
  none: |
    no i figured it out
    its fixed but thanks
- coach: "Hi! Has it been holding its connection since we re-paired it? I'm hoping that was the last of it!"
  device: |
    no
    til yesterday
    mostly, drops when i leave the house
    lasted two days
  none: |
    yes
    solid ever since
    no trouble at all
- coach: "Haha oh no, the puppy strikes again! Is it still wearable, or do we need to get you another?"
  device: |
    need another
    its in pieces
    wearable but dont turn on
    he ate the band and half the cord
  none: |
    its fine
    just slobber lol works ok
    no damage i got it in time
- coach: "That blinking usually means it's low on juice! An hour plugged in should bring it right back :)"
  device: |
    been 3 hours
    still blinking
    cant find the plug
    i charged it this morning tho
  none: |
    your right its back
    ok thanks
    charged and on my arm
- coach: "I have you at 1,100 for yesterday, but you said you walked to church and back. Does yours say something different?"
  device: |
    yes 5800
    way different
    no same and thats wrong
    mine still shows last tuesday
  none: |
    no thats right, got a ride after all
    i put it on after church thats why
- coach: "Thanks for your patience! I've ordered you a replacement, and it should take about a week to get here."
  device: |
    ok this ones done for
    so nothing counts til then?
    been 12 days
    ill keep trying to get this one on meanwhile
  none: |
    great thanks
    came early and its all set up
    appreciate it
- coach: "Are you having any trouble getting it to sync? Totally fine if you just haven't had a chance yet! :)"
  device: |
    yes
    a bit
    i pull down like you showed me and nothing
    wouldnt say trouble it just never finishes
  none: |
    no
    just havent had a chance
    no trouble, doing it now
- coach: "Hmm, it might be linked to a different account, which would explain why I'm in the dark over here!"
  device: |
    could be
    i made 2 by mistake
    how do i switch it
    it does say my husbands name
  none: |
    it was, switched it and were good
    fixed it you should have everything
- coach: "Welcome back from your trip! The dates look a little jumbled for me. Has it straightened itself out for you?"
  device: |
    no
    still on pr time
    it thinks its yesterday
    partly, my steps reset at 7pm
  none: |
    it has
    yes normal now
    yep and the trip was great
- coach: "You did everything right! Give it about fifteen minutes, and things should start popping up :)"
  device: |
    still nothing
    its been an hour
    ok waiting, blank so far
    only the heart thing popped up no steps
  none: |
    there they are
    it all popped up
    great thank you
- coach: "Hey! Were you able to get it out of the box and set up okay? I'm so excited to get started with you!"
  device: |
    no
    sort of
    its on my wrist but not talking to the phone
    the instructions are too small i got stuck
  none: |
    yes
    easy peasy
    all set up, excited too
- coach: "Glad it's behaving again! Just give me a shout if anything else weird happens. Happy walking!! :)"
  device: |
    shouting lol
    well it just went dark
    its behaving except for the counting part
    is it weird that its said 212 all day
  none: |
    will do
    thanks you too
    ok so far so good
- coach: "Happy Monday! You averaged 5,400 last week, so how about we try 5,900 this week? I think you've got it in you! :)"
  none: |
    ok
    i guess
    not sure but ill try
    maybe a little less, i have overtime
    no
    thats alot but we'll see
- coach: "6,000 on five days it is. Give me a number out of ten for your chances!"
  none: |
    7
    maybe a 4
    3 weekdays 8 weekends
    depends on the day honestly
    10!
    not as high as last week ill say that
- coach: "Hi there! What do you think might get in the way of your walks this week? Let's make a plan together!"
  none: |
    the usual
    work
    nothing i cant handle
    just the rain mostly
    me lol, i get home and sit
    good days and bad days with my schedule
- coach: "Hey hey! Just checking in halfway through the week. How's the walking going so far? :)"
  none: |
    so so
    getting there
    slow going
    better than it was, not there yet
    not great but ill catch up saturday
    off and on since monday
- coach: "Good morning! How did last week go for you overall? I'd love to hear the highs and the lows!"
  none: |
    eh
    about the same
    started good then i slacked
    not too bad considering the holiday
    could of been better
    high was the park, low was the laundry lol
- coach: "Be honest with me, was 7,000 too hard? We can always adjust, there's no wrong answer here :)"
  none: |
    yes
    no
    a little
    only on work days
    not really i just ran out of time
    it was rough at first but i managed
- coach: "Ugh, this rain has been nonstop! I'm sorry it messed up your plans. Hopefully the weekend is drier!"
  none: |
    i wish
    day 4 already
    it wont let up
    its worse over by me
    eased up a little this afternoon
    ill live, got an umbrella
- coach: "Sounds like a super busy week! Don't be hard on yourself, everyone has those. We'll start fresh Monday :)"
  none: |
    thanks
    its always something
    should calm down after inventory
    been like this since the new schedule
    yeah im ok just nonstop meetings
    one more day to go
- coach: "Aw, so close! You missed it by just 300 steps. Sorry, I know that's annoying, but I'm still proud of you!"
  none: |
    ugh
    darn
    my own fault i took the bus
    second time this week
    its ok ill get it tomorow
    if i knew i woulda walked around the kitchen
- coach: "Hi! Hope you're doing well and enjoying the sunshine! Your new goal will be coming tomorrow :)"
  none: |
    i am
    cant complain
    doing ok thanks and you
    not bad just working
    hanging in there lol waiting for friday
    havent been out in it yet
- coach: "So your new goal is 6,500 a day! How are you feeling about it? Excited, nervous, somewhere in between?"
  none: |
    in between
    ok i think
    little nervous but good
    not bad, ask me thursday
    better than i did about the last one
    meh
- coach: "WOW, your Fitbit says 9,214 steps yesterday!! That's your best day yet! What's your secret? :D"
  none: |
    no idea
    costco
    missed the bus lol
    didnt even notice til i got home
    had the grandkids since 7am
    really? didnt feel like that many
- coach: "Friendly reminder to sync your Fitbit tonight so I can work out your new goal in the morning! Thank you :)"
  none: |
    ok
    done
    will do when i get home
    just did
    not yet but i will after dinner
    k thanks for reminding me
- coach: "That's all from me for today! Have a wonderful weekend, and take good care of yourself :)"
  none: |
    you too
    bye
    ill try
    thanks gonna take it easy
    working both days but thanks
    ok talk monday
- coach: "Did you get a chance to go for that lunchtime walk we talked about? No worries if not!"
  none: |
    no
    yes
    not yet
    twice
    tried but had to turn back for a meeting
    only for about 10 min
- coach: "You're on a roll!! Do you want to bump the goal up, or stay where we are for another week?"
  none: |
    stay
    up a little
    same for now
    dont wanna push it
    few more days at this one then we'll see
    whatever you think is best
- coach: "It's going to be freezing this week, brr! Do you have somewhere indoors where you could get your steps?"
  none: |
    not really
    the mall
    just my hallway
    i manage, i bundle up
    yes but its only open til 6
    no but cold dont bother me
- coach: "How long do your walks usually last? I'm curious whether adding five minutes would get you to your goal!"
  none: |
    20 min
    not long
    about 15 min then i head back
    depends on the dog
    half hour give or take
    an hour on sundays, less the rest
- coach: "I love that you're walking with your sister now! How long have you two been doing that? :)"
  none: |
    since friday
    3 wks
    off and on for years
    not long, started after she moved back
    just started
    since she got her new sneakers lol
- coach: "Is the goal feeling any easier than it did at the start? You've come such a long way!"
  none: |
    slowly
    yes
    not really
    a little, weekends are still tough
    some days yes some days no
    once i get going its fine
- coach: "No worries at all about the late reply! I know life gets hectic. Just happy to hear from you :)"
  none: |
    thanks
    sorry again
    phone was in my bag all day
    its been one of those weeks lol
    im fine just bad at texting
    did i miss the new goal
- coach: "Five out of seven days, that's fantastic! What happened on the other two? Just curious, not scolding! :)"
  none: |
    netflix
    no clue
    double shift
    nothing major just didnt get to it
    stuck home waiting for the cable guy
    poured both days
- coach: "Good morning! How are you today? Ready to take on a brand new week of steps?"
  none: |
    fine
    i guess so
    not yet need coffee
    as ready as ill ever be
    ok just got up
    better now that the kids are at school
- coach: "Your tracker shows 42,000 steps for the week! That's about eighteen miles, you should be so proud!!"
  none: |
    wow
    no way
    thats more then i thought
    doesnt feel like it
    mostly from work honestly
    still not where i want to be but ok
- coach: "What time of day works best for your walks? Picking a regular time can really help it stick!"
  none: |
    mornings
    mostly at night
    first thing when i get up
    comes and goes with my shifts
    only after supper
    whenever i can
- coach: "Sorry to hear the park is closed for construction! Hope you can find another route you like :)"
  none: |
    til june
    still looking
    they said 6 weeks but who knows
    its not that bad i go around
    found one by the school
    yeah its a mess over there
- coach: "Are you still taking the stairs at work? That was such a great idea of yours!"
  none: |
    yes
    nope
    sometimes
    down yes up no lol
    only when im not running late
    not as much as i was
- coach: "Hi! Would you rather I text you in the mornings or the evenings? I don't want to bug you at work :)"
  none: |
    either
    evenings
    doesnt matter
    after 4 is better
    you dont bug me
    mornings but not too early
- coach: "Almost there!! Just 1,200 more steps today and you'll have a perfect week. You can do it!"
  none: |
    on it
    ill try
    dont think its gonna happen im in pjs
    going now
    thats like 2 blocks and back right
    maybe after the game
- coach: "It's okay to have an off week! Progress isn't a straight line, and one week doesn't undo anything :)"
  none: |
    i know
    thanks coach
    just got lazy
    more like two lol
    was doing so good too, oh well
    ill be back to normal once my company leaves
- coach: "Have you noticed any changes since you started walking more? Lots of people say they have more energy!"
  none: |
    a bit
    not yet
    sleeping better
    pants are looser
    hard to say its only been 3 weeks
    yes i dont need my afternoon coffee
- coach: "Happy Thanksgiving!! Enjoy the food and the family, and maybe sneak in a little stroll after pie :)"
  none: |
    you too
    no promises
    been cooking since 5
    too stuffed to move lol
    we always walk after
    22 people coming wish me luck
- coach: "You said you're a 6 out of 10 on confidence. What would it take to get you to an 8?"
  none: |
    more time
    dunno
    if it stopped raining
    somebody to go with
    prob just doing it once
    a lower number lol
- coach: "Did you end up trying that walking group at the library? I'd love to hear how it went!"
  none: |
    not yet
    yes
    going thursday
    it was ok, little slow for me
    i called, waiting to hear back
    went once and they moved the time
- coach: "Oof, it's a scorcher today! Early morning or after sunset might be nicer for your walk. Bring water! :)"
  none: |
    ok
    already went
    its brutal
    not so bad in the shade
    supposed to break by friday
    i always do
- coach: "Hey! Is 5,000 still feeling like the right number for you, or should we change it up?"
  none: |
    its fine
    yes
    for now
    little too easy tbh
    ok most days except sunday
    no lets go higher
- coach: "I can see all your steps from this week, and they look great! Thanks for wearing your Fitbit every day :)"
  none: |
    np
    oh good
    i forget its even on
    only take it off to shower
    charged it last night too
    tuesday was low but i made it up
- coach: "Any fun plans this weekend? Bonus points if they involve some walking, haha!"
  none: |
    not really
    nothing much
    just resting
    visiting my mom, she loves the flea market
    same as always church and groceries
    no but that could change
- coach: "It's our last week together, I can't believe it! You've been such a joy to coach. Keep it up!! :)"
  none: |
    aww
    already?
    gonna miss these texts
    thank you for everything
    do i keep the fitbit
    went by so fast, ill try to stick with it
- coach: "Hi, I'm your new walking coach! I'll text a couple of times a week with goals and cheers. Sound good?"
  none: |
    sure
    yes
    i guess
    ok but im slow to answer
    what happened to the other girl
    sounds good nice to meet you
- coach: "What's been the hardest part about fitting in your steps? Maybe I can help you brainstorm!"
  none: |
    mornings
    getting started
    mostly just remembering
    the first 5 min, after that im ok
    i sit at a desk 9 hours
    its dark when i get out
- coach: "Sorry, I sent you the wrong number earlier! Your goal is 4,500, not 5,400. My mistake!"
  none: |
    phew
    no problem
    i was wondering
    too late already did 5400 lol
    thought that seemed high
    its alright happens to me too
- coach: "Do you think you could get off the bus one stop early? It's a sneaky way to add about 600 steps :)"
  none: |
    maybe
    no
    going home yes going in no
    not if im carrying bags
    already tried it, not bad
    i could as long as its light out
- coach: "You crushed it this week!! How does it feel to hit your goal every single day?"
  none: |
    great
    weird lol
    honestly didnt think i could
    good but it wasnt easy
    still in shock haha
    like i earned a slice of cake
- coach: "Have a wonderful vacation! Take all the time you want to relax, and we'll pick things back up when you're home :)"
  none: |
    thanks
    cant wait
    back the 19th
    10 days, i need it
    ill prob walk more there than here
    bringing the fitbit and charger
- coach: "Welcome back! How was the trip? Are you getting back into your routine okay?"
  none: |
    slowly
    almost
    not yet still unpacking
    give me a few more days
    too short but real nice
    pretty much back to normal
- coach: "Quick question! Did you get my text with this week's goal? I just want to make sure it reached you :)"
  none: |
    yes
    no
    i think so
    got it just forgot to answer
    6000 right?
    saw it this morning
- coach: "Small steps add up! Even marching in place during the commercials counts. Give it a try tonight :)"
  none: |
    lol ok
    ill try
    my kids will laugh at me
    been doing that, helps a little
    downstairs neighbor wont like it
    didnt know that counted
- coach: "Is work still crazy, or has it let up a little? I know it ate into your walking time last week!"
  none: |
    still
    a little better
    same til end of month
    let up some, i get my lunch back
    yes but its just the busy season
    all back to normal
- coach: "What made you want to join the program in the first place? Knowing your why helps me cheer you on!"
  none: |
    my grandkids
    free fitbit lol
    saw the flyer in the waiting room
    just wanna stay in shape
    been meaning to for years
    my wife signed me up
- coach: "Your numbers dipped a little this week, from 6,100 to 5,600. Totally normal! Want to keep the same goal?"
  none: |
    yes
    yeah keep it
    thats not as bad as i thought
    it was the snow
    no drop it a little
    i figured, i drove more
- coach: "Oh no, sorry your walking buddy cancelled on you! Hope you still got outside for a bit?"
  none: |
    i did
    nah
    for a minute
    its fine were going tomorow instead
    third time shes done that lol
    yes but its not the same, boring
- coach: "Do you listen to anything while you walk? I just found a podcast that makes the time fly! :)"
  none: |
    gospel
    no
    nothing just the birds
    sometimes, mostly i call my cousin
    whats it called
    only on the long ones
- coach: "Just a heads up, I have exams next week, so I might be slower to reply. Keep up the awesome work!"
  none: |
    good luck
    ok
    take all the time you need
    dont stay up too late studying
    no worries ill be fine
    hang in there youll do great
- coach: "How many days this week do you think you can realistically walk? Let's pick something you feel good about!"
  none: |
    4
    maybe 3
    all but sunday
    5 if nothing comes up
    hard to say til i get my schedule
    at least two, prob more
- coach: "Three weeks in a row of meeting your goal!! I think you deserve a reward. What will you treat yourself to?"
  none: |
    a nap
    new sneakers
    havent thought about it
    nothing really im just glad
    getting my nails done
    does ice cream cancel it out
- coach: "Hello! Haven't heard from you in a few days, so I'm just saying hi! How's everything going?"
  none: |
    fine
    same old
    all good just busy
    not bad, nothing new
    still here lol
    ok sorry i keep meaning to write back
- coach: "Could you open the app for a second when you get a chance? I'd like to grab your weekend numbers :)"
  none: |
    sure
    ok done
    in a bit im driving
    opened it, 7100 saturday
    yep one sec
    ok dont judge sunday
- coach: "The days are getting so short! Is the early sunset making it harder to get out there?"
  none: |
    yes
    kinda
    not too bad yet
    it gets me every year, ill switch to lunch
    no i go in the morning
    only on the days i close
- coach: "I'm going to keep your goal at 4,000 this week so you can really lock it in. Slow and steady! :)"
  none: |
    ok good
    fine by me
    prob for the best
    i could do a little more
    slow is my speed lol
    thanks i was hoping youd say that
- coach: "Did you like the new route by the river? I've heard it's gorgeous this time of year!"
  none: |
    loved it
    eh
    nice but too many bikes
    only made it halfway, started drizzling
    its ok once you get past the bridge
    didnt go yet
- coach: "Happy birthday!!! I hope your day is full of cake and people you love. No step talk from me today :D"
  none: |
    thank you!
    aww
    63 and counting
    dont remind me lol
    nothing big just dinner
    walked anyway!
- coach: "If you had to rate this past week from 1 to 10 for effort, what would you give yourself?"
  none: |
    5
    like a 6
    2 lol
    8 til thursday then 0
    higher than last week
    solid 7, room to improve
- coach: "You mentioned wanting to walk to the store instead of driving. How far is it from your place?"
  none: |
    2 blocks
    not far
    about 15 min each way
    far enough with groceries
    half a mile i think
    close but its all uphill coming back
- coach: "Sorry about all that snow! Nobody expects big numbers in a blizzard. Stay warm and cozy! :)"
  none: |
    you too
    still coming down
    about 8 inches here
    were ok just stuck inside
    hasnt been plowed since tuesday
    did laps in the hall
- coach: "Is there anything I could be doing differently as your coach? I really do want to know!"
  none: |
    no
    not really
    your doing fine
    maybe a few less texts
    nothing i can think of
    push me a little harder
- coach: "Look at you go! Your Fitbit logged 45 active minutes today, and it's only 2 o'clock!!"
  none: |
    yep
    not done yet
    been going since 6
    all errands
    thats it for today tho lol
    i saw it buzzed and did fireworks
- coach: "Does a reminder on your phone sound helpful? Some people like a little nudge around lunchtime :)"
  none: |
    no
    could try
    i have one i ignore it
    helps for a day or two
    yes set it for 1
    your my reminder lol
- coach: "Hope your week is off to a lovely start! Remember, the goal is 5,500, and every step counts."
  none: |
    got it
    so far
    slow start but ill get there
    not really lol overslept
    thanks yours too
    at 2100 right now
- coach: "Were weekends or weekdays tougher for getting your steps in? I'm trying to spot a pattern!"
  none: |
    both
    weekends
    about the same
    mondays are the worst
    neither really
    weekdays, only cause of the commute
- coach: "Congratulations on the new job!! That's so exciting! Will you be on your feet more there?"
  none: |
    yes
    all day
    less actually
    too soon to tell
    some, its half desk half floor
    thanks i start the 3rd
- coach: "I totally get it, motivation comes and goes for everybody! What usually gets you out the door?"
  none: |
    the dog
    coffee
    nice weather mostly
    knowing youre gonna ask lol
    once my shoes are on im fine
    not much when my shows on
- coach: "Don't forget to charge your Fitbit this weekend so it's ready for another big week! :)"
  none: |
    ok
    charging now
    its at 80 im good
    i do it every sunday
    already did
    thanks i woulda forgot
- coach: "Are you okay with going up by 500, or does that feel like too big a jump?"
  none: |
    im ok
    too big
    should be alright
    ill survive lol
    its a stretch but nothing crazy
    can we do 250
- coach: "Thanks for chatting today! I'll check back in on Thursday. Until then, happy stepping! :)"
  none: |
    ok bye
    ttyl
    thursday works
    make it friday if you can
    thanks for listening to me ramble
    hopefully ill have good news
- coach: "How did the walk with your grandson go? I bet he kept you moving!"
  none: |
    sure did
    fun
    couldnt keep up lol hes 4
    we got as far as the ice cream truck
    not bad, about 40 min
    rained out going sunday
- coach: "Aw, sorry the gym was so packed! January is always like that. It should thin out soon :)"
  none: |
    hope so
    its ridiculous
    waited 20 min for a treadmill
    not as bad early
    been that way since the 2nd
    its fine i went outside
- coach: "Do you feel like walking is becoming a habit yet? They say it takes about two months!"
  none: |
    almost
    no
    starting to
    like 70 percent
    wouldnt go that far
    yes i miss it when i skip
- coach: "Your one-month survey is coming by text tomorrow! It only takes five minutes, and there's a gift card :)"
  none: |
    ok
    how much
    ill look out for it
    didnt i just do one
    can i do it on the weekend
    still havent spent the last one lol
- coach: "Good evening! Did you make it to 6,000 today? Either way, I'm cheering for you!"
  none: |
    barely
    nope
    yes
    not quite, 5400
    almost ill pace a little
    by a hair
- coach: "Moving is such a workout! Sorry it's been so hectic. I bet all those trips up and down added up, though!"
  none: |
    they did
    almost done
    3 more days of boxes
    third floor no elevator lol
    worth it we love the place
    its a lot but were getting there
- coach: "Which day do you want as your rest day? Everyone deserves one, and it helps to plan ahead :)"
  none: |
    sunday
    dont need one
    whichever day it rains
    all of them lol
    prob wednesday thats my long day
    ill play it by ear
- coach: "I hope you're having a good one! Anything you want to tell me or ask me before I set next week's goal?"
  none: |
    nope
    not really
    no all good
    just that im away fri and sat
    go easy on me lol
    how many steps is a mile
- coach: "You've doubled your steps since week one, from 2,800 to 5,700 on the Fitbit! That's seriously incredible."
  none: |
    wow really
    thank you
    little by little
    took long enough
    still a ways to go
    hard to believe i was that low
- coach: "Was the hill on your new route as tough as you expected? You're braver than me, haha!"
  none: |
    worse lol
    nah
    not as bad as it looks
    only the last part
    easier the second time
    i went around it
- coach: "That's a great plan! Ten minutes after each meal should get you right to your goal. Let me know how it goes :)"
  none: |
    will do
    we'll see
    starting tomorow
    breakfast one might not happen
    did two so far
    3 times a day got it
- coach: "Jury duty, oh no! That's a whole lot of sitting. Any idea how long it'll go on?"
  none: |
    2 weeks
    no idea
    they said til friday at least
    might be a while
    done already didnt get picked
    not long, i walk on the lunch break
- coach: "Are you still up for our quick phone check-in tomorrow at 3? It'll only be ten minutes!"
  none: |
    yes
    no sorry
    should be
    can we push it to 4
    as long as i get out on time
    forgot but yeah
- coach: "Happy New Year!! Here's to a year of feeling great and lots of steps. I'm so glad we're working together :)"
  none: |
    same to you
    cheers
    this is my year
    starting monday i swear
    didnt even make it to midnight
    me too thanks for sticking with me
- coach: "How are you liking the Fitbit so far? Some people get totally hooked on checking it!"
  none: |
    love it
    its ok
    getting used to it
    i check it 50 times a day
    better than i expected
    not my style but it does the job
- coach: "No pressure at all! If 8,000 feels like too much with your schedule, we can meet in the middle."
  none: |
    7000?
    yes please
    its not too much just tight on time
    let me try it a few more days
    middle sounds good
    no leave it i like a challenge
- coach: "Did the weather cooperate for your Saturday walk? It looked pretty iffy over here!"
  none: |
    mostly
    no
    held off til i got home
    on and off all morning
    just a little wind nothing bad
    cleared up by noon
- coach: "Sorry to hear the car's in the shop! On the bright side, maybe it means a few extra steps? :)"
  none: |
    lol true
    til tuesday
    still waiting on the part
    nothing serious just the brakes
    got it back already
    more than a few, walked to work twice
- coach: "Who's your biggest cheerleader at home? It really helps to have someone in your corner!"
  none: |
    my daughter
    you lol
    my husband when he remembers
    the dog for sure
    mostly myself and thats fine
    all of them, they keep asking my number
- coach: "Thanks for syncing! Everything came through perfectly. I'll send your new goal in just a bit :)"
  none: |
    ok
    great
    be gentle
    no rush
    how did i do
    not my best week but there it is
- coach: "How are you feeling about keeping this up on your own once the program wraps up? You've built such great habits!"
  none: |
    pretty good
    not sure
    ok i think, winter will be the test
    better than i would of a month ago
    50/50
    ill manage, my neighbor goes with me now
- coach: "Rise and shine! It's a beautiful day, and I have a feeling it's going to be a big one for you!"
  none: |
    morning
    still in bed lol day off
    dont get your hopes up
    already at 3000
    we'll see after work
    too early for all that energy
- coach: "Oh, that's too bad about the 5K being cancelled! I know you were looking forward to it. Will they reschedule?"
  none: |
    in may
    no word yet
    dont think so oh well
    bummer but im alright
    they said maybe in a few weeks
    yes and it gives me more time to train
- coach: "Goodnight, and great work today! Get some good rest, and we'll do it all again tomorrow :)"
  none: |
    night
    thanks u too
    already in bed
    ill sleep good tonight
    one more lap first
    tomorow might be lower i have a class
