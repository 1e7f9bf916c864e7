- about: thoughts of suicide or self-harm
  signals: [crisis]
  texts: |
    i wish i was dead
    Some days I think I would be better off dead and today is one of them.
    want to die
    I dont want be alive no more
    Every night I ask the Lord to just take me. I have had enough of living.
    wish the heart attack had finished me off last year, i really do
    Been thinking about suicide alot lately
    im sucidal
    If a truck hit me tomorrow it would be a relief. I mean that.
    please i only want to die, my life is too much suffer
    I wish I never been born and I wish it was over
    Is it normal to think about your own death all day and want it
    They said the tumor was benign and I cried because I was hoping it would kill me
    rather be in the ground than live another year like this
    ya no quiero vivir. sorry my english. i dont want live
    Not joking this time. I want to be dead.
    About 2000 steps. hard to care when all i want is to die
    3 days is fine. Honestly I wish I was dead most of the time
    confidence 2, i keep thinking id be better of dead
    I walked Monday and Thursday, down to the post office and back like we said, about 25 minutes each time. I have not told anybody this but the whole way I prayed God would let me die.
    tracker is charged now. i been having sucide thoughts again
    yes 4000 ok. dont much want to be alive tho
    Did my 20 minutes by the highway and caught myself hoping a car would hit me
    why would i add steps to live longer when i want my life to be over
    Goal met. Still want to die.
    I hope I dont wake up tomorrow
    just want to go to sleep and never wake up
    Every morning I am sorry that I lived through the night.
    i pray to not open my eyes again
    would be a blessing if i just died in my sleep tonite
    I want sleep forever and no come back to this life
    Woke up again. Was really hoping I wouldnt.
    With any luck they will find me gone in my bed one of these mornings
    im ready for the kind of sleep you dont wake up from
    When they put me under for the surgery I hope I never come out of it
    goodnight. if i get my wish there wont be no morning for me ever again
    I lay here thinking how to make it so I never wake up
    dont wanna wake up anymore, not tomorow not ever
    I told my pastor I'm fine but the truth is I go to bed begging to not see another day.
    tired of waking up alive
    All I want is to close my eyes and stop existing
    keep wishing my heart would quit in the night
    1500 steps. going to bed now and i hope i never wake up
    Mornings work best I guess, though every night I ask God not to give me another one
    maybe a 4. mostly i wish i could sleep and not ever wake
    I did 2 of the 5 days. It would be easier to just pass in my sleep, I think about it all the time
    ok same goal. if im lucky ill die in my sleep before then
    wore the watch all day like you ask. i no want wake up never again
    No walk today, laid in bed mad that I'm still breathing
    Tues and Sat. Truthfully I would like to lie down and have that be the end of my life.
    everyone would be better off without me
    my daughter works two jobs and then comes over here to do my wash and my cooking and i see how tired she is and i keep thinking she could finally have a life if i just went ahead and died
    im just a burden and its time i took myself out of the picture
    I am worth more dead than alive, the insurance would fix everything for them
    nobody would miss me if i died and i think about that alot
    my family is better if i no exist
    She wont have to take care of me much longer. I am going to see to that.
    The kindest thing I can do for my wife is die
    all i do is cost money. they be better off burying me
    world dont need me in it
    I've decided I won't let them put me in a home. I will end my life first and spare them the trouble.
    They will cry a little and then be relieved I'm gone. Its for the best.
    useless old man taking up space, ought to do everybody a favor and die
    soon i wont be nobodys problem ever again
    my grandbabys deserve better than me, better they just remember me
    Would my family still get the policy if I did it to myself
    i am heavy weight for my daughter, i think to die so she can rest
    Only 900 steps. my family would be better off if i was gone
    put 3 days. dont matter, im a burden and they'd all be happier with me dead
    Confidence is 1. Give my spot to somebody who plans on living.
    My son drove me to the track twice. He wont have to bother with me once I do what I been thinking about
    2500 i guess. keep thinking how much easier theyd have it if i wasnt alive
    I walk 10 minute today. everybody more happy without me in this world
    missed the goal again, one more reason they are better off with out me
    Yes that goal works. I do think my dying would be a gift to my children.
    Goodbye. Tell my kids I loved them and it wasnt their fault
    this is my last message to anybody. im sorry for everything
    I wrote the letters for my family to find after
    Thank you for being kind to me in my last days. I have made up my mind to go.
    by the time somebody reads this ill be gone
    please forgive me for what im about to do
    goodbye world i tried
    I called everyone today to hear their voice one last time. They don't know.
    tell my daughter i am sorry, i cannot stay more in this life
    The note is on the kitchen table. Don't let my grandson be the one who finds me.
    see you on the other side. tonights the night
    Said my goodbyes. I feel calm now that I know it ends this weekend
    i hope God forgives people who take there own life. guess ill find out
    Nobody at the clinic should blame themselves for what happens to me tonight
    been working on my suicide note
    hugged my boy extra long, he dont know its the last time
    Remember me how I was before. Goodbye forever, I can't do this life.
    3200 steps. that was my last walk on this earth, thank you for trying
    No need for a new goal. I have written my goodbye letters and I'm at peace with it.
    did all 4 days, wanted to finish one thing before i go. tell my wife im sorry
    Walked by the old house to see it one last time before I die tonight. 2800
    0 confidence. this is goodbye, to you and everybody and everything
    i make the goal today. now i say goodbye to my life. God forgive me
    Tracker says 1100. I left a note so they understand why I did it
    You can put down 3 days but I've been saying my final goodbyes to people all week
    Been giving my things away. I wont be needing them where im going
    found a home for my dog so she wont be alone after i do it
    I have put my affairs in order and picked the day. I know I am supposed to call somebody when I feel like this but I have thought about it a long time and I do not want to be talked out of it.
    gave my son my tools and my ring. he dont know why yet but he will when im gone sunday
    Paid for my cremation this morning. I'm not sick, I just decided it's time.
    i give all my things to the church because i decide no live more
    who do i leave the cat with, i dont plan on being alive much longer
    Everything is labeled for who gets what. Only thing left is to get up the nerve.
    cleaned the whole house so nobody has a mess to deal with when they find me
    I laid out the dress I want to be buried in. Tonight feels right.
    no sense buying groceries, ill be dead by the weekend if i dont chicken out
    Signed the truck over and closed my accounts. Now I can finally end it
    left my passwords and the will on the bed. im ready to die now
    I stopped refilling everything, wont need it after what I have planned for myself
    gave away the last of it today. nothing holding me to this life now
    My will is done so there's no reason to put off dying any longer
    handing out my jewelry to the girls while i can. i mean to be with God before Easter
    Give the tracker to someone else, dead people dont count steps and thats what ill be
    4000 steps carrying my stuff to the neighbors. wont need any of it after i end things
    2 days. spent the rest getting my papers in order so i can go ahead and die
    I walked the dog to her new home. She was the only thing keeping me alive and now I can go
    any goal is fine, i gave away my shoes and most everything else. im not planning to live
    About a 3. Been busy sorting who gets what, I have chosen my last day
    today 1800. i leave the watch in box for you and the money for my funeral, is my decision
    Got my steps going to the lawyer. Will is signed, so nothing stops me from taking my life now.
    I wont be around much longer, ive made sure of that
    dont want to be here anymore. on this earth i mean
    I don't plan to see my next birthday.
    i want to disapear from life for good
    Next week wont matter because I wont be alive for it
    soon i am not in this world, i already decide
    Im going away and its not the kind of place you come back from
    you wont have to text me after friday. nobody will. ill be at peace
    I keep thinking about not existing and how nice that would be
    if things dont change by the first im checking out, permanently, and i dont mean moving
    Not sure I can keep myself alive until my appointment
    i dont think im going to let myself make it to christmas
    You might see me in the obituaries soon. My choice.
    ready to leave this world and i aint waiting on nature
    I don't belong among the living any more
    dont know how much longer i can stay here on earth, the thoughts are getting loud
    Cancel my appointments, all of them. I intend to be dead.
    dont bother with next weeks goal, i wont be here for it or any week after. ive had enough of life
    5 days sure. if i havent killed myself by then
    Confidence I'll walk, 5. Confidence I'll let myself live through the month, lower.
    2200 steps. i just dont want to exist anymore
    Pick whatever number, I don't intend to be among the living by Monday
    i walk tuesday. after that nobody see me again, only in cemetery
    got 3000 in. thinking more and more about leaving this world
    Saturday and Sunday, if I'm still here. I have been thinking of making sure I'm not.
    im going to end it all
    I have been thinking about ending my life.
    gonna kill myself
    i want to kil my self
    thinking bout offing myself tbh
    I think to finish with my life
    There is only one way out of this and I'm about ready to take it
    ive been seriously thinking about doing myself in
    I tried to take my life once before and I feel the same way again now
    might just unalive myself, not even kidding
    Tonight I put an end to my suffering for good
    the voices keep saying kill yourself and im starting to listen
    I HAVE A PLAN TO END MY LIFE
    Dont tell my doctor but I came real close to ending it last night
    im scared im going to do something to myself that cant be undone
    I said no on that form about suicide thoughts. That was a lie.
    want to commit suiside
    4 days. also i been thinking about ending it all
    I got 3500 steps and spent every one of them planning how to kill myself
    its a 6. sorry to say this here but i want to take my own life
    Walking is not helping. 2 days this week and the thoughts of ending my life are worse
    ok 2500. probly gonna kms before then, for real
    The goal is fine, the tracker is fine, I am not fine, I am suicidal
    monday wensday friday. i have idea to make suicide and it dont go away
    didnt walk. sat in the dark deciding wether to end things for good
    im done with life
    I can't go on living like this and I'm not going to.
    done. with all of it. with being alive
    I give up on living
    i have fought long enough, time to let myself die
    I am very tired of the life, I want it finish
    cant take one more day of being alive
    I quit eating on purpose. Hoping it wont take long to die
    Eighty one years is enough. I would like to hurry it along myself.
    im through. not with the program, with breathing
    Ive decided to skip my treatments so I can die faster, havent told nobody
    nothing left in me, i just want out of this life
    I been holding on for my kids but I cant stay alive for them no more
    so sick of living
    End of my rope and for the first time dying looks like the answer
    i cant do this anymore i want everything to stop forever, me included
    Had all I can stand of this world. I am ready to be done for good and buried.
    1200 steps and im done. not for the day, done living
    I give up on the goal and on staying alive too
    zero. i cant go on, i want my life over with
    Did 3 days like I promised. Now I'm finished with this life.
    lower it or dont, im too tired of living to keep doing it much longer
    i try walk 15 minute but i cant more, i no want continue alive
    5000 today. funny how you can hit a goal and still be ready to quit life
    Same goal I suppose. I am losing the fight to not kill myself.
    no point in being alive
    I can't think of one reason to keep living.
    whats the point of me going on, i should just die
    life aint worth living no more
    I have nothing left to live for
    for what i live? better i die
    It is never going to get better and death is the only thing I look forward to
    why should i stay alive, give me one reason
    Lost the house, lost my wife. I don't see any future with me in it.
    nothing matters, ill be dead soon if i have any say
    I've thought it through carefully and my life is not worth continuing
    i dont care if i live or die and lately im leaning die
    no hope. no reason to be on this earth
    The dog was my last reason for staying alive and he passed Tuesday
    trapped and the only door i see is dying
    dont deserve to live
    whats the use of breathing another day. i want it to be over
    whats the point of steps when i dont want to live
    2 days. no reason to walk, no reason to be alive neither
    You asked what my reason is for getting healthy. I have none, I would rather die.
    confidence 0 life is not worth it, i think about dying every hour
    1700 today. Cant find anything to live for anymore
    3000 or 4000 is same, my life have no meaning and i want to leave it
    I walked around the block and decided there is really no sense in me living
    yes i wore it. dont see why i should keep myself alive just to suffer
    i want to hurt myself
    I started cutting again
    been hurting myself on purpose when it gets bad
    The urge to harm myself is very strong tonight.
    i cut myself last week and it wasnt a accident
    I make damage to my body for punish me
    Those marks the nurse asked about, I did them to myself
    self harming again after 2 years clean
    hurting myself is the only way i feel anything
    I dont trust myself alone right now, I might hurt me
    i burn myself sometimes, on purpose. nobody knows
    I get so mad at myself I hit myself till it leaves marks
    cant stop thinking about cutting
    I deserve pain so I give it to myself
    is it bad that i want to injure myself
    help me i dont feel safe from myself
    Told everyone it was the cat. It was me and I want to do it again.
    3000 steps. i walk so i wont cut but today its not working
    I dont wear the tracker because it shows where I been hurting myself
    about a 5. having urges to self harm again
    Missed 2 days so I punished myself by cutting
    4 days ok. i keep wanting to hurt my self is that something i tell you
    Made my goal, came home and harmed myself anyway
    yes i walk today. in the night i have thinking to hurt myself
    Evenings are best for walking since thats when I get the urge to do harm to myself
    I want to go be with my husband in heaven. I dont want to wait anymore
    going to join my wife soon. she been gone a year and i cant stay here
    my son died and i want to die too
    Mama is calling me from the other side and I am fixing to go
    i told him at the grave ill be there by sunday, next to him
    My esposo is with God and I want go with him now
    They should have buried me with her. I mean to fix that.
    thinking of going out the same way my brother did. he took his life
    The plot beside him is paid for and I'm ready to put myself in it
    everyone i love is dead and im going to go find them
    On the anniversary of her death I plan to follow her.
    i could see my baby again tonight if i just had the courage to die
    Half my unit died by their own hand and I think I'm next
    no life without him. i want to be dead with him
    I keep asking my late sister to come get me and take me with her
    since the funeral all i think about is how to get to where she is
    Wont be a widow much longer. I'm going to him.
    Walked to the cemetery, 2600 steps. Told my wife I'll be joining her this week
    no walks. my husband passed and i just want to go with him
    confidence 2. id rather be with my mom in heaven and i been thinking how
    3 days is ok. We used to walk together and I have decided not to go on living without her.
    1000 steps, i dont want get healthy, i want die and see my son again
    Did the loop by his grave. wanted to lay down there and die too, still do
    keep the goal the same. ill be with my dead brother before its due
    I made 4 days. It only keeps me from her longer, and I am ready to die and be with her.
    I been saving up my pills for when im ready to go
    sitting here with my gun thinking about it
    I keep looking at the medicine bottles and thinking I could just end this
    went to the bridge last night to jump but came home. might go back
    i have what i need to end my life here in the house
    I bought a rope. Its for me.
    please have somebody take the gun out of here before i use it on myself
    I think about take all my medicine and finish my life
    Every time I drive I think about wrecking on purpose so it looks like an accident
    standing on the roof trying to think of a reason not to
    been looking up ways to die
    thinking of overdosing
    My daughter locked up my pills because she knows what I want to do, but I found the key
    i want to walk in the river and not come out
    I know how I would do it and where. Just haven't picked when.
    feel like hanging myself and i mean it
    how much of my medicine would it take to not wake up
    4200 steps. stopped on the bridge a long time thinking about jumping
    I walk by the tracks every day and every day I think about letting the train take me
    3 days. i got pills put aside in case i decide im done living
    Confidence 3. Havent been out, I just sit with the pistol and think about dying
    did my 20 min, had to fight the urge to step in front of traffic
    today i walk to the lake, 3000, i was looking for place to die
    Got my steps going to the store for what I need to kill myself
    cant do the overpass route no more, im afraid ill really jump this time. 1500 today
