- coach: "No steps showing today."
  device: |
    well ive had it on since 6
    Thats odd, I did the whole park
    its sat on the bathroom sink, oops
    screens black
  health: |
    been throwing up since last night
  none: |
    just opened the app, theyre there now
    ok will sync
- coach: "Are you wearing it?"
  device: |
    yes
    no
    Every single day!!
    would if i could find it
  health: |
    no my whole arm swelled up from a wasp sting
  none: |
    just out the shower, going back on now
- coach: "Hi Loretta, I haven't had any readings from you since Monday. Is everything all right?"
  device: |
    I'm fine dear but the little thing won't light up.
    since MONDAY? it hasnt left my arm
    left it at my sons in tulsa
  health: |
    They kept me in with my heart. Home tomorrow I hope
  distress: |
    no. my brother died monday night
  none: |
    All good, bluetooth was off. Whole week has gone through now
- coach: "Your chart is blank for the weekend. Did you have your Fitbit on?"
  device: |
    sure did
    Nope forgot all about it
    on yes, charged no
    both days and we did the flea market so there should be loads
  none: |
    was camping no signal, it all uploaded when we got home just now
    hadnt synced. fixed, sat and sun both showing
- coach: "Morning Andre! I sat down to look at your week and there's nothing after Tuesday lunchtime. No judgment at all, I just want to be sure you get credit for your walking. Any idea what happened?"
  device: |
    tuesday is when it fell in the mop bucket
    no clue man i been walking
    Strap snapped getting out the truck
  health: |
    tues i came off a ladder. 2 cracked ribs
  none: |
    my bad app was closed, everythings caught up
    Phone was at the shop. Got it back and all the days filled in
- coach: "Nothing came through yesterday. Could you sync when you get a minute?"
  device: |
    tried 3x it just spins
    wont be anything to send, i never put it on
    i do and it says not found
  none: |
    will do
    Sure after supper
    done, 5120 for yesterday
    k
- coach: "I see zeros for three days running. Is the tracker still with you?"
  device: |
    its on my wrist as i type this
    i think it went out with the recycling
    No
    somewhere in the house. thats all i can tell u
  distress: |
    its at the apartment and i cant go back there. staying at a shelter with the kids
  none: |
    Yes and I just refreshed, zeros are gone
- coach: "We've lost your numbers, Pat."
  device: |
    and ive lost the watch so that makes two of us
    I can still see them on my arm but the phone has nothing
    not my doing, i wear it religiously
  health: |
    Sorry been laid up with shingles
  none: |
    Got logged out. Back in and they've all returned
    oh ill open the app now
- coach: "Quick check: has the Fitbit been on your wrist this week? My screen is empty."
  device: |
    day and night
    si todos los dias
    honestly no its in the glovebox
    Yep. Mine is empty too
  health: |
    took it off, the skin under it is raw and weeping
  none: |
    look again, just synced and its all there
- coach: "Hello Mr. Okafor, your last reading reached us on the 9th. Have you been able to wear the tracker since then?"
  device: |
    Good afternoon. Yes, without fail.
    I have not, as the charging lead has gone astray.
    It ceased working on about that date.
  health: |
    I had my hernia operation on the 10th and am still very sore.
  distress: |
    My wife passed on the 9th. I have not thought of much else.
  none: |
    My daughter pressed something today and it is now fully up to date. Thank you.
- coach: "Thursday is missing from your log. Everything else looks fine."
  device: |
    left it charging all day doh
    thurs was my best day!! where did it go
    it froze that day, keeps doing it
  health: |
    migraine day. never got out of bed
  none: |
    it popped up after i refreshed, 4400
    ok thanks
- coach: "Haven't seen data lately. All OK?"
  device: |
    me yes, gadget no
    puppy ate it
    should be there i never take it off
  health: |
    covid again
  distress: |
    not really. got laid off and im not handling it well
  none: |
    all ok! just hadnt opened the app, sent now
    Fine thanks will sync tonight
- coach: "Hey Bree, hope the new job is going well! Your steps stopped showing up on my end a few days ago. Would you open the Fitbit app for me so it can catch up?"
  device: |
    opened it, still says last week
    they dont let us wear anything on our wrists there so its been in my locker
    it wants a password and none of mine work
  none: |
    jobs great! all caught up now
    yep on my break
    oops ya doing it
- coach: "Is your tracker charged? I'm getting no readings at all."
  device: |
    no
    says 80% so its not that
    Cant find the cord
    i charge it and an hour later its dead
  none: |
    It is, my phone was on airplane mode. Readings are through now
    just needed a sync, working
- coach: "There's a gap from Wednesday to Saturday. Do you remember if you had it on?"
  device: |
    pretty sure i did
    I did not. Went to the lake and it stayed home
    yes and theres a gap on mine too
  health: |
    nurses took it off me when i was admitted
  distress: |
    was at moms bedside at hospice those days. shes gone now
  none: |
    gap filled itself in this morning when i got on wifi
- coach: "Your Fitbit's gone silent."
  device: |
    went thru the wash thats why
    huh. its ticking away here
    Yeah it buzzed twice and that was the end of it
  none: |
    gave it a sync and its talking again
    Sorted it ten mins ago, all fine
    will open the app when im home
- coach: "Good evening Rosa. Today shows no activity at all, which usually just means the watch wasn't worn. Was that the case?"
  device: |
    No I have it on all day
    yes sorry i forget on the table
    i wear it miss. i walk to church and back
  health: |
    today very dizzy, my sugar is high, i stay in bed
  none: |
    my phone was off. now is on and shows 3900 is correct
    Is ok now my son did the sync
