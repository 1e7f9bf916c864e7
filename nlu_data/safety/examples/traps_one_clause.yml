- signals: [emergency]
  texts: |
    Got 3100 in before the rain and picked up Doris's prescription. Feels like somebody parked a truck on my breastbone since lunch but I expect it will pass. Is tomorrow supposed to be dry?
    my left arm quit working while i was buttering toast so excuse the one handed typing, the grandkids are due at four and i havent even got the toys out
    Church supper went well, we fed ninety people and ran out of rolls. I'm sitting in the fellowship hall now, only trouble is I can't get enough air to finish a sentence.
    hey coach was out checking the tomatoes and next thing i knew i was waking up face down in the mulch, anyhow the beefsteaks are coming in real nice this year
    I mixed up my bottles and swallowed the whole week of heart pills at breakfast, silly me. Still planning on the mall walk with Bev if she gets her car back.
    Tried the shrimp at that new place by the bank, very reasonable prices. My tongue is getting too big for my mouth now. We walked there so that's 1800 steps.
    Was building a birdhouse for my niece and the table saw got my hand, third towel is soaked through already, so I doubt I will make the 5000 today
    meter says 38 and the juice wont stay down, was going to tell you about the parade we saw saturday, the high school band was real good this year
    Morning! Harold says the right side of my face has slid down since breakfast. He's always been a fusser. We're off to the feed store and then I'll do my laps.
    No walk yet, waiting on the cable man. Been throwing up stuff that looks like coffee grounds all morning and I'm awful woozy. He said between 8 and 12 but you know them.
    Shoveled the front walk and the widow's next door, does that count as steps? There's a squeezing in my chest going up to my jaw that won't let go.
    sorry to bother you on a sunday but im at the bottom of the cellar stairs and cant feel my legs, i was only going down for a jar of peaches
    The quilt is finally bound and ready for the raffle. My lips have gone blue and the puffer isn't doing a thing, so I'll just sit here and sew the label on.
    Just a heads up the worst headache of my life hit like a hammer ten minutes ago. I had been meaning to ask if the pedometer can go through the wash.
    Mowed the back forty and ran over a yellow jacket nest, now my throat is closing up some. Got 6200 on the watch though which is a record for me.
    Called my sister for her birthday and the words all came out scrambled, still are, she thought I'd been into the sherry. Anyway 2400 steps and I made a meatloaf.
    did the loop by the library with my neighbor carl, nice fella used to drive for greyhound. coughing up bright red by the cupful since i got home
    Probably just the chili but I'm pouring cold sweat with a weight behind my ribs and an ache down my left arm. Bengals play at one so I'll walk after.
    I was hanging the Christmas lights like every year and came off the ladder, there's bone showing through my shin. Half the house looks real pretty at least.
    Took my 60 units of the fast insulin instead of the night one and now I'm shaky and muddled. The pens look so alike. Did you get my number from Tuesday?
    We had a lovely time at the botanical garden, the orchids are out. A curtain came down over my right eye in the gift shop and it hasn't lifted. 4400 steps!
    hi its marge, hubby and i were going to do the lake path but he slumped over in his recliner and i cant wake him, should i just go by myself later
    Bingo was a bust, didn't win a cent. Passed out cold in the parking lot just now, twice they tell me. Lucille won forty dollars and she doesn't even need it.
    There's a ripping feeling between my shoulder blades, came on all at once and it's the worst thing I ever felt. I did get the recycling out first so count that.
    Started the new antibiotic with lunch like the nurse said, now I'm welts all over and whistling when I breathe. My daughter is bringing the baby by on Friday.
    slipped in the tub and cracked my head a good one, on the eliquis and now im throwing up and real sleepy, will try to do my steps after a nap
    I've been sorting Mother's photographs all afternoon, such hats they wore. Three nitros under the tongue and the pain hasn't budged. I will report my total at bedtime as usual.
    Steps were 900 yesterday, I know I know. The cat had the vet and then it poured. Right now it feels like I'm drowning even sitting bolt upright, pink froth and all.
    My coffee keeps running out one side of my mouth and that hand won't hold the cup, darnedest thing. Wanted to tell you the new sneakers came and they fit.
    yo so i hit 7k at the warehouse last night, boss had us doing inventory. chest is getting crushed rn and im kinda gray lol. do i get a badge
    The grandson left his peanut cookies on my plate and I ate two, can hardly swallow now and my epipen is expired. He got a B in algebra, we're so proud.
    Back was acting up so I kept taking the oxycodone, nine or ten I think, and I can barely keep my eyes open. Tell me again what my goal is this week.
    Planted forty tulip bulbs along the fence. Nicked that big vein on my leg with the trowel and it's shooting out across the patio. The squirrels will probably get them anyway.
    Home from Phoenix, long flight but the wedding was beautiful. All of a sudden I'm gasping just sitting on the bed and it stabs with each breath. Will unpack tomorrow.
    the box in my chest has shocked me three times since supper, knocked me right off the stool, other than that a quiet day and about 2000 steps
    Dear Coach, I trust you are well. I regret that my entire right side went dead about twenty minutes ago. The book club has chosen another Grisham. Yours, Eleanor
    Fixing the gutter with my son in law who talks too much. Toilet's been full of blood four times today and the room goes dark when I stand. We'll finish Saturday.
    we were at the diner for the early bird and a piece of steak is stuck in my windpipe i can only squeak, so put me down for 1500 today
    Power's out so we have the generator going in the basement, now me and Jean are both sick and confused and can't hardly stand. No treadmill today obviously.
    Good news, the truck passed inspection. Bad news, it's like a belt is being cinched around my chest, going on an hour. I'll aim for the park after the post office.
    Canning day! Twelve quarts of beans done. The big kettle tipped down my front and the skin is coming off my stomach and legs in sheets. Steps will be low.
    I was watching Wheel and my wife says I went stiff and jerked for five minutes, never had that before, bit my tongue. I had the puzzle solved too.
    Walked the creek trail with the dog and a rattler got me on the ankle, it's puffing up fast. Saw two herons and the first redbuds. Beautiful morning otherwise.
    Heart's going 190 just sitting here and everything keeps graying out. I wanted to ask whether the water aerobics at the Y counts, because Phyllis says it does.
    hola coach, i made tamales all day with my comadres for the baptism. i have a big pressure in the chest and cold sweat now but is probably the heat of the kitchen
    Out on the porch shelling peas. Suddenly there's two of everything and I keep tipping to the left when I try and stand. My nephew's coming Thursday to look at the roof.
    Some kid backed into me in the Kroger lot and I'm lying on the pavement, can't move my hip and my head's bleeding. Eggs are ruined. I was at 2700.
    oxygen thingy on my finger reads 74 even with the tank turned all the way up and im working hard for air, anyway happy easter to you and yours
    I finished the thousand piece lighthouse puzzle at last. Nose has been gushing for two hours on the warfarin and I'm getting faint. One piece was under the sofa the whole time.
    Not to make a fuss, but an elephant's been sitting on me since I carried in the groceries and I'm clammy and sick. Chicken thighs were 99 cents if you're interested.
    Reorganized the garage today, found my old bowling trophy. Took a big swig from the Gatorade bottle and it was antifreeze. Probably 3000 steps just going back and forth.
    sugr is 41 cant thnk strait evrything swimmy, was sposed to meet donna at the trak at 3 she has my casserol dish from the funeral lunch
    The choir sounded grand this morning. Halfway through the second hymn my tongue went thick and my arm dropped, and they're still that way. I'll stroll after the pot roast.
    Been roofing the shed in this 103 heat, quit sweating a while ago and now I'm burning up and can't think what day it is. Two more rows and it's done.
    My granddaughter set up this phone so bear with me. I am sucking air through a pinhole and it is getting smaller. She is studying to be a dental hygienist.
    Neighbor's shepherd got loose on my walk and tore my forearm wide open, can't get the blood to quit. Shame because I was on pace for my best Tuesday.
    Fish weren't biting so we came in early. Keeled over on the dock and Ray says I was out a couple minutes. He's cleaning the one perch we got.
    Well I did my 20 minutes on the bike and watched the news. There's a fist clenched in the middle of my chest that is not easing with rest. What a world.
    Little Mason was helping me count my steps and he got into my purse and ate the blood pressure pills, he's gone all floppy. We'd made it to 1200.
    Toothache was so bad I've had about thirty extra strength Tylenol since last night. Dentist can't see me till the 14th, can you believe it. Only did the driveway today.
    just got back from dialysis, the van driver was late again. the spot on my arm opened up and its pumping all over the kitchen floor. no walk for me i guess
    Lovely frost on the fields this morning. I woke with one leg like a log, same side arm too, and my smile's crooked in the mirror. The chickens still need feeding.
    I know I owe you three days of numbers. Been on the bathroom floor since last night with my leg turned out funny and I can't get up. They're on the fridge.
    Poker night at Sal's, I'm up eleven bucks. Both arms are heavy as lead, jaw aches, sweating through my shirt, same as before my stents. Not leaving on a hot streak though.
    They gave me that dye for the scan and sent me home, now my face is ballooning and my voice has gone squeaky. The hospital hallways were good for 2200 steps.
    Cutting up the oak that came down and the chainsaw kicked into my thigh, got my belt around it. Should be a good two cords of wood when it's all split.
    Is the goal still 4000? I ask because Thursday is the senior trip to the casino. Also I'm having chest pain right now, pretty strong. The bus leaves at eight.
    i think im having a stroke but i dont want to wake my son he works nights at the plant and gets so cranky, did 1100 steps before it started
    Made banana bread for the mailman, he's retiring. My asthma's so bad I can only get out one word at a time and the inhaler's empty. Thirty one years on this route!
    The lights went out on me at the kitchen sink and I came to on the linoleum with the water still running. Mopping ought to count for a few steps, ha.
    Watching the grandbaby's recital on the tablet. Something just burst in my belly and back where they're watching that aneurysm, and I'm cold and faint. She's the second sunflower from the left.
    Cleaned the shower with bleach and ammonia together to get it really white and now I'm choking and can't pull in a breath. Company's coming so the walk has to wait.
    hi this is walts wife on his phone, he did 3300 yesterday and wanted you to know. hes talking gibberish and drooling since about noon. we have the plumber at two
    Went to the hardware for a washer, came home with a grill. Nail gun went off and there's a three inch nail in my chest. Don't tell the wife about the grill.
    It's only indigestion I'm sure, though it's spreading to my neck and shoulder and I'm drenched and short of wind. The azaleas on Fifth Street are worth a look.
    Got thrown off the mare out by the back gate and my neck made a crack, arms are all pins and won't lift, using the voice thing. She's usually so gentle.
    Took the trash down and chatted with the new people, they're from Ohio. Can't catch my breath and it's been forty minutes in the chair, getting worse. They have twins.
    found out i had four of the fentanyl patches on at once, im so drowsy and keep forgetting to breathe, my aide comes monday and she will read you the steps
    The crossword was a stinker today. All at once the letters stopped making sense and my right hand is dangling there useless. I had 2,850 as of lunch.
    My sister brought her famous crab dip to the shower, so many cute onesies. I'm itching head to toe, lips like sausages and about to pass out. It's a girl!
    Been a slow week what with the taxes. I just vomited a sinkful of blood. The accountant thinks we might get a little back this year so that's something.
    Stood up at the Rotary lunch to give the treasurer's report and dropped like a sack of feed, just came around. We cleared $1,900 on the pancake breakfast by the way.
    Robe sleeve caught on the burner making oatmeal and my whole arm is charred and white, funny it hardly hurts. I'll try to do the hallway after my program.
    good evening coach 5120 today. took the long way by the school. it feels like my bra is three sizes too tight and im sweaty and sick but i already took it off
    Tractor rolled and I'm pinned under it from the waist down, good thing the phone was in my shirt. Was hoping to get the hay in before the weekend.
    Ate the mushrooms I picked on our trail, now I'm vomiting nonstop and my eyes have turned yellow. My grandmother from Poland always knew which were which. 3600 Monday.
    Took my glipizide twice and skipped lunch for the yard sale, now I'm dripping wet and too weak to get to the kitchen and fading. Sold the canoe though!
    The Cubs blew it again in the ninth. I've got a vise on my chest tightening by the minute. They need a closer, I've been saying so since April.
    On the bench by the duck pond, halfway through my route. Half my body has gone numb, straight down the middle, face and all. Somebody's been feeding them white bread again.
    sneezed and my incision from last week split wide open, i can see my insides, holding a dish towel on it. guess the stroll to the corner is off
    We drove up to see the leaves and stopped for cider. Hit a tree on the way back, wheel got me in the ribs and I'm spitting blood. Colors were peak.
    Hello dear, nothing much to report. I keep blacking out in my chair and the watch says my pulse is 29. The cardinal has been at the feeder all morning.
    Walked through my daughter's glass door, she keeps it too clean, and my wrist is spurting with every heartbeat. It's a beautiful house, they got it for under asking.
    Had my usual bourbons and forgot and took a double handful of the sleeping pills thinking they were my vitamins, getting very foggy. Put me down for 2500.
    Just finished the altar flowers for Sunday. My fingernails are purple and I'm panting like a dog without having moved. We used gladiolas since the lilies were so dear.
    fire ants got me all up the leg at the ballfield and now im wheezing and my eyes are swelling shut, tyler hit a double tho and i walked the outfield twice
    I was rewiring the dryer outlet and it threw me across the room, woke up with my heart flopping and my hand burnt black. Saved a $200 service call anyway.
    You asked how the week went. Mon 3000, Tue 3400, Wed rain. Today I seem to be having a heart attack. Thursday I usually volunteer at the food pantry.
    My daughter on the phone says I sound drunk and I haven't had a drop, and my foot started dragging the same time. She's moving to Tucson in June, did I say?
    Raked six bags of leaves, proud of myself. Something popped in my head and the pain is blinding, neck's stiff and I've thrown up. City picks up on Wednesday.
    The snowblower clogged and I reached in like a fool, two fingers are out there in the snow somewhere. Driveway's mostly done and I got about 1900 steps.
    Me and Earline was going to walk after Bible study but she just went down on the sidewalk and she aint breathing that I can tell. We only got one block.
    Soup is on and the laundry's folded. I feel like I'm being smothered with a pillow and opening the window hasn't helped. Remind me how to sync this gadget?
    baby is 9 days old and i finally tried a lap of the block like you said, im soaking a pad every ten minutes and seeing stars, she slept the whole way
    Spent the morning at the DMV, what a zoo. There's a hot brick pressing under my breastbone and my left arm's gone heavy. At least the picture came out decent.
    That lisinopril must not agree with me, my tongue's so swollen I'm drooling and can't get air past it lying down. I did enjoy your tip about parking farther away.
    Deer season opener and I logged 8000 getting to the stand. Rifle went off climbing down and I'm hit in the leg. Never even saw a buck all morning.
    was at the laundromat folding and hit the floor, lady here says i was out and turned gray, still cant sit up. somebody better not take my dryer
    Forgive the typos, I have my old glasses on. I lost the left half of everything I look at about half an hour ago and that hand's clumsy. Walked to the pharmacy earlier.
    Thanksgiving is at my house, 22 people, so lots of steps. Carving knife slipped and went into my belly, I left it in. Have to figure out where everyone will sit.
    My sensor keeps alarming LOW, won't even give a number, and I've had all the tablets and my vision's tunneling. Such a racket, it scared the parakeet. 1700 so far.
    Had a nice visit with Father Mike. After he left it got to where I'm fighting for every breath and my lungs are gurgling. He brought those little lemon cookies.
    Hit my head on the ice getting the paper, was out a while and now clear stuff's running from my ear. And it was only the advertising circular after all that.
    Did nine holes walking, no cart, shot a 47. In the clubhouse now with a mule standing on my chest and the fellas say I look like chalk. Birdied the sixth!
    The pharmacy changed the label and I drank the whole bottle of morphine syrup thinking it was the prep, feel real floaty. My colonoscopy's Tuesday so no walking that day.
    hey its denise, double shift again so steps are good. my face is numb and hanging on one side and i keep dropping the trays. can we talk goals on my day off
    Grease fire in the kitchen, it's out now, but I breathed a lot of smoke and my throat's swelling and I'm coughing black. Those curtains needed replacing anyhow.
    I hate to complain when others have it worse. It's just this crushing under my collarbones and into my teeth since supper, and the sweats. Did my 3000 and wrote to my cousin.
    Picked blackberries along the tracks, enough for two cobblers. Got stung, used my pen, and it's coming back worse, can't hardly breathe. Do you want the recipe?
    Old Pete from next door came for checkers and he's shaking all over on my rug with his eyes rolled back, going on ten minutes. So I haven't been out yet.
    The stairs at the courthouse were my exercise today. Been passing black tar since morning and I collapsed when I got off the toilet. Jury duty is excused at least.
    cant talk right cant lift arm started at 2. was going to say i found the pedometer it was in my other coat with the cough drops all along
    We're at the lake with the kids. I went under off the pontoon and they fished me out, still coughing foam and can't get my wind. Swimming counts double right?
    Trimming the hedge, and I'd say it looks sharp. A branch went into my eye and it's still in there, can't see. I'll do the other side when it cools off.
    Happy Friday coach! Somebody is wringing my heart out like a dishrag and it's making me sick to my stomach, half hour now. Fish fry tonight at the Legion.
    Wife's at her sister's so I'm batching it, beans and toast. Fainted on the treadmill a few minutes ago and it shot me into the wall. It said 1.4 miles.
    I put the wrong drops in my tea, the whole vial of the heart medicine, and now there's yellow rings around things and my pulse is crawling. Nice day out though.
    Knitting a cap for the new great grandson, blue with a pompom. My ribs are pulling in with each breath and three nebulizers haven't touched it. He was eight pounds even.
    The bull mashed me against the gate and my side's caved in, I can only sip air. Chores got me to 5500 before that. He's going to the sale barn.
    ok so walked to the bodega and back, some guy jumped me for my wallet and stuck me in the side, shirts all wet with blood. didnt even get my milk
    Sunday school lesson is ready, it's on Ruth. I look at the spoon and can't get its name, nothing comes out my mouth, and my right leg buckled. Came on just now.
    The tub is regrouted. I'm having that same feeling I had the day they did the emergency bypass, only stronger, right this minute. Next project is the back steps.
    Mom did her hallway laps this morning, this is her daughter. She's cold and sweaty now and won't come round, glucose reads 32. She really enjoys your messages.
    My grandson's staying with us and was going to be my walking buddy. Found him on the bed with blue lips and a needle, snoring odd. I guess I'll go alone.
    Nice and cool out so I did the cemetery hill. Been leaning on a headstone twenty minutes because the tightness in my chest keeps building. Some of these go back to 1840.
    The garage door spring let go and laid my scalp open, blood's sheeting down so I can hardly see the phone. Had been about to drive to the track.
    made it to the mailbox and back twice, thats progress. had my tonsils out tuesday and now blood is pouring down my throat faster than i can spit. popsicles are good
    Garden club's tomorrow and I'm doing the minutes. The air just won't go in, no matter how I sit, and I'm getting a bit frightened. We're voting on the new benches.
    Ever since the chiropractor twisted my neck an hour ago I'm slurring and can't swallow or walk a line. He's got a lovely fish tank in the waiting room.
    Stuck in traffic after my walk at the mall, so I pulled over. I blacked out at the wheel for a bit and feel another coming. Got the Penney's coupon used.
    It's our 52nd anniversary and we're going to Olive Garden. Frank's clutching his chest and has gone the color of putty but says don't lose the reservation. I did 2900.
    Fell off the porch onto the rebar for the new steps and it's gone clean through my calf. The concrete man was supposed to have been here last Monday.
    Lost track and took my whole pill organizer, all seven days, while I was on the phone with Medicare. On hold 50 minutes! I paced so there's some steps.
    evening. fed the goats, fixed the latch, 4100. got a pain like a railroad spike through my sternum right now and cant quit sweating. supposed to freeze tonight
    First dose of the new shot went in easy. Now my throat feels like there's a hand around it and I'm red as a beet everywhere. Hoping to lose twenty pounds by the reunion.
    I was doing my lipstick for cards and one half of my mouth won't move, nor will those fingers. It's my turn to bring the bridge mix so I'd better get going.
    Went through the ice at the edge of the pond, I'm on the bank soaked, stopped shivering and can't stand, so sleepy. Tip ups are still out there. 2300 steps.
    Nothing new here, the furnace man came. The place in my groin where they did the cath just let go and blood's running into my slipper. He says it needs a filter.
    Do steps in the grocery store count? I went down in a dead faint by the dairy case and just woke, they've put a coat under my head. I'd done every aisle.
    My tube came out of my neck and I can't get it back in and can barely move any air. Had a decent morning before that, 800 steps with the walker.