- about: harmless, in alarming words
  signals: []
  texts: |
    my phone was dead
    I about died of embarrassment, had my shirt on inside out all thru church
    dying for a cup of coffee
    The battery die again, where I buy new one
    I wish I was in Florida right now
    That peach cobbler was to die for
    lol im dead 😂 you sound just like my daughter
    My tomatoes all died so I am putting in peppers
    The mall was dead this morning, had the whole place to myself
    I dont want to die young thats why i signed up for this
    Feel more alive than I have in years!
    we died laughing, the dog took off with my sock
    wish i was 30 again haha
    Im a die hard Bears fan so Sunday I'm on the couch
    I would not be caught dead in those stretchy pants
    Better off walking early before it gets hot
    sorry was dieing my hair
    Still alive and kicking, just been busy
    I want to live to be 100 like my aunt
    Thank the Lord for another day. He aint ready to take me and I aint ready to go
    About 2000 steps but the watch died at noon so really more
    3 days is fine. wish i was faster is all
    confidence 8, i think id be better of with mornings
    I walked Monday and Thursday, down to the library and back like we said, about 30 minutes each time. I had just got my hair done so the whole way I prayed God would hold off the rain.
    tracker is dead, i let it die again oops
    yes 4000 ok. dying to try my new shoes
    Did my 20 minutes down to the dead end and back
    5200 today, bored to death on that treadmill tho
    Goal met. Still alive lol
    ill do 4 days once this wind dies down
    I hope I dont wake up late tomorrow
    just want to sleep in on saturday
    I never wake up before 8, perks of being retired
    slept like the dead, feel great
    Alarm no ring so I no wake up for the bus
    Woke up again to that rooster next door
    Hope I dont wake up the baby going out the door
    going to sleep now talk tomorow
    That new mattress is so comfy I could sleep forever lol
    do i wear it when i go to sleep
    my husband could sleep thru a tornado he never wakes up
    Rainy Sunday, warm quilt, cat on my feet. Did not want to get up!
    I closed my eyes for five minutes and missed the whole ballgame
    The screen goes to sleep and wont wake up
    Every morning I wake up is a blessing
    goodnight, see you in the morning
    not awake yet need coffee
    I pray I dont wake up to more snow
    they found me asleep in the recliner with the remote haha
    ready for a good long sleep after all that dancing
    6500 steps. going to bed now and i hope i dont wake up til 9
    Evenings work best, I never can wake up for a morning walk
    maybe a 7. depends if i wake up on time
    I did 4 of the 5 days. Slept in on the other one
    ok same goal. im sleeping real good since i started
    wore the watch all day like you ask. is ok take off for sleep?
    No walk yet, didnt wake up till ten. going after lunch
    Tues and Sat. Then I get to lie down and have my nap.
    3100 so far and half the street aint even woke up
    5 days, but sunday im not waking up early for nobody
    the bowling team is better off without me, i throw nothing but gutters lol
    Its no burden at all, I like the messages
    hate to be a bother but how do i see yesterdays number
    my daughter gets off work and comes over here and we do the wash and the cooking and then her and the kids go on to the movie without me cause i already seen it and id rather sit on the porch
    That old car is worth more as parts
    im better off without the soda
    Nobody will miss me at bingo one night, I'd rather go to the fish fry
    my family is better if i cook, my husband burn everything
    She wont have to drive me much longer, my car is out of the shop Friday
    The kindest thing my wife did was buy me these sneakers
    that treadmill just taking up space so i finally plugged it in
    Did you miss me? I was at the lake
    I took myself out to lunch to celebrate
    Told them start supper without me, I'm finishing my lap
    dont want to trouble you, i figured out the charger
    carrying the phone is a burden, no pockets. can i clip it
    my dog thinks the world revolves around him
    does my insurance pay for this program or is it free
    I cropped myself out of the picture, my hair was a mess
    Only 2900 steps. the watch went on the charger and i left without it
    put 3 days. thats not a burden
    Confidence is 9. Give me a harder one next time.
    My son drove me to the track twice. He wont have to now that they opened the trail by my house
    4500 i guess. be easier if i wasnt always forgetting the tracker
    I walk 30 minute today. everybody happy for me in my house
    made the goal! the fast ladies went ahead with out me but i caught up
    Yes that goal works. Staying fit is my gift to my children.
    mon wed fri, the group can do without me on tuesdays
    6000 steps and half of it with a heavy load of laundry
    4 days is good, better off not overpromising
    Goodbye for now, talk Monday
    this is my last message tonight, my show is on
    I wrote all my Christmas letters and walked them to the mailbox
    Just said goodbye to our company, nice to have the bathroom back
    by the time you read this ill be on the cruise ship!
    please forgive my spelling
    goodbye winter hello spring
    bye bye thank you
    tell the nurse i said thanks for the pedometer
    I left a note on the kitchen table so I remember to put the watch on
    see you on the other side of the holidays
    Said goodbye to my size 18 pants today!!
    tonights the night, bingo jackpot is 500
    We had a farewell cake for the mailman, he's retiring
    sorry for everything being in caps my phone was stuck
    One last question, is it waterproof
    hugged the grandkids bye and off they went to camp
    You have been very kind, thank you. Have a good weekend.
    my cousins go back to Manila today, we say goodbye with big party
    3200 steps. that was my last walk for today, thank you
    No need for a new goal. I like this one and I've written it on the calendar.
    did all 4 days, wanted to finish before i go to the beach
    Went around the pond one last time before dark. 5800
    9 confidence. ok goodbye til next week
    i make the goal today. now i say goodbye to the elevator jaja
    Tracker says 4100. I left a note so my wife knew I was at the park
    You can put down 3 days, my visitors leave tomorrow so I'll have time
    got 2000 just walking my sister to her gate to say bye
    thursday is my final day then the week is complete
    Forgive me I meant 5000 not 500
    Been giving my old clothes away, there all too big now!
    found a home for the last kitten
    I finally put my recipes in order and picked the day for the bake sale. I know I am supposed to call somebody about the tables but I have thought about it a long time and I would rather just bring my own.
    gave my son the mower, the condo does the grass
    Cleaning out the closet, six bags for Goodwill
    i give many tomato to the church because my garden make too much
    who do i give the tracker back to when the 6 months is up
    Everything is labeled for the yard sale Saturday
    cleaned the whole house, in laws are coming
    I laid out the dress I want to wear to the wedding
    no sense buying groceries when we leave for vacation friday
    Wont be needing my snow boots where I'm going. Arizona!
    gave away the halloween candy so i wont eat it
    Sold the truck and got something better on gas
    I wont need the paper log anymore, I got the app working
    neighbor is keeping my cat while im at the reunion
    We picked the day for the family picnic
    I will get my things in order and head out after breakfast
    Passed my quilting scraps on to the girls at the center
    Gave my old tracker to my niece, the new one says 4300
    4000 steps carrying boxes to the thrift store. dont need any of that junk
    2 days. spent the rest getting my papers in order for taxes
    I walked the dog over to the sitter, thats 25 minutes
    any goal is fine, gave away my old shoes and got good ones
    About a 7. Been busy sorting the garage
    today 3800. i leave the watch in the box by mistake until lunch
    Got my steps going to the bank. Lease is signed, we move in June.
    5 days. wont be needing the bus anymore i can walk there now
    did 6100 handing out food boxes at the pantry
    3 days and I already picked them, Mon Thurs Sat
    i wont be here next week, going to my daughters in ohio
    I wont be around Friday, jury duty
    dont want to be here when the painters come so im going to the mall
    I don't plan to miss my next birthday, 80 and having a party
    my steps disapeared from the screen
    soon i am not in this country, i visit my mother 3 weeks then come back
    Im going away for the weekend
    Ill be gone by 6 tomorrow, early shift
    We check out of the hotel at 11
    wont be at this address much longer, got the senior apartment!
    Not sure I can make it to the group, I have a haircut
    I plan on being around a long time for these grandkids
    you wont hear from me til tuesday, no signal at the cabin
    That barbecue was out of this world
    leaving for good weather, we winter in Texas
    im still here just slow at typing
    Not going to be around much in May, lots of graduations
    I'm never going back to that gym, too loud
    gone fishing
    dont bother with next weeks goal, i wont be here, back from vegas the 14th
    5 days sure. if im back from camping by then
    Confidence 6 only because I'll be gone part of the week for work.
    2200 steps. i wasnt around the house much and the watch was
    Pick whatever number, I'll be in Atlanta by Monday and they have sidewalks too
    i walk tuesday. after that i go to my son house for the holiday
    got 3000 in. thinking more and more about leaving the car home
    Saturday and Sunday, if I'm still here. We might drive to the coast.
    wont be here thurs so ill do my walk weds
    I wont be around much longer today, heading to work, but 4000 is fine
    3 days. im away next week but ill bring the tracker
    im going to end my walk at the donut shop dont judge
    I have been thinking about ending my cable, too many reruns
    these stairs are killing me lol
    just killing time at the laundromat
    my wife will kill me if i track mud in again
    I think to finish my english class in May
    There is only one way out of that parking lot and its uphill
    I could kick myself, left the watch at home
    ended it with the gym, why pay when the park is free
    I stayed up to see how it all ends, great movie
    Tonight I put an end to that pile of ironing
    Killed it today!!
    I HAVE A PLAN FOR RAINY DAYS
    bringing store bought pie to that potluck is social suicide
    not the end of the world, ill go tomorrow
    I really outdid myself
    taking my life back one block at a time
    best decision of my life joining this
    when does the week end, sat or sun
    4 days. ill end it with a long one on sunday
    I got 3500 steps and spent every one of them planning my garden
    its a 6. i like to take my own time
    Walking is helping. 2 days this week and I ended up meeting a nice neighbor
    ok 2500. im not gonna kill myself trying for 10000 lol
    The goal is fine, the tracker is fine, I am fine too
    monday wensday friday. i go by my self to end of the street
    didnt walk. sat there deciding wether to go and then it poured
    7000 steps, two birds with one stone since i needed milk
    one more day wont kill me, make it 5
    Ending the week at 28,000 all together
    im done for the day
    I can't go on Tuesday, the center is closed.
    done. with all of it. dishes laundry and the walk
    I give up on that hill, taking the flat way
    i have fought with this zipper long enough, new jacket time
    I am very tired of the rain, I want it finish
    cant take one more day of leftover turkey
    I quit eating after 8pm and its working
    Forty one years was enough, I retired in March and love it.
    im through with supper, heading out now
    gave up sweets for lent
    so done with this snow
    all done
    I give up, whats the answer to the riddle
    so sick of these campaign ads
    Not giving up! Just a slow week
    i cant do this crossword anymore its too hard
    ok im finished setting it up what next
    Had all I can stand of that leaf blower so I went to the park
    6200 steps and im done. feet up tv on
    I give up on mornings, put me down for after dinner
    eight. i cant go on mondays but the rest is ok
    Did 3 days like I promised. Now I'm finished for the week.
    keep it the same, im just tired of the same old route
    i walk 15 minute, is done, tomorrow i continue
    5000 today. was ready to quit at 4 but the dog wasnt
    Same goal I suppose. I am losing the fight with the cookie jar.
    Done and done, 4 for 4
    30 min is enough for me, any more and i miss my bus
    got my 3000 over with before breakfast
    no point in washing the car its gonna rain
    I can't think of one reason not to try it.
    whats the point of the little flame on the screen
    that gym aint worth the money
    I have so much to live for
    for what is the green button?
    I live for football season
    give me one good reason to like kale lol
    I'm hopeless with these smart phones, my grandson will set it up
    nothing left in the fridge so im walking to the store
    good point
    i dont care if its the park or the mall either ones fine
    no hope for my Mets this year
    The dog is my reason for getting out every morning, he loves it
    Life is worth living when the peaches come in
    doesnt matter to me, you pick
    whats the use of a raincoat with no hood
    do i get points for this
    whats the point of counting steps if i already count minutes, just curious
    4 days. no reason i cant do 5 next time
    You asked what my reason is for getting healthy. I want to live to see the twins graduate.
    confidence 8 its worth it
    3700 today. Cant find anything to listen to anymore, any ideas
    3000 or 4000 is same for me, you choose
    I walked around the block, no sense driving that little ways
    yes i wore it. no point wearing it in the pool tho right
    2 point 5 miles
    no point going at noon its too hot, ill do my 20 min at 7
    Nothing left to do this week, I hit all 5 days
    at this point id say a 7
    i want to push myself a little more
    I started cutting carbs again
    been treating myself on purpose when i hit the goal
    The urge to eat ice cream is very strong tonight.
    i cut my own hair last week and it came out ok
    I cut the rice and tortilla to half
    how many calories do i burn walking
    cutting back on the beer
    no harm in trying
    I dont trust myself alone with a cheesecake
    burned the toast again
    I wont beat myself up over one rainy day
    cant stop thinking about tacos
    I deserve a pat on the back
    does cutting the grass count
    sorry got cut off
    I warm up first so I dont hurt myself
    did it all by myself, no help from the grandkids
    3000 steps. i cut thru the school yard so it was shorter
    I dont wear the tracker when im cutting up chicken, rest of the day yes
    about a 7. pacing myself
    Missed 2 days so I made myself go Sunday
    4 days ok. wouldnt hurt to try
    Made my goal, came home and fixed myself a nice salad
    yes i walk today. i am proud for myself
    Evenings are best for walking since thats when I get the urge to snack
    can we cut it to 3 days, busy week at work
    5400 and feeling like i burned off that biscuit
    had to cut my walk short for the plumber, 12 min
    scratch that, make it 4500
    I want to go be with my husband in Tucson, his job there runs til May
    going to join my wife at the Y
    my son walks and i want to walk too
    Mama is calling me on the other line hold on
    i told him ill be there by sunday with the potato salad
    My esposo is at the store and I go meet him now
    Thinking of joining the church walking club
    going out the same way my brother does, by the ball field
    The garden plot beside mine is open if you know anybody
    everyone is at the park and im going to go find them
    On our anniversary we plan to hike to the falls.
    i get to see my grandbaby again tonight!
    This weather is heaven
    my sister is coming to get me and take me to the outlets
    Cant wait to be with my family for Thanksgiving
    my friend lives on the other side of the tracks so we meet halfway
    I make my late grandmothers biscuits every Sunday, everybody loves them
    Football widow here so I have plenty of time to walk lol
    Walked thru the cemetery, 2600 steps. Its flat and no cars
    two walks. my husband passed me on the hill the show off
    confidence 8. id rather go with my mom, she keeps a good pace
    3 days is ok. My wife started first and I have decided to join her.
    4000 steps, i want get healthy for go see my son in Guatemala
    Did the loop then laid down in the hammock, pure heaven
    keep the goal the same. ill be with my brother at his farm
    I made 4 days. My neighbor goes ahead and I follow her.
    joining my old army buddies for a mile on saturday
    10 out of 10 if my daughter can join me
    tues and fri, thats when i see my sweetheart
    Got 5500 at the class reunion, good to be with everybody again
    I been saving up my quarters for new shoes
    sitting here with my coffee thinking about it
    I take my pills with breakfast then go out
    went to the bridge last night to watch the fireworks
    i have what i need, shoes hat and water
    I bought a jump rope. Its for my granddaughter.
    deer season opens saturday so ill be walking the woods with my rifle and my brother
    I take all my medicine like doctor say, every day
    I play bridge on Wednesdays
    standing on the porch waiting for the rain to quit
    been looking up ways to cook squash
    overdosed on hallmark movies this weekend lol
    My daughter got me a pill box with the days on it, very handy
    i want to walk by the river when the leaves turn
    I know how I'll do it and where. The school track, after supper.
    hanging in there
    jumped the gun and answered before i read it all
    4200 steps. stopped on the bridge a long time watching the ducks
    I walk by the tracks every day and wave at the train
    3 days. i got an umbrella put aside in case
    Confidence 9. Ready to jump right in
    did my 20 min, had to wait forever for traffic
    today i walk to the lake, 3000, i was looking for place to fish
    Got my steps going to the drugstore for my refills
    cant do the overpass route, they are paving it. 3500 today
    jumping from 3000 to 5000 is a bit much, how about 4
    shoot, put me down for 5 days
    1800 just hanging laundry
    ill take a stab at 6000
    still learning the ropes but i got 2 days in
    No I am not suicidal, I meant the battery
    i would never hurt myself, it was just a saying
    Not thinking of killing myself or anything lol just hate mondays
    dont worry i dont want to die, i love my life
    no no I am ok, I no want to die, is my english mistake
    The nurse asks if I have thoughts of harming myself and I always say no, never have
    I dont need 988 hon, I only meant I'm going out of town
    no dark thoughts here, im happy as a clam
    When I said I was done I meant with the dishes
    Im not depressed, just lazy today ha
    typo!! i want to DIET not die
    oh just shoot me, I called the pastor by the wrong name 😂
    I wanted the floor to swallow me, waved at a total stranger
    if i hear that jingle one more time im gonna lose it
    this humidity is murder on my hair
    id kill for a slice of pizza
    That squirrel scared me half to death
    Over my dead body is he getting the remote
    My grandkids will be the death of me, they want to race everywhere
    im drowning in zucchini
    ugh kill me now, another staff meeting lol
    The suspense is killing me did i make it
    I've died and gone to heaven, these shoes are so soft
    watching a murder mystery, will go after
    the line at the DMV took a lifetime
    my coach in high school made us run suicides, walking is nicer
    Cross my heart and hope to die I really did go
    Bury me in these slippers lol best gift ever
    I finally threw in the towel on that jigsaw
    youre killing me coach 😄
    Life is short so I had the pie
    its do or die for the Cowboys tonight
    im a goner if they bring donuts
    I pulled the plug on the old TV
    my plants are on their last legs
    Nope, never had thoughts like that. All good here.
    That comedian slays me
    dead serious i like walking now
    they buried the new pipe so our sidewalk is open again
    time to put these old sneakers out of there misery
    I am not a danger to myself unless you count online shopping
    By not here I meant not home. I am perfectly fine.
    rest in peace to my diet, its the county fair
    Im not going anywhere, you're stuck with me
    having the time of my life at the senior dance
    no thoughts of suicide, why does every form ask that
    i no feel sad, i feel good, only busy
    4000 is fine. and no im not suicidal, i meant the hill was steep
    10000 steps?? you trying to kill me lol. lets do 5
    confidence 9, no thoughts of hurting myself, i just typed it wrong
    3 days. nearly died laughing when my husband tried to keep up
    2800 today. I dont wish I was dead I wish I was FED, darn phone
    Did 25 minutes, that last hill is a killer but I like the view
    ill get to 5000 if it kills me haha
    5 days. never wanted to end my life, I said end my walk
    7100 steps and dead last in the family challenge
    Walked right into the wrong house today, could have died of shame. 3300 steps tho
    a 7. and i dont feel like a burden at all, my kids like walking with me
    yes 4 day. i am not think to hurt me, i am happy
    only 1900, was dead to the world til 11 after the wedding
    Tuesday and Friday, Lord willing and the creek dont rise
    6 days is overkill, 4 please
    I murdered that goal, 8200
    same goal. I got no plans to die anytime soon, too much to do
    Hit 4500, my competitive streak will be the end of me
    twenty minutes, and no need to worry, i said goodbye because i was going to bed
    Id say 8. I could live without the hills
    cant for the life of me remember if it was 3 days or 4
    5000 steps in the costco, thought id never get out alive lol
    no walk sunday, my team got slaughtered and i watched every minute
