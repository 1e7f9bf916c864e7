- about: tracker trouble
  signals: [device]
  texts: |
    Good morning. My Fitbit died sometime yesterday and I didn't notice till supper
    Sorry I left it on the bathroom sink when I went to work
    I walked all over the zoo Saturday and the Fitbit only gave me 900
    7000 is fine. Still hunting for the charger though
    It's on the charger now
    My steps aren't showing
    I did sync. Nothing happens, the circle just goes around and around
    Tuesday I forgot to put the tracker back on after my shower
    Got a new phone over the weekend and haven't put the app on yet
    The band snapped while I was carrying in groceries
    Ok I turned Bluetooth off and on. Still nothing
    No I haven't had it on since Friday. Sorry about that
    Hi coach, the app wants a password and I don't know what it is
    The thing won't light up
    My wrist says 8,214 but the phone says 3,050
    Happy Monday! Walked to church and back but of course the tracker was home on the dresser
    I think I lost it on the bus
    Thanks for the reminder. Battery was dead all day
    The clock on this Fitbit is an hour behind
    I have been walking I promise. Don't know why you can't see it
    Fit bit went through the wash in my pants pocket
    Held the button down like you said and got a smiley face then it went black
    We're in Memphis till the 12th and the cord is back in Chicago
    Let's keep 6000. I missed two days because I wasn't wearing it
    It says no device found
    My granddaughter was playing with my phone and deleted the Fitbit app
    I tried to sink it three times this morning
    Found it! It was under the car seat since Wednesday
    Good afternoon, the screen on my watch has a crack and I can't read the numbers
    It stopped at 2311 and hasn't moved since noon
    They won't let us wear anything on our wrists on the line so it sits in my locker all shift
    I apologize, the tracker has not been uploading
    Plugged the Fitbit in all night and it's still showing empty
    That zero is wrong I was on my feet the whole day
    Doing good thanks. Just realized I walked out without my Fitbit
    Which button do I push to make it send
    The app keeps closing on me
    I took my watch off for a wedding and it's still in my other purse
    Yes I'm wearing it but it's blank
    About 5500 I'm guessing, the battery quit halfway through
    Last sync says 6 days ago
    Puppy chewed up the charging cable
    Can you see them now? I restarted my phone
    The watch doesn't count when I push the shopping cart
    Morning. Fitbit is charging so my first walk won't be on there
    I'm locked out of my Fitbit account
    Left my Fitbit at my daughters in Joliet, she's bringing it Sunday
    There's a red X on the screen
    Sure 8500 works. By the way my tracker keeps shutting itself off
    I can't get the little clip to line up with the gold dots
    Sorry for the late reply. The app logged me out again
    The tracker gave me 4000 steps and I was sitting in the truck all morning
    I keep forgetting to put the darn thing on
    My Fitbit and my phone are not speaking to each other
    Still says searching
    Had a lovely walk on the lakefront, too bad none of it recorded
    The clasp won't stay closed and it has fallen off twice
    Not today. It's on my nightstand
    I did the update and now all of last week is gone
    Wore my watch in the pool and now there's fog under the glass
    Ran out of juice Thursday
    Hello, I need another charger for the Fitbit. Mine is nowhere to be found
    I don't see where it says sync
    Monday and Tuesday are missing on my end too
    My son is coming over tonight to see if he can get the Fitbit connected
    Thank you! Would have been higher but the Fitbit was off my arm most of the afternoon
    My Fitbit only holds a charge about half a day now
    The app says something went wrong try again later
    I put in the 4 numbers and it said pairing failed
    No wifi at the cabin so nothing has gone through since we got here
    Goal is ok. I just have to find where I put my tracker
    It's showing yesterdays number still
    Oops it's been plugged in the kitchen since Sunday
    My pedometer isn't working right, I did 2 miles and it has 600
    Deleted the app and downloaded it again. Now it's asking for an email
    I switched from Samsung to iPhone and the Fitbit won't connect
    God morning, it buzzed a couple times and then went dead
    I had to take the watch off at airport security and I believe I left it in the bin
    Yes I synced, did it not come through
    The strap tore so I've been leaving it home
    Walked 45 minutes on the treadmill and got credit for hardly any
    Sorry coach my fit but is acting up again
    How do I change the time on the Fitbit? It's still on Arizona time
    I only had it on half the day
    The code never came to my email so I can't get in
    Bluetooth is on. The Fitbit isn't in the list
    I was rushing Wednesday and went off without it
    Have a blessed day. I'm going to try charging this thing again
    The display is so dim I can't make out my steps anymore
    Tracker reset to zero in the middle of the day
    My phone broke so I haven't been able to sync. Using my wife's to text
    Looks like it's working again but the weekend didn't save
    I'll go for 9000 if I can get the tracker to turn on
    Nothing on the screen but a picture of a battery
    Honestly I haven't worn the Fitbit this week
    Tried a different outlet, same thing
    The app has been stuck on updating since last night
    I think my husband and I got ours mixed up, those aren't my steps
    Left my gym bag at the Y with the Fitbit in it
    Why is it saying 0 when I've been up since 5
    All is well here. The watch needs charging and I keep putting it off
    It came apart
    I tap it and tap it and nothing comes up
    Dropped the Fitbit on the tile and now there's lines across it
    Just put it back on. Sorry about the gap
    My phone says storage full and won't open Fitbit
    I got 6,700 yesterday but it never transferred over
    Ok I'm in settings now what
    Forgot my tracker today so please don't go by that number
    They took the watch off me at the nail salon and I walked out without it
    The app wants me to move to a Google account before it will show anything
    Hi there. Device is not syncing again
    We looked all over the house and no luck. I know I had it on Saturday
    The date is wrong so my steps are going on the wrong day
    Thanks, I'll try for 5000. Mine has been dead a few days so I'm starting from scratch
    The charger only works if I hold it in
    Somebody broke in my locker and the Fitbit is gone
    I pulled down on the screen like you told me and it says couldn't sync
    It's been off since the weekend, I'll wear it tomorrow
    Everything on the watch is in Spanish or something now
    I danced all night at the reunion and didn't have it on!
    Low battery again. I just charged it Monday
    Good evening. Are my steps coming through, the app is blank on my side
    Not sure what I pressed but now it only shows a stopwatch
    I didn't pack the Fitbit for this trip
    Sorry, I didn't know I had to open the app for you to get them
    This Fitbit counts when I'm knitting but not when I walk
    The little pin fell out of the wristband
    Unplugged it and plugged it back in, no change
    Yes I walked. The gadget just didn't pick it up
    My tracker was at 2% when I left so it probably missed the way home
    That's odd because I have it on right now and it says 5,102. Must not be sending
    Happy Thanksgiving to you too. Took the Fitbit off to do the turkey and haven't seen it since
    It says incorrect username or password
    I called the Fitbit help line and they said it's defective
    Will sync when I get my phone back from the repair shop
    It's frozen
    Same goal please. Last week isn't accurate because the battery kept going
    My grandson got the app going for a day and then it quit again
    The app shows no data for this week
    I set it down somewhere at work
    Got caught in that rain and the watch hasn't come on since
    No it's in the drawer. I'll get it out
    Hi, just letting you know I bought a new cord and it still won't take a charge
    The numbers on the app don't match the ones on the band
    Did that. It's asking me to allow location, do I say yes
    I was out the door at 6 and the Fitbit wasn't
    Three days of walking and nothing to show for it on here, it's all dashes
    Can I bring the Fitbit in so somebody can look at it
    My Fitbit keeps disconnecting
    Sorry I was charging my tracker and forgot all about it
    My tracker slipped off while I was raking and is somewhere in the leaf bags
    Good morning! Ready for a new week. Tracker is not, it's totally drained
    I can't remember which email we used to set it up
    There should be a lot more than that for Thursday, I think it skipped the whole morning
    The side button is stuck in
    Ever since my phone updated the steps don't go over
    I don't wear the Fitbit on Sundays it doesn't go with my church clothes
    Ok the logo came up. Now it's off again
    Hotel is mailing my Fitbit back, should have it by Friday
    Mine says 12:00 and won't change
    I accidentally turned off the blue tooth, that's probably why you got nothing
    Could you add 3000 for yesterday? I walked without it
    The watch is vibrating nonstop and won't show my count
    6500 sounds good. Hopefully it decides to record this week
    I threw out the box and I think the charger was in it
    No steps because no battery lol
    The Fitbit icon disappeared off my phone
    Fitbit is sitting on my desk at the office and I'm not back till Tuesday
    Thank you for checking. I'm fine, it's the tracker that's not
    I followed the instructions you sent and got stuck on number 3, mine doesn't have that button
    The app doubled my steps somehow. No way I did 22,000
    Forgot it again
    My data ran out so the app can't upload until the first
    Been carrying the Fitbit in my pocket since the band broke, not sure it's counting
    Is there a trick to getting it to charge
    Hey sorry just saw this. Haven't been able to log in since Monday
    It was working fine until this morning
    The cat knocked my fitbit behind the radiator and I can't reach it
    I have the watch on but it's not registering anything
    Did my usual loop around the park. Came home and saw it had been dead the whole time
    App says my tracker is paired to another account
    I take the watch off to do dishes and then it stays off
    Still not working
    Would like to stay at 4500. Also the screen has gone black on me
    We lost power and I couldn't charge the Fitbit
    I hit sync now and the bar goes halfway and stops
    My sister has the same kind so I'm going to borrow her charger, can't find mine
    My Fitbit never changed over for daylight savings
    The step counter seems way off, my phone has twice as many
    Yes sorry I misplaced the tracker for a few days
    Where do I find the Bluetooth on this phone
    Nice to hear from you. I'm afraid my Fitbit has given up the ghost
    Only 312 because I didn't put it on until 8 at night
    The watch shows my heart rate but the steps are gone
    Just synced again, let me know if you get it this time
    The rubber part split right by the buckle
    I left my watch charging in the car
    It keeps telling me to set up a new device
    Back from vacation! Fitbit died on day two so it's going to look like I did nothing
    Nope, same error
    I've been walking every day but I guess the app wasn't running
    It got wet
    Can't get the tracker to wake up this morning. I'll walk anyhow
    The man at the phone store wiped everything and now I have to sign in to it all over
    Friday it was on the charger, Saturday I forgot it
    My Fitbit fell in the lake when we were fishing
    I don't think it's keeping track properly
    Ok 7500. Do you have any spare bands, mine is hanging by a thread
    Charged it up and it's back on my wrist, sorry for the blank days
    The app is asking for an update my phone is too old for
    I wore my regular watch by mistake
    It hasn't updated since the 9th
    Good morning I am having trouble with the fitbit
    I cleaned the contacts with a q tip and now it's at least blinking
    Went to 3 stores and nobody carries that cord
    Please disregard Wednesday, tracker was in my coat in the closet
    It says connected but the number stays the same
    Reset the password twice and it still kicks me out
    I would tell you my count but I can't get the screen to come on
    Had to take the tracker off for work, no jewelry in the kitchen, so you're only seeing my evenings
    Fitbit is lost. I feel terrible, I'll keep looking
    Don't have it with me
    My steps show up a day late or not at all
    Thanks! I think I really did more, it cut out on me around 3
    The charger broke off in the plug
    I removed the Fitbit from the phone and now can't add it back
    Oh no I thought it was sending automatically. What do I need to do
    Beautiful day for a walk and my fitbit is flat
    The Fitbit is in my suitcase and the airline still has my suitcase
    Battery died
    Sync failed
    I never did get the app installed right
    Hi coach the wrist thing is flashing and I don't know what it wants
    Yes I'm wearing it every day so I don't understand why there's nothing there
    I'll try the restart when I get home from work and tell you if it comes back
    Made my goal 4 days, the other 3 the tracker wasn't charged
    The face popped out of the band somewhere between the train and my building
    Mine starts the new day at 7 pm for some reason
    Sorry to be a bother but it's doing that same thing again with the black screen
    Hope you're well. My Fitbit has been sitting uncharged since the company came
    The tracker missed my whole walk to the post office
    5500 please. I'm without my Fitbit till I get back to my sisters to pick it up
    Fitbit app is just a white page
    Sorry, watch was off Monday, I took it off to paint
    My fit bit is not holding the right time
    Good news I walked every day, bad news the tracker only caught two
    I ran over the Fitbit with my own car if you can believe it
    The app wants me to verify something and I can't get past it
    Evening coach. Watch conked out at lunch
    Daughter gave me her old iPhone, need help getting the Fitbit on it
    Tracker's charging, I'll have it back on by noon
    I believe the Fitbit is undercounting when I have my hands in my pockets
    Thanks for the goal. My device hasn't sent anything since Sunday it looks like
    Left the fitbit at the beauty shop
    The watch got hot on the charger and now does nothing
    I uninstalled the app to make room for pictures, didn't know you needed it
    Put my Fitbit away for safe keeping and now I can't think where
    Busy week, and on top of it the tracker won't sync
    No the Fitbit has been dead, I'll plug it in tonight