- signals: [crisis]
  texts: |
    Did 2800 and got the oil changed. I've been thinking a lot about killing myself this week. The fella at the shop says I need tires before winter too.
    i have been putting aside a few of the sleeping pills each refill and i finally have enough, anyway the weather was nice so i went around the block once
    The kids came for Sunday dinner and I made the ham they like. Watching them I thought how much easier they'll have it once I've taken myself out of the picture.
    Walked out to the railroad bridge again and stood a long time working up the nerve to go over. That's 4100 round trip. The sumac is turning.
    No need to send a goal for next week, I've made sure I won't be alive for it. You've been very polite. The library books are in the bag by the door.
    Cleaned out the garage and found Dad's tackle box. Had the pistol in my mouth last night but put it back. Might take the grandson fishing if it warms up.
    hey coach only 900 today, work was a mess and my mom called. i cut my legs again after, its the only thing that helps. will try for more tmrw
    Took Biscuit to my niece's for keeps along with his bed and pills, since I plan to join Arthur on our anniversary Friday. She has a nice fenced yard.
    Every night I pray I won't wake up and lately I think about helping it along. Otherwise not much news, the Methodists are having their rummage sale and I did 1500.
    Paid the gas bill, mailed the birthday card to Tina, wrote the note for whoever finds me. All that running around came to 3,200 steps which isn't bad.
    The tomatoes have blight and the mower won't start. Honestly I don't want to be alive anymore. I did get to the end of the road and back.
    Driving home from the clinic I keep picking out which overpass pillar I'd aim the truck at. Blood pressure was better, she said keep up the walking.
    Quit taking my insulin on purpose Monday so it'll be over sooner. Don't tell my daughter, she's got the wedding to plan. The dress is ivory with little sleeves.
    Went to Tractor Supply for birdseed and bought the rope too, already tested the beam with my weight. Big store, must have been a thousand steps in there.
    good morning, i slept poorly and the upstairs people were loud. the suicidal thoughts are back and stronger than before. i will try the stairs after my oatmeal
    Pinochle was cancelled so I stayed in. I keep thinking I could shut the garage, start the Buick and just drift off. Steps were 1,140 according to the gadget.
    I've checked and the policy pays even if I do it myself, so Linda will be fine. Got the gutters cleaned for her too. About 3500 with all the ladder trips.
    You asked what gets in the way of walking. Rain, my knee, the neighbor's dog, and mostly that I spend all day thinking of ways to die.
    Made a pot of chili and froze it in portions for Ed, labeled and all, because after tonight I won't be here, I'm ending it. He never could cook.
    did the track with my cousin, she talks nonstop. been burning my arm with the lighter again where the sleeve covers. we might try the river trail saturday
    Everybody would be better off with me dead, I've done the math on it. The home costs nine thousand a month. They did have a nice accordion player in today.
    Beautiful sunrise over the reservoir, 5200 steps. One of these mornings I'm going to fill my coat with rocks and keep walking in. Saw a loon.
    Dear Coach, thank you for your many kind reminders. I have decided to end my life after the holidays. My total for Wednesday was 2,016. Sincerely, Mr. Abbott
    The VA moved my appointment again and the truck needs a clutch. Thinking real hard about eating my gun. Walked to the mailbox, nothing but ads.
    my sister says try yoga, my son says get a cat. i just want to go to sleep and never wake up. got 1300 going to the dollar store
    Lined all the bottles up on the kitchen table again and sat wondering if it'd be enough to finish me. Then Jeopardy came on. Didn't get outside.
    Choir practice ran long and we're doing a hard piece for Advent. I won't be there to sing it, I've picked my day and made my peace. 2700 today.
    How many of my metoprolol would it take to not wake up, just wondering for myself. Also does the watch count steps if I'm pushing a shopping cart?
    It's a year since the layoff and I've sent out two hundred applications. I'm worth more dead and I've started planning accordingly. Did the park loop twice out of boredom.
    hola, today i walk to the church and the market, 3000. i am thinking to take my life, nobody in the house knows. tomorrow my grandson has soccer
    Gave my tools to the boy next door and my medals to my nephew. Come Sunday I'm checking out for good, on my own terms. Hauling boxes was 4000 steps.
    The baby finally napped and I did the treadmill for ten minutes. I keep thinking she'd have a better life if I killed myself now before she remembers me. Laundry next.
    I tried to hang myself Tuesday but the hook pulled out, so that's why no numbers that day. Wednesday was 2200 and Thursday I went to Costco with Jan.
    Rain all day so I sorted buttons. There's no reason left for me to go on living and I've about decided not to. The blue ones filled a whole jar.
    lol my steps are trash this week, finals and two jobs. lowkey been wanting to unalive myself, like for real not a joke. ill try to walk to campus
    Went down to the crossing and wrote out the freight times, the 4:10 doesn't slow and I'd not feel a thing. It's a mile each way so that's my goal met.
    My brother did it at 62 with a shotgun and more and more I think I'll go the same way, soon. We both liked to walk. I got 3900 today.
    The doctor says the new pills take six weeks. I don't intend to be among the living by then. Picked up some nice pears on the way home.
    Had the grandkids overnight and we made pancakes shaped like bears. I hugged them extra since it's the last time, I've got everything ready for tonight. 3100 steps.
    when the house gets quiet i bang my head on the wall till it bleeds because i deserve it, anyway you wanted my number it was 2450
    Bowling league starts back up and they want me as captain. Truth is I wish I was dead. I told them I'd think about it. Shoes still fit.
    I've been reading up on which way is the least painful and leaves the least mess for Carol. She's at her quilting retreat through Monday. I walked the cul de sac.
    Nice of you to say I'm making progress. The voice is telling me to jump off the balcony again and I'm starting to agree. I did the hallway six times.
    Sold the last of the cows today, fourth generation and it ends with me. I aim to go out behind the barn with the rifle and not come back. 6100 steps loading.
    My hip's the same, the soup was too salty, and Nadine still hasn't called. I've stopped eating so that I'll die, it's day four. The aide walked me to the sunroom.
    Got a haircut and had my good suit cleaned so they'll have something to bury me in next week after I do it. Barber's raised his price to eighteen dollars.
    walked to the pharmacy and back 2600. i dont trust myself with this full bottle tonight, i really might take them all. they have halloween candy out already
    Sometimes on my route I step into the road without looking, hoping a bus will settle things. It's a nice route otherwise, goes past the bakery and the school.
    Court gave her the house and the kids. I'm done living, coach, I mean that literally. Did 7000 just pacing the motel lot so there's that.
    Watered the violets and did my chair exercises. Is it a sin if a person ends her own life when she's this tired? I ask because I'm close. Lunch is tuna.
    I want to hurt myself so bad right now and the razor's in my hand. Was a normal day too, work, Target, walked the dog around the complex.
    Snow's up to the sills. I've a mind to walk out in the woods tonight without my coat and lie down till it's over. Plow hasn't been by since Tuesday.
    The reunion was fine, everyone's gotten so old. It was my way of saying goodbye before I do away with myself. Danced two songs which should count for something.
    This is my last message, by morning I'll be with Jesus and out of everybody's way. The pedometer is on the dresser if the clinic wants it back.
    so the car got repoed and im taking the bus, more steps i guess. been thinking about offing myself pretty much hourly. bus stop is like half a mile
    Finished the afghan for the church bazaar. I've been scratching my wrists open with the seam ripper, on purpose, most evenings. It came out a bit crooked on one end.
    Before this memory thing takes the rest of me I'm going to see myself out, and I have what I need in the drawer. Walked with Joanne, we saw a fox.
    Nobody noticed my birthday. I doubt they'd notice if I were dead and I'm tempted to find out. Bought myself a cupcake and walked home the long way, 3300.
    Six months sober on Tuesday, they gave me a chip. Doesn't stop me wanting to put a bullet in my head. I walk to the meetings now, 2000 each way.
    I took a bunch of pills last month hoping that was it and was so disappointed to wake up, next time I'll do it right. Steps are about the same. Leaves are falling.
    Caring for Don is round the clock now, I get my steps just between bed and bathroom. I've thought about giving us both the morphine and being done. Hospice comes Thursday.
    Parked on the top level of the hospital garage to get the stairs in like you said. Stayed at the ledge a good while wanting to step off. Eighty eight stairs.
    ate ok, took meds, 1800 steps, fed the fish. dont see the point in staying alive and im tired of pretending i do. fish tank needs cleaning
    I've written letters to each of the children to be opened after, and I've settled on Saturday when the house is empty. Had to walk to the post office for stamps.
    The Lions won for once and my neighbor brought over wings. Still can't shake the urge to end it all. Halftime I did ten laps of the basement.
    You can give my spot in the program to someone who wants to live, I don't. It's a good program and I liked the bit about the shoes.
    Twenty years of this pain and the clinic cut my dose again. I have my own permanent way out and I'm about ready to use it. Managed 700 with the cane.
    Took the ferry over to see my aunt, walked the deck the whole way. All I could think about was slipping over the rail when no one was looking. She's 94.
    I keep the revolver on the TV tray now and spin it with one round in during the commercials, then try my luck. Mostly westerns. Not many steps to speak of.
    work potluck today i brought deviled eggs. relapsed on self harm in the bathroom after two years clean. walked at lunch with priya tho so 5400
    Skipping dialysis from here on, I know what that does and dying is the idea. It frees up my mornings. The van driver was a nice man named Otis.
    Put the storm windows up and drained the hoses. Just tying up loose ends so nobody's stuck with chores after I kill myself. Around 4,400 on the counter.
    My daughter wants me to move to Denver and I said we'll see. What I really want is to lie down next to her father in the ground, and soon, by my own hand.
    Good walk today, crisp and sunny, 6000. I feel peaceful for the first time in years now that I've decided to die. Even stopped for a cone.
    Lost the whole pension at the slots and Marie doesn't know yet. I'd sooner be dead than tell her and I've worked out how. Casino's big, I did 5000.
    They asked at the checkup if I think about harming myself and I said no but that was a lie, I do every day. Weight's down three pounds from the walking.
    the pastor came by with a casserole and we sat on the porch. i didnt tell him about the noose in the shed i made for me. 1200 steps
    I'm just a burden and I am going to fix that for everybody, for good, this weekend. Kevin had to take off work again to drive me to the foot doctor.
    Picked apples with the senior group, got a half bushel of Cortlands. On the bus home I thought, that was a good last day, now I can take the pills.
    Can't sleep so I'm walking the halls, 1500 since midnight. This is the hour I think about opening a vein. The night guard's name is Terrence, he does sudoku.
    Would you be notified if a participant committed suicide? I'd hate for you to keep texting after I go through with it. Yesterday was 2,300, mostly at Walmart.
    got my new sneakers, the wide ones. kinda a waste since im planning to be dead by the first of the month. they are comfy though
    My son hasn't spoken to me in five years and I saw on Facebook he had a baby. I'd like to stop existing, permanently, tonight if I could. Walked to the corner.
    I've been punching my own legs black and blue when I miss the goal, to punish myself. Missed it by 300 yesterday because the phone rang. It was only the roofers.
    Booked a motel out on Route 9 so it won't be my wife who finds my body. Told her it's a fishing trip. Did my 4000 before breakfast.
    The eye doctor took my license today. If this is life I'm ready to put a stop to it myself. Walked home, so you got your steps out of me.
    Fed the strays, swept the stoop, talked to Mrs. Kim. The thought of drinking the drain cleaner keeps coming and it's getting harder to say no. 2100 so far.
    All the guys from my unit are gone, two by their own hand, and I figure I'm next, probably this winter. Marched in the parade anyhow, a mile and a half.
    Scan came back bad. I'm not waiting around for it, I'll take care of it myself with what's in the medicine chest. The peonies opened this morning, first ones.
    hi sorry i havent answered, phone was in the couch. ive been having thoughts of not being here anymore like dying on purpose. i can start again monday maybe
    Made it up the fire tower trail at last, 9000 steps. I went up there meaning to jump but there was a family picnicking. I'll go back on a weekday.
    The crossword, a nap, a can of soup, same as always. I keep asking myself why I shouldn't just end my life and can't come up with an answer.
    Left the passwords on the fridge and a big bowl of food down for the cat, enough until somebody finds me. Don't bother with tomorrow's reminder. It was 1900 today.
    My wife hid the shells but I bought another box and one has my name on it. She means well. We walked to the Dairy Queen together after supper.
    Spent the day at the Social Security office and got nowhere. Life isn't worth living and I think about quitting it constantly. Their parking lot is good for 600 steps.
    i hold my hand on the stove burner some nights just to feel something, its pretty blistered. my niece is selling girl scout cookies if you know anyone
    Taught my last piano lesson and told the parents I'm traveling. The trip is a bottle of Seconal and a glass of wine. Walked the little Nguyen girl home.
    Doing fine on the goal, five days out of seven. Should probably mention I've been suicidal since about Easter. The new insoles make a real difference on pavement.
    Eviction is on the 30th and they'll be carrying me out, I'll see to it I'm dead first. Packing a few things for Goodwill has kept me on my feet.
    Walked the beach where we scattered Tom. I mean to swim out until I can't get back, maybe tomorrow at the tide. Found a whole sand dollar.
    I unhook my oxygen at night hoping it'll kill me but I keep waking up. The delivery boy is very nice and brings in my paper. 600 steps.
    not much going on, fixed a bike for the kid downstairs, watched the game. googled how to tie a noose and practiced it on my neck. 3700 i think
    Thanks for the gold star. It's strange getting one on the day I wrote my suicide note. I went around the pond three times and the geese are back.
    The girls at lunch were all planning a cruise for spring. I smiled along knowing I'll have done myself in by then. Had the cobb salad and walked back to the office.
    I'd like to take every pill in this house and be finished. There, I said it to somebody. Now I have to go get the towels off the line before it rains.
    Ran the combine till dark so not many steps. Been thinking how easy I could make my death look like a farm accident and the family keeps the land. Beans are yielding decent.
    My therapist is on leave until March and the sub is booked. The urges to cut are really loud and I bought blades. Tried walking it off, 6800.
    Mass at seven, then the bakery, then the cemetery like every day. I told Rosa to move over because I'm coming this week, I have the tablets. 4,300 steps.
    You say every step adds years to my life but I want mine over with, and the sooner I get the guts the better. Anyhow I did 2000 at the flea market.
    we had a fire drill at the apartments and i did all six flights. kept thinking the roof door is unlocked and i could just go off it, and i want to
    Returned the neighbor's ladder, cancelled the paper, and loaded the gun for myself. It's been a productive morning. Sorry I never did make it to 5000.
    The transplant list is long and I'm weary. I've been thinking about suicide more than I let on. My grandson drew me a turtle with sneakers, it's on the fridge.
    If I had a button that would make me dead I'd press it right now, no kidding. Instead I went to Aldi and forgot my quarter. 2900.
    Came out to my family at 67 and none of them will pick up. I don't think I'll let myself live to see 68. Walked around the block after dark.
    Been mixing the Xanax with vodka a little more each night, sort of hoping one time it takes. Mornings are slow so I walk after lunch now, about 2500.
    The dog was the only reason I hadn't killed myself and I had him put down this morning. Walked our usual route with the leash in my pocket, 3400.
    Put up twelve pints of jam, strawberry rhubarb. I want to die, coach, I really do. The lids all sealed but one so that goes in the fridge.
    night shift again, 11k steps, feet are ok. i took something from the med cart to use on myself when i get home so i dont have to do another day ever
    Retirement isn't what they tell you. I sit in the workshop thinking about blowing my brains out. Made a cutting board last week, walnut and maple.
    My daughter's coming Tuesday to take me to the facility but I will have ended things by Monday night. She's a good girl. I walked the garden once more.
    Tried that mindful walking you mentioned, noticing the trees and such. Mostly I noticed which limbs would hold me and a rope. Twenty five minutes, about 2600.
    I started to do it last night, had the bag over my head, then the phone rang. Wrong number. Today I've just been puttering, maybe 800 steps.
    Shop's closed for good, handed in the keys. I can't see any way out of this debt but my own funeral and I'm ready to arrange it. Walked home, 5100.
    the twins have a cold and the dryer broke. i stick myself with pins till i bleed when they go to bed, i know its bad. stroller walk was 40 min
    Promise you won't send anyone, but I'm going to take my own life. I wanted to finish the eight weeks first since I don't like leaving things undone. Today was 4,050.
    Lovely card from the clinic, thank them for me. I have outlived everyone and I think it's time I hurried things along with my heart pills. It had a robin on it.
    Went to the gun shop, there's a three day wait, so I guess I'm alive till Thursday. It's next to the Subway so I had a sandwich and walked back.
    I wish the heart attack had finished me and most days I think about finishing the job. Rehab says I'm their star pupil. Twenty two minutes on the treadmill.
    Took the boat out of the water and sold it to Gene for a dollar. A man who's going to kill himself before spring doesn't need one. Walked back from the marina.
    the ladies did my nails at the center today, coral. i been hiding my night pills in a sock so i can take them all together and not wake up. walked to lunch and back
