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