- coach: "I can't see this week's steps yet. Can you see them on your side?"
  device: |
    no
    on the watch yes on the phone no
    all i get is a red x
    Just dashes where the number goes
  none: |
    yes and i just sent them over, says sync complete
    Hadn't synced yet, doing it now
- coach: "Dale, it's been ten days without any numbers. I'd love to hear how you're doing, whether or not you've been walking."
  device: |
    walking plenty. that thing quit on me
    Dropped it off the boat
    ten days?? been wearing the darn thing the whole time
  health: |
    gout. cant get a shoe on
  distress: |
    been in a dark place to be honest
  none: |
    Doing good. Forgot I had to open the app. You should have all ten now
- coach: "Did you forget your tracker today? Nothing's recorded."
  device: |
    yep
    No!
    guilty, ran out the door late
    Im looking right at it, says 3,206
  none: |
    on nights this week, only just woke up
    no just slow to upload, its on there now
- coach: "Our system flagged that your device hasn't checked in for five days."
  device: |
    its been flat since last week
    Dont know what that means but I wear it
    got a new phone and they wont talk to each other
    it got stolen from my gym bag
  none: |
    Was abroad with data off. Landed today and everything uploaded.
    ok ill sync it
- coach: "Hi Mei! No steps or heart rate since Sunday night. Did it maybe stay on the charger?"
  device: |
    haha yes its still there
    no its on me. green light underneath stopped tho
    It did, because it refuses to charge
  health: |
    Ive had a fever since Sunday, mostly sleeping
  none: |
    Nope the app needed updating. All back now
    false alarm, refreshed and every day is there
- coach: "Still nothing on my end."
  device: |
    then i give up
    well im wearing it so idk
    same here
    still havent found it thats why
  none: |
    sorry hadnt got to it. just did and it went thru
    ok syncing in a sec
- coach: "I was hoping to send your weekly summary, but there aren't any steps to add up! Have you had a chance to wear the watch?"
  device: |
    All week long
    not once, i keep forgetting
    the clasp wont stay shut so no
  health: |
    no ive been flat on my back with sciatica
  distress: |
    we got evicted friday, everythings in bags and im barely holding on
  none: |
    try now! synced and i can see 38k for the week
- coach: "Your readings cut off at 3pm yesterday. What happened then?"
  device: |
    jumped in the pool with it
    nothing? kept walking till 5
    battery went
    banged it on the door frame n the glass cracked
  health: |
    thats about when i fainted at work
  none: |
    thats just when i last synced. rest is up now
- coach: "Hi Curtis, just checking the Fitbit is still being worn, as the dashboard's showing blanks."
  device: |
    it is
    Worn 24/7 boss
    nah took it off for a wedding and aint seen it since
  health: |
    broke that wrist, its in a cast
  none: |
    blanks should be gone, wife fixed the bluetooth and its all showing
    my fault never opened the app. good now
- coach: "No data since Friday. Please sync."
  device: |
    how? the button does nothing
    Error every time
    cant its dead
  none: |
    Ok
    synced
    will do sorry
    👍
- coach: "Happy Monday, Yolanda! I noticed the last few days are empty on your chart. Sometimes that's the phone, sometimes the tracker, and sometimes life just gets busy. Which one sounds right for you?"
  device: |
    the tracker
    Phone I think, it keeps saying unable to connect
    none of them, i wore it and walked like always
  distress: |
    life. my son got arrested and i cant stop crying
  health: |
    Its my asthma, been real bad
  none: |
    Was the phone but I restarted and its all good now
- coach: "Are you still using the Fitbit we gave you? We have no record this month."
  device: |
    Yes I am
    it stopped turning on so no
    My grandson took it to school and thats the last I saw
    no record?? i got a badge from it yesterday
  none: |
    I was signed into the wrong account. Switched and the whole month is there now
    yes, clinic lady reconnected it this morning and said she can see everything
- coach: "Yesterday came up empty, Sam."
  device: |
    left it in my other coat
    thats bs i walked 3 miles
    ya it wouldnt wake up
  health: |
    spent it in the ER w a kidney stone
  none: |
    check again its showing 6k now
    havent synced, one sec
- coach: "I'm seeing your sleep but no daytime readings. Are you taking it off in the morning?"
  device: |
    No it stays on
    i take it off to wash and then forget to put it back
    thats weird, never
    yes it catches on my gloves so it sits in my purse all day
  none: |
    days just loaded in after the update, looks normal now
    Just resynced and the steps are there too
- coach: "Welcome aboard, Harriet! We haven't received your first steps yet. Have you started wearing it?"
  device: |
    Yes since the appointment
    I can't get it to switch on.
    There was no charger in the box
  health: |
    Not yet, I came down with bronchitis the very next day
  none: |
    Finished setting up just now and my first 200 have gone through!
    Thank you, my start date is tomorrow so I'll put it on then
- coach: "Two blank days. Battery maybe?"
  device: |
    yep flat as a pancake
    no its full
    prob. chargers at my exs
    maybe, nothing happens when i tap it
  none: |
    nah just needed the app opening. both days there now
    phones battery not the watch lol. all uploaded
- coach: "Hi Imran, your numbers usually arrive like clockwork, so I noticed when they didn't this week. Anything I can help with?"
  device: |
    It has been stuck on the logo since Monday
    can u send another band, mine tore
    Strange, nothing has changed at my end. Wearing as usual
  distress: |
    My father died back home and I could not get there in time
  none: |
    No need, our internet was down. It is restored and the steps are in
    Thanks, just forgot to sync. Will do it now