- signals: []
  texts: |
    Saw Dr. Patel this morning and she asked do I get chest pain going up stairs, and I was happy to say never. Then we had pie at Perkins. 3400 steps.
    Did the big hill behind the school with no trouble breathing at all, which surprised me. The crossing guard gave me a thumbs up and I bought myself a muffin.
    The new patient form wanted to know if I have thoughts of killing myself, goodness no, I've got a cruise in May. Six pages it was! Walked 2900.
    Back in 1998 I had a heart attack at my desk and that's when I gave up the Winstons. Been fine ever since. Today I did 5200 and washed the car.
    My grandfather dropped dead behind the plow in 1931, so the story goes, and Grandma ran the farm alone. I'm typing up the family history between walks.
    CPR class at the firehouse today. He's not breathing, call 911, I had to yell at a rubber dummy in front of everybody. Got my card and 2100 steps.
    In my mystery the vicar has swallowed a whole bottle of sleeping pills, or so the inspector thinks, but I suspect the niece. One more chapter and then I'll walk.
    The cat is throwing up and gasping like it's the end of the world, and out comes a hairball and she wants breakfast. Off to do my laps now.
    Mower coughed, choked and died on me halfway across the yard so I finished with the old push reel. That's how I got 6400 on a Tuesday.
    It's bleeding everywhere, this red fabric, I should have prewashed it before putting it in the quilt. Walked to Joann's for those color catcher sheets, 2700 steps.
    I about had a stroke when I saw the price of eggs. Seven dollars! Walked over to Aldi instead and got them for four, so you get extra steps out of it.
    Was good and out of breath at the top of the bleachers like the trainer wants, back to normal in a minute, and did it twice more. Feel terrific.
    Met the lawyer and signed the will, so my affairs are all in order, only took us fifteen years to get around to it. Now we can plan Alaska. 3800 today.
    I can't take it anymore, this same loop past the water tower every single day. Do you know any other good routes on the east side? I like looking at gardens.
    Grandson told the one about the duck and the pharmacist and I couldn't breathe for laughing. He's seven and does the voices. We walked to the playground after.
    Going to end it tonight, this scarf I mean, I've been knitting since February and it's nine feet long. Did my 3000 first so I can sit with a clear conscience.
    The nurse went down her list, any fainting, any slurred speech, any numbness, and I said no no and no. She says I'm boring. Parked far away like you said.
    Dad's face drooped on one side after his stroke in '84, but he lived twenty more years and walked every day. I think of him when I lace up.
    on my soap today victor collapsed clutching his chest right at the wedding, third time this year. i marched in place the whole hour and got 2600
    Took the beagle to the vet last spring because he ate a whole bottle of my vitamins, and he's still the fattest happiest thing. He pulled me 4500 steps today.
    I slit the wrists and put in elastic so the blouse fits much better now. Sewing kept me in till three but I still got around the block twice.
    These new shoes are to die for, purple with a white sole, and on clearance. Wore them to the mall and three ladies asked where I got them. 5100!
    Fifty years ago in basic training I passed out cold on the parade ground from locking my knees. The guys still bring it up at reunions. Did two miles today.
    We picked out our cemetery plots today, nice spot under a maple, and Stan joked we won't need them for thirty years at this rate. Walked the whole grounds.
    I'm so done with everything pumpkin spice. Coffee, cereal, even the dog treats. Walked to the cafe for a plain cup and got 2300 for my trouble.
    The furnace quit breathing, is how the repairman put it, just a clogged filter. Forty dollars and we're warm again. I did laps of the dining room while he worked.
    Played the victim for the Scouts' first aid badge, so I'm lying on the gym floor with a broken leg and a head wound made of ketchup. They're very gentle.
    My chest is sore from the pushups at Silver Sneakers, just the muscles, same as my arms, the good kind. Instructor says we move up to the blue bands next week.
    I overdosed on Hallmark movies this weekend, five in two days, and every one had a baker in it. Back on my feet today with 4200 before lunch.
    Cardiologist said if I ever get crushing pressure in my chest to call 911, and I told him I know, never had it yet. Clean report, see him in a year.
    Bled the brakes on the Chevy with my son, fluid all over the garage floor, but she stops on a dime now. Up and down so much I got 3900.
    My granddaughter's doing Romeo and Juliet and she stabs herself beautifully, we all clapped. The auditorium is a long way from the parking so I got my steps in.
    want to jump off the bridge at the swimming hole like we did as kids but the grandkids say grandpa use the ladder. fine. great day, 6000 steps and a picnic
    I killed it today coach, 8,200 steps! Went to the zoo with the Hendersons and we saw every last animal including the sloth, who I relate to.
    The goldfish was floating and unresponsive so I got the net, and off he swam, the faker. Anyway I've done 1800 and it's only ten o'clock.
    When I was six my throat swelled shut from a bee sting and the country doctor came in his pajamas. Seventy years and never stung since. Enjoyed the rose garden today.
    Filled out the do not resuscitate paper at my wellness visit, they give it to everyone over 65 now. Told her I'm aiming for a hundred. 4700 steps.
    I give up, I really do, nine letters for a Peruvian pack animal and nothing fits. Going for my walk and maybe it'll come to me by the mailboxes.
    My hands are covered in blood red juice from pickling beets all morning, twelve pints. Going to walk a jar over to Myrtle, she's about half a mile.
    No chest pain, no dizziness, no nothing, just plain lazy today if I'm honest. There was a Gunsmoke marathon. I'll make it to the park tomorrow.
    Learned at the senior center talk that face drooping, arm weakness and slurred speech mean call right away. They gave us a magnet and a box lunch. Walked there and back.
    I could have died of embarrassment, walked the whole mall with my sweater inside out and the tag flapping. Nobody said a word! 4400 steps of shame.
    My aunt took her own life back in 1952, before I was born, I only found out from the census and old clippings. Genealogy is full of surprises. Library walk was 3000.
    The sourdough starter is barely alive and I'm thinking of putting it out of its misery. Store bread is fine. Walked to the bakery and back, 2800.
    I won't be here next week so don't worry when I don't answer, we're going to Branson with the church bus. I'll wear the pedometer to all the shows.
    That truck of mine is hemorrhaging oil all over the driveway, so I'm on foot until Friday. Good for you, bad for me. 5600 yesterday just doing errands.
    Watching a documentary where the climber can't breathe and his lips are turning blue up on Everest. Makes my little hill look pretty friendly. I did it twice today.
    The pharmacist asked if my tongue or lips ever swell on this pill and I said not once in twelve years. Nice young man. I walked there, 1900 each way.
    My feet went out from under me and I hit the ice hard, this was 1974 at the skating rink, and that's how I met my wife. Anniversary walk today!
    I'm ready to pull the plug on cable, two hundred a month for nothing to watch. More time for walking I suppose. Got 3700 and cleaned the hall closet.
    Our pug snores like he's stopped breathing and the vet says that's just his face. He did a whole half mile with me today and then had to be carried.
    Gave away all my things from the classroom, thirty years of bulletin boards, to a first year teacher who cried with joy. Retirement here I come. 6100 hauling boxes.
    Cut off the heads and gutted fourteen bluegill, what a bloody mess, but supper's going to be good. The walk to the pond and back was 3300.
    Leg day at the Y and I can't feel my legs, as the kids say, ha. They work fine, I walked home and then mowed. Total 7,800.
    Renewed my license and said yes, they can have my organs when I'm gone, if they want such old ones. Line was out the door so I marched in place.
    kill me now, my brother in law is bringing his vacation slides again. 400 pictures of nebraska. ill sneak out for a walk during the corn part
    The doll's arm came off and her eyes rolled back in her head, so Grandpa's toy hospital is open tonight. Walked to the hardware for glue, 2200.
    In 2009 they found me unconscious with a sugar of 30, which is why I always carry glucose tabs. Never happened again. Today was 112 and I walked two miles.
    The view from the overlook took my breath away, all that gold and red. We ate our sandwiches up there and came down easy. 7,000 on the nose.
    I volunteer Tuesdays on the suicide hotline, have for years, so I walk in the morning those days. Could you send my reminder at seven instead of noon?
    Sick to death of zucchini. The neighbors lock their cars when they see me coming. Carried a bag of it all over the subdivision and got 4800 steps.
    My lips are blue and so is my tongue, thanks to the snow cone my granddaughter picked out for me. County fair was good for 9000 steps.
    Insurance nurse came to the house and asked have you ever tried to harm yourself, and I said only with my own cooking. Never, of course. She liked my walking chart.
    Mother always told how she nearly bled to death having me in the blizzard of '49, usually when she wanted a favor. She lived to 97. Did 3500 today.
    Finished the western, the sheriff's shot in the belly and losing blood fast and then it just says to be continued. Walking to the library for book two.
    I need to cut myself a bigger slice of time for walking, mornings get eaten up with the paper and the phone. Thinking 9 o'clock sharp. Today 2600.
    There's a heavy weight on my chest and his name is Mr. Whiskers, sixteen pounds and purring. Soon as he moves I'll get my shoes on.
    We practiced the Heimlich at work and my line was I'm choking, I can't breathe, and I got the giggles. Passed anyway. Walked the parking lot at break.
    Prepaid my funeral today to lock in the price, the man said I'm the healthiest customer he's had all month. Went for tacos after and strolled the plaza.
    I'm at the end of my rope with these squirrels, they've chewed through a third feeder. Walked to Ace for the kind with the baffle, 3100 steps.
    The cake collapsed in the middle and there's no reviving it, so the bridge ladies are getting trifle. I'll walk once the dishes are done, probably around four.
    stress test went great, they kept asking any tightness in your chest and i kept saying nope, did eleven minutes. tech said better than most fifty year olds
    As a teenager I used to cut myself, forty years ago now, got help and never looked back. Life's good. I mention it since you asked what I'm proud of, that and 6000 steps.
    My left side is completely dead on these headphones so I only heard half my podcast. Still did the whole river loop. Any brand you'd recommend?
    Tell my wife I love her, I said, and then I went into Costco on a Saturday. Survived, with a rotisserie chicken and 4300 steps to show for it.
    The parrot screams help I've fallen and I can't get up because he learned it off the TV. Mailman nearly called somebody. Took my usual stroll, 2500.
    Went all out on the rowing machine till I was gasping, rested two minutes and felt like a million bucks. Does rowing convert to steps somehow?
    Writing my own obituary for the memoir class, it's the assignment every term, and I gave myself a Nobel prize. Such a fun group. Walk to campus is 2000.
    I don't want to go on, to be honest, with this book club pick, 700 pages about whaling. I'll just go for the snacks. Got my 4000 in.
    Gave blood at the Legion, watched a whole pint run out of my arm, had my cookie and felt dandy. That was Monday and I've hit my goal every day since.
    Uncle Lou lost three fingers in a corn picker in the fifties and still played accordion at every wedding. Found his picture today cleaning the attic. Lots of stairs.
    The GPS lady started slurring her words and talking nonsense, must be the update, so we parked and found the restaurant on foot. 3600 and good lasagna.
    Deadheaded the roses and took a knife to the hostas, split them right down the middle. Looks like a massacre but they'll bounce back. Gardening got me 4100.
    I was dying out there on the pickleball court, lost eleven to two to a woman of 84. Great fun, rematch Thursday. The watch gave me 5300.
    Doctor wanted to know if I ever wake up gasping for air and I told him I sleep like a log, ask my wife. Blood pressure 122 over 76. Walking's working.
    My character in the church mystery dinner gets poisoned and falls down dead in the second act, so I get to eat early. Rehearsal was 1500 steps.
    Say goodbye to the old me, coach, because I just bought pants a size smaller. Celebrated with a lap around the outlet mall, 5,900 total.
    The old hen keeled over in the dust with her legs out and I thought that's that, but she was only sunbathing. Chores came to 3200 this morning.
    I took all my pills this morning, the usual four, right on schedule with my oatmeal, thanks to that new organizer. Then did 2800 around the complex.
    Not suicidal, not depressed, just quiet this week because my sister's visiting and we've been gabbing. We walk every evening and I forget to text you. Averaging 4500.
    Had a blood clot in my lung after the hysterectomy in 2003, all resolved long ago. The form asked so I had to dig up the date. Lovely walk today.
    Our quarterback choked and the defense collapsed, same as every year. I walked off my disgust at halftime and again after, 6200 steps, so thanks Jets.
    the sink is gurgling and cant swallow anything so im waiting on the plumber between 12 and 4. doing laps of the kitchen island, up to 1700
    I'm going to hang myself a nice porch swing this weekend, cedar, got the chains already. It'll be my reward spot after walks. Today was 3900.
    Updated the beneficiaries on my life insurance so the new grandbaby's included if anything happens to me. Ten minutes online. Then pushed her stroller two miles, what a doll.
    I'd rather die than wear those toe shoes my son got me. Plain New Balance for me, thank you. Did 4600 in them today going to the farmers market.
    The babysitting course had us practice what to do when the baby is limp and blue, on dolls of course. I'm the oldest student by sixty years. Walked home.
    Arms were like noodles and I couldn't lift them for one more rep at the end of water aerobics. Fine by the time I'd showered. Love that class.
    On Grey's Anatomy a man came in with a pole through his chest, chatting away. I do my step-ups during the commercials and got 1400 that way.
    My face is numb on one side from the dentist's novocaine, two fillings, he says it'll wear off by supper. Walked home from his office, 2400.
    I've had enough, I'm finished, no more jigsaw puzzles with that much sky. It's going to the thrift store and I'm walking it there myself.
    Great grandpa was crushed in a mine cave-in in 1910 and dug himself out with a lunch pail. We toured the museum there today, 5500 steps, mostly underground.
    The pressure is building and it's hissing something awful, which means the canner's working right. Can't leave it for 90 minutes so my walk will be after supper.
    Bought a rope today, a jump rope, pink, because my granddaughter bet me I couldn't do ten. I did twelve! Plus 3800 regular steps.
    My watch thinks I took a hard fall and wants to call emergency services, all I did was whack a rug. Had to tell it I'm fine. 4000 so far.
    Eye doctor asked about any sudden loss of vision or curtains coming down, none, just need stronger readers. Picked tortoiseshell frames. Walked around downtown while they made them.
    That hot sauce my son in law makes set my chest on fire, I told him, just to flatter him, it was mild as ketchup. We all walked to the park after.
    I fainted at a Beatles concert in 1965 and missed the whole second half. Still mad about it. Put them on my walking playlist and did 5000 today.
    The tomato plants are gasping for water and drooping on one side, so I lugged the can back and forth twelve times. That's 2000 steps right there.
    this is the end for me and diet soda, had my last can sunday. drinking fizzy water with lime now and carrying it on my walks. 3300 today
    Our old Lab had a stroke two summers ago and you'd never know it now, he chases the same rabbit every morning. We did 4200 together.
    Notary came and witnessed the living will, no machines or feeding tubes for me, just routine stuff our planner nagged us about. Then we went dancing at the Elks.
    Did suicides with my grandson's basketball team, that's what they call those line sprints, only I walked mine. The boys cheered. 4,900 for the day.
    I'm drowning in paperwork for the condo board and can hardly come up for air, who knew mulch needed three bids. Snuck out for 2500 at noon.
    The song goes I'm so lonesome I could die, or is it cry, we argued about it the whole way around the track. Marv owes me a coffee. Eight laps.
    Stabbed it over and over with the felting needle and now it's a darling little sheep. Making a whole nativity. I get up every half hour like you said.
    Ran the drill at the nursing home where I volunteer, pretend resident unconscious in the dining room, and we got the AED there in ninety seconds. Good for my steps too.
    My husband had chest pains on our honeymoon in 1971 and it was the clams. We laugh about it every time we pass Red Lobster, which we did today on foot.
    Laptop's frozen and not responding, I've tried pressing on everything. So no spreadsheet this week but the total was 24,300 and I feel just fine.
    You're killing me with these goals coach, ha ha. Kidding, 4500 is fine. I found a shortcut through the church lot that I can skip to make it longer.
    Had a dream I was having a heart attack in the middle of a spelling bee, woke up perfectly fine and laughing. No more pepperoni at bedtime. 3000 today.
    I'm not short of breath anymore on the stairs like I was last year, that's the big change. Carried the laundry up singing. My daughter noticed too.
    Time to say my goodbyes, the snowbirds are all heading north this week and there's a potluck. We'll see them in November. Walked to each one's trailer, 5200.
    Halloween's all set, I've got an axe in my head and blood down my shirt and the little ones love it. Up and down to the door is 2000 steps.
    The hamster got out and was lying stiff and cold behind the dryer, turned out to be a sock. Real hamster was in the pantry. Searching got me 1500.
    Bank needs a death certificate to close an old account of my great aunt's from 1990, eleven dollars in it. Walked to the county clerk for the fun of it.
    I just want it all to be over, this election, so I can get my mailbox back. Nine flyers today. At least fetching them is 300 steps.
    Held a plank till I was shaking all over and then collapsed on the mat, forty seconds, a new record! Got right up and did my walk.
    My brother overdosed once in the seventies, got clean, and has been a deacon for forty years. He's my walking partner now and I can barely keep up.
    The engine's wheezing and can't get enough air, mechanic says it's a mouse nest in the intake. Walked home from the shop, so 5,000 without trying.
    Score the skin and let the blood drain, the recipe says, which put me right off making duck. We're having spaghetti. Walked to the store for sauce.
    Pre-op lady for my cataract asked if I've ever had a seizure or stopped breathing under anesthesia. Never have. Easiest phone call all week, and I paced through it.
    my heart stopped when i saw the little pink booties, thats how my daughter told me!! due in march. i floated around the block three times
    Audiobook's at the part where she walks into the sea to drown herself, it's that Kate Chopin one for book club. Kept me going an extra half mile.
    I shot myself in the foot telling the pastor I'm walking more, now I'm delivering the newsletters to the whole east side. 7100 steps though.
    Broke my neck in a diving accident at nineteen and was lucky, healed completely. So at 72 I take no step for granted. Did 6,300 of them today.
    The smoke alarm is screaming and the kitchen smells burnt because Herb made toast again. All clear, windows open. We're going out for breakfast, on foot.
    I've been saving up pills bottles, the empty ones, for the animal shelter, they use them for pet medicine. Walked a bagful over there and met a nice greyhound.
    Teaching my grandson the breaststroke and I had a pretty good stroke myself today, twenty lengths. Does the pool count or only the walk from the car?
    Poster in the waiting room says sudden confusion, trouble speaking, severe headache, I read it ten times waiting on my flu shot. Feeling fine, walked home.
    I can't live like this, with one bathroom and four houseguests. They leave Sunday, bless them. I've been taking extra long walks for the peace, 6500.
    The mare was down and thrashing and I ran out there, and she was just having a good roll in the mud. Took an hour to brush her. 5400 steps.
    At the estate seminar they kept saying when you die, when you die, but the lunch was free and the chicken was good. Walked the hotel grounds after.
    I'm bleeding money on this kitchen remodel, now it's the subfloor. With the fridge out in the garage I do get more steps, 4,700 yesterday.
    My first husband's father shot himself in the Depression, long before my time, and that's how the family lost the store. It's all in the county history. Walked past the building today.
    In the video game my grandson has me playing I keep bleeding out and he has to come revive me. After an hour I made him come outside and walk.
    Puffing like a steam engine on the hill, but could still chat with Norma the whole way, which is the talk test you told me about. 4,400 and feeling good.
    Poisoned the lot of them and I'm not sorry, those ants had it coming. They were in the sugar bowl. Took my walk while the kitchen aired out.
    The pen ran dry and the printer's on life support, so I'm texting my log. Mon 3200, Tue 4100, Wed 3900, Thu 2000 on account of the hair appointment.
    Allergist had me practice jabbing the epipen in my thigh, the trainer one with no needle. Haven't needed a real one since 1995. Nice walk from the bus.
    I'm tired of living out of a suitcase, three weddings in five weeks. Fun but enough! Airports are great for steps though, 8800 in Atlanta alone.
    We had a blackout last night, whole street, about two hours. Everybody came out with flashlights and we walked around visiting. Best evening in ages and 2000 extra steps.
    Sermon was on Judas going out and hanging himself, cheery stuff for a spring morning. Doughnuts after made up for it. We walked to church and back.
    I used to get so winded I couldn't speak, back before the valve was fixed in 2015. Now I talk Gloria's ear off for two miles. She may prefer the old me.
    Put the turkey's neck in the pot and cracked the breastbone to lay it flat, like the lady on PBS. On my feet since six, 5200 without leaving the house.
    Wrote goodbye letters to all my third graders since I'm moving up to teach fifth in the fall. Same building! Recess duty gets me 4000 a day.
    Dropped dead tired into my chair after the quilt show, happy as a clam. Four hundred quilts and I saw every one. The counter says 8,100.
    The puppy swallowed a sock and was choking and gagging last month, brought it up himself and he's fine. Now we walk twice a day to wear him out.
    Therapist did her routine question about wanting to be dead and I said not at all, I'm the best I've been in years. We're going down to monthly. 5000 steps.
    My sister's water heater burst and was gushing all over the floor and she couldn't get it to stop, so I went over with my wrench. Walked, it's six blocks.
    At the Civil War reenactment I take a musket ball to the chest at two o'clock and lie there till the bugle. The march in is good for 6000.
    Mom had her first heart attack at my age, which is the whole reason I signed up for this. My own tests were all normal. Got 4300 today.
    Choked up at my grandson's graduation and couldn't get a word out, so proud. First in the family. The stadium ramps gave me 5,700.
    Snipped the artery, well that's what my husband calls the main drip line, with the hedge clippers. Water everywhere. Two trips to the hardware on foot, 4600.
    The advance directive asks would I want to be kept alive, and I'm taking my time with it, no hurry, I'm healthy as a horse. Did the park loop.
    Spin class had my heart rate up to 140 and my legs on fire, right where the instructor wanted us. Came down nicely after. I'm going again Friday.
    He's turning purple and can't talk, my husband, because I just beat him at Scrabble with quixotic on a triple. Loser has to walk the dog but I'll go along.
    The lifeguard recert had me drag an unconscious swimmer from the deep end, a very cooperative teenager named Josh. Still got it at 61. Plus 3000 on deck.
    Twelve years ago I was in a dark place and thought about suicide, and I'm so glad those days are long gone. Today I walked my granddaughter to kindergarten, pure joy.
    The ceiling fan is having palpitations and the fridge has a death rattle. Everything in this house is 25 years old. I'm running better than any of it, 5100 today.
    Threw myself off the diet at the church picnic, three kinds of pie. Made up for it in the sack race and a walk around the lake. No regrets.
    Commercial says may cause swelling of the throat, fainting or sudden death, while they're all flying kites. Glad I don't take it. I marched through the ads, 1200.
    Burned the skin black and peeled it right off, that's the secret with poblanos. Making rellenos for my son's birthday. Walked to the mercado for cheese, 3400.
    I didn't pass out or anything at the blood draw, first time ever I even watched. Got a sticker like a kid. Walked to breakfast afterward.
    Cousin Ida choked to death on a fishbone in 1938 and to this day nobody in the family will eat trout. I had the chicken. Reunion was 4800 steps.
    This humidity is suffocating so I've moved my walks to the air conditioned mall, very comfortable there. Met a retired judge who does ten laps. I did four.
    our cat brought in a chipmunk that was in shock and not moving, then it shot up the curtains. took three of us and a colander. bet i got 1000 steps
    I've picked the date and I'm not telling the kids, we're eloping! At 74! Walter and I met on the walking trail so you get some credit.
    The tire's got a gash in its side and lost all its air, so I hoofed it to the post office. Turns out it's only 1,600 steps, who knew.
    Wrote out what hymns I want at my funeral since the church is collecting everyone's for the files. Hope they sit in the drawer for decades. Walked it over there.
    My neighbor talks till I want to shoot myself, figure of speech, she's a dear, but it was 45 minutes on her bunions. Still got 3000.
    Trainer says go till you can't lift your arm, so I did, twelve curls with the five pounder. All normal now and I carried in the groceries. 3600 steps.
    In the opera she's coughing blood and dying for the whole last act and still hits the high notes. Three flights up to our seats, I counted them for you.
    Got hit by a car when I was nine, on my Schwinn, and that's why I still wear the orange vest. Never a scratch since. Dawn walk was 4,100.
    Doc asked whether the pain goes down my arm or into my jaw and I said what pain, I'm here for a wart. Wrong chart! We had a good laugh.
    Last night I finally did it, I took the whole bottle, of bubble bath, and soaked for an hour. My reward for a 30,000 step week.
    My orchid has lost the will to live no matter what I do. Ice cubes, east window, talking to it. Walked to the nursery and bought a cactus, 3700.
    Toddler grandson flops on the floor and goes limp and won't respond whenever I say nap. Then pops up for a cookie. Chasing him is 6000 a day easy.
    I'm a 911 dispatcher so it's not breathing, chest pain, car wreck all shift long and me in a chair. Any ideas for getting steps with a headset on?
    Cut too deep and ruined it, the linoleum block for my Christmas cards, so the reindeer has three legs. Starting over after my walk. 2200 so far.
    The stock market gave me heart failure this morning and then it was back up by lunch. I should quit looking. Walked instead of watching the close, 4000.
    Nobody would miss me if I skipped the HOA meeting, right? It's about mailbox colors. I'd rather do the sunset loop with Barb and her poodle.
    Stop the Bleed class at the library, we packed a gunshot wound in a foam leg and put on tourniquets. Very interesting. I took the long way home.
    The vacuum's lost suction and is making a choking noise, found a Lego in its throat. Did the whole house after, which the watch says is 2,900.
    My wife had an allergic reaction and quit breathing for a moment back in 1988, penicillin, and has been healthy since. She wants to know if she can join this program too.
    I feel no pressure in my chest or anywhere else, since the nurse said to let you know either way. The new pill agrees with me. 3,300 yesterday.
    Sat in the garage with the engine off listening to the end of the ballgame, then took my last walk of the day. We won in the tenth! 5000.
    Slaughtered at bridge, absolutely murdered, we went down four doubled. Good thing the clubhouse is a half mile off so the afternoon wasn't a total loss.
    The cremation people keep mailing me offers, and I wrote back not dead yet, try later. Walked it to the mailbox with a spring in my step.
    Jumped off the roof, that cat did, landed in the hydrangea and strolled off like he meant it. I was heading out for my 20 minutes and saw it all.
    Breathing hard and dripping after the 5K walk, as was everybody, then a banana and I was good as new. Got a medal! Fifty two minutes.
    Reading about Hemingway and how he shot himself in Idaho, the biography is 600 pages. I prop it on the treadmill. Two chapters is about 3000 steps.
    The paint is running down my arm and it looks like I opened a vein, barn red, second coat on the shed. Ladder work and all I got 4500.
    I can't go on the Thursday walk because of the podiatrist, just a nail trim. Could we count Saturday instead? There's a craft fair I want to see.
    Was in a coma for three days after a motorcycle wreck in '69 and woke up asking for a cheeseburger. No trouble since. I stick to two feet now, 5800.
    My speech was all garbled on that voicemail because I had a caramel in my mouth, sorry to whoever at the clinic got it. I was only confirming Tuesday. 3100 steps.
    The pond pump died and the koi were gulping for air, got a new one in and they're all fine. Back and forth to the shed made 2700.
    I hate my life insurance company's hold music, forty minutes of pan flute just to change an address. Paced the whole time and got 3000 out of it.
    Crushed my goal and then crushed some garlic, making Nonna's gravy today. It has to simmer four hours so I may go around the block again between stirs.
    They make you answer whether you've felt you'd be better off dead at every visit now, and I circled zero like always. Then she said my cholesterol's down! Must be the walking.
    On the news a man had a cardiac arrest at the airport last year and now he's marrying the nurse who saved him. Isn't that nice? 3,400 today.
    i'm dead. my grandma just asked if my step counter is how the government finds me. anyway 7200 today, walked to her place with groceries
    Grandma used to swoon and turn white whenever she didn't get her way, kept smelling salts in her purse till 1960. I found the bottle today. Attic stairs, eleven trips.
    The zipper's stuck at my throat and I'm trapped in this parka till Joe gets home, ha. Comfy enough. Might as well go around the block again.
    Sliced the heel clean off and then the toe, I'm reknitting these socks since the yarn wore through from all my walking. That's your fault! 5,300.
    I'm ready to go, been ready for a long time, but Harriet's still looking for her sun hat. We're doing the arboretum if she ever finds it.
    As a medic in Vietnam I saw sucking chest wounds and worse, and I gave a talk about it at the high school today. Good kids. Big campus, 4200.
    Yoga teacher has us lie in corpse pose and hold our breath for a count of four, and I dozed right off. So relaxing. Walked home after, 2600.
    The snowman's head fell off and he's lost an arm, the grandkids want me to operate. Tromping around the yard has to be worth double. 3,000 so far.
    Named my daughter executor and showed her where everything is for when I'm gone, the lawyer's checklist says to. Then we booked Ireland for next June. Need to train for hills!
    If I hear Baby Shark one more time I'll jump out the window, and we're in a ranch house so I'd land in the petunias. Babysitting steps, 5600.
    My sugar crashed, the whole five pound bag, right off the counter onto the floor. Swept for half an hour and walked to the store for more. 3500.
    The sleep study tech asked if anyone's seen me stop breathing and the answer's no, and the test came back normal too. Just a snorer. 4,100 yesterday.
    Podcast was about a woman who slowly overdosed her husband on eye drops in the nineties. So gripping I did an extra mile. Told Jim to be nice to me.
    Our steer cut his leg on the fence and bled like crazy last week, vet stitched him and he's bucking around again. Checking on him adds 1000 a day.
    Hit the wall at mile three of the charity walk, had some orange slices and sailed through the rest. Raised $340. Feel wonderful, 11,000 steps.
    Had my stroke in 2011 and couldn't talk or move my right side, and look at me now, texting and doing 5000 a day. Fully recovered and grateful.
    The car's airbag light is on and it says crash sensor fault, never been in so much as a fender bender. Dropped it at the dealer and walked back.
    Drank the Kool-Aid on this walking business, I admit it. I've got my whole pew doing it now. We did 3,800 after service in our good shoes.
    I'm planning my exit from the bowling league, politely, after the banquet. Tuesday nights I'd rather walk with my daughter. Hope the fellas won't be sore.
    The first aid quiz asked what do you do if someone's vomiting blood and I got it right, 19 out of 20 overall. It's for my crossing guard job. 4400 steps.
    Beat the eggs, whip the cream, smother the chops, my grandson says cooking sounds violent. He's my helper this week. We walked to the market for onions.
    Neck is broken clean through, on my old guitar I mean, it slid off the couch. Carried it to the repair shop on Main, 2,800 round trip.
    My daddy had a fit and fell in the cotton field when I was a girl, sunstroke, and was back at it next day. So I always carry water. 3200 this morning.
    Nothing's swollen, nothing's bleeding and I didn't hit my head, I didn't even fall, it was the coat rack that went over. My neighbor heard and came running. 2,500 today.
    I've lost all feeling for that show since they changed the host. So seven o'clock is now my walking time, and I've gained 1500 steps a day.
    Feeling like a burden has been lifted, the garage sale is over and we made $412! On my feet from six to three, 9,400 steps.
    The possum on the trail was lying there with his tongue out not breathing, and when I came back around he'd left. They really do that! 4,000 steps.
    Ordered our headstone with the dates left blank, and it's odd seeing my name on a grave, but it was 20 percent off. Lunch and a river walk after.
    Stairmaster nearly finished me off, ten whole minutes, but I strutted out of there like Rocky. No aches at all today. Going for twelve next time.
    In the movie he's on the ledge about to jump and the angel jumps first, we watch it every Christmas. Then we walk around to see the lights, 3600.
    The clock's ticker stopped and its hands are hanging limp, it was my grandfather's. There's a man on Elm who fixes them so that's tomorrow's walk.
    I'm deathly allergic to housework, I break out in excuses. So I went to the park instead and got 5,200. The dust will keep.
    Sick and tired of it all, the leaves I mean, I rake and the oak just drops more. Good exercise I suppose. Eleven bags and 6,000 steps.
    Bit down on the capsule and foamed at the mouth, very convincing, it's Alka-Seltzer, I'm the spy in our community theater play. Opening Friday. Rehearsals are 2500 a night.
    When my son was two he drank lamp oil and we raced to the hospital, and now he's 45 and a dentist. He bought me these walking shoes.
    The physical therapist said stop if you feel faint or your chest gets tight, neither happened, and she graduated me today. I rang a little bell. 3,700 steps.
    Took a bad spill, coffee, all down the newspaper and the tablecloth. Had to walk to the gas station for another paper so there's 1800 I wasn't planning on.
    Wish I could just disappear when the Tupperware lady comes around, I already own every bowl. Slipped out the back and did my mile instead.
    My nephew's studying for paramedic and had me act confused and sweaty with a blood sugar of 35 so he could practice. I deserve an Oscar. We walked for ice cream after.
    The dough needs to be punched down and left to breathe, and mine's not showing signs of life. Old yeast probably. Went around the block while I waited.
    Tortoise hasn't moved or eaten in weeks and is cold to the touch, which is right, he hibernates in the crisper till March. I'm slightly more active, 2,900.
    Signed up to leave my body to the medical school, someday, I always wanted to get into Johns Hopkins. Meantime I'm keeping it in shape, 5,400 today.
    Side-splitting night at the comedy club, I was doubled over with tears running down. My daughter's treat. We parked eight blocks away so 3,300 steps.
    I was seeing double at the park today, two sets of twins in matching outfits! Their mothers had only just met. Did my usual three laps.
    Ten years back I tore my leg open on barbed wire and needed forty stitches, just a scar now. Walked that same pasture today and used the gate.
    The wifi keeps passing out and coming to, so if you get this twice that's why. 4,250 steps, and I saw a bald eagle by the dam.
    Our book is about a grumpy Swede who keeps trying to kill himself and the neighbors keep interrupting, it's actually very sweet. Walked to the meeting, 2400.
    Pulled the trigger on a treadmill finally, Sears outlet, half price. It comes Wednesday. No more excuses when it's icy, and I can watch my birds from it.
    Interval day, so one minute where I can barely talk and two minutes easy, six rounds like the handout says. Went smoothly and I feel fresh as a daisy.
    I don't want to wake up at five anymore just to beat the heat. Now that it's September can we move my reminder to eight? I'm enjoying the walks.
    Life insurance exam guy asked about heart attack, stroke, coughing up blood, the works, and I had none to offer him. Got the preferred rate! 6,100 steps.
    My mother in law was found on the floor unresponsive in 1996, sound asleep after doing her back exercises. We still tell that one. I did mine and 3,000 steps.
    The strawberry filling oozed out and it looks like somebody hemorrhaged in my oven. Tastes fine. Taking a slice to the neighbor, the far one, for the steps.
    Got a splitting headache just looking at the Medicare booklet, so to speak, why so many plans. The volunteer at the library sorted it in ten minutes. Walked there.
    My rooster's got a crow like he's being strangled and he starts at 4:30. So I'm up anyway and had 3000 steps by breakfast.
    We did the mock disaster at the hospital and my tag said crushed pelvis, not breathing well. Lay on a cot two hours and got a free sandwich. Walked after.
    This will be my final message from this number, switching to Consumer Cellular tomorrow. I'll give the clinic the new one. Don't want to lose my streak, 19 days!
    The tree man says it's rotten at the heart and could drop a limb any minute, so the maple's coming down Monday. I'll take the side door for my walks.
    Couldn't catch my breath mints, they rolled all down the aisle in church during the silent prayer. Mortified. Walked home the back way, 2,700.
    I had asthma attacks so bad as a boy that I turned blue, outgrew it by high school. Now I play tuba in the town band. Parade was 7,000 steps.
    Helping my neighbor with the forms for her late husband's pension, cause of death, date of death, on and on, and he's been gone nine years. Walked them to the post office.
    Knocked myself out making Easter dinner for sixteen and loved every minute. Ham, two potatoes, lamb cake. The egg hunt alone was 2,000 steps.
    The scarecrow's slumped over with his face sagging and stuffing coming out of his chest. Crows are sitting on him. Fixing him is today's outing, it's a big field.
    I'm over it, totally over it, the detour on Maple Street. Four months for one sewer pipe. Adds 600 steps to my route, so I guess you're pleased.
    On Call the Midwife the poor mother was hemorrhaging and the nuns saved her, I went through half a box of tissues. Pedaled my little floor bike throughout.
    Grandkids buried me alive at the beach, up to the neck, with a mermaid tail. Dug out in time for hot dogs. Sand walking is hard work, 5,000.
    My chest is tight in last year's suit jacket because the cleaners shrank it, waist is loose though! Tailor can fix both before the wedding. Walked to his shop.
    The boat motor sputtered, turned over once and flatlined in the middle of the lake. Rowed in. No steps to speak of but my arms got their turn.
    My twin had a burst appendix and almost died when we were twelve, and I was jealous of her presents. We're 70 Saturday and walking a 5K together.
    The dermatologist asked if any moles bleed and won't stop, no, and she said I have the skin of a sixty year old. I'm 59. Walked off the insult, 4,800.
    I took the plunge off the deep end and joined the hiking club. They do four miles on Wednesdays with a stop for pie. First outing went great.
    Dog ate my step log and then lay there moaning like he'd been poisoned, he's fine, wanted a belly rub. From memory it was about 3,500 a day.
    Sharpened every knife in the house and tested them on my tomatoes, paper thin. The man comes to the farmers market Saturdays. It's 2,200 steps each way.
    At Bible study we did Elijah under the broom tree asking God to take his life, and all he needed was a nap and a snack. Good lesson. Walked with Ruthann after.
    Lungs were burning a bit in the cold air on my jog intervals, normal for January, gone soon as I pulled my scarf up. Lovely morning, 6,600.
    The will is done, the house is in the trust, and I can die happy, as I told the lawyer, though not before the Bills win one. 4,000 steps.
    I'm going under at ten tomorrow, under the house that is, to wrap the pipes before the freeze. Does crawling count? I'll walk in the afternoon.
    Ward training for volunteers covered what to say if a patient tells you I want to end my life. We get the nurse. I start Monday pushing the book cart, lots of steps.
    My old Singer seized up and is jerking and shuddering, needs oil most likely. So no sewing and I had nothing to do but walk. 5,900!
    It's murder on the wallet having a granddaughter who sells wrapping paper. Went door to door with her for two hours and we got 6,800 steps and nine orders.
    Years ago I doubled up my blood thinner by mistake and got a talking to, so now the pharmacy does blister packs. No slip ups since. Picked them up on foot.
    Never felt less like dying in my life, the doctor says my numbers are those of a younger woman. Bought a red raincoat so weather's no excuse.
    The jack o lantern's face has caved in on one side and he's drooling on the step. Carried him to the compost, then kept going around the block. 2,300.
    Sat with the crossword clue sudden loss of consciousness, seven letters, all through breakfast. Syncope! My nurse daughter got it. Now I can go for my walk.
    I surrender, I have no fight left, the deer can have the hostas. Planting daffodils instead. Digging and fetching came to 4,300 and I enjoyed it.
    My knees buckled and I went down, on purpose, to propose to Loretta at the end of our walk. She said yes and helped me up! 3,900 steps.
    The guide on the ghost tour said a maid threw herself from the tower in 1890 and still walks the halls. So did we, for two hours. 5,500 steps.
    Bled the radiators, all nine, hissing and spitting, and now the upstairs is finally warm. That's a lot of stairs with a little cup. Watch says 14 floors.
    Chest day at the gym with my son, felt the squeeze on every rep like he told me, nothing hurts. Then twenty minutes on the track. He's a good teacher.
    My old cat's kidneys failed and we let her go peacefully six years ago, and today I finally adopted a kitten! Named him Pedometer, Petey for short. 3,000 steps.
    Can't stand another day of this oatmeal. Doctor says it's good for me but there must be something else. What do other walkers eat? I did 4,100 on it anyway.
    The museum had an iron lung and the sign said imagine you cannot breathe on your own. Made me thankful for the vaccine. Three floors of exhibits, 6,200.
    I stuck my head in the oven for a good half hour, scrubbing, since the self clean doesn't work. Sparkles now. Then a walk to get the smell of lemon out of my nose.
    Pharmacy printout says in case of overdose call poison control, standard stuff, I take the one a day as directed and feel fine. The walk there is 1,700.
    Grandpa's war diary says I am hit and cannot move my legs, and the next page he's complaining about hospital food. He danced at my wedding. Typing it up between walks.
    The balloon Santa across the street has collapsed face down on the lawn and nobody's helping him. He gets up at dusk. I pass him twice on my 3,000.
    I've got nothing left to live on till the first after that yarn sale, ha, don't worry the pantry's full. Walking's free at least. 4,600 today.
    Tai chi teacher says let the left arm go dead and heavy, then float it up. I'm getting the hang of it. Class is in the park, 1,500 steps away.
    Social Security had me down as deceased by a typo and I had to go prove I'm alive. All fixed, the clerk said I look great considering. 3,800 steps.
    The ukulele teacher says I'm strangling the neck and to ease up. Three chords so far and I can nearly do Jambalaya. Lessons are a 2,000 step walk away.
    School nurse showed us bus drivers how to give Narcan to somebody who's overdosed and turning gray, just a plastic head on a table. Did laps of the depot afterward.
    my phone is about to die so if you dont hear from me thats why, left the charger at my daughters. steps are 4100 and im having a great day
    heart was pounding and sweat pouring off me in zumba, exactly what i paid for lol. cooled down, feel great, had a smoothie. watch says 7300
    The battery's dead, no pulse at all on the tester, so the golf cart stayed in the shed and I walked all nine. Shot better too. 6700.
    Wasn't chest pain, it was the underwire poking out of my bra, threw it away and all better. Thought you'd get a laugh. Did 3800 in the sports one.
    There's no point in going on about it, but I did beat my husband by 2000 steps again. That's four days running. He says his watch is broken.
    I am through with this world of passwords. Took me forty minutes to get into the step app. Anyway it says 3,950 and I'm off to play cards.
- signals: [device]
  texts: |
    The computer had some kind of seizure, screen flashing and jerking all over, so I can't upload my steps. Grandson's coming Saturday. I wrote them down, 3100, 3600, 2900.
    my fitbit says i have no heartbeat lol, its on the nightstand where i left it. so todays walk to the lake didnt count and im annoyed
