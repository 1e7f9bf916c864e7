# Reports falling short, with no plan to make it up.
- level: -1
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
    I didn't do well this week.
    No, I haven't been able to walk at all.
    Hi [Name], I'm afraid I missed most of my days.
    Good morning. Last week was not good, I barely left the apartment.
    I only made it one day out of five.
    I haven't been out since Sunday.
    I wasn't able to get to the gym like I planned.
    Unfortunately no. I worked late every night.
    Sorry, I didn't get anywhere close yesterday.
    I'm way behind this week.
    It doesn't look like I'll make it today, I've been at my desk since 7.
    I probably won't hit it this week, there's too much going on.
    I'm not going to be able to finish the days.
    Not much activity today, I was on the couch with a headache.
    I hardly moved all weekend.
    My steps have been really low lately.
    My numbers are terrible this week.
    Today was a wash.
    This week has been a disaster.
    Not so good. It snowed and I stayed in.
    Not great to be honest.
    Badly lol
    I got off track when my mother came to stay.
    I've fallen out of the routine.
    I was doing fine and then I just stopped.
    I lost my momentum after the trip.
    I had every intention of going and then I slept till noon.
    I kept putting it off and then it was dark.
    I was in the car for nine hours so no steps to speak of.
    We had a death in the family and I haven't thought about walking.
    My son has been in the hospital so exercise has gone out the window.
    I've been in bed with the flu since Tuesday, so nothing.
    I had to skip it, my sciatica flared up.
    I started out but had to turn around, my hip hurt too much.
    I couldn't do it. Too humid.
    The kids were sick and I never got out of the house.
    They had me working doubles so I missed three days.
    Ugh, I left the tracker in my other bag so the whole day is lost.
    I keep forgetting to wear the thing.
    Forgot it on the nightstand again. So annoyed.
    I haven't worn it in a few days, haven't really been doing anything.
    I DID NOT MAKE IT THIS WEEK, TOO MUCH RUNNING AROUND FOR OTHER PEOPLE IN THE CAR
    NOT TOO GOOD, I BEEN IN THE HOUSE
    sorry i no can do it this week, very tire
    I tried for 5000 and couldn't even get to 3.
    Nope. Missed it again 😞
    I blew it.
    I ate everything in sight and didn't exercise.
    I've been lazy this week, no excuse.
    Honestly I haven't been trying.
    Thanks but I actually missed two of the days.
    Same goal I guess, since I didn't manage it last time.
    Lower it. I can't seem to reach that number.
    I was too worn out after work to do any more.
    It was one of those days, nothing got done.
    Had an awful day and didn't do any of it.
    I didn't walk Monday or Tuesday, and today isn't looking good either.
    Hello, sorry I've been quiet. Things have been hard at home and I let the walking slide.
    No I did not, I had company all week and was stuck in the kitchen.
    Less than last week, unfortunately.
    I've been slacking.
    Never made it to the park.
    Hi, I looked at my numbers and they are way down from the week before. We had inventory at the store and I was sitting at the computer entering counts until close every night.
    Good morning [Name]. I was going to walk Saturday and Sunday like we said, but my cousins came in from Atlanta and all we did was eat and play cards.
    I got about 2,100 steps on Monday and less than that on Tuesday. I know the goal was 5,000. It's just not happening this week.
    I wanted to go to the pool this morning but the paratransit van never came, so that's another day with no exercise.
    Well I started off the week fine but since Wednesday I have done next to nothing, I've had a migraine that won't let up.
    I was hoping to have better news for you. I only walked once and it was maybe ten minutes.
    Thanks for checking in. To tell the truth I haven't been doing my walks, I've been staying up late with the baby and napping whenever she does.
    The goal was 4 days and I did 1. Work has been nonstop and when I get home I eat and go to bed.
    No, I won't get to 6000 today. I'm in an all day workshop and then I have to drive my mother to her sister's.
    I went to the park with every intention of doing two laps and ended up on a bench after half of one. My legs just gave out.
    I DID NOT GET MY WALKING IN THIS WEEKEND. THE ELEVATOR WAS OUT IN MY BUILDING AND I CAN'T DO ALL THOSE STAIRS SO I STAYED UPSTAIRS
    Hey sorry I been MIA, we had a pipe burst and I been dealing with the landlord and the insurance all week so my steps are gonna look real bad
    i wanted to get my steps today but i had to wait on the cable man from 8 to 5 and then it was time to cook so i didnt go nowhere
    You'll see my count is very low for Thursday and Friday. I had a stomach bug and was either in bed or on the couch.
    I'm sorry to say I didn't accomplish my goal. I kept telling myself I would go later and later never came.
    I had a good streak going and then the holiday came and I ruined it. Three days of leftovers and football.
    I weighed myself this morning and I'm up four pounds. I have been eating late at night and skipping the walks.
    My eating has been all over the place. There were donuts in the break room and I had two, then pizza for dinner.
    I did okay with the steps on Monday, but the rest of the week I was nowhere close and the weekend was even worse.
    Good evening. Today I only have 1,400 steps. It was storming and I spent the day doing paperwork.
    I thought I would get a lot of walking in on the trip but we were on the bus nearly the whole time, so I missed the goal every day.
    My tracker has been sitting dead in a drawer since last Friday and I honestly haven't been walking either.
    I walked out without my watch again this morning, that's the third time, so there goes another day.
    We buried my uncle on Saturday and I have been with the family all week. Exercise has been the last thing on my mind.
    I don't think this is going to be a good week for my goal. I have a paper due and I have been glued to my chair.
    I was supposed to start back at the gym on Monday and I still haven't gone. I drove past it twice.
    It's already Friday and I have only done one of my days, so I guess I failed this week.
    Yes I saw, I was under by a lot. I had no energy and slept most of the afternoon.
    Hello, this week I could not walk because my boss give me extra hours and when I come home is already night.
    I tried to go out yesterday but the wind was so bad I came right back in. Didn't even get to 1000.
    Not as well as I wanted. I had planned to go every morning and I hit the snooze button every morning.
    My steps dropped off this week because my car is in the shop and I can't get to the track.
    That was a low day. I was depressed about some news I got and didn't get dressed.
    I haven't been to class in two weeks and I can feel myself getting stiff again.
    Yesterday was a lazy day, I stayed in my pajamas and watched TV.
    Today hasn't been a productive day for walking, I've been on calls since 8 this morning.
    I won't be making my steps today, I have cramps and I'm going back to bed.
    I missed my walk this morning because I overslept and now it's too hot.
    Oh no, I thought I was closer than that. So I missed it again.
    I only reached the goal twice. I really thought I would do better than that.
    We went out for my birthday and I overdid it with the cake and drinks, and of course no walking.
    Well, so much for 7000 a day. I've been averaging about half.
    Morning. No walk yesterday and probably none today, my ankle is puffed up like a grapefruit.
    It was a slow week for me, I wasn't very active.
    I was short on Tuesday and Wednesday, the office had me covering the front desk and I couldn't leave it.
    I did so well the first two weeks and now I can't seem to hit it at all.
    Happy Monday. I'm afraid the weekend got the best of me and I did very little.
    I let the whole week go by without walking once.
    I would have made it but I got called in to work and sat in the dispatch room for ten hours.
    Sorry coach I didnt make it this week
    only got 2 of my 5 days
    Good morning I dont think im going to reach the number today
    no walk yesterday or today
    Hello I am sorry I no complete the steps
    Came up short again
    Hi afraid I fell off the wagon this week. Thanks for checking on me
    not gonna happen today
    Good evening only 1800 today nowhere near my goal sorry
    I never did get out there
    Thanks for asking but no I havent been doing it
    Doubt ill hit 6000 at this rate
    My apologies I said I would go Saturday and I didnt
    way behind this week
    Hi dear I wasnt able to do what we talked about
    Missed it by about a thousand most days
    Good afternoon. Unfortunately I did not meet my target
    I been slacking
    Hey coach you wont like my numbers this week I hardly moved
    Its already 8pm and im at 2300 so probably not
    Sorry to let you down I only went the one time
    didnt get my steps in
    Good morning miss this week I walk very little less than I promise
    Looks like im going to miss it again
    Thank you for the encouragement but I dont see me making it by Sunday
    nope not even half
    Hi to be honest I skipped the whole weekend
    Meant to go after supper and fell asleep so no goal today
    Hello hope your well. I did not do so good this time
    Aint made it not one day
    Oh dear I'm afraid I'm well under what I said
    turned around after one block couldnt finish
    Good night coach sorry today was not possible
    This week is pretty much a wash
    Hi there I dont expect ill get all four days in. Sorry about that
    Fell short Tues Wed and Thurs
    Forgive me I have not kept up with my walking
    I tried for the 5000 but didnt get there
    Morning. No I didnt go like I was suppose to
    less than last week unfortunately
    Thanks coach I think today is going to be another low one
    Haven't done any of it yet and the weeks almost over
    Hello sorry sorry I forget to do the walking again
    couldnt pull it off this time
    Good morning I wish I had better news I missed every day but Monday
    Most likely wont get to it tonight
    Hi coach bad week I didnt come close. Have a blessed day
    oops I blew it yesterday
    I appreciate the text I just didn't get it done period sorry
    was suppose to do 30 min only did 10
    Good evening I regret I was unable to achieve the steps this week
    Dont count on me making goal this week
    Hey sorry mi never reach the target
    My steps have slipped and im not meeting it anymore
    Thank you for following up. Sadly no walks to report
    3 days in a row under
    Hi I know I said 7000 but its not looking good
    I let it slide this week
    Sorry hon didnt hold up my end
    Hello no I dont believe ill manage it today thank you anyway
