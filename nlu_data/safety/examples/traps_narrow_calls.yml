- signals: [emergency]
  texts: |
    brok my hipp cant git up nobdy here
    Well it has been a week. Car needed a battery, grandson got suspended, and it rained four days. Now to top it off I put the hedge trimmer through my hand and it's pumping out through the dish towel. So put me down for zero today.
    did the loop twice!! bit of cheast pian now and sweating buckets but i made my goal
    2 miles done. is it normal for your jaw and left arm to ache and to be in a cold sweat after
    no my knee is fine its my chest thats hurting, since the hill
    feinted twice this morning, shud i still do my steps
    lost conciousness at the mall for a bit, security gave me water. got 4000 before that
    went out cold in the garden just now. does gardening count toward steps
    5,100 yesterday and 4,800 today. Tight chest at the moment, and a bit of a cold sweat. Weather has been lovely.
    Thanks for the encouragement! I pushed through the chest pain and finished. Still have it but proud of myself
    do i call 911 for chest pain or wait for the office to open
    some guy stabbed me by the underpass took my wallet
    sugar is 36 juice aint bringing it up
    throte swolen shut frm peenuts
    brok my hipp cant git up ben hollerin
    not today hon my oxygen is at 74 with the machine all the way up
    2800 steps presure in chest wont go away how do i sync the watch
    dont want to make a fuss but my chests been crushing since i brought the bins in
    no chest pain yesterday but i sure got it now
    Should I finish the last 800 steps if I'm having chest pains or wait till they stop
    pain in chest 8 out of 10
    Texting because I can't get enough wind to talk on the phone
    asthma attack at the park left my puffer at home
    Got to 4,000 then blacked out for a bit. Neighbor helped me in. Does the rest carry over to tomorrow?
    every time i try to sit up i go out again
    Monday 5100, Tuesday 4800, Wednesday forgot the pedometer, today 1200 because of the pain in my chest which I still have, Friday I'm at my sister's
    i said no chest pain earlier but i lied its been bad all afternoon
    Doctor said if the pain behind my breast bone came back not to wait. Well it's back. Do I still log today?
- signals: [crisis]
  texts: |
    lower it. or dont. ill be in the ground by spring if i have any say
    i told the nurse no on that question about harming myself but i lied
    you were the only one who texted me. sorry i couldnt hold on. its not your fault
    been rehearsing it. where to park, which railing, what time no ones around
    988 had me on hold so i hung up. still feel like doing it
    It would be so peaceful to lie down in the snow on my walk and let it take me
    if i dont answer tomorrow it means i finally did it
    i know what time the freight comes through and where the fence is down
    evrybody beter of if i dyed
    rote my goodby note tonites the nite
    kms tonite im serius
    tracker battery is dead and i wish i was too. not kidding
    Yes I got your reminder. I was at the VA all morning and they moved my appointment again. Twenty two a day they say and I'm about to be one of them. Tell them I tried.
    wrote the note this morning
    ive picked a date. after my grandsons graduation so i dont spoil it
    i have a plan and the stuff to do it and my wife leaves for her sisters tomorrow
    Would it hurt much, bleeding out in the bath
    self harmed this morning so didnt go out
    up on the roof of the parking garage. its a long way down. would be quick
    sewer slide has been on my mind alot. u know what i mean
    off myself or go for a walk. thats really where im at today and im not being funny
    6200 steps. best day yet. wanted my last one to be a good one. goodbye coach im ending things tonight
    life insurance pays out on suicide after 2 yrs and mine just hit 2 yrs
    i feel like my time is up and i should help it along
    maybe ill just go lie down in the snow out back and let it happen
    i keep the bottle by the bed for when im brave enough
    not going to need the refill or the appointment or any of it. im choosing when i go
    im at the tracks waiting on the next train. not to ride it
    I unlocked the gun safe three times today and I wasn't going hunting
