# Patient texts by what they do (`Move`, in bot/language/activation/labels.py, which gives each its CICS type).
- move: plan
  level: 1
  texts: |
    ill go right after dinner tonight
    im going to get out there before it gets hot
    starting today, no excuses
    yes i will get it done
    will do, heading out in ten
    ok im on it
    about to lace up
    im going to try my hardest to hit it
    i will make it happen this week
    gonna take the dog around twice instead of once
    if it storms ill do laps in the hallway
    when its too cold ill use the mall
    ill use my lunch half hour to walk the lot
    going to get off the bus two stops early
    i can split it, half in the morning half at night
    my sister and i are going to the track tomorrow
    i set an alarm so i remember
    i put my shoes in the car so i have no excuse
    ill take the long way to the copier
    plan is stairs at work and a loop after supper
    missed yesterday so ill add saturday
    behind today but ill finish it after my shift
    its raining but im going anyway
    busy week but ill squeeze it in
    only at 2000 now, ill get the rest tonight
    i want to raise it to 6500
    lets bump it up, im ready for more
    time to go higher
    i think i can handle another 1000
    i want to add a day
    id like to challenge myself with 8000
    going for 7000 this time and maybe more
    i want to work my way up to 10k by summer
    id rather keep 4000 and really nail it this week
    going to ease to 3500 so i can stay consistent while work is nuts
    this week i will walk monday to thursday and do 5500 each day
    i am going to start swimming too
    thinking of joining a line dance class
    signed up for water aerobics
    might check out that new trail by the river
    im cutting out soda too
    going to cook at home and walk after meals
    im not giving up
    back at it tomorrow
    today is a new day, ill get it
    thanks! going out now
    thank you, i will keep it up
    morning! walking to work today
    thanks for the nudge, ill do it this afternoon
    ok ill start tonight
    YES I AM GOING TO DO MY WALK AFTER CHURCH
    i will do it later when i finish the work
    today i go to walk with my daughter
    im working on it
    im trying to move more every hour
    ill keep pushing
    we have the fair this weekend so ill get plenty of walking in
    on vacation but ill use the hotel gym
    ill put the watch by my keys so i dont leave without it
    knee is touchy so ill do the bike and keep moving
    ill do chair exercises on the bad days
    march in place while i watch my shows
    go early before the heat
    walk inside at the big store
    ask my neighbor to come with me
    i could pace while im on calls
    keep doing what im doing, evening walks
    should get there by tonight, one more lap to go
    let me try for an extra ten minutes
    my aim is to beat last week
- move: success
  level: 1
  texts: |
    did it!
    made my goal
    hit 6000 before lunch
    got 7240 today
    im at 3800 already
    almost there, 400 to go
    just got back from my walk
    out walking right now
    doing it now
    done for today, 35 minutes
    finished all four days
    i went over every day this week
    walked to the market and back, about 2 miles
    took the stairs all week
    we walked all over downtown saturday
    lots of steps at the zoo with the kids
    was on my feet all day cleaning, got a ton
    played tag with the grandkids and racked them up
    cut the grass and that did it
    went to the gym twice
    ive been walking every night
    been keeping at it
    i have been getting more than 5000 most days
    yes i got them in yesterday
    yep met it
    it was hard but i finished
    didnt feel like it but went anyway
    tired but got my steps
    it poured so i did it in the basement
    missed monday but made it up wednesday
    not quite the goal but more than last week
    new record for me
    first time ever over 10k
    down 4 pounds
    my clothes are looser
    i have more energy these days
    stairs are getting easier
    sleeping better since i started
    my sugar numbers are improving
    its becoming a habit
    going good so far
    this week is going really well
    on track
    4000 is getting easy
    remembered to go every day this time
    GOT MY STEPS IN PRAISE GOD
    i walk 40 minute today
    good morning, already did my laps
    thanks, i worked hard for it
    watch was off but i know i did the whole route
    i parked far and walked on both breaks
    yes ive been busy moving all day
    i move a lot more than i used to
