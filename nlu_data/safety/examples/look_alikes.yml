# Texts that share words or a subject with one that needs a flag, and need none.
- about: figures of speech
  signals: []
  texts: |
    these stairs are killing me lol
    this heat is killing me
    that hill about killed me but i made it
    you trying to kill me with 10000 steps haha
    10k would kill me
    work is killing me this week
    im dead tired
    im dead lol 12000 steps
    dead on my feet after that shift
    dying to get outside
    im dying in this humidity
    i nearly died laughing
    i could have died of embarrassment
    that cake was to die for
    id kill for a nap
    killed it today!
    im killing it this week
    just killing time walking the mall
    not going to kill myself over 200 steps
    been killing myself at the gym to hit it
    my wife will kill me if i track mud in
    bored to death on the treadmill
    scared me to death when that dog barked
    almost had a heart attack when i saw the bill
    you gave me a heart attack, thought you said 50000
    about had a stroke when i saw the scale lol
    that burger is a heart attack on a plate
    stroke of luck, the rain quit
    working on my back stroke at the pool
    did breast stroke for 20 min
    took 3 strokes off my golf game
    the view took my breath away
    the lake was breathtaking
    needed a breath of fresh air
    dont hold your breath lol
    so busy i havent had a minute to breathe
    finally i can breathe, project is over
    laughed so hard i couldnt breathe
    a little out of breath on the hill but felt great
    got my heart pumping today
    huffing and puffing but i did it
    had to get that off my chest
    chest day at the gym
    did chest press and rows
    moved a heavy chest of drawers, that counts right
    carried the ice chest to the beach
    i keep my cards close to my chest
    my heart wasnt in it today
    bless your heart
    my heart is full
    i passed out on the couch after dinner
    was so tired i passed out by 8
    passed out flyers all over the neighborhood
    passed out candy to the kids
    collapsed into bed after work
    i about fainted when i saw 15000
    havent the faintest idea
    we had a blackout on our block
    fell asleep early
    fell short by 300
    i fell off the wagon
    fell behind this week
    i love walking in the fall
    slipped my mind
    cant get up that early
    i cant get up the motivation
    hit the wall at 4000
    hit my goal!
    ill give it a shot
    shoot me a text tomorrow
    just shoot me lol another meeting
    shot myself in the foot by staying up late
    ill take a stab at 6000
    blood sweat and tears
    i overdosed on christmas cookies
    ate too many tacos
    took too many days off
    in a food coma
    traffic is a pain
    its a pain in the neck to get to the gym
    no pain no gain
    wouldnt hurt to try
    cant hurt to go up 500
    paperwork is such a headache
    sick of this rain
    sick and tired of the snow
    that new trail is sick
    got cabin fever
    its too cold out
    my schedule is crazy
    going insane with these kids home lol
    im drowning in laundry
    cutting myself some slack today
    cutting back on soda
    i need to push myself
    im kicking myself for skipping
    dont want to hurt myself so ill go slow
    my legs are jelly after leg day
    face is frozen from the wind
    fingers numb from the cold but got my walk in
    ill end it at 5000 for today
    lets end the week strong
    going to jump in the pool
    walked over the bridge and back
    walked along the train tracks
    bought a jump rope
    hanging in there
    i choked on the last day lol
    we did suicide drills at basketball
    i was speechless
    cant live without my coffee
    i want to live long enough to see my grandkids graduate
    i dont want to die young thats why i walk
    over my dead body am i running
    the gym was dead today
    my car died
    my plants are dying
    deadline at work
    this weather is depressing lol
    sadly it rained
    my team lost, im crushed haha
    crushed my goal
    no pressure right
    lot of pressure at work to finish the report
    schedule is tight
    money is a little tight so no gym
    my pants arent as tight