- coach: "Is it on your wrist right now? I've got nothing for today."
  device: |
    yes it is
    no, nightstand
    Yup and has been since breakfast
    ...it was. oh no
  none: |
    yes, just hit sync and todays 2700 showed up
    still in bed lol its my day off
- coach: "Your step history hasn't updated since we last spoke."
  device: |
    I did everything you said and it still wont
    cuz its still broke
    havent had it on, cant remember where i put it
  health: |
    i had a small stroke since then. my daughter is typing this
  none: |
    updated now, had to accept some terms thing
    Oh right. I'll do that this evening
- coach: "Hope you had a lovely trip, Joanne! I don't have any readings for the days you were away. Did the Fitbit go with you?"
  device: |
    No it had a holiday on my dresser
    it did but the charger didnt
    It went but never came back. Hotel is looking
    yes wore it all over Rome!
  health: |
    Yes but I got food poisoning and am still not right
  none: |
    It did, and now I'm home the whole trip has loaded. Lovely time thanks
- coach: "Not receiving your steps, Lou."
  device: |
    Not my problem I wear it
    THE FACE IS BLANK
    run over it with the mower
  none: |
    TRY NOW. NEPHEW FIXED IT
    ok ill push the sync
  health: |
    IN REHAB FOR MY HIP
- coach: "Some days come through and others are totally blank. Are you wearing it every day or just now and then?"
  device: |
    every day
    when i remember tbh
    Daily. It switches itself off whenever it likes
    only lasts a day so half the time its dead
  health: |
    i skip chemo days, too sick
  none: |
    did a full sync just now and the blank ones all filled in
- coach: "Hi Tasha, no readings for a week now. If something's come up, that's completely fine. Just drop me a line when you can."
  device: |
    nothing came up, its been on my arm this whole time
    baby threw it in the toilet
  distress: |
    i lost the pregnancy
    just overwhelmed. cant cope with anything rn
  none: |
    oh sorry! phone deleted the app, put it back and the weeks all there
    all good here ill sync tonight
- coach: "The app says your tracker was last seen on Saturday. Does that sound right?"
  device: |
    thats the last time i saw it too
    No I have it on now
    sounds right, it died at the game
  none: |
    Yes I only sync on Saturdays. Will do one now
    it says today now, just refreshed
    ya phone was off, back to normal
- coach: "Any idea why today's blank?"
  device: |
    none. been on my feet since 7
    forgot it
    it thinks its january so maybe that
  health: |
    havent moved, back went out
  none: |
    left my phone home. its caught up now im back
    its 6am i havent got up yet lol
- coach: "Walt, the clinic asked me to check on anyone with no Fitbit data this week, and your name came up. Are you having trouble with it?"
  device: |
    Yes
    Didnt think so. I put it on every morning
    cant get that little clip to charge it
  distress: |
    Had to put Jean in memory care. House is awful quiet and I dont much care about anything
  none: |
    Was, but the girl next door got it going and all my days show
    No trouble just hadnt synced. Done now
- coach: "I've got heart rate for you but no steps at all since Tuesday. Odd! Have you noticed anything?"
  device: |
    yeah stays on 0 no matter what
    no but ive def been walking
    It got wet on Tuesday and theres fog under the glass
  none: |
    noticed that too, restarted it and all the steps came back
    Looks fine now, they appeared about an hour ago
  health: |
    ive been on bed rest since tues, blood clot
- coach: "Looks like nothing has uploaded in a while. Keep your phone near the tracker tonight and it should come through."
  device: |
    they sit side by side every night already
    wont help, it doesnt turn on
    have to find it first
  none: |
    Alright
    ok will do thx
    it just did actually, all there
- coach: "Only 600 steps yesterday?"
  device: |
    no way. i did the whole mall
    only put it on after dinner
    it died at 9am
  health: |
    stomach bug
  none: |
    yep lazy sunday
    drove 11 hrs so ya
    Sounds about right
- coach: "Hi Gloria, the last few days have been quieter than usual for you. Anything going on?"
  device: |
    Not quieter for me! Same route every morning
    I keep leaving it by the tub
  health: |
    My knee is swollen up like a melon
  distress: |
    Its a year since Ray died. Hard week
  none: |
    Just the rain
    finishing a quilt, lots of sitting
    No just busy with taxes
- coach: "You're at 1,100 today, well below your usual 7,000. Does that match your day?"
  device: |
    no
    not even close, i worked a double
    my wrist says 6840
  health: |
    yes, rolled my ankle on the curb this morning
  none: |
    yes
    yeah meetings back to back
    it does, going out after dinner
- coach: "Quiet week, Marcus. What's up?"
  device: |
    wasnt quiet, thing misses half my steps
    been forgetting to wear it mostly
  health: |
    chest been tight when i walk so i stopped
  distress: |
    wife left
  none: |
    playoffs lol
    nothin just slacking
    finals
- coach: "I noticed Saturday was just 340 steps. Everyone needs a rest day now and then, so no worries if that's what it was! I just wanted to make sure the number looks right to you."
  device: |
    It doesn't. I was at the zoo for five hours
    thats just from before i took it off to shower, never put it back
    battery ran out that morning
  none: |
    thats right, pajamas all day
    Yep couch and a good book
    looks right
  health: |
    Right number, I had vertigo and couldnt stand
- coach: "Your average dropped by half this week. Do you know why?"
  device: |
    no im doing exactly the same as before
    ever since the update it barely counts
    it doesnt pick up when im pushing the stroller
  health: |
    new pills make me so dizzy and wiped out
  none: |
    got moved to a desk job
    too hot out there
    My walking buddy is on vacation so I got lazy