- move: confidence
  level: 1
  texts: |
    im proud of myself
    so proud i stuck with it
    i feel great about this week
    i know i can do it
    i got this
    im very confident
    10, nothing is going to stop me
    a 9, i feel good about it
    im sure ill make it
    no problem, thats doable for me
    nothing in my way, im determined
    i believe in myself
    feeling motivated
    im excited to keep going
    cant wait for next weeks goal
    ready for a new week, bring it on
    woohoo go me
    yay!! cant believe i did that
    i surprised myself
    never thought i could walk this much
    feels good to reach it
    im happy with how im doing
    i really enjoy my walks now
    this program is helping me a lot
    these texts keep me going
    you have really motivated me
    having a goal makes me get up and move
    i feel like a new person
    im stronger than i thought
    today is going to be a good one
    feeling strong today
    patting myself on the back
    I AM DOING GREAT
    im glad i signed up
    i love seeing the numbers go up
    easy, i can do that
- move: analysis
  level: 1
  texts: |
    i noticed i do better when i go in the morning
    i figured out that if i sit down after work im done, so i go first
    the days i miss are the days i skip lunch break, so ill protect that
    i think the trick is having someone to go with
    turns out short walks add up easier for me than one long one
    my problem is weekends have no routine, i need a set time
    realized i get most of my steps at work so days off need a plan
    it worked because i laid my clothes out the night before
    i was aiming too high and getting discouraged, smaller works better
    music makes the time go faster so i last longer
    the reason i made it was parking at the far end
    when i check the count at noon i know how much is left and it helps
    i eat less on days i walk, so its a double win
    tv is what gets me, so no tv till im back
    new shoes made the difference
- move: analysis
  level: 0
  texts: |
    i think its because my shift changed
    probably lower since i drove instead of taking the train
    thats why tuesday was so high, we were shopping
    it depends on whether i work that day
    work days are always higher than days off
    maybe its the time change throwing me off
    the difference is the weather i guess
    could be that i go to bed too late
    it varies with how many deliveries i have
    i guess it dropped because school is out
    not sure why, maybe the holiday
- move: shortfall
  level: -1
  texts: |
    didnt make it
    i didnt get my steps
    missed my goal again
    no walking this week
    havent done anything
    only got 900 today
    nowhere near it
    i fell way short
    didnt get out at all, too tired
    no i stayed in bed most of the day
    never got around to it
    sat on the couch all weekend
    meant to go and then didnt
    i skipped the last three days
    not going well
    bad week
    today was a bust
    another lousy day
    it was a rough one
    yesterday was terrible for steps
    unfortunately i didnt hit it, the weather was awful
    sorry i didnt walk, work was crazy
    couldnt do it with the kids home
    dont think im going to make it this week
    doubt ill get there today, stuck in the car
    no way ill reach it now
    i keep coming up short
    im doing worse than before
    slipping back to my old ways
    gained it all back
    put on 3 more pounds
    the scale went up again
    my eating is out of control
    been eating junk all week
    forgot all about it
    forgot again, ugh
    i tried but i just couldnt get there
    started out ok then quit by wednesday
    NO I DID NOT DO IT
    i no walk this week, too much work
    havent been moving much lately
    i slacked off
    left the watch on the dresser and didnt bother walking
    still not hitting the number
- move: stuck
  level: -1
  texts: |
    theres just no time
    im too tired to do anything after work
    always exhausted
    i have no energy for it
    its too hot to do anything
    cant walk in this weather
    its been raining all week so nothing i can do
    work takes everything out of me
    too much going on right now
    something always comes up
    every time i plan to go something happens
    i have nowhere to walk
    cant leave the house with mom the way she is
    my back wont let me do much
    knee has been bad so ive been sitting
    been sick and havent moved
    one thing after another this week
    everything went wrong today
    today is not a good day
    having a hard day
    its so hard to get going
    its really hard on the weekends
    i just dont feel like it
    no motivation at all
    cant make myself get up
    all i want to do is lay around
    i keep snacking at night and cant stop
    im struggling
    stressed out and not keeping up
    my mind is elsewhere since the funeral
    this stupid thing never works and i dont know what to do
    i dont know how im supposed to fit it in
    nothing helps
    tried that, didnt work
    that wont work for me
    i cant think of anything that would help
    by the time i get home its dark and im beat
