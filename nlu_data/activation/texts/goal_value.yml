# Only gives a goal, its days or a confidence score.
- level: 0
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
    Good morning [Name]. This week I'd like my goal to be 4,500 steps.
    Hi! Let's go with 6000 steps, Monday through Thursday.
    Good afternoon, 5,500
    HELLO, 3,000 STEPS FOR THIS WEEK
    I think 3500 is a reasonable number.
    I'll try 4000.
    I'd like to try for 6k
    I can do 2500
    Let's try 20 minutes of walking.
    I would like to walk 2 miles three times a week.
    My goal will be 8000 steps a day for 5 days.
    I'm thinking around 5 or 6 thousand.
    Put me down for 7,000 again.
    Somewhere near 4000 I suppose
    I will do 5000 steps
    I'm going to say 6500.
    Going with 3k this time
    I want to do 30 min on the treadmill
    Probably 4500, I have a full schedule.
    Let's stay with what we had.
    I'll stick with the same one this week.
    Hi, I'd like to keep my goal where it is, thanks.
    Same steps and same days please.
    No changes for now.
    I don't want to raise it yet.
    Not this week, maybe next week we can go up.
    I'd rather not go higher right now.
    I'm comfortable at 5000.
    I think we should leave it alone for another week.
    Keep it at 4,000 since I'll be traveling.
    Could we drop it to 3000? I have a lot of appointments.
    Let's go down to three days, I'm working the weekend.
    Can I switch Friday for Saturday?
    Actually make that 5500, not 5000.
    Tuesday, Thursday and Saturday
    Mon-Fri
    The same days as before.
    Every day except Sunday.
    All seven.
    All week :)
    Three days, I'm not sure which yet.
    Let's say Wednesday through Sunday.
    Starting tomorrow and going to Friday.
    My work days, which are Sunday to Wednesday this week.
    I guess 4 days
    Any days are fine with me.
    Weekdays are better for me than weekends.
    5 days a week, 6000 steps each.
    Mornings, around 8.
    After work, about 5:30 or 6.
    Throughout the day.
    Usually lunchtime or early evening
    It depends, mostly afternoons.
    Around my neighborhood.
    At the gym or outside.
    Walking
    Just walking for now.
    Steps I guess
    Walking and maybe the bike.
    I'd like to lose 10 pounds.
    My goal is to be healthier and get my sugar down.
    I want to be more active.
    TO GET RID OF THIS BELLY
    To eat better and exercise.
    Whatever you think is best is fine with me.
    You can pick, I'm open.
    That number sounds fair.
    Yes 6000 is ok for this week.
    Ok we can try that.
    Sure, I'll give it a try.
    I can try.
    4000 on the days I work and 2500 otherwise.
    Sorry for the delay. 5000 steps, 4 days.
    Good morning, let's do 7000 steps Monday, Wednesday and Friday. Confidence 8.
    for this week 3000 step is ok
    10 flights of stairs a day
    About 6 blocks
    7
    A 9.
    Ten
    I'd give it an 8.
    8 out of 10
    My confidence is about a 7.
    Confidence level 9
    I'm at a 10.
    I'd put it at 6 or 7.
    Probably an 8, depending on the weather.
    7, because of my work schedule.
    Maybe a 6. It's a busy week.
    9 I think
    Fairly confident.
    Pretty sure
    Confident
    100%
    Somewhat confident, say 7.
    I'M A 9
    Hi, I would say 8.5
    About the same as last time, 8.
    5 days and I'd say a 9.
    10 :)
    Let's say 7 to be honest about it.
    Good morning [Name], I hope you had a good weekend. For this week I think I will stay with 5,000 steps, Monday through Friday, same as before.
    Hi, sorry I'm just getting back to you. Let's do 4000 steps on Tuesday, Thursday and Saturday. Those are the days I don't have the grandkids.
    I work Monday, Tuesday and Friday this week, so 7000 on those days and 3000 on the other ones.
    I'm not sure what a good number would be since I've never counted before. Maybe 3,500 to start and we can see from there?
    I'd like to leave it at 6000 for now. I have a lot going on this week and I don't want to overcommit.
    Let's keep everything the same, but change Wednesday to Thursday because I have a meeting at the school.
    I guess I'll go with 30 minutes, three times a week, in the evening. Probably around the neighborhood.
    GOOD AFTERNOON. FOR THIS WEEK I WILL SAY 4,000 STEPS, MONDAY TO SATURDAY. HAVE A GOOD DAY
    I think 5000 is good for now, my knee is still a little tender and I'd like to see how it does.
    My goal for the week is to walk 8,000 steps a day on weekdays. On weekends I don't want to set a number.
    It would be in the morning most days, but on Thursday it would have to be after 6 because of my shift.
    We can try 5500 and if it's too much I'll let you know.
    I will try for 6,000 steps this week.
    I want to do 7000 steps for five days.
    I'm going to keep my goal at 4500.
    I would say an 8, only because I don't know yet what my schedule will be at the end of the week.
    About a 7. It depends on the weather and whether I have to work Saturday.
    On that scale I'm probably a 9, and the days would be Monday, Wednesday and Friday.
    I'm very confident, 10.
    My confidence that I'll reach the goal is an 8.
    Ill try for 5000
    Good morning lets shoot for 6000 this week
    keep it the same
    Hi coach I will aim for 4 days
    about a 7
    Thanks lets keep it at 4500 for now
    5 days
    Hello I try 3000 steps ok
    Id say 8 out of 10
    Good afternoon 7000 sounds about right
    Shoot for 5500 I guess
    Thank you I'll go with the second option
    aiming for 8k
    Hi my confidence is a 6
    Lets try 3 days and see
    Good evening please put me down for 6500
    4000 a day seems reasonable
    Hey coach same goal as last week thanks
    Maybe a 5 or 6
    Morning, ill try Monday thru Friday
    bump it to 7500
    Hello dear for this week I choose 4000 thank you
    ill say 9
    Thanks for asking I would say seven
    Gonna stay at 5000 one more week
    Hi lets aim for 500 more than last time
    Try for four thousand five hundred period
    Good morning 6 days with Sunday off
    6000 nice round number
    Ok thank you make it 3500
    My goal is 8000
    Hi there I think ill keep the 5 days
    somewhere between 4 and 5 thousand
    Blessings. I will shoot for 7000 Lord willing
    8 for confidence
    Good day I wish to maintain 6000 steps
    Lets do 2500 to start
    Thanks coach 10 on the scale
    ill aim at 30 minutes
    Hello can we make it 5000 instead of 5500
    three days maybe four
    Good morning I'll try the 9000 and we will see
    Stick with 4200
    Hi number is 7 for how sure. Goal 5000
    Might as well try 6500
    Thank you lets leave it where it is
    Shooting for all 7 days
    Buenos dias my goal 4500 for 5 day
    call it a 7 and a half
    Hey ill take the middle one 5800
    I reckon 4000 will do
    Good evening I would like to try 10,000 this time
    keep 3000 its a short week
    Hi coach 4 days at 6000 have a good one
    probably an 8 give or take
    Thanks 5250 is fine with me
    Go up a little say 4800
    Hello I am aiming for 2 miles whatever that is in steps
    Mon Wed Fri for the days
    Good afternoon on a 1 to 10 im a 9
    ok try 7200
    Hi dear lets go down to 4000 this week thanks
    Target 6k
    Morning coach ill shoot for the one you suggested
    5 right in the middle
    Thank you I keep same number 3500
    Lets say 5 days since theres a holiday
    Hello hope all is well. 8500 for the new goal
    will try to do 3800
    Good morning 7 days 3000 steps confidence 8
    Id like to aim a bit higher 6200
    Hi yes keep me at seven thousand please
    twice a week for now
    Thanks, I guess ill shoot for 4 out of 7
    Put 5000 thats my usual
    Good evening my answer is 6
    Lucky number 7 lol
    Hey coach lets try adding one day so 5
    no change 6000 again
    Thank you kindly I will aim for 2000 to begin with