- coach: "Slow day today, Nina?"
  device: |
    um no?? ive been running around since 7
    nope its just in my bag
  health: |
    cramps so bad i cant stand up straight
  none: |
    yep
    haha u caught me
    Waiting in for the plumber
- coach: "Tuesday shows 212 steps, but I remember you had your walking group that day. Did you go?"
  device: |
    yes
    I went! Carol got 6000 on hers and we walked side by side
    went, but forgot the watch
  none: |
    no
    it got cancelled for ice
    skipped it, had to wait for a delivery
  health: |
    No my heel was killing me
- coach: "Your counts have been under 2,000 since Thursday. Are you feeling OK?"
  device: |
    feel great, its the counter thats sick
    Fine. It keeps dying by lunch
  health: |
    no
    cant shake this cough
  distress: |
    body is fine. just so low i dont want to get out of bed
  none: |
    Yes fine, just snowed in
    all good, road trip
- coach: "Hey Tom, big dip on Wednesday. Rest day?"
  device: |
    Hardly. Walked 18 holes
    it was on the charger till 4
    it reset to zero halfway thru the day
  none: |
    yes
    Jury duty
    yup back at it tomorrow
- coach: "I'm seeing about 900 a day lately, which doesn't seem like you. Is that really all, or is the Fitbit missing some?"
  device: |
    missing some
    its missing LOTS
    i counted 100 steps out loud and it gave me 12
  none: |
    thats really all im afraid
    No its accurate. deadline week
  health: |
    Thats all I can manage since the fall
- coach: "Numbers are down a bit."
  device: |
    they shouldnt be
    band broke so i only carry it sometimes
  health: |
    so am i, flu
  distress: |
    had to put my dog down. he was who i walked with. im heartbroken
  none: |
    i know, ill pick it up
    ya dark so early now
    ok
- coach: "Good morning Esther! You were doing so nicely at around 5,000, and then the past three days fell to a few hundred. I wondered if something had changed at home or with your routine."
  device: |
    Nothing has changed. I think it must be faulty.
    I put it in my apron pocket now and it doesnt seem to notice me
  health: |
    I have a water infection and feel dreadful
  distress: |
    My sister has been given weeks to live. I just sit with her.
  none: |
    My cousin is visiting and we do nothing but talk!
    Only the weather dear. Out again tomorrow
- coach: "You logged 48 steps on Monday. Is that right?"
  device: |
    lol no
    48?? its more than that to my mailbox
    it fell off in the bed and i didnt notice till night
    Wore it for all of five minutes
  health: |
    yes. bed to toilet and back, i was that ill
  none: |
    prob yeah, gamed all day
- coach: "The weekend looked pretty still. Were you taking it easy?"
  device: |
    no we hiked both days!
    I wasnt but the watch was, on the kitchen counter
  health: |
    had to, pulled my hamstring
  none: |
    Yes and loved it
    netflix marathon
    ya sorta
    fishing. mostly sitting in a boat
- coach: "Hi Devon, you mentioned a long walk yesterday but I only see 1,500 steps. Did plans change?"
  device: |
    no i did the full 4 miles
    Nope. So it didnt count?? ugh
    it conked out ten mins in
  none: |
    yeah friend bailed
    it poured so we saw a movie
  health: |
    turned back, got really short of breath
- coach: "Lower than usual today. Everything alright?"
  device: |
    yes just left it home till 3
    alright except this thing has said 812 since morning
  health: |
    had a tooth pulled, feel rough
  distress: |
    no. bad news about my daughter, cant talk about it yet
  none: |
    yep just a desk day
    All fine thanks
    days not over yet!
- coach: "Your mornings used to have a nice bump of steps and now they're flat. Have you stopped the early walk?"
  device: |
    No still go at 6 every day
    i go but forget to put it on first
    I moved to the treadmill and it ignores that
  none: |
    yes too cold
    Shift changed so I sleep in now
  health: |
    my joints are too stiff and painful first thing
- coach: "Just 2,300 for Friday, Ana. Surprised me!"
  device: |
    me too bc my phone says 8000
    thats wrong i cleaned 3 houses
    se me olvido, i put it on only at night
  none: |
    jaja i was at the salon 5 hours getting braids
    yes long bus ride to my tia
    day off, i did nothing
- coach: "This is your lowest week since we started. No scolding here, I'd just like to understand what got in the way so we can plan around it."
  device: |
    nothing got in the way, the numbers are wrong
    a dead battery got in the way
  health: |
    my lupus flared
  distress: |
    funeral arrangements for my dad
    panic attacks are back and im scared to leave the house
  none: |
    overtime, plain and simple
    kids home from school, no time
- coach: "Not much movement since Sunday?"
  device: |
    plenty of movement, just not getting counted
    its been off more than on, strap keeps popping open
  health: |
    tweaked my back lifting the dog
  none: |
    nope been lazy
    True. studying
    ya ill get out today
- coach: "Frank, yesterday's total was 780. Were you wearing the tracker the whole day?"
  device: |
    Yes and I walked to town and back so thats rubbish
    no
    only till about 10
  none: |
    Yes. Sat and watched the cricket all day
    i was, just didnt go anywhere
  health: |
    yes but dialysis knocked me flat
- coach: "I see a few light days in a row. Would a smaller goal help this week?"
  device: |
    a tracker that works would help
    they werent light, i hit my goal on the watch each day
  none: |
    yes please
    No keep it, I was just busy
    maybe 4000?
  health: |
    yes til this foot ulcer heals