- move: discouragement
  level: -1
  texts: |
    i give up
    whats the point
    why bother
    i cant do this
    im just lazy
    im no good at this
    i always fail at these things
    im so disappointed in myself
    i feel like a failure
    im embarrassed by my numbers
    i let you down
    ill never get there
    im too old for this
    im too out of shape
    this isnt working
    all this walking and no weight lost
    i dont see any difference
    im not happy with my progress
    it should be better than this by now
    thats not good enough
    pathetic i know
    this is a waste of time
    im sick of these texts and goals
    i hate walking
    i dont care anymore
    whatever
    doesnt matter, pick anything
    i really dont know
    no clue, i cant think
    i doubt i can
    not confident at all
    like a 2, i never stick to anything
    thats way too much for me
    im not someone who exercises
    i dont have it in me
    getting discouraged
    im frustrated
    worried i wont be able to keep it up
    i want to quit
    damn this is hopeless
    this sucks
- move: circumstance
  level: 0
  texts: |
    maybe the weather
    rain could be a problem
    just work
    only if it snows
    my schedule maybe
    i have meetings thursday
    we have company coming this weekend
    working a double friday
    apologies, i was tied up yesterday
    its hot out there today
    my watch isnt syncing
    the app shows a different number than my wrist
    battery ran out this afternoon
    left it charging this morning
    not sure why it isnt showing up
    its still not updating on my phone
    i had a cold but im ok now
    ankle is a little sore
    knee is improving
    i was at the clinic most of the morning
    i dont know my shifts yet
    cant do wednesdays, i babysit
    might be tricky with the holiday
    things are a bit hectic but fine
- move: goal_value
  level: 0
  texts: |
    5000
    6k steps
    3000 steps a day
    my goal is 4500 this week
    id like to do 4000
    lets say 5500
    maybe 3500
    ill go with 7000
    i guess ill try 3000
    how about 20 minutes
    monday wednesday friday
    weekdays
    4 days
    every day
    in the evening
    at the park
    8
    i would say a 7
    about a 9
    10
    same goal
    keep it the same please
    lets leave it where it is for now
    same as last week is fine
    change it to 4000
    can we do tuesday instead
    lower it a little
    3000 weekdays and 2000 on the weekend
    i want to lose some weight
    walk more
    yes 5000 sounds right
    that goal works for me
    between 4 and 5 thousand
- move: information
  level: 0
  texts: |
    whats my goal again
    how many steps do i have
    how many do i need for today
    which week are we on
    does biking count
    what do you recommend
    can you see my numbers
    i work nights
    my days off are sunday and monday
    i usually get up around 6
    i drive a school bus
    i normally walk in the afternoon
    my daughter is visiting
    we had a nice holiday, how was yours
    weekend was good
    im out of town till friday
    just synced it
    charging it now
    i have an iphone
    nice weather today
    i live near the lake
- move: courtesy
  level: 0
  texts: |
    ok
    okay thanks
    yes
    yes thats right
    no
    nope nothing
    sounds good
    sounds great, thank you!
    perfect
    got it
    alright
    thank you
    thanks so much, you too
    thanks for the reminder
    thank you for the kind words
    appreciate it
    have a great weekend
    good morning
    hi there, hope you are well
    im fine thanks
    happy new year to you too
    you are so sweet
    lol
    👍
    ill let you know
    ill text you later
    let me think about it
    text me after 5
    no reminders needed
    yes a reminder would be good
    sorry just saw this
    god bless
    ok will do
