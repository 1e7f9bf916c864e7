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