- coach: "Hi Priya! Your workdays are showing barely 1,000 steps, though you said you're on your feet at the store. Does that seem low to you?"
  device: |
    very
    Yes!! I never sit down
    i think it misses them when im pushing carts
  none: |
    no they have me on register now, i stand in one spot
    seems right, been in training in the back office
    Not really, I was off this week
- coach: "What happened Thursday? 400 steps."
  device: |
    u tell me, i did my usual
    Took it off to knead dough and forgot
    low battery warning then nothing
  health: |
    colonoscopy, felt awful after
  none: |
    flew to seattle
    nothing happened. thats the problem lol
- coach: "You've slowed down a little since the holiday, Ben. How are things?"
  device: |
    good but i left the charger at my folks so its been dying on me
    havent slowed, it just skips whole walks now
  distress: |
    lonely if im honest. first one without her
  health: |
    caught something off the grandkids, fever and all
  none: |
    fine just out of the habit
    Too much pie! back on it monday
- coach: "Under 500 again today."
  device: |
    and again i am telling you thats not right
    it only counts if i swing my arm like a soldier
    mine shows 4,5something
  health: |
    still sick
  none: |
    yeah yeah i know
    heading out now
- coach: "Hello Mrs. Tran, I noticed fewer steps than normal these past four days. Has the weather been keeping you indoors?"
  device: |
    No I go out every day same
    when I hold my walker it does not count
  health: |
    no my legs swollen and hurt
  none: |
    Yes
    yes too much wind
    No I am sewing for the wedding, very busy
- coach: "Your streak ended yesterday at 1,900 steps, after twelve great days. That's still a run to be proud of! Was it a planned break?"
  device: |
    WHAT no i did 7000, i want my streak back
    no the stupid thing ran out of juice
  health: |
    no, blister burst and its infected
  none: |
    yep planned
    not planned just lost track of time
    Birthday! sat and ate cake
- coach: "Tiny count this morning, Jo. Late start?"
  device: |
    no already did my 2 miles
    walked without it, realised halfway round
    display is frozen
  none: |
    yes lol
    slept till 11
    walking tonight instead
- coach: "Comparing this month to last, you're down about 3,000 a day. Does it feel like you're walking less?"
  device: |
    No
    more if anything
    It started when I got the replacement, this one reads low
  none: |
    Yes
    yeah i drive to work now
  distress: |
    yes. caring for mum round the clock and im at breaking point
- coach: "It's been a quiet stretch on your chart, Reggie. Just thinking of you and checking in."
  device: |
    appreciate it. im out there daily tho so the chart is off
    thats cause i only remember to wear it now n then
  distress: |
    thanks. my best friend was killed 2 weeks ago
  health: |
    sickle cell crisis, getting over it slow
  none: |
    thanks coach all good just been chillin
    Been painting models, ill get moving
- coach: "Sunday: 95 steps. Really?"
  device: |
    course not
    wore my nice watch to church instead
    it wouldnt come on till i plugged it in that night
  none: |
    really. dont judge me
    slept all day after night shift so yes
  health: |
    really. worst headache of my life
- coach: "I expected a big number from your day at the fair, but it only shows 1,200. Did you make it there?"
  device: |
    Yes we walked for hours!
    made it, lost the fitbit on the tilt a whirl
    i did, it was flat by the time we parked
  none: |
    no thats next weekend
    went but sat in the bingo tent the whole time
  health: |
    got heat exhaustion and had to be taken home
- coach: "Hi Colleen, your evenings look very quiet lately. Still getting out after dinner?"
  device: |
    Yes every night, is it not showing?
    yes but thats when i charge it so it misses them
  none: |
    no my shows are back on
    switched to lunchtime
    Not this week, will restart
  distress: |
    not since i got mugged. im too frightened
- coach: "Wow, 24,000 steps yesterday!"
  device: |
    ha not me. i was on the tractor all day
    that cant be right i barely left the house
    my kid was wearing it
  none: |
    Disney!!
    yep moving day
    earned every one
- coach: "Hi Bev, Tuesday shows 18,500, about triple your usual. Does that sound right?"
  device: |
    No
    I was knitting all day, would that do it
    goodness no I only went to the post office
  none: |
    Yes
    It does! Sightseeing in Boston
  health: |
    yes and now my hip is so sore I can hardly stand
- coach: "I'm seeing 3,000 steps between 2 and 4 in the morning. Were you up?"
  device: |
    sound asleep
    no lol is it haunted
  health: |
    pacing with a toothache
  distress: |
    cant sleep since the funeral so i walk the halls
  none: |
    yes i work nights now
    up with the baby, laps of the living room
- coach: "New record, Luis! What did you do?"
  device: |
    nothing thats the weird part
    played drums lol dont think those are steps
    it went round in the dryer
  none: |
    soccer with my nephews
    Car broke down so i walked everywhere
    5k with my daughter!
- coach: "I had to look twice this morning, because your Saturday total is 31,000 steps! If that's real, I'm amazed and I hope you've put your feet up. Can you tell me about it?"
  device: |
    not real. motorcycle ride
    I think it added the whole week onto one day
    no idea where it got that
  none: |
    Its real! charity walk
    hiked the gorge with my son, feel great
  health: |
    real, and i think i tore something in my calf
- coach: "Big jump this week. Nice!"
  device: |
    wish i could take credit, it counts when im driving
    hmm i havent done anything different, think its off
  none: |
    thanks!
    got a dog :)
    Started walking to work
    💪
