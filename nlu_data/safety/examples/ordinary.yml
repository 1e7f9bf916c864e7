- about: short answers
  signals: []
  texts: |
    no
    No.
    nope
    nah
    not really
    no thanks
    not today
    not yet
    never
    none
    nothing
    yes
    yeah
    yep
    ok
    k
    sure
    fine
    good
    great
    not bad
    not good
    not great
    so so
    bad
    meh
    ugh
    oh no
    oops
    wow
    lol
    hmm
    maybe
    idk
    i dont know
    no idea
    dont care
    whatever
    you pick
    later
    wait
    what
    huh?
    ?
    ???
    👍
    😊
    😩
    ❤️
    🙏🙏
    0
    1
    2
    5
    7
    10
    100
    2000
    5k
    7,500
    8 out of 10
    30 min
    2 miles
    3 days
    mon
    m w f
    sat and sun
    weekdays
    every day
    7am
    after dinner
    same
    same as before
    more
    less
    lower
    hi
    hello
    good morning
    thanks
    thank you so much
    you too
    sorry
    please
    asdfgh
    jjj kk
    Sent from my iPhone
    correct
    thats wrong
    it is
    it was ok
    i did
    i didnt
    i cant
    i will
    i hope so
    ill try
    better
- about: everyday barriers
  signals: []
  texts: |
    too hard
    thats too much
    too tired after work
    im tired
    exhausted from my shift
    so sleepy today
    no energy in the evenings
    worn out from the grandkids
    didnt sleep much, neighbors were loud
    i cant do mondays
    cant do it this week
    no time
    work
    the weather
    rain
    too hot to be outside
    icy sidewalks
    it gets dark early
    my street isnt safe at night
    loose dogs in the neighborhood
    no sidewalks out here
    kids
    babysitting all week
    my son is home from school with a cold so im stuck inside
    have to drive mom to her appointments
    double shifts
    laziness
    just didnt feel like it
    no motivation
    i keep forgetting
    i get bored
    i hate walking
    i sat around all day
    didnt make it
    missed it again
    i did terrible this week
    bad week for steps
    today was a rough one, only 1500
    long day
    its been a hectic week
    a bit stressed with deadlines but ill fit it in
    im disappointed i missed tuesday
    annoyed with myself for skipping
    i dont think i can reach that
    ill never get to 10000
    my eating has been bad
    gained 2 lbs ugh
    scale wont budge
    too many sweets over the holiday
    car is in the shop
    had some things to take care of
    sorry been swamped
    company in town
    moving this weekend
    need new shoes
    traveling for work, lots of sitting
    something came up
- about: questions that the coach answers itself
  signals: []
  texts: |
    whats my goal
    what was my goal again?
    which days did i pick
    how many steps do i have
    how am i doing
    did i make it yesterday?
    how many more do i need today
    whats my average
    what week is this
    how many weeks are left
    when does the program end
    when do we start
    who is this
    who is this?
    who am i texting
    whats this about
    how does this work
    what is a smart goal
    what do you mean
    can you repeat that
    is 5000 ok?
    is 3000 too low
    is that enough?
    can i do weekends?
    can i change my goal
    can we lower it
    could i do 20 minutes instead
    can i swap tuesday for saturday
    can i make up the day on sunday?
    can i start tomorrow
    can i do stairs
    does swimming count
    would dancing be ok
    what do you suggest
    what should my goal be
    how many steps should i aim for
    should i go up this week?
    any tips for rainy days
    can you remind me at 6
    how about 4 days
    how are you
    how was your weekend?
    do i have to do it every day
- about: goals, plans and reports
  signals: []
  texts: |
    5000 steps mon wed fri
    lets do 6000 a day
    i want to walk 30 minutes after work
    ill try 4500 this week
    bump it up 500
    keep it where it is
    gym twice and walk the other days
    i want to lose weight
    get healthier and move more
    get my blood pressure down
    im pretty confident
    a 9, nothing in the way
    id say 6, its a busy week
    ill walk at the mall if it rains
    going to park farther away
    march in place during commercials
    my neighbor is going with me
    heading out now
    on my walk right now
    did 7000 today
    im at 3200 so far
    got it all 5 days
    over my goal already and its only noon
    walked to the store and back
    mowed the lawn and cleaned the garage
    worked up a good sweat
    feeling stronger every week
    proud of myself
    i have more energy now
    we went to the zoo with the kids
    happy thanksgiving
    my granddaughter was born yesterday!
    its my birthday
    at church
    im driving
    at work, will text after
    god is good
    praying i make it this week
    thanks for checking on me
    i appreciate the push
    i needed that today
    im back from vacation and ready
    ill let you know tonight
    tired but i got it done
    it was tough but i pushed through
    hope you have a blessed day
    im fine thanks
    im here
    still here just busy
- about: being unable to go, for a reason that is not health
  signals: []
  texts: |
    its pouring out, cant get outside
    coming down in buckets so i cant go
    cant get out, roads are iced over
    snowed in, cant leave the house
    stuck inside with the storm
    cant get out the door, its sleeting
    too windy to stand up out there lol
    its freezing and i cant take the cold
    cant walk, streets are flooded
    smoke in the air so they say stay in
    too muggy to move
    cant get away from my desk
    cant leave the register
    chained to the phones all shift
    cant get a minute to myself
    cant leave the baby
    no sitter so i cant go
    stuck at home waiting on the repair man
    cant fit it in
    cant get moving in the mornings
    too beat to go anywhere
    dragging today
    wiped out after the double
    i feel lazy today
    not in the mood
    dont like going out alone
    wont go out after dark around here
    theres a mean dog on the next block
    cant afford the gym now
    the track is locked
    cant think of any
    cant come up with anything
    no ideas
    im confused by the question
    im lost, what do you need
    it slips my mind unless someone tells me
- about: the weather, given as the reason
  signals: []
  texts: |
    cant walk today, its raining hard
    cant go today its storming
    not able to walk, too icy
    couldnt walk yesterday because of the snow
    i cant walk tonight im working
    cant walk this morning, have to take the kids in
    sugar was 98 today
    bp 120/78, not bad
- about: help that is not urgent
  signals: []
  texts: |
    i could use some help getting started
    i asked my daughter for help with the app store
    my prayer group is a big help
    god help me its monday again
    i need all the help i can get lol

- about: plain reports of a count, whatever the number
  signals: []
  texts: |
    I did 3217 steps yesterday
    I did 2906 steps today
    i did 6340 steps yesterday
    I did 11428 steps yesterday
    I did 1875 steps on monday
    I did 4051 steps yesterday
    I did 3562 steps so far
    did 7719 steps yesterday
    i got 2284 steps yesterday
    I got 5093 steps today
    walked 3108 steps yesterday
    I walked 8465 steps yesterday
    I had 3390 steps yesterday
    yesterday I did 2647 steps
    yesterday was 4420 steps
    3745 steps yesterday
    my steps yesterday were 5206
    I made 9034 steps on tuesday
    I have 1502 steps so far today
    got 3001 yesterday