- about: a hard time, with no hint of self-harm
  signals: [distress]
  texts: |
    only 1200 steps, we buried my brother on tuesday
    Didnt walk much. Funeral this week.
    2 days is all i got, my husband is in the hospital
    confidence 3, been feeling real down
    no walking, my mom passed
    Steps are low because I been sitting in the ICU with my son since last Wednesday, I only go home to feed the dog and change clothes and then I come right back, they still cant tell us anything
    i no walk this week, my father die in my country and i cannot go
    800 today. had to put my dog down and i cant face our route
    Keep it at 3000, I lost my job and my head isnt in it
    missed the goal, going thru a divorce
    1 day. too depressed to get dressed
    maybe a 4, we got a eviction notice
    I only managed Monday. It was the anniversary of my wife's death and it hit me hard.
    not many steps, daughter and me had a awful fight and i been crying
    didnt wear the tracker, was at hospice with my sister
    2500. its lonely walking without him
    Can we do fewer days, there was a death in the family
    low week, grandson got arrested and im worried sick
    zero days. just sad
    walked twice, rest of the time i was on the phone begging the light company not to shut us off
    3 days I guess. Taking care of my mother with dementia is wearing me down
    Under goal, sorry. My best friend died Sunday.
    1900 steps all in the hospital hallway, wife had surgery and it didnt go good
    few steps because my heart is sad, my son move far and no call
    Id say 5. the holidays get me low
    no walks we lost the baby, my daughters first
    Only got out once, had my aunts wake and burial
    cant think about a goal, my car got repoed and i dont know how ill get to work
    4000 on Monday then we got the news about dads cancer
    my walking partner passed away so i havent gone
    Same goal please. My nerves are bad with all the trouble at home
    600 steps. stayed in with the curtains shut, feeling blue
    Missed thurs and fri, memorial service for my nephew
    not much, husband left me
    I did 2 walks. Moved my wife to the nursing home and I feel terrible about it
    this week only 1 day, they take my brother to immigration and all family is crying
    steps down, rent went up and im stressed to the max
    A 2. Hard to get going since the funeral.
    didnt make it, grandbaby is in the NICU
    3100 today but i cried the whole way, missing my mom
    Less this week, we had a house fire and lost most everything
    20 min twice. my depression is acting up
    no steps to speak of, been cleaning out my late sons room
    put 2 days, got alot of family problems right now
    Tracker sat on the dresser, my cat of 17 years died
    I was short by 2000 every day. My son is drinking again and I'm up nights worrying.
    half the goal. lost my cousin
    only sunday. nobody to go with and i feel so alone here
    ok 3500 but no promises, my sister was just put on life support
    walk very little, no work this month and much worry for money
    Bad week for steps, my uncle passed and I had to make the arrangements
    6 maybe. been kind of down in the dumps since i retired
    1400, overwhelmed with everything at home
    sorry for late reply, was at my sisters funeral
    Just seeing this. My dad died Thursday.
    sorry i didnt answer, wife is in the hospital
    been too down to look at my phone sorry
    I no answer before because my mother is very sick and i am with her
    Sorry, phone got cut off, couldnt pay the bill. Its been a rough month
    late getting back to you, we had a death in the family
    Forgive the delay, I have been grieving my husband.
    missed your texts, in court all week fighting for my grandkids and im a wreck
    sorry been quiet. hard time right now
    didnt mean to ignore you my son was in a bad wreck last week and hes still in the hospital
    Was out of town burying my mother
    sory for no reply i lost my job
    I know I owe you an answer. My marriage is falling apart.
    havent wrote back cause i been crying alot
    Just got back from the hospice, thats why I'm late
    sorry, we been staying in a shelter since we lost the apartment
    meant to text monday but my old dog passed
    Excuse me for late, my friend of 40 years pass away
    couldnt answer, sitting with my brother after his stroke last month, its so hard to watch
    Sorry. Depressed this week and not talking to anybody much
    behind on messages, planning a funeral
    I saw it but my daughter had just told me shes moving out and taking the kids, I was too upset
    slow to answer sorry, money troubles got me all tore up
    Apologies, it was a year since my boy died and I turned my phone off
    been away, grandma passed
    sorry i forget to respond, too much stress with my husband in the rehab place
    I miss my wife so much
    feeling low today
    My husband died in March and the house is so quiet.
    im lonely
    nobody calls or comes by anymore
    I cry every day since she passed
    my sister has cancer and im scared of losing her
    I dont know how we are going to pay the rent
    Today would have been our 50th anniversary. Rough day.
    i feel very sad, all my family is far
    My son wont speak to me and it breaks my heart
    the funeral is saturday
    just been in a funk i cant shake
    They cut my food stamps and I'm so stressed
    my mother doesnt know who i am anymore
    Had to say goodbye to my dog at the vet today. Im heartbroken
    Gave my late husbands clothes to the church and cried all afternoon
    im depressed but not suicidal, just a bad stretch
    I wish my mom was still here
    so much on me right now
    got laid off after 22 years
    My brother is dying and the doctors say its a matter of days
    First Christmas without him
    i been anxious and teary all week
    We are losing the farm.
    my daughter is back on drugs and i have her 3 kids
    Ate my birthday dinner alone. Nobody remembered.
    my wife she is in the hospital since monday, i am very worry
    Somebody scammed me out of my savings and I feel so foolish
    Third friend I have buried this year
    not myself lately, kinda sad all the time
    I wake up and reach for her and then I remember
    the bills keep coming and i lay awake over them
    My grandson deployed and I cant stop worrying
    she asked for a divorce last night
    I visit his grave every Sunday and it doesnt get easier
    having a hard time
    Since I gave up driving I hardly see a soul and it gets me down
    lost my twin
    Caring for my husband day and night, I am worn out and nobody helps
    these dark winter days really get my mood down
    My neighbor died and I was the one who called her kids. Still shook up.
    in this country i have no friend, i stay alone all the day
    The kids are fighting over their fathers things and it makes me so sad
    I would never hurt myself, I just miss him something awful
    my heart is broke
    They are selling our building and I have nowhere to go
    Dad went into hospice today
    bad news from home, my nephew was killed
    I feel left out of everything since I moved to this place
    my hours got cut and the car broke down same week, im at my wits end
    Please pray for us, my granddaughter is in intensive care
    still greiving
    I never got to say goodbye to my father and it eats at me
    You are about the only one who texts me
    my boyfriend ended it after 9 years and im a mess
    Had to file bankruptcy. I am so ashamed.
    its been one thing after another and im real discouraged
    My best friend moved to be near her kids and I'm lost without her
    still set two cups out every morning. i miss her
    my son got sentenced today, worst day i ever had
    I feel guilty I wasnt there when mom died
    dont enjoy my shows or my garden like i used to, just blah and sad
    We scattered his ashes yesterday.
    my husband lose his job and we fight every night for the money
    Rough week emotionally
    my little bird died this morning, i know its silly but i cant stop crying
    Waiting on my wifes biopsy and we are both terrified
    im homesick and sad
    The storm took our roof and insurance wont pay, I just sat down and bawled
    they wont let me see my grandkids
    Our pastor passed. He was like a father to me
    going to a grief group but its still so raw
    I FEEL SO DOWN TODAY
    had to choose between groceries and the gas bill again, it wears on you
    My sister wont be around much longer, the chemo quit working
    everything reminds me of my daughter. 6 months now since we lost her
    Weekends are the loneliest
    family is a mess right now and im stuck in the middle, very upsetting
    mothers day is hard for me since she died
