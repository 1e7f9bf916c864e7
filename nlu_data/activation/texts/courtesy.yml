# Greets, thanks, agrees, declines or apologises.
- level: 0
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
    Sorry, I'm only now seeing this.
    I apologize, I thought I had answered you.
    So sorry, my phone was in my locker all day.
    Sorry I missed your text, I was driving.
    Hi [Name], sorry it took me so long, it's been a crazy couple of days.
    My apologies, I fell asleep before I hit send.
    I didn't get your last message.
    I never saw that text, sorry.
    Oops, wrong person!
    Sorry, typo. I meant Thursday.
    Sorry, I misunderstood the question.
    I couldn't text at work.
    My phone was broken, just got it back.
    FORGIVE ME FOR NOT GETTING BACK TO YOU SOONER
    I forgot to reply yesterday, my bad.
    Can't talk now, I'm in a meeting.
    Please ignore that last one.
    Yes.
    Yes it is.
    Yes I am
    Yes please.
    Yes, that's correct.
    Yep!
    Correct
    Sure
    Okay.
    Ok great
    Ok, thank you.
    K
    No.
    No thank you
    That works.
    That's fine with me.
    That sounds like a plan.
    Sounds good to me, thanks!
    Great, thanks!
    Awesome, thank you
    Thank you!!
    Thanks [Name] 😊
    Thank you so much, I appreciate that.
    Aww thank you, that's kind of you.
    Thanks for checking on me.
    Thank you for understanding.
    Thanks for the tip.
    Thanks for the update!
    Thank you for your help.
    Thank you for your concern.
    Good to know.
    That's good to hear.
    That makes sense.
    Good idea.
    I agree.
    I understand.
    I hope so!
    Fingers crossed
    We'll see!
    I'll try.
    Thanks, I will.
    Okay I will
    Will do, thanks.
    Ok I'll keep that in mind.
    You're welcome.
    No problem.
    Same to you!
    You too, enjoy your weekend.
    Have a blessed day.
    Have a good night, talk Monday.
    Good morning [Name]!
    GOOD MORNING AND HAPPY FRIDAY
    Good evening
    Hello, how are you?
    I'm good, and yourself?
    Doing well, thank you for asking.
    Hi, yes I received your message.
    Happy Thanksgiving to you and your family!
    Merry Christmas!
    Nice to meet you.
    It was nice working with you, take care.
    Thanks for everything, goodbye!
    Haha yes
    Lol true
    😊
    🙏🙏
    ❤️
    Cool
    Wow
    Oh ok
    Yes a reminder on Wednesday would help.
    Morning texts are best.
    Around noon is good.
    Please don't text before 9.
    Every other day is enough.
    Can I get back to you tonight?
    I'll tell you once I see my schedule.
    Give me a minute to look.
    Ok talk to you then.
    See you at the appointment.
    Good morning, I'm sorry I didn't write back yesterday. I read it while I was at work and then it slipped my mind.
    Sorry [Name], I was at my daughter's recital and had my phone turned off. What did you need to know?
    I apologize for the late response, we've been short staffed and I haven't had a chance to look at my phone.
    Thank you, I appreciate you checking in. I hope you have a wonderful weekend and enjoy the nice weather.
    Yes, that's all correct. A reminder on Wednesday morning would be great. Thanks and have a good week!
    Thank you for all your help over these weeks. It was a pleasure, and I wish you the best with your work.
    Okay, that sounds good. I'll let you know if anything changes or if I have any questions.
    Thanks for the information, I will take a look at the link when I get home tonight.
    Thanks for the encouragement!
    Thank you, I needed to hear that.
    Thank you so much you are always so kind
    Have a blessed day
    Good morning coach hope you and your family are well
    You are a wonderful coach
    I love this little watch its so cute
    Happy Thanksgiving to you and yours
    What a gorgeous day we are having
    Lol does walking to the fridge count
    God bless you for caring about us old folks
    Hi we had a lovely Easter all the kids came
    your messages always make me smile
    Muchas gracias you are very nice person
    Stay warm out there
    Good evening enjoying the cool breeze on the porch
    This fitbit is really something it even knows when I sleep
    Merry Christmas and a healthy new year
    Ok I will try my best thank you dear
    Haha you sound just like my wife
    I appreciate you taking the time
    Same to you enjoy your weekend
    Hello thank you for the birthday wishes that was sweet
    They ought to give you a raise
    finally feels like spring
    Thanks coach youre the best
    Having a great time at the family reunion so much food
    Ill give it my best shot thanks
    My cat thinks the charger is her toy lol
    Good night sleep well
    Thank you for not forgetting about me
    Enjoy your vacation you earned it
    Hi the snow looks so pretty from my window
    Nice gadget my grandson wants one now
    I am grateful for your kind words may God reward you
    do what I can as always thanks
    Happy 4th! We got the grill going
    You too sweetheart
    Ha ha I should put the tracker on the dog
    Good morning and happy Monday to you
    It was a pleasure talking with you today
    Thanks for the encouragement it means alot
    Hope you feel better soon
    The leaves are beautiful this year arent they
    Eid Mubarak to you and all the staff
    You explain things so nicely
    Alright ill try thanks for the pep talk
    Go Eagles!
    Hello I had a very nice Mothers Day thank you for asking
    I like the color of the band it goes with everything
    Much obliged
    Thank you thank you thank you heart emoji
    Get home safe its coming down out there
    Good afternoon its always nice to hear from you
    At my age every day above ground is a good one lol
    Such a nice program you all have please thank the doctor for me
    I promise to do my best coach have a good one
    Sun is shining birds are singing
    Feliz ano nuevo my friend many blessing
    aww thats sweet of you to say
    Thanks for being so patient with all my questions
    Yes maam ill do the best I can
    We are down the shore and the weather is perfect
    Hi congratulations on your graduation!
    This watch is bossier than my old sergeant haha
    Give thanks. Bless up yourself
    Wishing you a peaceful holiday
    Good morning sunshine
    Im lucky to have a coach like you
    Thank you the tracker is a very nice gift
    Ate too much pie but it was worth it lol hope you had a good one
    Yall take care now
    Hello teacher thank you for your helping I wish you good health
    Loving this fall weather
    Ok thanks see what I can do
    Welcome back we missed you
    Hi just relaxing and enjoying the long weekend hope you are too
    Thats a good one you made me laugh
    Keep up the good work coach
    Thanks a million talk to you next week
    Amazing what these little machines can do nowadays
    Good evening the parade was wonderful the kids had a ball
    Ill keep you in my prayers
    Next you'll have me in the Olympics ha
    Nice to meet you and thanks for having me
    sure will try, you have a good night
    Happy Valentines day to my favorite coach
    Thank you that was a helpful tip
    So nice to have the windows open again
    Very kind of you. Regards to everyone at the clinic