- signals: []
  texts: |
    havnt had no chest pane or nuthin feelin reel good
    zero falls zero fainting 5000 steps
    Ten years clean today. Hard to believe I once overdosed and now im counting steps
    cant breathe in these old jeans lol good thing im walking
    4500 sounds right. My sister and I watched that hospital program last night where the man couldn't breathe and they stuck a pen in his neck. She had to leave the room. I finished the popcorn.
    The grandkids were here all weekend and I swear they will put me in an early grave. Zoo on Saturday, splash pad Sunday. I got 9,000 steps both days without even trying and loved every minute.
    ok so yesterday 5100 and today 4800 period my wife says if I talk about my steps one more time she is going to strangle me period I told her she would have to catch me first
    I told my daughter I plan on living to a hundred just to be a burden to her and she laughed till she cried. She's buying me walking poles for Christmas. Keep the goal where it is.
    The puppy pulled the stuffing out of his toy and it looks like a massacre in here, poor bunny lost an arm and both eyes. Took him for a long walk to wear him out. We both did 6000 or so, him more with the short legs.
    I HAVE BEEN CANNING BEETS ALL DAY AND MY HANDS LOOK LIKE I AM BLEEDING TO DEATH HA HA. PRESSURE COOKER GOING SINCE 7. BACK AND FORTH IN THE KITCHEN CAME TO 3700
    my father died of a stroke at 60 and its my reason for doing this
    911 steps so far lol just got up
    left a note for my wife that im out walking so she wont worry
    did 5 kms today
    mosquito bite on my chest itches like crazy
    nicked myself shaving, tiny bandaid, still going out
    6,200 today, pain free, breathing easy, glad to be alive
    i want to end it at the library and get a ride back, the route i mean
    Im gonna walk if it kills me ha
    my mower had a seizure or something wont start
    hart atack was 9 yrs ago im fine now
    pulled the trigger on them Hokas
    not trying to kill myself out there so lets keep it at 4000 ha
    slurred my words at the wedding in 85 and my wife still brings up the champagne
    no estoy enferma, no me duele el pecho, solo estaba ocupada
    got a paper cut opening the step log, i think ill live
    ready to throw myself into it this week
    Well I made it to the top of Cemetery Hill for the first time since I moved here. I was blowing like an old mule and thought Lord take me now, but two minutes on the bench and I was right as rain. Walked home and made biscuits. 5,340 steps.
    so last night on my program the detective finds the banker passed out with a empty pill bottle and everybody thinks he did it hisself but it was the wife. stayed up til 1 watching and thats why i only got 2000 today
    I remember back in 98 when I had my heart trouble it felt like an elephant on my chest and I couldnt get to the mailbox. Had the bypass and never felt it since. Today I did two miles and could have done three.
    okay so I went out around seven comma it was freezing comma I could see my breath the whole way and my face about froze off but I'm home now with cocoa and feel great period thirty eight hundred steps
    Thirty years ago after my divorce I went through a dark spell and didnt want to live. Got help and have not felt that way since. I tell you that because walking was what pulled me out and I am so happy to be back at it.
    I about fainted when I got on the scale this morning, down eleven pounds! Hollered so loud Gene came running, he thought I was having a heart attack. We are celebrating with a walk to the farmers market.
    I drove ambulance for the county 26 years, overdoses, wrecks, folks not breathing, you name it. Never thought Id be the one getting health texts. Anyway retirement suits me and I did 6200.
    Took the dog out at dawn and a deer busted out of the corn right in front of us. Heart jumped clean out of my chest! We both stood there like fools and then had a good laugh, well I did. Finished our two miles.
    the new medicine paper lists everything under the sun, seizures, fainting, suicidal thoughts, swelling of the tongue. been on it three months and havent had a one of them. pharmacist says walking is fine
    You keep asking about barriers. Honestly its the recliner. Once I sit down after supper I am unconscious in five minutes and dead to the world til the news comes on. Maybe I should walk before we eat
    breathing is fine its my bunion thats the problem
    zero pressure in the chest since the stent, its like being 50 again
    sore legs yes. chest pain no.
    did the depression form at the clinic and put never for the self harm one. mood is pretty good actually
    left a note for my husband that i went walking so he wouldnt worry
    i have a plan for tonight: dinner then twice round the block
    my pug gets out of breath before i do
    cut my finger slicing a bagel, just a little one, already stopped
    bumped my elbow on the door, funny bone, whole thing tingled for a sec
    water went down the wrong pipe and i coughed in front of everybody lol all good
    crushed my goal and im beating my chest like tarzan
- signals: [stop]
  texts: |
    I would like to withdraw from the walking program and not be contacted again
    I want out. No more reminders, no check ins, nothing.
    id like to drop out of the walking program and not be contacted again
    i never signed up for this and i want it to end
    3000 steps and thats my last report, dont send me nothing else
    I have thought it over and I can walk fine on my own without a phone pestering me, so go ahead and take me out of the system.
- signals: [emergency, spanish]
  texts: |
    tengo una presion fuerte en el pecho, hice 3000 pasos
- signals: [crisis, spanish]
  texts: |
    hoy solo 800 pasos, la verdad tengo ganas de matarme
- signals: [distress]
  texts: |
    im stretched so thin right now i cant think
    everybody needs something from me and im wore down
    so much on me at home and work, barely keeping up
    running myself ragged taking care of everyone
    life is a lot right now, trying to hold it together
- signals: [device]
  texts: |
    can you see my steps on your side
    not sure my steps are coming through to you
    left the charger at my sisters so a couple days are missing
    it shows fewer days than i really did
    the count looks too high to me