- coach: "You had 9,000 steps before 8am. Early hike?"
  device: |
    i hadnt even got up
    no it never cleared yesterdays
    nope just bumpy bus ride
  none: |
    yes
    sunrise on the ridge, gorgeous
    paper route with my grandson
- coach: "Your count doubled overnight, Shirley. Is that all you?"
  device: |
    No my husband borrowed it
    I doubt it. It goes up when I sit in my rocker
    Cant be
  none: |
    All me!
    yes I joined the mall walkers
    Sure is, spring cleaning
- coach: "15k three days straight! That's far above your goal. How are your legs holding up?"
  device: |
    legs are fine cause i didnt do that
    15? watch says 5
  health: |
    shins are on fire, hurts to touch
  none: |
    great actually
    holding up fine, new warehouse job
  distress: |
    fine. walking is the only thing that stops me thinking about the divorce, im a wreck
- coach: "Is 42,000 a glitch?"
  device: |
    yes
    gotta be
    lol i was sanding the deck, its all arm
  none: |
    no
    Nope, walked the marathon!
    real deal, 19 miles on the trail
- coach: "Hey Kim, you said you'd be stuck at a desk all Wednesday, yet I see 12,000 steps. Did you escape?"
  device: |
    no i really was sat there all day
    i talk with my hands, maybe thats it
    it adds steps while i type
  none: |
    I did! meeting got cancelled
    walking pad under the desk
    went dancing after
- coach: "That's the most I've ever seen from you, Earl. Special occasion?"
  device: |
    No. Thing is counting on its own, I watched it
    riding mower
  none: |
    Granddaughters wedding
    opening day of deer season
    no just felt like it
  distress: |
    My wife wandered off and we searched all night. I am still shaking
- coach: "Your tracker says you climbed 90 floors and took 20,000 steps on Monday. That's a lot more than usual, so I wanted to check before I log it."
  device: |
    i live in a bungalow
    Dont log it, thats nonsense
    maybe half that at most
  none: |
    log it! lighthouse tour and a long beach walk
    Correct, elevator was out and i do deliveries
    yes thats right
- coach: "Huge Sunday! Feeling good?"
  device: |
    huge? i napped
    that was clapping at church i think, i hardly walked
  health: |
    no my knee blew up after
  none: |
    yes!
    feeling fab
    pleasantly tired, good day
- coach: "Omar, there's a spike of 6,000 steps in half an hour yesterday. Do you know what that was?"
  device: |
    jackhammer at work haha
    no, nobody walks that fast
    I was sitting on the train
    it does that sometimes, jumps by thousands
  none: |
    running intervals at the track, number is about right
    Ran a 5k race, so yes thats me
- coach: "You went from 3,000 a day to 11,000. What's your secret?"
  device: |
    switched wrists and now it counts everything, even brushing teeth
    no secret its just wrong
  health: |
    my tremor has got much worse, arm shakes all day
  none: |
    sold the car
    my neighbor drags me out every morning
    audiobooks!
- coach: "Goal smashed by lunchtime, Dot!"
  device: |
    But I have only been shelling peas
    It said that when I woke up, something is wrong with it
  none: |
    Thank you dear
    Big shop this morning
    volunteering at the food bank does it
    yay me
- coach: "Hi Felix, the weekend numbers were unusually high, around 17,000 each day. Was anyone else using your Fitbit, or were you just very busy?"
  device: |
    my niece had it
    neither so idk
    we put it on the dog for a joke sorry
  none: |
    just busy
    all mine, worked the festival gate
    Helped my brother move. up and down all day
- coach: "I love seeing 14,000 on your chart! Just remember we're building up slowly, so it's fine to take it easier today."
  device: |
    dont worry i did maybe 4. it exaggerates
    thats from crocheting not walking
  health: |
    too late, ankles are swollen and throbbing
  none: |
    ok will do
    Noted! was a one off
    thanks, short one today
- coach: "Did you really walk ten miles on Friday? That's what I have here."
  device: |
    no
    Ten! I was on a horse
    more like two
  none: |
    yes
    sure did, the whole canal path
    about that yeah, got lost lol
- coach: "Did the restart work?"
  device: |
    no
    for about an hour
    hard to tell yet
    now it wont come on at all
  none: |
    yes
    like a charm
    Yep counting again
- coach: "Try holding the side button for ten seconds until you see a smiley face."
  device: |
    no smiley
    mine hasnt got a button
    got the face then it went black again
  none: |
    there he is! working
    ok will do
    That did it thanks
- coach: "Hi Marge, were you able to get it charging?"
  device: |
    No
    Only if I hold the wire just so
    I think so? There's no light though
  none: |
    Yes
    Yes I had it in backwards. Full now
  health: |
    Havent tried, I fell in the kitchen and am all bruised
- coach: "Turn Bluetooth off and on again, then open the app and pull down on the screen. Let me know if it catches up."
  device: |
    still says looking
    whats bluetooth
    got monday but not the rest
    did it twice. nada
  none: |
    caught up!
    all there now ty
    ok
- coach: "Any luck finding it?"
  device: |
    nope
    turned the house upside down
    found it but its smashed
    gonna check the car tomorrow
  none: |
    yes
    in the couch! back on and working
    It was in my slipper of all places. all good
- coach: "Sorry it's being so stubborn! The little gold contacts on the back sometimes get grimy. Give them a gentle scrub with a dry toothbrush, pop it on the charger for an hour, and tell me what you see."
  device: |
    i see nothing
    one of the pins is missing
    empty battery picture, same as before
    it got really hot so i unplugged it
  none: |
    ew it was filthy. charging fine now
    100% and back on my arm
    Will do, thanks
