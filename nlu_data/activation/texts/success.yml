# Reports effort, success or a gain, even in spite of a problem.
- level: 1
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
    Good morning [Name], I reached my goal on all three days.
    I got 6,212 yesterday and I'm at 4,000 so far today.
    Just finished 2 miles with my neighbor.
    Yes I walked this morning before work.
    I did my 30 minutes.
    Goal met! 👍
    Five for five this week!
    All done for the week and it's only Thursday.
    Hit it by 2pm today.
    I went way over on Saturday, we were at the state fair all day.
    That was from helping my brother move, I must have done those stairs fifty times.
    Thanks! I walked to the pharmacy and the post office instead of driving.
    Thank you, I've been going out on my lunch every day.
    Yes, I took the kids trick or treating and we covered the whole neighborhood.
    Lots of walking at work today, they had me on three floors.
    I've been doing a lot of gardening and it really adds up.
    It's going well. I've made it each day so far.
    So far so good, two days down and two to go.
    Pretty good! I'm ahead of where I thought I'd be.
    Going fine, I've been keeping up with it.
    The walking is going great
    I'm halfway there and it's not even lunch.
    Only 300 more and I'm done!
    Check my numbers, I think you'll be pleased 😊
    Did you see I broke 11,000?
    I MADE MY STEPS YESTERDAY AND TODAY
    I WALKED TO THE CLINIC AND BACK, FEELING GOOD
    i did 5300 today and i not even tired
    Hi, I swam for 40 minutes and then walked home.
    Went to Zumba last night and did the treadmill this morning.
    I rode my bike to work twice this week.
    I've been taking the long way everywhere.
    I'm at the park right now getting them in.
    On the treadmill as we speak
    I got off a stop early like we talked about and it worked.
    I tried the mall and really liked it. Did four laps.
    Last week was good, I met the goal and then some.
    Last week went really well for me. Same goal please.
    I managed it every day, so let's keep 6000 going.
    I exceeded it most days.
    Yes I completed it.
    I sure did! Every last step.
    Never missed a day!
    I haven't skipped once since we started.
    Didn't even need the reminder, I was already outside.
    No trouble at all, finished early.
    I didn't sit down all day, 9,400 steps!
    My doctor said my pressure is down and to keep doing what I'm doing.
    I lost 3 lbs since we began!
    I had to take my belt in a notch.
    I can get up the hill by my house without stopping now.
    I'm not as winded as I used to be.
    My knees actually hurt less when I walk regularly.
    My mood is so much better on the days I get out.
    I've noticed I have more stamina.
    It's getting easier each week.
    I've cut back on fried food and I'm walking daily.
    I've been drinking water and staying active.
    Hello! Weekend was great, we hiked both days.
    Had a good holiday, and I still got my walk in after dinner.
    I synced it, you should see 7,800 for yesterday. Best day this week!
    It says 5,140 on my wrist so I made it.
    I did a ton of walking today.
    Got a good long walk in with the dog, we're both worn out and happy
    Sore today but it's the good kind, I did 3 miles.
    I have been consistent with the mornings.
    We walked the whole museum and then along the river.
    I even got my husband walking with me now.
    Yep, and I did extra.
    I was short last night so I went out early this morning.
    Didn't reach it Monday, but I did every day after.
    I wasn't feeling great but I still got out for 20 minutes.
    It rained the whole day so I walked the parking garage.
    I was exhausted, went anyway, and I'm glad I did.
    The watch died halfway but I walked the full hour.
    I forgot the tracker on the sink, but I did my usual route so I know I made it.
    It didn't record my swim but I did 20 lengths.
    My back is acting up so I'm doing shorter walks more often.
    It was difficult but I got it done.
    I came up 200 short, which is still way more than I used to do.
    Couldn't go outside so I put on music and danced in the kitchen.
    The gym was closed so I did the stairs at home.
    My walking buddy cancelled and I went by myself.
    I didn't want to get up but I made myself.
    Been a sad week for our family, but the walks help me clear my head and I've kept them up.
    Sorry I haven't answered, I've been busy, but I have been doing my steps!
    Weather's been awful but I haven't let it stop me.
    Almost forgot, then did laps around the dining table at 11pm lol
    Hip was stiff at first but it loosened up and I finished.
    Hi [Name], I fell short on Tuesday because of a late meeting, but I walked an extra half hour Wednesday and Thursday to even it out.
    The watch was on the charger for part of the day so it only shows 3,000, but I walked to work and back so I'm sure I passed the goal.
    Sorry for not answering sooner, things were crazy. The good news is I hit my number four days out of five.
    I was dreading it and it was cold, but I bundled up and did 25 minutes and felt much better after.
    I had a slice of cake at the party, but I skipped the soda and walked home, so I'm calling that a win.
    it rain all day so i walk up and down the hallway in my building til i got my steps, my neighbors think im crazy lol
    I WAS NOT FEELING MY BEST BUT I PUSHED THROUGH AND GOT 4,300
    I don't want to lose the progress I made, so even though I'm traveling I looked up a trail near the hotel.
    I missed the goal by a hair on Friday but I was over on the other days, so overall I'm happy with the week.
    I had a setback with my back, but the therapist showed me some stretches and I've been doing them and taking short walks.
    Good morning! I had a really active weekend. We went apple picking Saturday and I cleaned out the garage Sunday, so I was over 9,000 both days.
    I just got back from walking the track with two ladies from church. We did six laps and we're going again Thursday.
    I checked my watch when I got off work and I was already at 6,800, so I went ahead and walked to the train to make it an even 8.
    Yes, I've been getting off the elevator two floors early and walking the long hallway at lunch. It adds up faster than I thought.
    Hi [Name], the week is going well. I met the goal Monday, Tuesday and today, and I even did a little on my rest day.
    Thank you! Yesterday I was chasing my nephew around the splash pad and then we walked to get ice cream, that's where all those came from.
    I went to the doctor today and I'm down six pounds since the spring. She was very happy and told me to keep up the walking.
    I've been packing my lunch, drinking more water, and walking every evening. I can tell the difference already.
    We had a fire drill and I took all eleven flights down and then walked back up just to see if I could. I could!
    I was at a street festival all afternoon and on my feet the entire time, so today should be a big number.
    i been walking to the store instead of asking for a ride and i notice i dont get as tired as i use to
    GOOD MORNING, I GOT ALL MY STEPS YESTERDAY AND I AM OUT HERE AGAIN TODAY
    I did the workout video with my daughter last night, 40 minutes, and we laughed the whole time.
    The goal has been pretty manageable. I usually have most of it by the time I leave work and I finish up with the dog.
    I think I did pretty well last week, I only missed one day and I went over on the others.
    I walked during my son's practice instead of sitting in the car like I usually do.
    Today was a good day, I got a lot of walking done running errands.
    I'm at 4,600 and I still have the afternoon to go.
    I've been parking at the back of the lot and taking the stairs, little things like that.
    I had a salad for lunch and went for a walk after. Small steps!
    Yes I was surprised too, I was just busy around the house all day and kept moving.
    I made sure to get up and move between clients today.
    I worked a banquet last night so I got more than enough.
    It went fine, I was able to do all three days.
    7412 today
    Good morning just got back from my walk
    did 2 miles
    Hi coach still on track
    Im trying
    Thank you I made my goal all five days
    Walked to the clinic and back
    Hello today I do 6000 steps very happy
    keeping at it
    Good evening 8,230 and the day isnt over
    Got it done
    Thanks for checking im still walking every morning
    45 minutes on the treadmill
    Hi dear I went out even in the drizzle
    3 days down 2 to go
    Hey coach hit 10k for the first time ever!
    Still plugging away
    Good afternoon I been getting my steps in thank the Lord
    already at 4000 and its only 11
    Thank you coach I am working on it every day little by little
    Four laps this morning
    Hello I took the stairs today and didnt have to stop
    so far so good with my steps
    Hi! Down 5 pounds and my pants are loose
    Just came in from the park
    Good morning yesterday 5600 steps have a nice day
    Havent missed a day
    Thanks I really been pushing myself this week
    went over my goal
    Blessings coach me and my neighbor did our half hour
    the watch just buzzed with the fireworks
    Hi there my doctor says my A1c came down, the walking is paying off
    I am making the effort
    Good night I finish my walking for today
    9100 steps!!
    Hello just letting you know I walked Monday Tuesday and today
    Didnt feel like it but I went
    Thank you for asking yes im sticking with it
    20 blocks
    Morning coach got mine in early
    I can do that hill now without huffing and puffing
    Hey hope your good. Im right on pace this week
    walking right now actually
    Good evening I walked the whole mall twice exclamation point
    Doing more than I was last month
    Hi miss I am trying hard, everyday I go outside
    met it again
    Thanks! Pretty proud of myself this week
    Been walking my tail off
    Good day mi do mi likkle walk already
    An hour with the dog and he got tired before me
    Hello coach 5 thousand 3 hundred so far
    slow but im still moving
    Thank you I have so much more energy since I been walking
    Got off a stop early both ways today
    Hi I did the church walkathon Saturday and finished
    Yep been out there every evening
    Good morning staying with my routine and feeling stronger
    beat yesterday by 800
    Happy Sunday! 6 out of 7 days this week
    Its a habit now
    Hi coach squeezed in 15 min at lunch
    chipping away at it
    Thanks dear I walked home from work today
    Done. 6,045
    Hello my friend I keep going I no stop
    I done walked three times this week already
    Good afternoon back at it since Monday and going strong
    over 5000 every day on vacation
    Appreciate it. Im putting in the work