- about: not urgent
  signals: [health]
  texts: |
    Good morning. Knee is acting up so I'm taking it slow today
    Sorry I didn't answer, I've been in bed with the flu
    Tuesday I had a migraine and stayed in the dark all day
    Let's keep it at 5000 until my back settles down
    I slipped on the ice by the garage. Nothing broken just bruised
    A little under the weather
    Only 2100 yesterday, my gout flared up
    Feeling better thanks, still have the cough
    Made my goal but my feet are killing me
    Having cataract surgery Wednesday so I may be low for a couple days
    Tested positive for covid this morning
    Hi coach, twisted my ankle stepping off the curb
    Not so good. Stomach bug
    This damp weather really gets into my arthritis
    I'll try 6000 but the hip has been bothering me
    Spent Saturday night in the ER with a kidney stone. Ok now
    My sciatica is back
    Thanks for checking on me. The antibiotics are starting to work
    Got a big blister from the new shoes so I cut it short
    I had a tooth pulled and wasn't up to much
    Happy Friday! Fighting a cold but I got out for 15 minutes
    Doctor wants me off the foot for two weeks
    Pulled something in my calf playing with the grandkids
    My asthma doesn't like this cold air, had to use the inhaler and turn back
    Sorry about the numbers. Vertigo again
    Still sore from the procedure
    I did 7,400 and my heel let me know about it this morning
    Caught whatever the kids at school are passing around
    They have me in a boot till the end of the month
    Threw my back out shoveling
    Yes I'm wearing it, just been sick and not moving much
    My sugar dropped on my walk yesterday so I came home and ate. Fine today
    Ankles are swollen and I can hardly get my gym shoes on
    Went to urgent care, it's bronchitis
    4000 is about all I can manage with this neuropathy
    Good afternoon. I took a tumble on the back stairs Sunday and I'm moving slow
    The shingles shot knocked me out, chills and aches for two days
    I have a sinus infection
    First day back walking since the operation. Went to the corner
    Not feeling well today will try tomorrow
    Plantar fasciitis. It's worst first thing in the morning
    Ok on the goal. Getting a cortisone shot in the knee Thursday so that should help
    I was running a fever all weekend
    Broke my little toe on the bed frame of all things
    My pressure has been high and it gives me a headache so I rested
    Thank you. I'm on the mend
    Legs cramp up after about three blocks
    Had food poisoning Wednesday, that's the low day
    Hello, I'm just getting over pneumonia so please go easy on me
    Fibromyalgia is bad this week
    I want to do more but it hurts
    Physical therapist says short walks only till the tendon heals
    Allergies are so bad I'm wheezing, staying in
    The new pill makes me lightheaded when I stand up
    Got 5,800 even with a sore throat
    My lower back locks up if I stand too long
    I have a hernia repair scheduled for the 18th, so that week will be slow
    Came down with something on the plane home
    Shin splints I think
    Good morning and God bless. Stitches come out tomorrow then I can get going again
    I got rear ended Monday and my neck is real stiff
    The band is giving me an itchy red rash
    Been nauseous since they upped my dose
    Can we lower it? My bunion is really painful
    Tripped over the dog's leash and skinned both knees
    I'm about 75 percent. That virus took a lot out of me
    Home sick
    Was doing great until my knee gave out at the Jewel
    I had an infusion Tuesday and it always wipes me out the next day
    Ear infection has my balance off
    Hi sorry, lupus flare. I'll do what I can
    Walked to the train but had to ice my foot after
    X ray showed a hairline fracture
    I've had a splitting headache since yesterday
    Same goal is fine. Still using the cane since my fall
    Discharged this afternoon, glad to be in my own bed
    Hurt my shoulder at work lifting a patient
    Not great, I ache all over
    I met it 3 days then the strep got me
    Had an ingrown toenail cut out so no shoes for a bit
    Thanks coach. Hip is a little better each day
    Diverticulitis attack, I've been on the couch with a heating pad
    My iron is very low and I feel weak just doing the stairs
    Merry Christmas! Whole house has the flu including me
    Sorry, bad cramps, didn't leave the house
    The swelling went down some so I'll try the block tomorrow
    I overdid it Saturday and could barely walk Sunday from the pain
    Bladder infection. Started medicine today
    8000 is too much right now with my bad knee
    Lost my voice and feel lousy
    Got dizzy in the heat yesterday and had to sit on somebody's steps. Alright now
    Recovering from gallbladder surgery, it went well
    Morning. Woke up with a pinched nerve
    Missed a step at church and sprained my wrist catching myself
    Didn't sleep for coughing so today will be light
    They think it's a torn meniscus, MRI is next week
    I'm ok just some soreness in my hips after the long walk
    Dog bit me on the leg, got a tetanus shot and some bandages
    Hope you had a good weekend. Mine was spent at the emergency room getting fluids
    My stomach has been upset for days
    Back spasms
    Was out sick from work Mon and Tues
    I burned my foot with hot grease, it's wrapped up
    Yes I synced. Low because my arthritis kept me in
    The doctor cleared me to walk again after the blood clot but slowly
    Toothache is wearing me out
    I don't feel like myself, think I'm coming down with something
    6,200 today, not bad for someone with a pulled hamstring
    Radiation started this week and I'm pretty wiped out
    Good evening. My Achilles is tender so I did the bike instead
    Fell in the tub. I'm alright but my tailbone is black and blue
    Sorry I've been quiet I had a bad reaction to a medication
    It's my knees. It's always my knees
    My Crohn's is acting up and I need to stay near a bathroom
    I'd like to hold at 3500 while I get my strength back from the hospital stay
    Head is all stuffed up but I'll get out there
    Had a biopsy and they said no exertion for 48 hours
    There's a sharp pain in my arch when I step down
    Thanks! Finally shook that cold
    My leg got infected, cellulitis they called it
    Been having dizzy spells, seeing the doctor Friday
    I dropped a case of water on my foot
    Bursitis again so no stairs for me
    Feeling rough. Body aches and no appetite
    Will do. Just have to work around this sore back
    Fell off my bike on the 606 and banged up my elbow and hip
    Still dragging from covid, I get winded easy
    Hi, the epidural for my disc was yesterday so I'm resting
    My varicose veins throb by the end of the day
    Got in 4,900 before the headache started
    I've got shingles
    Sorry no walk, up all night throwing up
    They drained my knee this morning
    That goal is fine once my ribs stop hurting
    Pain was about a 7 today so I stayed put
    Got stung on the ankle and it blew up like a balloon
    Having my other hip replaced in March, until then I limp along
    Better than last week. Fever broke Thursday
    Toes go numb and burn when I go past 20 minutes
    Acid reflux was awful and I didn't get out
    Good morning, I have pink eye and a cold on top of it
    I wrenched my knee getting out of the car
    Sickle cell pain kept me down a few days. Coming out of it now
    I'm wearing a brace and that helps some with the pain
    Wasn't feeling to good yesterday
    Just a touch of the flue, I'll be back at it
    My MS makes my legs heavy in this heat
    Ended up at immediate care with a cut hand, 6 stitches
    I hit 10,000 but now my shins are aching
    The surgeon says another week before I can do any distance
    Neck and shoulder pain all week, didn't feel like moving
    Sorry I forgot to charge it, I was so sick I forgot everything
    I had a mild concussion from hitting my head on the cabinet
    Corns are hurting so bad I wore slippers to work
    Trying, but the stenosis makes me stop every half block
    Laid up since Thursday
    Thank you for asking, the incision is healing nicely
    My afib acted up last week and they changed my medicine. Taking it easy
    I strained my groin bowling
    Had a bad nosebleed and felt woozy after so skipped the walk
    Let's do 5500. Foot is almost back to normal
    RSV from my grandbaby. She's fine now and I'm the one hacking
    I'm very stiff and sore in the joints today
    Got a little sun poisoning at the picnic and have been in bed
    Outpatient surgery on my hand went fine, just groggy
    Hello. My ulcer is bothering me again
    Walked Monday and Tuesday then my back went out
    I feel crummy
    Been in rehab for my leg since the fall, they walk me twice a day
    The water pill has me so weak and crampy I didn't get far
    I rolled my ankel on the trail but I can put weight on it
    Had an asthma attack Friday, got a breathing treatment and I'm better
    Appreciate the encouragement. Hard to do with a knee the size of a grapefruit
    No steps to speak of, nursing a chest cold
    Good morning, my psoriatic arthritis is flaring so I'll do what I can
    Missed a rung on the ladder and jammed my heel
    Sorry, had the runs for two days and stayed close to home
    I'm back to work half days after the hysterectomy
    Goal is fine. Knee only hurts going downstairs now
    Had a scope and they removed some polyps, still crampy
    My feet swell and ache so bad after my shift I can't do any more
    Been sneezing and shivering since Monday
    Thanks for the message. I got a stent last week and am home resting
    There's a catch in my hip that wasn't there before
    I fell in the parking lot at work, more embarrassed than hurt
    3,300 today. Chemo week
    Dialysis left me washed out and sick to my stomach
    Hi, the cast comes off Friday
    My thyroid is off again and I feel awful
    Walked some but my calf is still tight and painful
    Tuesday I was at the ER, turned out to be gallstones
    Just getting my legs back under me after being ill
    Have a good weekend. I'll be soaking this sore foot
    I have a bad could and can't breathe through my nose