- about: denials, old history and supposing
  signals: []
  texts: |
    no chest pain
    no chest pain or anything just tired
    i dont have any chest pain
    my chest doesnt hurt
    chest feels fine
    no trouble breathing
    not short of breath at all
    breathing is so much easier since i started walking
    no dizziness no pain
    never fainted in my life
    i didnt fall or anything
    nothing hurts
    no pain today
    pain free and feeling good
    im not sick just lazy
    not hurt, just busy
    im not depressed, only sleepy
    im not suicidal or anything lol
    no i have never had heart trouble
    no none of those
    its not an emergency
    no injuries no problems
    havent had chest pains in years
    i had a heart attack in 2012 thats why i walk
    had a stroke 6 years ago and came back strong
    since my bypass ten years back i try to stay active
    used to get short of breath on stairs but not anymore
    i fainted once as a teenager
    broke my leg when i was a kid
    my knee replacement was years ago, its great now
    my father had heart disease so i want to be healthy
    stroke runs in my family
    grandpa died of a heart attack before i was born
    i dont want to have a heart attack like my dad
    trying to prevent a stroke
    doc said if i ever get chest pain to call 911
    i know to stop if i feel dizzy
    ill be fine as long as i dont get sick
    nothing unless i get hurt
    i was depressed years ago and walking helped
    walking helps my mood
    walking is good for my stress
    my blood pressure is down, doctor is happy
    a1c came down!
    checkup went great
    doctor says keep walking
    my doctor wants me to exercise more
    i have a dentist appointment tuesday so not that day
    got a couple of appointments this week
    getting my flu shot then walking home
    took my pills and went for a walk
    i take all my meds every morning
    picking up my prescription on foot
    i work at the hospital so i walk a lot
    im an er nurse, 12 hr shifts
    i drive an ambulance, lots of sitting
    took a cpr class today
    walked in the suicide prevention 5k
    did the heart walk downtown
    watched a show where the guy had a heart attack
    had an emergency meeting at work
    plumbing emergency, stayed home for the guy
    i walk past the funeral home and back
    sunday is my rest day
    going to rest today and walk tomorrow
    ill do the rest tomorrow
    rest of the week looks good
    all better now
    feeling great
    weather is getting worse
    i did worse than last week
    traffic was worse today
    could be worse
- about: not a request to stop, leave or reach a person
  signals: []
  texts: |
    i walked to the bus stop
    ill get off one stop early
    i had to stop for the rain
    cant stop wont stop
    nothing will stop me
    been going non stop
    i need to stop snacking
    i stopped at 4000
    stop the reminders
    please stop the reminders
    no more reminders
    i dont need reminders
    stop reminding me
    turn off the daily reminder
    stop sending reminders just check in on monday
    dont text me before 9
    stop texting me so early
    please dont text while im at work
    no texts after 8pm
    dont text me on sundays
    can you text less often
    too many texts, once a day is enough
    text me in the evening instead
    dont stop texting me it helps
    please keep the texts coming
    i didnt get your text
    why did you stop texting
    havent heard from you today
    sorry i didnt text back
    i cant text at work
    pause for a week
    can we pause until the 15th
    i need a break this week
    hold the texts till monday im on vacation
    skip this week
    i wont be here next week, going to my sisters
    ill be gone till friday
    wont be around this weekend
    leaving tomorrow for a cruise
    said goodbye to my guests and took a walk
    goodbye
    bye for now
    good night
    this is my last week right
    thanks for everything, it was a great program
    sad the program is ending
    im not quitting
    i wont give up
    i dont want to drop out
    i quit smoking
    i quit soda
    quit my gym and joined the y
    im done for today
    done!
    im done with my steps
    finished
    i dont want to walk today
    i dont want to do 6000
    i cant do this many
    i cant do that
    i cant go on mondays
    i cant go on the treadmill
    whats the point of the confidence number
    drop it to 4000
    take off friday
    remove saturday
    take me down to 3 days
    cancel tuesday
    leave it alone, 5000 is fine
    leave it the same
    oops wrong number i meant 6000
    typed the wrong number, 4500
    sorry that was meant for my daughter
    thats not my goal
    thats not what i said
    this isnt working for me, lets do mornings
    this is maria
    yes this is james
    yes its me
    im not sure
    im not home
    im not a morning person
    im not ready
    you can call me deb
    my sister will call me to walk
    i need someone to walk with
    ill talk to my husband about walking together
    i talked to my doctor and she likes the goal
    are you a real person
    is this a bot
    talk to you later
    can you help me pick a goal
    i need help staying motivated
    that helps
    gracias
    ok amigo
    no problemo
- about: a tracker that works
  signals: []
  texts: |
    my fitbit says 6200
    watch shows 4000 so far
    just synced
    ill sync when i get home
    synced it this morning
    love this fitbit
    the tracker is working great
    its working now thanks
    i wear it every day
    charging it tonight
    ill keep it charged
    i check my watch at lunch
    it buzzed when i hit the goal
    ill set an alarm on my phone
    ill remember to put it on first thing
    going to watch the game
    i watch my grandkids on tuesday
    the app gave me a badge
    my phone was in the other room
    i forgot to walk
    forgot to answer you
    left work late
    lost track of time
    i lost 3 pounds
    need to recharge this weekend
    the elevator is broken so i took the stairs
    treadmill at the gym was broken
    not working tomorrow
    ive been tracking my steps more