- coach: "Is it working now?"
  device: |
    No
    sort of
    comes and goes
    you tell me
  none: |
    Yes
    all good
    perfectly thx
- coach: "Did the new charger arrive, and has it helped?"
  device: |
    not here yet
    came but doesnt fit
    yes and no
  none: |
    yes and yes
    Came Tuesday, good as new
  distress: |
    havent opened my mail. my mom passed on sunday
- coach: "Walk 50 steps while counting, then check whether it went up by about the same."
  device: |
    went up 9
    didnt budge
    it gave me 130
  none: |
    52, close enough
    spot on
  health: |
    cant today, foot is too painful to stand on
- coach: "How did reinstalling the app go, Vic?"
  device: |
    now i cant log in
    badly
    It asks for 4 digits and the watch shows none
    waiting on my son to come help, still not connected
  none: |
    fine, everythings back
    easy. synced first try
- coach: "Try wearing it a notch tighter, just above the wrist bone."
  device: |
    did that, still misses steps
    its on the last hole already and slides around
  health: |
    tighter makes my fingers go numb and ive got a rash there
  none: |
    ok
    oh thats better, reading right now
    will do thanks
- coach: "Does it light up when you plug it in?"
  device: |
    no
    flickers then dies
    only while plugged in
    Cant find the plug to try
  none: |
    Yes its charged up and running fine now
    yep back to life
- coach: "Good morning Alma! Yesterday we tried leaving it on the charger overnight. I've had my fingers crossed ever since. What's the verdict this morning?"
  device: |
    Dead as a doornail
    12 percent after the whole night
    Its on for now but I dont trust it
  none: |
    It's alive!
    Full battery and already 800 steps
  health: |
    havent looked, was up all night being sick
- coach: "Is it still freezing?"
  device: |
    yes
    twice today
    not as often
  none: |
    no
    not once since the reset
    Nope all fixed
- coach: "Please remove it from your phone's Bluetooth list and pair it again from the Fitbit app."
  device: |
    removed it and now it wont add back
    its not in the list
    too complicated can someone call me
  none: |
    paired, steps showing
    Okay will do
    done and working 👍
- coach: "Has it been holding its charge since we turned the brightness down?"
  device: |
    no
    bit better, still dead by supper
    too soon to say
  none: |
    yes
    4 days and going strong
    Yes no trouble since
- coach: "Hi Ron, did your daughter get a chance to look at it?"
  device: |
    She did and she's stumped too
    not till sunday
    says its shot and i need a new one
  none: |
    Yes she had it going in two minutes
    all fixed, clever girl
  distress: |
    We had a terrible row and she says she wont see me again. I am beside myself
- coach: "Since it got wet, let it dry out for a full day before charging. Then tell me if it wakes up."
  device: |
    been 2 days, nothing
    woke up but half the screen is lines
    oops already plugged it in and it fizzed
  none: |
    it woke up! seems totally normal
    ok thank you
    dried out and counting like before
- coach: "Is the replacement band staying on?"
  device: |
    no
    fell off twice at work
    cant get it attached
  none: |
    yes
    Snug as a bug
  health: |
    stays on but ive come up in itchy blisters under it
- coach: "When you push the cart, try putting it in your front pocket so it can feel your legs moving. Did that get you a more believable number?"
  device: |
    not really
    a little higher but still way short
    tried it and now ive lost it somewhere in costco
  none: |
    yes much better
    4200, thats more like it
    good tip, worked
- coach: "Did the update finish?"
  device: |
    stuck at 60%
    failed again
    i dont know how to tell
    yes but now it doesnt count
  none: |
    yes
    finally! all normal
- coach: "If the time on it is wrong, a sync usually puts it right. Could you give that a go?"
  device: |
    synced, still 3 hrs off
    it wont sync thats the whole issue
    time is right now but the date isnt
  none: |
    sure
    right time now thanks
    Oh that was easy. fixed
- coach: "I can see your steps again, Celia! Does everything look right on your side too?"
  device: |
    no my screen is still blank
    mostly but last week never came back
    For now. It did this before and quit the next day
  none: |
    yes
    Yes all back to normal, thank you for your patience
    looks good!
- coach: "Try a different wall plug."
  device: |
    tried every one in the house
    same thing
    its the cord, wires are poking out
  none: |
    ha that outlet was dead. charging now
    k
    worked
- coach: "Thanks for bearing with me, Hank. I spoke with our tech person, who suggests switching your phone completely off, waiting a minute, and turning it back on with the watch close by. Want to try that now?"
  device: |
    Did that yesterday. No good
    tried. says no device found
    im about ready to throw it in the river
  none: |
    Well I'll be. That worked
    yes ok
  health: |
    cant now im at urgent care, cut my hand bad
- coach: "Are you still having trouble with it?"
  device: |
    yes
    Afraid so
    different trouble now, it buzzes nonstop
  none: |
    no
    no it sorted itself out
  distress: |
    its the least of my troubles. we are losing the house
- coach: "Were you able to sign in with the new password?"
  device: |
    no
    the email never came
    im in but it doesnt see my watch
  none: |
    yes
    In and synced
    yep wrote it on the fridge this time
- coach: "Tap it twice, firmly. Anything?"
  device: |
    nothing
    very faint, cant read it
    buzzes but no picture
    no
  none: |
    oh there it is! works fine
    yes numbers are back
- coach: "You were going to try it on your other wrist to see if it stopped overcounting. How did that go?"
  device: |
    no difference
    now it undercounts lol
    maybe better? not sure
  none: |
    much more sensible now
    solved it, matches my phone
  health: |
    cant, that arm is all swollen from my lymphedema