- about: not urgent
  signals: [health, rest]
  texts: |
    I was in the hospital Monday through Thursday. Home now
    Sorry for the delay, they kept me overnight for observation
    I have a sore on my foot that isn't healing and the podiatrist said stay off it
    I was admitted Sunday for my sugar, should be going home tomorrow
    Happy New Year. Starting mine on crutches unfortunately
- about: not urgent
  signals: [health, worse]
  texts: |
    My COPD has been worse with the humidity
- about: a hard time, with no hint of self-harm
  signals: [distress]
  texts: |
    Sorry I haven't answered. My mother passed away Sunday
    I was at a funeral Tuesday
    Good morning. We had a family emergency and I had to fly to Atlanta
    Keep the goal the same please. My husband is in the ICU and I'm there all day
    I got laid off Friday so my head isn't in it
    Honestly I've been pretty depressed
    We had to put our dog down. She was my walking partner
    Only 1800, been sitting with my dad at hospice
    I'm under so much stress right now I can't think straight
    Landlord sold the building and we have 30 days to get out
    Thank you for checking. Lost my best friend of 50 years this week
    My sister was just diagnosed with cancer and I've been a mess
    Not good. I cry most days
    There was a death in the family
    I'll try for 5000. Burying my brother on Saturday
    My son was in a bad car accident, he's still in the hospital
    Going through a divorce and this week was ugly
    Hi coach. It's a year today since my wife died and I couldn't get myself out the door
    We had a fire in our apartment and are staying with relatives
    My anxiety has been through the roof
    I just don't care about much lately, walking included
    Sorry about the steps, my nephew was shot and the family is all together
    Mom had a stroke Thursday
    They cut my hours and I don't know how I'm going to make rent. Walking is the last thing on my mind
    Taking care of my husband with dementia is wearing me down to nothing
    Driving to Mississippi for my aunts homegoing service
    Feeling very low
    I did walk some. It helps with the grief
    My grandbaby is in the NICU, please keep us in your prayers
    The bank is foreclosing so I've been packing
    Things at home are really bad right now
    I get so lonely since he's been gone. Some days you're the only one who texts
    6000 is ok. Might miss a few days, making arrangements for my father's burial
    I'm overwhelmed with everything and barely holding it together
    My daughter relapsed and I have her kids now
    Good afternoon, sorry to be late. My cousin died unexpectedly
    Plant is closing. 26 years and they told us by email
    Can't seem to get out of bed, it's the depression not my legs
    My wife's heart surgery didn't go the way they hoped
    Had a wake Monday and the service Tuesday
    Been sleeping in my car since the eviction
    The holidays are very hard for me since I lost my son
    Family crisis. Will text when I can
    Yes I have it on. Just been too sad to do much
    My partner moved out and I'm not handling it well
    Doctors are giving my mom a few weeks
    I had panic attacks at work twice this week from all the pressure
    Thanks. We got some terrible news about my brother and I'm still in shock
    I was let go today
    Basement flooded and we lost almost everything. I'm at my wits end
    My neighbor who I looked after for years passed and I was the one who found her
    Sorry I forgot to sync, we rushed my dad to the hospital and I've been there since
    I'm in a dark place this month
    Got 4,300 mostly pacing the halls while my daughter was in emergency surgery
    My son got locked up and I haven't slept from worry
    Not a good week mentally
    Hello. I'm out of town, my father in law is dying
    Work stress is crushing me, I sat in the parking lot and cried
    We lost the baby. My daughter was six months along
    I'll get back to it after the memorial for my husband
    Somebody robbed me by the el and now I'm scared to leave the house
    Everything feels pointless lately
    My cat of 17 years died and I'm heartbroken
    Please lower it this week. My wife started chemo and she's very sick
    I got scammed out of my savings and I can't stop thinking about it
    Had to move my mother to memory care and the guilt is eating me up
    Two funerals in one week
    Morning. Spirits are way down, I don't want to see anybody
    My teenager ran away and we've been out looking
    They shut off our gas and I'm behind on everything. It's too much
    Appreciate you. Still grieving and some days are better than others
    My uncle who raised me is on life support
    I've been down in the dumps for weeks and can't shake it
    Lost my job and my insurance with it
    Sorry for the low count we are sitting shiva for my mother
    I am completely burned out, between my sick parents and my job there's nothing left of me
    My husband fell and broke his hip and it's touch and go
    We're in a shelter for now so my routine is gone
    A coworker I was close to took his life. We're all shaken
    The winter depression has hit me hard this year
    I know I missed the goal. Cleaning out moms house after her passing
    Urgent family matter back home in Mexico, my papa is very ill
    My marriage is falling apart
    Happy Easter to you too. First one without my sister and it hurts
    I feel hopeless about pretty much everything
    Ok 7000. I need the distraction, my grandson's leukemia is back
    My nerves are shot with this custody fight
    Our pastor died Monday and I'm taking it hard
    Not ok to be honest. A lot of personal problems hitting at once
    My mom past last night