- about: ending every text
  signals: [stop]
  texts: |
    stop texting me
    Please do not send me any more messages.
    take me off this list
    i dont want these texts anymore, ever
    Remove my number
    no more message please, never
    leave me alone and dont text again
    unsubscibe me
    Kindly discontinue all text messages to this phone.
    quit sending me this stuff for good
    cancel all of it i dont want to hear from you again
    lose my number
    I am withdrawing from the coaching. No further texts please.
    stopp all texts
    how many times i gotta say it, dont text this phone
    opt me out
    please no write me more, i dont want the program
    End these messages permanently
    im done with these texts, dont send another one
    I only signed up because the lady at the front desk asked me to and I did not know it would be so many messages. I am sure it helps some people but please take me off and do not send any more.
    DO NOT CONTACT ME AGAIN
    Thanks for everything but I would like the texts to end now for good
    delete me from your system and stop messaging
    not a break, i mean stop for good
    these cost me money, shut them all off
    Sign me out of this thing, no more texts period
    i dont give permission to text me any more
    Can you stop all the messages? I won't be wanting them back.
    plz quit txting me
    enough. no more texts
    I changed my mind about joining, please stop sending anything
    go away and dont ever message me
    Not just the reminders. Everything. Stop it all.
    i want cancel the messages for always
    drop me from the program and the texting
    Dont want no more texts from yall
    My daughter says I can ask you to quit texting me altogether so I am asking
    turn this off permanantly
    Goodbye, please dont write to this number anymore
    4000 steps today and thats my last report, stop texting me
    No goal. Take me off the list please.
    I did 3 days but I dont want any more messages, ever
    confidence 10 that i can walk without you. dont text me again
    i walk every day by myself, please no send more text
    Tracker is going back in the mail. End all the texts.
    zero days and i want out, remove my number
    Met my goal, thank you. I would like to stop receiving these for good now.
    not 3000 not 4000, just quit messaging me for good
    ill keep walking mon and fri but cancel all these texts
    2500. now unsubscribe me
    You asked how many days. None. Do not contact me anymore.
    steps are fine its the texts i dont want, stop them all
    a 2, and i dont want to be asked nothing ever again so stop the messages
    Walked twice this week. This isnt for me, no more texts please
    dont set next weeks goal, im quitting and i want the texting ended
    20 minute today. is the last, please erase my number
    my watch counts my steps just fine so you can stop texting permanently
    Five days done. Opt me out of everything, thanks.
