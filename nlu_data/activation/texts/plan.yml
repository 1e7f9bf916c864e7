# Says what they will do, aims higher, or meets a problem with a plan.
- level: 1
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
    I'll head over to the high school track once the baby goes down for her nap.
    Good morning! My plan is two laps around the building at each break.
    I'm taking the train instead of driving this week, that's a good 15 minutes on foot each way.
    Ok. I'm going to put a note on the fridge and go before breakfast.
    Hi, I will be walking to church and back on Sunday and Wednesday so that should cover those days
    I could get up a half hour earlier and use the treadmill.
    If the sidewalks are icy I'll go to Walmart and push a cart up and down every aisle
    My coworker wants to walk at lunch so we're starting that tomorrow.
    I'll bring an umbrella and go regardless
    Gonna do a walking video in the living room tonight.
    I WILL TAKE THE STAIRS AND NOT THE ELEVATOR
    I plan on going to the Y three mornings this week and using the indoor track.
    Yes, I'm getting dressed now to go out and finish them.
    Thanks for the heads up. I'll go round the block a few more times after supper.
    I have about 1,200 left so I'm going to walk to the corner store and back.
    4000 steps a day. I'll get them by walking my grandson to school and picking him up.
    Let's do 6,000. I'm going to start using the far parking lot to get there.
    Same goal, but this time I'm going to go in the mornings so it's out of the way.
    I'm going to make a point of getting up from my desk every hour.
    Hello [Name], I bought a pair of real walking shoes and I start with them tomorrow
    I need to get moving more on weekends so I asked my niece to take me to the forest preserve.
    Dancing! There's a class at the senior center on Fridays and I'm going.
    I will walk the halls in my building, it's heated and there's a rail
    Probably by doing the errands on foot and leaving the car
    I can do some in the morning and the remainder when my husband gets in.
    Set a timer on my phone and just go when it rings
    I'll pack my sneakers and walk around the airport during the layover.
    Drink plenty of water and go out after the sun goes down.
    I'm going to keep the charger at my desk so it's never dead again.
    On my way to the lakefront now 🙂
    Good afternoon, I am about to take my walk, I will send the number after
    Tomorrow I'm off so I intend to do a long one.
    I will definitely get out there today.
    Yes ma'am, I'm going to work on it every single day.
    I'm going to push myself today and see how far I get.
    I'm making Thursday my catch up day in case I miss one.
    We're going to the flea market Saturday, I'll make sure we cover the whole thing.
    I told my kids to hold me to it, they'll nag me out the door lol
    I'm going to try going right from work so I don't get comfortable at home.
    Ok I will walk during commercials, that's a good idea
    I like that idea. I'll try it tonight and see if it helps.
    I am going to start with ten minutes after each meal and build from there.
    Just joined the gym by my job. First session is Tuesday!
    I want to add some light weights along with the walking this week.
    I'm swapping chips for fruit and walking the dog myself instead of sending my son.
    Im gonna walk to my moms instead of taking the bus
    i go walk in the park with my wife after she finish work
    I'll get the rest in before bed, promise.
    The day's not over yet, I'll get there.
    Still have the evening, going to mow and that should put me over.
    Today's plan: laundry up and down the stairs, then a walk to the library.
    Morning. I'm starting early today so I can be done by noon.
    I have a dentist appointment Wednesday so I'll walk there and count that.
    I'll be at a training all day but I'm going to walk on the breaks.
    It's supposed to snow Friday so I'll get my days in early in the week.
    Work might interfere, but if it does I'll go on the weekend instead.
    My only worry is the heat, so I'll be out by 7.
    Nothing should, and if something does come up I have the stationary bike.
    Ok, going for another lap then!
    I'll aim for 5,000 Mon to Fri and use my lunch hour to get it done.
    I will keep on walking even after this ends.
    I plan to keep wearing the tracker and setting my own goals.
    Thank you! I'm going to keep going and finish the week strong.
    Thanks, I'm really working at it.
    I'm making an effort to sit less.
    Been trying hard to get out each day.
    I'm going to give it everything I've got this week.
    Yes I'm going to stay on top of it.
    I'll make sure I hit it tomorrow as well.
    Will get right on that after I drop the kids off
    I'm determined to get all five days this time.
    My goal is to walk 30 minutes before work so I don't have to think about it later.
    I want to get to where I can do the charity 5k in the fall so I'm practicing.
    Walk in place while dinner cooks. I did that before and it worked.
    I have a jump rope and a hula hoop, I'll use those if I'm stuck inside.
    Let's go up to 6,500 this week.
    I'd like to increase it by 500.
    Last week felt easy so I want to try a higher number, say 7500.
    Good morning! I think I'm ready for 9,000.
    Can we add Saturday? I think I can handle one more day.
    I beat 4000 every day so let's make it 5000.
    Hi [Name]. I want to step it up a notch, 45 minutes instead of 30.
    Raise it please, I need more of a challenge.
    I WANT TO GO A LITTLE HIGHER THIS TIME, 6000
    Since I've been averaging more than that anyway let's go with 8k.
    I'm going to stretch myself and say 10,000.
    Let's add another thousand and see how I do!
    Keep the steps but I'd like to do all seven days now.
    I think I can do better than that. Put me down for 5,500.
    Same days, more steps. 4,800.
    At least 6000, and I'll go past it when I can.
    3000 minimum but I'm hoping to do a lot more
    I want to top last week's total.
    I'm feeling ambitious, 12,000!
    Yes let's increase. I'm up for it.
    I would like to build up slowly, so 250 more each week.
    I'd like to add two gym days on top of the steps.
    Time to double it, that was too easy
    I did 3 days last time so I'm shooting for 4.
    Ok let's try for more. I think my body is used to it now.
    Let me master this one first and then I'll raise it. I'm close.
    one more mile this week, i am ready
    Make it 7000. I've got a reunion coming and I want to look good!
    Sure, bump me up. I like having something to chase.
    I missed Tuesday but I'm going to make it up on Sunday.
    Yesterday got away from me. Today I'm back on it.
    Sorry, slow start this week. I'll do better the next three days.
    I fell off over the holiday but I'm ready to get back on track.
    Last week was rough. This week I'm starting fresh and going for 4000.
    Not there yet, but I'm going out after dinner to finish.
    No not yet. Leaving for the gym in a few minutes though.
    I'm behind but there's still time and I mean to catch up.
    The doctor said no long walks for now, so I'm going to do the seated exercises she gave me.
    I've had a cold but I'm on the mend and plan to walk tomorrow.
    Feeling better today so I'm going to get back out there.
    It's a hectic week with the kids' games but I can walk around the field while they play.
    I'll be driving for two days. I can stop at rest areas and stretch my legs.
    It's going to be tough with overtime but I'll find a way.
    I only made 2 of 4 days. I know what went wrong and I'll go earlier this week.
    I slipped, but I'm not going to beat myself up. Tomorrow I go again.
    I can't do Friday, so I'll double up and do Thursday and Saturday.
    Ugh so close. I'll get it tomorrow for sure.
    I know my numbers were low. I'm going to fix that today.
    I need to do better and I will.
    8000 was too much so let me do 6500 and actually hit it every day.
    I don't have much time so I'm going to do three quick ten minute walks.
    I DIDNT GET OUT THIS MORNING BUT I WILL THIS EVENING
    no walk yesterday because work, today i do double
    Last week I was moving apartments and hardly got to think about my goal. I'm settled now, so I'm going back to 5000 a day starting this morning.
    I've been fighting a cold so I took it easy for two days. Today I felt well enough to do the block twice and I'll build back up.
    It's going to be a hard week with my in-laws here, but I already told them I take a walk after supper and they're welcome to come.
    My heel has been sore, so I bought some inserts and I'm going to use the bike for a few days so I don't lose ground.
    I didn't get to go this morning because the school bus was late. I'm going to go at lunch instead.
    I know the last couple of days were low. I was studying for my boards. The test is done and I'm heading to the gym now.
    The main thing in my way is getting home late, so I'm going to try doing most of it before work.
    My sitter quit so I can't get to the gym. I'm going to put the baby in the stroller and walk the neighborhood instead.
    I haven't reached it yet today but I still have to go grocery shopping and walk the dog, so I should get there.
    It wasn't my best week, but I'm not discouraged. I'll keep the same goal and go after it again.
    Good morning [Name]. This week I'm going to do 6,000 steps Monday to Friday. I'll walk for fifteen minutes on each break and again after dinner if I'm short.
    I talked to my supervisor and she's fine with me using the back stairwell on my breaks, so that's what I'm going to do when the weather is bad.
    I think what I'll do is lay out my clothes the night before and go first thing, before anyone else is up and needs something.
    My friend has a guest pass for her gym so we're going to go Tuesday and Thursday after work, and I'll walk outside on Saturday.
    I'm going to be at a wedding this weekend and I plan to be on the dance floor all night, so I'll get my steps that way.
    I want to keep the step goal and also work on my eating. I'm going to stop having seconds and not eat after 8.
    I will keep it at 4000 but I am going to try to be more consistent and not leave it all for the evening.
    I have the day off tomorrow so I'm going to take the grandkids to the zoo, that should be plenty of walking.
    When it's too cold I can go to the field house, they have an indoor track that's free for seniors in the morning.
    I'm going to look into a beginner yoga class, and in the meantime I'll keep up the walks.
    im going to start getting off the bus early and walking the rest of the way, its about 5 blocks so that should help
    I'm going to check the watch at lunch and again at 4 so I know how much I have left to do.
    I should be able to get it today, I have to go downtown and I'll be walking between offices.
    I'm hoping to get a walk in this evening once it cools off.
    I need to be more mindful about getting up, so I turned on the hourly buzz.
    Thanks for the reminder, I'm going to go take a walk around the building right now.
    Ok I will work on getting more steps in the afternoon.
    I'm going to try to meet the goal every day this week, even the weekend.
    Good morning! I went over 5,000 every day last week without much trouble, so I'd like to move up to 6,000 and keep the same five days.
    I think I've been playing it too safe. Let's make it 8,000 on work days and I'll see if I can surprise myself.
    I'd like to keep the steps at 7,000 but add ten minutes of stretching and some sit ups each morning.
    Since this is the last week I want to go out with a bang. 10,000 steps, all seven days.
    Hi, let's try going up a little, maybe 4,500. I feel stronger than when we started.
    My goal is 6000 but I'm going to try to get closer to 7000 if I can.
    Yes, I think I can do a bit more than that. Let's say 35 minutes.
    If the bus is late I'll just start walking toward the next stop.
    If my hip is sore I'll slow down, but I'll still go.
    Snow, possibly. In that case I'll shovel and count that.
    Being tired could be a problem, so I'll go before my shift and not after.
    Babysitting might make it hard, but I can take him out in the wagon.
    If I can't get outside I'll use the rowing machine.
    Should the meeting run late, I'll do a short one and a longer one the next day.
    Boredom is the big one. I'm going to download some audiobooks.
    Monday was a loss, so I'm adding Sunday.
    Didn't manage it this morning, the baby was fussy. We'll go when she wakes up.
    I haven't gone yet but I will before dark.
    No steps to speak of so far, but I have a shift tonight and that always does it.
    I was sick all weekend and missed both days. I'm better now and starting over today.
    I couldn't finish last night. I'll tack the rest onto today's.
    Bad week, I know. I've asked my brother to call and get me moving.
    I skipped the gym, so I'm walking to the bank to make up for it.
    It's too icy for the trail, I'll try the skywalk downtown.
    I'm not where I should be yet but I'm working on it.
    I'm not going to let a little drizzle keep me in.
    I don't plan on missing any days.
    I won't stop until I see 5000 on this thing.
    and cut back on bread
    Also more vegetables and less takeout.
    Get to bed earlier so I have the energy.
    Stretch first and wear better socks.
    I'll probably go over, I'm working the floor all day.
    after dinner around the block
    Good morning! Heading out the door now
    Mall with my sister Tues and Thurs
    Hi coach its suppose to rain so ill do my laps in the hallway
    on my lunch break
    Thank you I am going to get off the bus two stops early
    6am before it gets hot
    Hello I will walk to the church and come back walking no taking the car
    Lacing up my sneakers as we speak
    Knee is sore so im splitting it into three short walks
    Good afternoon. The high school track, evenings, with my husband
    stairs instead of elevator at work
    I kept forgetting the tracker so now I leave it by my glasses thanks
    With the dog first thing
    Hi there bout to take the baby out in the stroller
    marching in place during commercials
    Thanks coach im 900 short so going back out after the news
    Up and down every aisle at Walmart
    Good morning dear tomorrow I go to the park with my neighbor at 8
    Battery died. Charging it now and then im going out
    Hi, treadmill in the basement while my stories are on
    park at the far end of the lot
    Thank you for the nudge getting my coat on right now
    Saturday morning along the river
    Hello working late all week so im setting the alarm half hour earlier to walk before
    To the post office and back
    Good evening I signed up for the walking group at the senior center we start Monday
    15 min after each meal
    Hey coach too icy outside so I found a walking video on you tube to do in the living room
    Fixing to go walk now
    Morning! Right after I drop the kids at school
    laps around the field while my grandson has practice
    Thanks for asking. My feet were hurting so I ordered inserts and will start back Wednesday
    Gonna walk to work instead of driving
    Buenas tardes in the night after I wash the dishes with my daughter 30 minutes
    at the Y mon wed fri
    Hi I put a reminder on my phone to get up and move every hour
    Missed this morning so ill make it up tonight
    Good morning comma I'm on my way to the reservoir to get my steps period
    pacing while im on the phone
    Hello coach dont like going alone so I asked my cousin and she is coming with me
    Around the cemetery its flat and quiet
    Thank you! Packing my sneakers for the trip and the hotel has a gym
    soon as this rain lets up im out there got my umbrella by the door
    Hi hon, before breakfast, twice around the complex
    One extra block each day
    Good day I shall be trekking to the market each morning instead of taking the bus
    Cant leave mom alone so ill push her in the wheelchair and we both get some air
    Ok thanks going for a quick one before dark
    long way home from the train
    Hi coach the band bothers my wrist so im clipping it on my shoe instead
    After mass Sunday through the gardens
    Good morning when I get tired I will rest on the bench and then continue
    me and a coworker in the parking garage at 12
    Thanks. Ill take my pain pill first then go about an hour later
    Stepping out now talk later
    Hello is cold so I buy boots and big jacket now I can go outside every day
    back and forth in the driveway while supper cooks
    Blessed morning to you. Boardwalk today with the ladies from church
    Im too tired after work so switching to mornings
    Hey there taking the grandkids to the zoo tomorrow to get my steps up
    library and back then the corner store
    Good evening I am going to use my rollator so I can go farther
    Dancing in the kitchen on the days I cant get out
    Thank you coach, 10 minutes at first break and 10 at second
    It wouldnt sync so my nephew is coming to fix it meantime im writing my steps on the calendar
    Hi! Just finishing my coffee and then off to the trail
    every evening about 7 with the wife
    Salaam, during Ramadan I will walk after iftar to the mosque
    Finna hit the track
    Good morning my street isnt safe at night so ill go at the rec center instead
    Early. Shady side of the street. Water bottle
    Thanks for the tip im going to carry the laundry up in small loads for more trips
    will walk the halls while I wait for my appointment
    Hello dear mi a go walk down a di park right now
    I get bored so I downloaded some gospel to listen to on my walks
    Hi coach tonight after bible study around the church lot
    couple loops round the truck at every stop
    Good afternoon laying my clothes out the night before so I have no excuse
    Off I go
    Thank you. Costco when its hot, the park when its not
    Back is stiff so ill stretch and do a slow one
    Hi my plan is walk my granddaughter to school and pick her up on foot too
    5th floor corridor 10 times
    Good morning inhaler in my pocket and im about to start
    weekends are my weak spot so I made a standing date with my brother
    Hey thanks, tomorrow at sunrise down by the pier
    No more delivery im walking to get my groceries
    Hello coach I lost the charger but I pick up new one today and walk home from the store
    in the backyard while he naps