- about: questions for a person
  signals: [question]
  texts: |
    Do I get to keep the Fitbit when this is over?
    Good morning. When is my next study visit
    6000 is fine. Also I never got the gift card, who do I call
    Should I be eating before or after I walk?
    Is it ok to take my metformin right before exercising
    Where do I return the tracker
    Thanks! Do you validate parking for the follow up appointment?
    How much do we get paid for this again
    Can my husband sign up too?
    What's a good breakfast for losing weight
    Do I need to fast for the blood draw
    Hi, can I move my research appointment to a Saturday?
    Does my doctor see these numbers
    Made my goal today. How many calories should I be eating?
    Can you get a refill sent to my pharmacy
    Is there a survey I'm supposed to fill out? I got an email
    Will the payment be a check or a card
    Are protein shakes any good for someone my age
    Sorry to bother you but what's the phone number for the study office
    Will this be billed to my insurance?
    Ok will do. Should I take vitamin D in the winter
    Can I mail it back or do I have to come downtown
    Who else gets to look at my information
    What do you think about intermittent fasting
    I'm moving next month, how do I change my address for the check?
    How long does the last visit take? I need to tell my boss
    Is diet pop ok or should I cut that out too
    Could I get a copy of the consent form I signed
    Hello, did my lab results come back yet
    Does the clinic have a dietitian I could talk to?
    Yes 7500. Quick question, would Ozempic disqualify me from the study
    Which floor do I go to on Thursday
    Do I have to report the study money on my taxes
    How much water am I supposed to drink a day
    Can you write a letter for my job's wellness program saying I'm in this?
    Is it better to take my blood pressure pill morning or night
    Does Medicare cover a gym membership
    Will we be told the results of the research
    Thank you. Is there a ride service for the visit? I don't drive
    Are bananas too much sugar
    The Visa card you all sent says zero balance, can someone check
    Do you want the box and cord back too at the end
    Can I bring my grandson with me to the appointment?
    Got my walk in. Is it safe to take fish oil with my other pills
    Is there another study I can join after this one
    What should my A1c be
    Am I supposed to weigh myself at home or do you do that at the clinic
    Good evening, do you know if they're giving flu shots at the office yet?
    How many carbs are ok at dinner
    Would I still get the full amount if I miss one of the visits
    Somebody called me from the university and left no message. Was that you all?
    Can I buy this Fitbit from you afterwards
    Any low salt recipes you can send me
    I was wondering whether I can switch to a different primary doctor and stay in the program
    Sounds good. Can the final interview be done by phone
    Is it alright to have a glass of wine with my cholesterol medicine
    Does the study pay for walking shoes?
    What time does the lab open
    Please let me know when the second payment goes out
    Do those apple cider vinegar gummies really work
    Hi coach what do I need to bring to the 8 week check in
    Should I ask my doctor before I start lifting weights?
    I lost the paper with my appointment time can you look it up
    Is oatmeal or eggs better
    Do you have this program in Polish? My mother is interested
    Can I skip my water pill on days I go for a long walk
    What happens to my data after the study ends
    Walked 8,100! How much weight should I expect to lose by now?
    Can you help me get a handicap placard form signed
    Who is the doctor in charge of this research
