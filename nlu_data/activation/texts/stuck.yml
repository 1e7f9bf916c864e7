# Names a problem that is stopping them, with no move to solve it.
- level: -1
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
    It's just so hard to find the time.
    By evening I have nothing left.
    I'm worn out all the time lately.
    I work twelve hours and then take care of my dad, there's no room for it.
    Weekends are my downfall, I just sit.
    The problem is I can't get motivated.
    I have a hard time making myself go out when it's cold.
    I just haven't been in the mood.
    I don't have the energy these days.
    My feet hurt so bad after work that I can't do any more.
    My knee is swollen again and it's keeping me off my feet.
    The pain makes it hard to do much of anything.
    I get out of breath so fast it's discouraging.
    I've been feeling lousy all week.
    I haven't been sleeping and I'm dragging.
    My allergies have knocked me flat.
    I've been really down and don't want to go anywhere.
    There's a lot of stress right now and I can't focus on this.
    I'm overwhelmed with everything.
    Life keeps getting in the way.
    It's been one problem after another, first the furnace and now my job.
    It isn't safe to walk around here and I have no way to get anywhere else.
    The heat is unbearable, I can't be outside.
    With this ice I'm stuck indoors.
    This rain has ruined my whole week.
    I have no one to walk with and I hate going alone.
    My job keeps me chained to the phone, I can't get up.
    My boss changed my hours and now nothing fits.
    I can't get away from the kids long enough.
    Mostly me. I talk myself out of it.
    My own laziness is what stopped me.
    I know what I should do, I just don't do it.
    I don't know what would help.
    I have no idea how to get more steps.
    There's nothing I can do about it.
    I've tried all that and it never lasts.
    That's not going to work with my schedule.
    Easier said than done.
    It's harder than I expected.
    This is a real struggle for me.
    I'm having trouble keeping up with it.
    I'm having a really bad week.
    Today has been horrible.
    Things aren't going so well.
    It's been a tough few days.
    I'm so fed up with this watch, it never counts right so why wear it.
    All that walking and it didn't record any of it. Makes me not want to bother.
    I AM JUST TOO TIRED AND MY LEGS HURT
    is very difficult for me, no time, always working
    Good morning. Still not feeling well and still not doing much.
    Hi [Name], it's been really hard to get back into it since I was sick.
    I want to but my body won't cooperate.
    Once I sit down that's it for the night.
    The hardest part for me is that I leave the house at 6 and don't get back until 7, and by then I have to feed everybody. I don't see where a walk fits.
    I want to walk more, I really do, but my back starts aching after a few minutes and I have to sit. It's been like this for weeks.
    What got in the way was mostly the weather and my own mood. When it's gray out I don't want to do anything.
    My schedule is all over the place right now with two jobs and I'm barely keeping my head above water.
    Every time I get a routine going, one of the kids gets sick or the car needs something and it all falls apart.
    It's hard to reach 8000 with a desk job. I get up when I can but it's never enough.
    I have a lot on my plate. My mom's dementia is getting worse, I'm not sleeping, and walking is one more thing I'm not getting to.
    I used to go with my neighbor but she moved, and I don't feel safe by myself, so I've pretty much stopped.
    The new medication makes me so drowsy. I can hardly get through work let alone exercise.
    My plantar fasciitis is back and every step hurts. I don't know how I'm supposed to reach any goal like this.
    I've been under the weather for over a week now and it's really slowed me down.
    It gets dark so early now and the gym is too expensive, so I'm kind of out of options.
    Sweets are my weakness. I do fine all day and then at night I lose control.
    I've been stress eating since they announced the layoffs and I can't seem to stop.
    Good morning. It has been a very trying week, my grandson got in trouble at school and my pressure has been up and I just have not been myself.
    I KEEP SAYING I'M GOING TO GO OUT AND WALK BUT WHEN THE TIME COMES I'M JUST TOO TIRED
    its been to much going on with my family an i aint had no time for myself, i be so drained
    I know the mall is an option but it's two buses to get there and I'm not going to do that.
    The treadmill is right there in the bedroom and I just look at it. I don't know why I can't make myself use it.
    I find it really difficult to get the steps on the days I work from home. I go from the bed to the desk and back.
    This humidity is too much for my asthma. I can't be out in it and there's no room in my apartment.
    My biggest problem is consistency. I'll do it for a couple of days and then I quit.
    Honestly the obstacle was me being unmotivated. I had the time, I just didn't use it.
    I'm so sore from Monday that I can barely move, I think this is more than I can handle.
    I've been working overnight and my body doesn't know what time it is. I sleep all day and feel awful.
    The trouble is nobody in my house wants to eat healthy or go out with me, so I give in.
    This watch has been nothing but trouble. It dies, it won't connect, and I'm tired of fooling with it.
    It's frustrating because I walk and walk and the number hardly moves.
    I'm having a hard time this week. Nothing in particular, I just feel heavy and slow.
    My knees have been giving me a lot of trouble, so I haven't been getting around like I want to.
    Things are really hectic and I'm finding it tough to keep up with the goal.
    It's been stressful at work and that has made it hard to get away for a walk.
    I wish I could do more but my hip won't allow it.
    The weekends are where I fall apart, there's no structure and I end up doing nothing.
    I'm still not back to normal and it's wearing on me.
    Work has been brutal.
    This has not been my week.
    I'm in a slump and I can't shake it.
    Between the rain and the overtime it's been impossible.
    I'd like to get out more, but it's just not possible with my hours.
    I keep meaning to start and I keep not doing it.
    I try to go after work but I'm always too beat.
    I was going to walk but now it's sleeting.
    I'm trying, but it's so much harder than I thought and I'm not getting anywhere.
    I did fine at first but lately I can't keep it up.
    Good idea, but I don't have anywhere to do that.
    I'll try, but I don't have much hope with the week I'm having.
