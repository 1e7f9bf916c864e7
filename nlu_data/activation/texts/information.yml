# Asks something, gives a fact, or sees no barrier.
- level: 0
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
    None.
    Nothing really.
    Nothing that I can think of.
    No, I can't think of anything.
    Not that I know of
    I don't see any problems this week.
    No obstacles.
    I don't foresee any issues.
    No challenges at the moment.
    Nope, nothing comes to mind right now.
    There shouldn't be anything.
    NO NOTHING THIS WEEK
    Hopefully nothing!
    Not really, no.
    No problems here.
    Nothing unless I get called in.
    No, it wasn't too hard.
    No pain, I'm fine.
    I don't need anything, thank you.
    No thanks, I don't need a reminder.
    No questions.
    No that's all.
    Not at this time.
    I don't have a preference.
    It doesn't matter which day.
    Not yet.
    No worries!
    Never mind, I found it.
    Nothing's wrong, I was just asking.
    I don't mind either way.
    What was my goal last week?
    How many steps did I average?
    Did I make it yesterday?
    How many days do I have left to do?
    Is this week 5 or 6?
    When does the program end?
    When is my follow up appointment?
    Does the elliptical count toward steps?
    How many steps are in a mile?
    What do you mean by barriers?
    I don't understand the question.
    Is 10 the highest or the lowest?
    Do I have to pick the days now?
    What would be a good goal for someone my age?
    Can I change it later if I need to?
    Do you have any tips for walking in winter?
    Should I be eating before or after?
    Is it per day or for the whole week?
    Who is this?
    Are you a real person?
    Really? How many was it?
    Oh, I didn't know that.
    Oh wow, I hadn't looked.
    I thought it was 4000.
    I thought we started on Monday.
    I don't remember what I picked.
    I'm not sure how many I normally do.
    I haven't checked today.
    I get off at 3.
    I start work at 7 and I'm home by 4.
    I'm usually up by 5:30.
    I'm retired so my days are open.
    I work in a school cafeteria.
    I normally take the dog out in the evening.
    Most of my steps come from work.
    I usually get around 3000.
    I have a treadmill in the basement.
    There's a park about two blocks from me.
    I don't have a gym membership.
    I don't drive.
    I don't work Fridays.
    My schedule changes every week, I get it on Sunday.
    I'm at work right now.
    Just got in the door.
    I'm at the store with my mother.
    We had a cookout for my dad's birthday.
    It was a quiet weekend, how about you?
    My granddaughter turned five yesterday.
    Vacation was lovely, thank you.
    Going to a concert tonight.
    Wow, week 7 already.
    Go Bears!
    This is my new number.
    You can call me Dee.
    I'll be at the clinic at 10 on the 14th.
    Can you tell me what my goal was for this week and which days I picked? I deleted the messages by accident.
    I have a question. If I go over on one day and under on another, does it average out or does each day count separately?
    When I come in for the last visit do I need to bring the watch and the charger, and do I need to fast?
    Do you know of any places on the south side that have free exercise classes? My sister was asking too.
    I usually leave for work about 7:15 and I have lunch at 12:30, so either of those times would be fine for a text.
    I didn't know the week started on Monday, I was counting from the day I got the watch.
    Is 5000 a lot or a little compared to what other people in the program do?
    I don't expect any trouble.
    Nothing should interfere.
    I can't believe how fast the summer went.
    I can't remember if I told you I moved.
    I don't know yet, I have to check my calendar.
    I wasn't sure if you meant today or tomorrow.
    I didn't see the game, who won?
    How many steps is a mile
    Good morning does the tracker count when im pushing a cart
    Can I wear it in the shower
    My phone says one number and the watch says another which do you use
    Hello do I return the fitbit at the end or is for keep
    It resets at midnight right
    Thanks. Can you see my steps from your end?
    does the stationary bike count
    Good afternoon what does the little flame symbol mean
    I wear it on my left wrist
    Hi coach is the goal per day or for the whole week
    How often should I charge it
    Excuse me is this a real person or a computer
    It adds a few steps when I fold clothes
    Good evening when is my next visit with the study
    Do these go to my doctor
    Hello is possible to have the messages in Spanish thank you
    what was my average last week
    Hi the gift card came in the mail today
    Does the week start on Sunday or Monday
    Good morning I synced it just now so it should show up
    Am I suppose to sleep with it on
    Thank you one question do stairs count extra
    The screen shows steps miles and heart rate
    Hey can my husband sign up for this too
    Is there any cost for these texts
    Hi dear im getting a new phone will the steps carry over
    the battery lasts about five days
    Hello how did you come up with my starting number