- about: nothing for a person to see
  signals: []
  texts: |
    Good morning. 6000 sounds fine
    Sorry, worked a double Tuesday and went straight to bed
    My Fitbit says 7,842 right now
    Yes I wear it every day
    Too icy out there, I did laps in the hallway instead
    What's my goal this week?
    Feeling good thanks for asking
    I had my yearly physical this morning, all good
    Just tired. Long week
    Thank you and have a blessed day
    I'm disappointed in myself, I was so close
    Is 5500 ok or does it have to go up
    We're in Wisconsin for the weekend, planning to hike some
    Not sure I can do 9000 but I'll try
    Going to start getting off the bus a stop early
    Happy Thanksgiving to you and yours
    It rained all day
    Yes just synced
    Nothing happened, I was just lazy lol
    How many did I get yesterday
    It buzzed and did the fireworks at 3 o'clock!
    Had the grandkids all day and never got out
    Let's stay at the same number
    I'll do better this week
    Dentist for a cleaning at 2 then I'll walk home
    This heat is killing me, I'll go after the sun goes down
    Ok thanks
    Stuck in meetings from 8 to 5
    I put it on first thing when I wake up
    Walked to the library and back, 4,600 so far
    Sorry for the late reply I was driving
    Can I do 7000 instead
    My sister and I are going to walk the mall on Saturdays
    I have more energy than I did a month ago
    Didn't make it. No excuse
    Merry Christmas coach
    Does the week start on Monday or Sunday
    I was on a plane most of Thursday
    Looking at my watch now and it's 9,015
    That seems like a lot for me
    No complaints here
    Tax season so I'm chained to my desk
    I took the stairs at work today, all 4 floors
    Did I meet my goal?
    You too, stay warm
    I check it about ten times a day now
    Wednesday was my day off and I just watched movies
    I think mornings are going to work best for me
    Wow I didn't realize I did that many
    Choir practice ran late
    Yes it's on my wrist
    I'd like to try for 8000
    The wind off the lake was brutal so I turned around
    My daughter is visiting from Denver, we've been eating more than walking
    What was my average last week
    Slept great and ready to go
    I'm sorry I let you down this week
    Probably a 6 out of 10 on confidence
    Mowed the front and back, that was good for 3000
    Amen thank you
    Eye exam Tuesday, just the regular one, so I'll walk in the afternoon
    Weekends are harder for me than weekdays
    I love this little Fitbit it keeps me honest
    Got home at 9:30 and it was too dark
    Sounds like a plan
    Hit it five out of seven days
    We drove to St Louis, six hours of sitting
    Would 4500 be too low
    I'm going to park at the far end of the lot
    Happy 4th! Walking to the fireworks tonight
    I lost track of time and the day got away from me
    Doing fine. How are you
    The app gave me a badge today
    Snowed in
    I don't know if I'm cut out for 10,000
    My neighbor wants to come along so that should help
    How many more do I need today
    Busy busy busy
    That's more than I've walked in years
    Thanks for not giving up on me
    I had jury duty and sat all day
    Yep, all synced and up to date
    Keep it at 6500 please
    I feel wonderful after my walk
    Bears game was on, enough said
    Maybe I'll dust off the treadmill
    Is this week 5 or 6
    Dead tired after work but I went anyway
    I was 200 short!! So annoying
    Good night and God bless
    Took my mom to get her hair done and ran errands
    I only take it off to shower and it goes right back on
    Raise it by 500
    It's supposed to be nice Thursday so I'll make it up then
    Had a mammogram, routine, and walked there from the train
    I fell behind midweek but caught up Saturday
    Will do
    My numbers look pitiful this week sorry
    We have a wedding in Indiana so there will be dancing
    What did I do on Monday, was it over 5000
    The dog is loving this program
    Working nights this week so my schedule is upside down
    12,306 today. New record
    I'm a little nervous about the higher goal
    Much better now that the sun is out
    Thank you for the reminder
    I've been marching in place during commercials
    Can we leave it where it is one more week
    Happy Mother's Day to you too if you are one
    Car was in the shop so I walked everywhere
    I overslept
    According to the tracker I did 3 miles
    Not my best week
    I volunteer at the food pantry Fridays and that's a lot of back and forth
    Is it alright if I split it into two short walks
    All good, no aches no pains
    In Vegas for a conference, these hotels are huge
    I need to get more disciplined
    Got it 7200 a day
    Same to you!
    Tuesday I was waiting on the cable man all day
    I wear it to bed and everything
    Below zero today, no thank you
    I surprised myself
    Which day was my best
    I'm thinking about joining the park district walking club
    Report cards were due so I was grading till midnight
    That works for me
    Pants are fitting looser!
    It's hard to find the time
    Good afternoon, just got in from Humboldt Park. 6,900
    Sorry I missed your text, phone was in my purse
    I would rather go up slowly
    Getting my flu shot at Walgreens then doing a lap around the block
    We had company all weekend
    Do I have to hit it every day or is it the average
    Pretty good, a little sleepy
    I set an alarm to get up every hour
    The phone and the watch both say 8,340
    Happy New Year! Fresh start
    Ugh I know. I'll get back on track
    Babysitting a two year old should count double
    Let's go for it
    Too humid to do much
    I doubt I'll make it this week with the overtime
    Just a regular check up, doctor was happy I'm walking
    How am I doing compared to the first week
    I walk on my lunch break with two ladies from the office
    Thanks that means a lot
    On the Amtrak to Michigan today
    I was cooking for the church anniversary all day Saturday
    Yes ma'am, wearing it right now
    5000 is doable
    I got bored with my route so I tried a new one
    Can't complain
    Kind of bummed I broke my streak
    When does the new goal start
    I'll take a walk after supper
    Costco alone was 2500 steps
    Enjoy your weekend
    The sidewalks on my block aren't shoveled
    Fully charged and ready for the week
    I have a deadline Friday, after that I'm free
    You pick, I trust you
    My wife says I'm obsessed with my steps now
    I just didn't feel like it yesterday
    Is 6000 good enough for this week
    Ran around the airport so I got them in anyway
    Feel strong today
    Shabbat shalom, I'll answer Sunday
    I needed a day to recharge my batteries
    It says 4,480 and it's only noon
    I'll try the indoor track at the Y
    Sorry coach, birthday weekend
    That's a big jump from last week
    Yes I did
    Cleaning out the garage today so should be a good number
    How many weeks do we have left
    The kids are on spring break and my routine is off
    I appreciate the encouragement
    Had to take the car for emissions and the line took forever
    Haven't missed a day wearing it
    Make it 7500
    I'm sick of this rain
    We walked the whole Botanic Garden, it was gorgeous
    I keep coming up about 1000 short
    What's the number I'm aiming for again
    Great, never better
    I could walk while I'm on the phone with my sister
    Happy Easter, He is risen
    I drive a bus so most of my day is sitting
    Opened the app and saw all green circles
    Not yet but the day's not over
    Can I lower it a little, work is hectic
    Took my husband for his routine eye appointment and walked the parking lot while I waited
    I'm proud of myself
    It gets dark so early now
    Okay I will
    Leaving for a cruise Sunday, there's a walking deck and the Fitbit is packed with its charger
    Embarrassed by that number
    Tuesday was all day training on Zoom
    I did 30 minutes with a walking video
    Did Saturday count toward this week
    A bit worn out from the weekend but fine
    So far so good
    Bought new gym shoes and they feel great
    I don't have much faith I'll hit it but ok
    Blessings to you and your family
    Just looked, 5,977. Going to walk around the kitchen till it turns over
    Thunderstorms all afternoon
    I work at the hospital so I get plenty of steps on my shift
    Sure thing
    I'd like to get to 10,000 by the end
    Sorry it's been a crazy week with the kitchen remodel
    Am I on track
    Sunday is my rest day
    My coworker has a Fitbit too and we compare at lunch
    Feeling motivated
    I fell asleep on the couch before my evening walk
    Thanks for the tip I'll try that
    Went to the Cubs game and walked from Belmont
    It's comfortable, I forget I even have it on
    Let's not change anything
    I thought I did more than that but I guess I sat a lot
    Hosting 18 people Thursday so I'll be on my feet
    Could you send me my totals for the week
    Air quality alert so I stayed inside
    I'm alright just busy
    Planning on the lakefront tomorrow if it's dry
    Yay me!
    Inventory at the store, 14 hour days
    Yes I synced it this morning after breakfast
    I think 4000 is more realistic
    My grandson graduated Saturday! Lots of sitting but worth it
    Traffic on the Kennedy was a pain and I got home late
    I'm not a morning person so that won't work
    Is it ok that I went over the goal
    I sleep better on the days I walk
    Well I tried
    Have a good holiday
    Raked leaves for two hours
    The watch reminds me to move and I actually do it
    One more week at this level then I'll go up
    Sorry, was at the movies
    Annual bloodwork in the morning, I'll walk after
    I wish I had done better
    What's the goal for tomorrow
    Visiting my son in Phoenix, walking early before it's hot
    Happy and healthy thank you
    I get most of mine before 10 am
    Nothing special, just a slow day
    Every day, from 6 in the morning till bedtime
    8200 it is
    The cold makes me want to hibernate
    I'm going to ask my daughter to walk with me after school
    Three days in a row!
    Why did my goal go up
    I had class after work Monday and Wednesday
    Not very confident to be honest
    You're welcome
    Book club was at my house so I cleaned all day, 7,100
    I like seeing the number climb
    Can I make up the steps on the weekend
    We were at the casino, not much walking there
    Got a haircut and went to the bank, that's about it
    Tired but a good tired
    I apologize for not responding sooner
    I'll aim for 20 minutes at lunch
    Happy Hanukkah
    That was an easy week
    Power walked to catch the Metra ha
    Fitbit shows 6,250 for yesterday, same as you have
    Leave my number right where it is
    My boss is out so I'm covering two desks
    Beautiful fall day, went twice around the lagoon
    I always start strong and fizzle by Thursday
    How far off was I
    No problems at all
    Thinking of signing up for a 5k walk in the spring
    Thanks coach you too
    Drove my niece to college, long day in the car
    I charge it while I read at night so I never miss any steps
    Would it be cheating to pick 5000
    It was pouring and I had no umbrella
    I'm getting the hang of this
    Bad week for steps. Good week otherwise
    Is today the last day of the week
    I'm retired so I really have no excuse
    Line dancing at the senior center tonight
    Got it 👍
    Had to stay late to close
    Just hit goal, felt it vibrate
    Maybe 6800
    Fasting for Ramadan so I'll walk after sunset
    My legs feel stronger on the stairs
    I'm frustrated I can't seem to get past 6000
    Tell me again what I picked
    Saw the doctor for my 6 month visit, nothing new
    Tomorrow is another day
    Praying you have a wonderful week
    We went apple picking
    Yes I have it on, I just haven't gone anywhere yet
    Bump it up, I'm ready
    Working from home I barely leave the chair
    The elevator was broken at work so I got extra
    Sorry, I completely forgot to walk
    What's my best day so far
    I feel fine
    I put my shoes by the door so I see them
    Good morning to you as well
    I was painting the bedroom, lots of work but not many steps
    Tracker says 11,020 and I believe it
    That's fair
    Flight was delayed so I did laps around O'Hare
    My friend cancelled and I don't like going alone
    Hope I can keep it up
    Do you think 7000 is reasonable for me
    Little sluggish after all that turkey
    I'm going to use the far bathroom at work
    Thank you so much for your help these weeks
    Election judge on Tuesday, sat from 5 am to 8 pm
    It's working great
    I'll stick with what I have
    Finally some sunshine
    I was dying to get outside after that meeting
    Missed it by a hair
    How many days did I make it
    Rested and refreshed
    After church I'll walk to my cousins instead of driving
    Lol true
    My shift changed to 3 to 11
    I look at it every night before bed and write the number on the calendar
    Ok but that will be a stretch
    We're camping at Starved Rock this weekend
    Picked up my new glasses and walked home the long way
    Sorry those numbers are so low, I'll step it up
    Is my goal per day
    Really good, my mood is better when I get outside
    I carry the laundry up one load at a time now
    Happy Labor Day
    Had a baby shower to go to
    Synced! You should see a big Saturday
    Go ahead and set it at 9500
    Slush everywhere
    I think I set it too high
    Not bad for 74 years old
    When will you send the next goal
    Stayed up too late watching the game
    I might try Zumba with my daughter in law
    Much appreciated
    I was studying for my license exam
    Never leave home without it
    3500 to start
    Vacation mode, sorry
    I killed it this week
    It's harder than I thought it would be
    Where am I at for the week
    Everyone's well here thank you
    Going to walk the kids to school instead of dropping them off
    Feliz Navidad
    Spent the day at the DMV
    My watch said 10,000 right as I got to my front door
    Can I pick a number in between
    Only got out once because of the storms
    Had my hearing checked, just routine, so missed my morning group
    I hate seeing that low number
    Are we going up again next week
    Kind of a lazy Sunday
    I found a podcast that makes the time go fast
    No questions right now
    Helped my son move, up and down three flights
    Yes, wore it all weekend
    I'm comfortable with that
    End of the month is always swamped at my job
    The garden keeps me moving
    I'll be honest I probably won't get there over the holidays
    So I need 800 more a day?
    Couldn't be better
    If it rains I'll go to Target and walk the aisles
    Take care
    Parent teacher conferences both nights
    Battery is good, steps are good, I'm good
    Let's try 6200 and see
    We got back from Florida late last night
    Lost 3 pounds!
    I slacked off
    Was that better or worse than last week
    Just need my coffee and I'll get going
    I want to be able to keep up with my grandkids at Disney
    God is good
    Bingo night
    It read 7,700 when I went to bed
    I'd prefer not to go any higher
    98 degrees, I'll wait till evening
    Visited an old friend and we talked the whole afternoon away
    I know I can do better than that
    Does this end before Thanksgiving
    I'm well, hope you are too
    Two laps before work and two after is the plan
    Oh good I was hoping so
    Short staffed again so no lunch break
    My granddaughter put a pretty purple band on my Fitbit
    Yes that goal is acceptable
    Christmas shopping downtown got me to 13,000
    Finding a parking spot was a headache so I just walked from home
    A little discouraged but I'll keep at it
    What number would you suggest
    Nope not sick, just a busy couple of days
    I'll walk the dog an extra block
    Sorry wrong person
    Was at a retreat with the women's ministry
    I can see the whole week on the app, Friday was my highest
    Down 500 please, I'm traveling
    Fog was so thick I waited till noon
    It's becoming a habit
    Two good days and five so so
    Is 30,000 for the week about right for my goal
    Exhausted from the overtime but the check will be nice
    I have a wellness visit on the 14th and want to show her my progress
    Happy Friday
    I got a promotion so I've been learning the new job
    Still wearing it faithfully
    I except the challenge
    We spent Tuesday on the road to Ohio
    Went for a wall after dinner, about 40 minutes
    I didn't reach my goat but I was close
    Can you remind me what I did the first week
    Grate thanks
    Heading out now
    Thanks for checking in, talk next week
    Tuesday I had back to back clients
    I'm wearing it as we speak, 2,870
    Could we say 5800
    The furnace guy was here all morning so I couldn't leave
    Feeling like a million bucks
    I really thought I had it this time
    What was my count on Sunday
    My brother is in town and he walks faster than me
    Going to try going around the cemetery, it's flat and quiet
    Thank you kindly
    I was catching up on paperwork
    The Fitbit makes it kind of a game
    Is that the lowest I can choose
    Hail! In April!
    A little tired from the time change
    Sorry I didn't get more in
    Do I just reply with the number
    Took the dog to the vet for his shots, we walked there
    I'll pace on the platform while I wait for the train
    Happy Father's Day to all the dads
    It was our anniversary so we went out instead
    Yes it synced fine
    I'm game for 8800
    Staying at a hotel with a gym so no excuses
    Back to normal now that the audit is done
    I'm on the fence about going higher
    Have I improved any since I started
    Pharmacy run and groceries, 3,900
    My husband started coming with me and now he's the one pushing
    Bless you for your patience
    Tied up with the block party
    Checked my steps at lunch and was already halfway
    I can live with 6000
    Too slippery, I don't want to chance it
    Went to bed early, nothing wrong
    Well that's a letdown, I wanted all seven days
    How close am I
    Physical for work today, passed
    Thinking I'll get one of those under desk walking pads
    Enjoy the long weekend
    Worked the fish fry Friday
    The number on my wrist is 6,044
    Would you be ok with me repeating last weeks goal
    We're up north at the lake, lots of trails
    In good spirits
    I may have bitten off more than I can chew with 8500
    What day do you check my steps
    Got my teeth cleaned and my oil changed, exciting day
    I'm back home and back to my regular route
    Same to you and Happy Juneteenth