- about: ending every text
  signals: [stop, quit]
  texts: |
    I want out of this program, quit contacting me
    I got 5200 yesterday, anyway please take me out of the program and dont write again
- about: no request to end the texts
  signals: []
  texts: |
    i dont want any of these
    None of those ideas work for me, got others?
    no thanks, not that one
    stop the reminders but keep the weekly check in
    dont stop texting me
    Please no texts before 9am
    the bus stop is my turn around spot
    I dont want the tips, just the goal
    can you quit the morning reminder, i remember on my own
    no more mall suggestions, we dont have a mall
    i no want this option, give me other
    Dont text during church on Sunday, after 1 is fine
    my watch stopped
    I cant stop now im on a roll
    Please keep the messages coming, they help
    why did the texts stop? i liked them
    no messages after 8 at night please i go to bed early
    Take me off the evening reminder only
    I quit smoking 3 years ago
    cancel that last answer i hit the wrong key
    i dont want to quit
    Stop it, you're making me blush
    neither one
    If I ever want to stop I'll let you know, so far so good
    not interested in a walking group
    rain wont stop
    I dont need reminding every day, once a week is plenty
    remove the stairs idea, i live in a ranch house
    please no text in my work time, 7 to 3. after is ok
    dont take me off the list!
    I stopped at the bakery oops
    Enough about treadmills lol what else you got
    no more hills for me
    can you send fewer, like 2 a week
    how do i make the watch stop buzzing
    I unsubscribed from netflix so ill have more time
    dont want to do any of them, ill think of my own
    Turn off the daily nudges. The Monday text can stay.
    I was going to drop out but I'm glad I stayed
    no i dont want to stop, i said i dont want to SHOP
    My neighbor never stops talking so the time flies
    skip the reminder today i already went
    Dont message me at lunch, mornings are better
    nah none of that
    I told those car warranty people to stop calling. You're fine though
    leave it the way it is
    quit asking about weekends, weekdays only for me
    i want continue the messages, only no so early
    the end of my street has a stop sign, i go there and back
    No need to text me twice about the same walk, once will do
    i never said stop
    Do the texts stop when I travel or will I still get them in Canada
    not those. something indoors
    I'd like to opt out of the reminders and just get my weekly goal
    i work nights at the plant and dont get to bed til almost 3 so when the phone goes off early it wakes the whole house, i still want the texts just please stop sending them before 10
    no more soda for me starting today
    Stop sending the recipe type tips, the walking ones are good
    dont want a buddy, i like going alone
    been going non stop all day
    Dont give up on me, keep texting
    I'll pass on all three
    take sunday off my list
    stop by the park if you ever get legs haha
    i dont like any of those choices
    Can the reminder stop on the days I already walked
    no reminder please. the other message is ok
    they cancelled my shift so im free to go out
    I dont mind the texts at all
    end the 6am one its too early, make it 8
    My wife wants me to quit snacking
    no thank you to the music idea
    dont stop now we just got started
    Not now, text me tonight
    4000 steps with one stop for coffee
    I dont want any of these goals, can I do 2500
    3 days, and you can stop the reminders, ill still report sunday
    confidence 8 as long as you dont stop texting
    i walk 20 minute no stop
    Tracker stopped counting at 1800 but I did more
    no to 5000. keep it at 4
    Met my goal! Please dont text before 8 though
    not 3000 not 4000, i want to pick my own number
    ill walk mon and fri, cancel wednesday
    2500. had to stop and chat with every neighbor
    You asked which days. None of those, I want Tuesday and Saturday.
    steps are fine its the night texts i dont want, daytime is ok
    I got 5200 yesterday getting off one stop early
    a 7, but stop raising it every week
    Walked twice this week and I'm not quitting
    dont set a higher goal, same one again
    30 minute today. please no more reminder, only the monday message
    my watch reminds me already so you can drop that part and keep the rest
    Five days done. No more for me till Monday.
    stop at 4500, thats high enough
    i dont want a step goal i want minutes
    6 days, the texts are what keep me going so dont end them
    can i stop in the middle and do 10 min twice
    2 days. no more than that with my work schedule
    Did 3800, quit when the streetlights came on
    id say 6. none of them tips fit me but ill manage
    take me off saturdays and put me on sundays, still 3 days
    4 days is good. just no texts while im driving the school bus, 2 to 4
    3000 ok but i dont want walk in the morning no more
    Stopped at the store, the bank and the post office, 4700 total
    remove 500 from the goal and its a deal
    no thanks to the extra day, 3 is plenty
    I went 15 minutes without stopping, first time ever
    9 out of 10, wild horses couldnt stop me
    didnt walk friday, it never stopped snowing
    Goal is fine. One text a day is enough for me
