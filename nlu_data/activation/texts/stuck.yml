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
    Good morning they have me on doubles all month so there really isnt any time for walking
    its just too hot out there for me
    Hi coach my knee been acting up again and I cant get very far on it. Thanks for checking
    By the time I get home im wore out
    This thing wont hold a charge
    Hello dear I am taking care my mother all day she cannot stay alone so is difficult for me
    I dont know what goal to pick honestly
    Can we do the goal some other time I have alot going on thank you
    Monday was real good but then my back went out and I been on the couch since
    no idea what would help
    Thank you for the message. I would love to walk but its dark when I leave and dark when I get back
    Rain rain and more rain cant do nothing in this
    Good afternoon the watch is showing only black screen I dont know what to do with it
    Got the grandbabies all summer aint no time for me
    havent thought about it yet
    Hi sorry I just cant seem to get myself going in the mornings
    My feet swell up so bad by noon I cant get my sneakers on
    Thanks coach I like the walking but my hip dont
    sidewalks are all ice im stuck in the house
    Good evening. Not ready to choose a number yet maybe later on
    I sit at a desk 9 hours and they dont like us getting up
    Hello my friend the pollen is to strong I no can be outside. Have a nice day
    The lady I walked with moved to Georgia and I dont like going by myself
    Appreciate you asking but I really couldnt tell you what would work
    It keeps asking for a password and I dont know it so its just sitting on the dresser
    Hi there still dragging from this cold no energy for anything
    Too many dr appointments to fit anything else in
    Good morning I was doing nicely but they changed my shift and now im all thrown off
    I get winded before I reach the corner
    Thank you miss but right now my mind is not on the exercise to many things with the family
    ask me next week I cant think about steps now
    Hey coach we in the middle of moving boxes everywhere walking is on the back burner
    not real safe around here after 5 and thats the only time I have
    Blessings to you. My husband is needing more help these days and I cant get away
    I mean to go and then the day gets away from me
    Hi the band broke so I havent been bothering with it
    Beautiful day but im stuck at this register til close
    Good morning comma the new pills make me so sleepy I just sit in the chair period
    hard to say. nothing comes to mind
    Thanks for the reminder just not in the mood lately
    This arthritis wont let me do much when its damp
    Hello I work two job and after I cook for everybody. No time sorry
    Lost the charger somewhere so thats that
    Good afternoon I'd rather hold off on setting anything until things settle down
    I bought the new shoes but they still in the box
    Hi hon the elevator is out again and I cant manage four flights so I stay in
    Drive a bus all day not much I can do about it
    Thank you kindly. I just dont know where I would find the time
    my heel hurts every step I take
    Morning coach havent been sleeping so im too tired to do much of anything
    Um I don't know I guess I haven't really figured out when I could go
    Hope you are well. The fit bit still wont sink to my phone and im no good with these things
    weekdays are ok but weekends I cant get off the sofa
    Good day mi foot a pain mi bad so mi cant go nowhere
    The center closed for repairs and that was my only place
    Hi thanks for the ideas but none of those would work with my schedule
    Not sure about a goal. Depends on to many things
    Hello it is very cold for me I am not use to this weather so I only stay in apartment
    company staying with us and I cant get a minute to myself
    Thanks for thinking of me. Still dealing with the sciatica so not much happening here
    Ill have to get back to you on that dont know yet
    Good morning I did lose 2 lbs but now my ankle is bothering me and everything has stopped
    keep forgetting to put the darn thing on
    Hi coach with the holidays and all the cooking I cant see fitting it in
    My balance is off and im scared of falling out there
    God bless you for asking. Since my sister passed I havent felt like going out much
    car is in the shop so no way to get to the park
    Good evening sorry I been so busy I didnt even look at the goal choices
    Work work work thats all I have time for
    Thank you I know I should its just hard to get started
    Every time I get my coat on somebody needs something
    Hello the strap gives me a rash so I took it off and havent put it back
    Feeling some better but still no get up and go
    Hi I wish I had an answer for you. I dont
    this humidity and my asthma dont mix
    Buenos dias I want to walk but my legs is very heavy after the work
    Cant commit to anything right now
    Hey there its tax season and im chained to this computer. Hope your doing good
    I did get out once but it wiped me out for three days
    Good morning maam my gout done flared up and I aint going nowhere
    treadmill quit on me and its too nasty outside
    Thanks but lets skip picking one this week my head is all over the place
    I work nights and sleep days so when am I suppose to go
    Hi dear my son is in the hospital and im just sitting here with him every day no chance to walk
    Just been kind of lazy I guess
    Good afternoon. I pushed the button like you said and still nothing. I am at a loss
    loose dogs on my street so I quit going that way or any way really
    Happy Friday! Had a nice trip but cant get back in the swing of things
    Maybe after the first of the year ill think about it
    Hello coach sorry the dizzy is coming again when I stand so I am mostly in the bed
    its all hills where I live and my knees cant take it
    Thank you for your patience I still havent made up my mind about any of it
    Dialysis takes everything out of me
    Hi I enjoy it once im out there but I hardly ever get out the door
    dunno. whatever I guess I cant think of nothing
    Good morning waiting on repair men all week so im tied to the house
    Since my dog died I got no reason to go out
    Evening coach. Yall picked a rough month for me its one thing after another
    The app updated and now I cant find anything so I left it alone
    Thanks so much the weather finally got nice but now I have this cough
    they cut our lunch to 20 min so there goes my walk
    Hello I have the neuropathy and my feet burn I really dont know what else to do
    I keep saying tomorrow
    Hi sorry for late answer. For the goal I dont know, not now please
    Sugar been up and down and I dont feel up to it
    Good morning to you too. Nobody to watch the kids so I cant leave out
    started off great but I kind of ran out of steam
    Thank you coach but between church and my job and my dad theres nothing left over
    I would if I wasnt so stiff all the time
    Hope you had a good weekend. Same old here tired and busy and not walking