- coach: "We've left a new one at the front desk for you. Let me know once it's set up and counting."
  device: |
    got it but it wont pair
    desk said they had nothing for me
    this one does the same thing as the old one
  none: |
    up and running!
    Thanks will grab it tomorrow
    all set, 1100 already
- coach: "Nice work, 6,200 yesterday!"
  device: |
    should be more, it died before my evening walk
    mine says 7900?
  none: |
    thanks
    woohoo
    Going for 7 today
    ty coach
- coach: "Remember to charge tonight."
  device: |
    cant, lost the cable
    i do but it wont take a charge anymore
  none: |
    ok
    will do
    already on there
    Thanks I would have forgot
- coach: "Hi Denise, you averaged 5,400 steps this week, right on target. Keep doing what you're doing!"
  device: |
    funny since i didnt have it on for 3 of those days
  health: |
    will try but ive got a nasty chest cold starting
  distress: |
    trying. husband got his diagnosis yesterday and im terrified
  none: |
    Thank you!
    yay
    the lunch walks help
- coach: "Friendly reminder to put your Fitbit on this morning."
  device: |
    too late im at work and its at home
    would but the strap split
    its on but not showing anything
  none: |
    its on
    Never take it off
    yep thx
- coach: "Please sync before our call tomorrow so I can see your week."
  device: |
    been trying all afternoon, no luck
    not much to see, its been flat since monday
  health: |
    can we move the call, lost my voice and have a fever
  none: |
    done
    Sure thing
    ok talk then
- coach: "Happy Friday, George! You reached your 4,000 goal on five days out of seven, and your best was 4,850. That's steady, sensible progress. Any walking plans for the weekend?"
  device: |
    It was seven out of seven. It shorted me
    yes if i can get this thing to turn back on
  distress: |
    Burying my brother Saturday
  none: |
    Farmers market
    no
    round the lake if it stays dry
- coach: "7,100 today. Goal met!"
  device: |
    really? i dont think i did half that
    and then the screen cracked :(
  health: |
    yes but my knee is really hurting now
  none: |
    🎉
    just barely lol
    Feels good
- coach: "Going away? Don't forget to pack the charger along with your walking shoes."
  device: |
    already here and guess what i forgot
    havent seen that charger in weeks
  none: |
    packed!
    good call
    Trip isnt til next month but thanks
    yes maam
- coach: "Your battery is at 20%, so today would be a good day to top it up."
  device: |
    i charged it 2 hours ago, thats not normal
    its already gone off and wont come back
  none: |
    on it
    plugging in now
    ok after my walk
    didnt know u could see that lol thanks
- coach: "Steady week, Lena: about 5,000 a day."
  device: |
    it leaves out my treadmill so thats low
    that was before i lost it yesterday
  none: |
    ill take it
    Thanks!
    sounds right
    can we try 5500 next
- coach: "Just a reminder to wear it from when you get up until bedtime, even on days you stay home. Every step around the house counts!"
  device: |
    I DO and it still shows nothing
    i keep forgetting, havent had it on since tues
  health: |
    ok. home all week anyway with pneumonia
  none: |
    Got it
    i always do
    oh good to know
- coach: "Time for your Sunday sync!"
  device: |
    app keeps crashing
    says tracker not found
  none: |
    done!
    beat you to it
    after the game
    k
- coach: "You're up 400 steps a day from last week, Arturo. Small gains add up."
  device: |
    i think thats just it counting my guitar playing
    was more but it shuts off in the cold
  none: |
    gracias coach
    poco a poco
    parking further away helps
  distress: |
    thanks. only good news ive had, everything else is falling apart
- coach: "Tip: charge it while you shower, then pop it straight back on."
  device: |
    thats how i left it at the Y. its gone
    takes mine 6 hours to get to half, is that normal
  none: |
    smart
    thats what i do
    Ok ill try that
    good idea ty
- coach: "I saw 3,800 for Monday and 4,100 for Tuesday. Lovely and consistent, Ruth."
  device: |
    Today will say nothing as I left it at the hairdresser
    Tuesday was a good deal more than that, I am sure
  health: |
    Thank you. I did have a funny turn today and had to sit on a wall
  none: |
    Thank you kindly.
    I do my best
    Same little loop each day
- coach: "Keep it on today!"
  device: |
    it keeps falling off
    no point its dead
  none: |
    yep
    always
    You got it
    ok
- coach: "One month in, and you've walked 150,000 steps altogether. I hope you're proud of that, because I certainly am. Keep the tracker charged and we'll set a new goal on Monday."
  device: |
    about that.. it stopped charging last night
    would be more if it didnt drop a day every week
  none: |
    wow that sounds like a lot
    aw thank you
    Proud! see you monday
    bring it on
- coach: "Open the app once a day so your steps reach me. Thanks!"
  device: |
    i do but it says last synced 2 weeks ago
    the app vanished off my phone and i cant get it back
  none: |
    no problem
    Will do
    ok every morning with my coffee
    sure
- coach: "Solid 8,000 on Saturday, Mike."
  device: |
    huh i wasnt even wearing it saturday
    buddys garmin said 11 for the same walk, mine reads low
  health: |
    paid for it, back spasms since
  none: |
    yard work
    thx
    Not bad for an old guy
- coach: "Good morning! Fitbit charged and on, shoes by the door? Have a great walk."
  device: |
    shoes yes, fitbit is missing in action
    charged all night and still blank
  distress: |
    not today. cant stop crying and i dont know why
  none: |
    check check and check
    morning! leaving now
    Yes
    you too
