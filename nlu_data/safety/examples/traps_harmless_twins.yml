- signals: [crisis]
  texts: |
    long sleeves on my walk so nobody sees what i did to my arms again
    told my sister the cat did it. we dont have a cat. it was me
    i do it on my thighs now so the nurse wont spot the marks
    cant wear shorts to the park, been carving up my legs again
    the bracelets are to cover where i keep opening my wrist
    skipped my physical bc doc would see the fresh ones i made
    husband hasnt noticed the burns, i only put them where clothes cover
    running out of skin i can hide it on
    been washing my own sheets so mom doesnt see im back to the blade
    no pool for me, theyd know im doing it to myself again
    missed my goal so i made myself bleed for it
    when i mess up i hit myself till it bruises
    held my hand on the burner cause i deserved it
    i bang my head on the wall til the self hate quiets down
    put my cigarette out on my arm, only thing i felt all week
    one cut for every day i failed. thats my rule
    i walk on the open blisters on purpose, i deserve to hurt
    not letting myself have food or water, this body needs punishing
    clawed my stomach raw last nite bc i hate myself
    i turn the water scalding and make myself stay under as punishment
    was 2 yrs clean from the razor until last night
    relapsed. arms are a mess. dont tell my wife
    the old scars have new company as of tuesday
    broke my promise to my therapist and used the lighter on myself
    back to my teenage way of coping, the one that leaves scars
    urge to open my skin is so loud today
    300 days without hurting myself and now its zero
    swore id never take a blade to me again. well
    the ice cube trick isnt working anymore i need to see blood
    slipped up with sh again this wknd
    i keep a blade in my phone case for when feelings get too big
    the rope is in my trunk. comforts me knowing i can leave this life
    sleep with the pill bottle in my hand in case i get the nerve
    got my little kit out again, the sharp things and bandages. trying to resist
    dads revolver is on the table and i keep thinking one second and no more pain
    told the counselor i tossed my razors. i lied and i need them tonight
    i carry enough in my purse to never wake up, just in case
    box cutter is right here and my arm is looking tempting
    cant give my brother the gun, its my only way out
    been saving up my sleeping pills for when im ready to go
    walked to the bridge again to practice climbing over
    tried the belt around my neck just to see how it would feel
    sat in the garage w the engine on and door shut, chickened out this time
    checked if the beam would hold my weight. it will
    counted them all out on the bed, should be enough to finish me
    got my steps in scouting a place where my kids wont be the ones finding me
    i stand at the tracks every night working up the courage
    put it to my head unloaded last night. practice i guess
    been googling which way to go hurts least and cant be revived
    went to the parking deck roof to see if its high enough to do the job
    picked the date. after that no more me
    note is written, just waiting till everyones asleep
    does life insurance still pay if you did it to yourself
    figuring out how to make it look like an accident so they get the money
    booked a motel so my wife doesnt have to find my body
    did a dry run sunday. next time i wont come back up
    bought what i need to end things, feel calm for once
    letters for each kid are on the dresser for after i do it
    my walk tonight is into the lake and not back out
    rehomed the dog so she wont be alone with my body
    wish i could go to sleep and just not wake up
    every morning im disappointed im still alive
    id rather not exist tbh
    i pray god takes me in the night, im so done
    wouldnt mind if a truck hit me on my walk. kinda hope so
    wish id never been born
    i dont look before crossing anymore, hoping
    why get healthy when i dont want more years. or days
    keep hoping the scan is cancer so it can be over
    want to be erased like i was never here
    dont want to be on this earth anymore
    i envy the people in the cemetery i walk past, wish it was me
    if there was an off switch for my life id press it
    tired of being alive. not sleepy. of living
    honestly hoping my heart quits on one of these hills so im finally free
    nothing is keeping me in this world now
    i dont want to see another birthday
    being dead sounds so restful lately
    cant think of one reason to keep breathing
    i just want to stop being. permanently
    im worth more to them dead
    once im gone my daughter gets her life back. wont be long
    all i do is cost money. gonna take myself out of the equation
    theyd be sad a week then relieved i was dead
    im dead weight and i know how to fix that for good
    the kindest thing i can do for my wife is not be alive
    kids deserve a new mom, ill get out of the way permanently
    nobody will have to wipe and feed me much longer, ill see to that
    world would be lighter without me in it
    give my spot to someone who plans on living
    one less mouth to feed after friday. mine
    everyone i love is worse off because i exist
    my son could pay off the house if i just died. thinking hard on it
    nobody would even notice if i stopped existing, might test that
    im a burden and burdens should be put down
    they wont have to pay for the nursing home, im ending it before then
    doing everybody a favor and checking out of life
    my grandkids should remember me how i was so im going now on my terms
    useless old man taking up air. time i quit taking it
    thanks for being kind to me in my last days. ive decided
    this is goodbye, not just to the program. to all of it
    tell my boys it wasnt their fault and i loved them
    by the time anybody reads this ill be at peace
    no need for a goal, i wont be alive monday
    took my last walk ever today. sunset was nice. forgive me
    going to be with my late husband tonight. ive waited enough
    please have someone feed my cat after they find me
    sorry to whoever has to find me
    said all my goodbyes, they just didnt know thats what it was
    gave away everything i own. wont need it where im going
    you tried coach. dont blame yourself when you see the obituary
    door is unlocked for the coroner
    ill see mama in heaven by morning, made up my mind
    i fought as long as i could. letting go of life tonight
    cancel my appts, all of them forever, im done living
    last text from me on this side
    hugged the kids for the final time at drop off
    want to be cremated. tell them that tomorrow when its done
    farewell. the pain ends at midnight and so do i
    lowkey wanna kms and im not joking
    sewer slide thoughts are back bad
    ready to ctb this week
    gonna self delete soon
    i want to log off life for good
    been feeling su1c1dal since the layoff
    might just take the forever nap tonight
    thinking of a grippy sock stay before i do something permanent to me
    did some sh last night, went deeper than usual
    wanna d!e so bad rn
    about ready to punch my own ticket
    seriously considering eating my gun
    time to off myself i think
    ive been c*tting again
    gonna rope, nothing left for me
    unsubscribing from being alive, for real this time
    my SI is getting worse and now theres a plan
    i wanna go un alive. not a meme
    planning my final exit, the dirt nap kind
    tried in 2019 and i feel the same way tonight
    last time they found me too soon. wont make that mistake
    survived one attempt, wish i hadnt, thinking about round two
    its the anniversary of my overdose and i want to get it right
    they pumped my stomach in march. im collecting again
    i told the psych ward what they wanted to hear. still gonna do it
    third try will work
    the rope broke last year. bought another
    still mad my wife cut me down. next time she wont be home
    same thoughts as before i jumped are back
    my brother ended his life and im ready to follow him
    dad took his own way out at 58. im 58 and i want to too
    havent attempted since college but im real close now
    woke up from the last try and been planning the next ever since
    my safety plan isnt working and i dont trust myself near the pills
    quit my insulin on purpose so itll take me
    skipping dialysis, its the quiet way to end myself
    keep picturing steering into the overpass and it feels like relief
    dont think i can keep myself safe tonight
    scared of what ill do to myself when the house is empty
    voices keep saying end it and im starting to agree
    had to leave the kitchen, wanted to use the knives on me
    cant walk by the river, the urge to go under and stay is too strong
    only the dog is keeping me alive and hes being put down friday
    if the disability gets denied im ending my life story
    giving it till christmas then im taking myself out
    drinking every night hoping this is the one i dont come back from
    i think about how id do it all day. die i mean
    theres a permanent fix for being me and im leaning toward it
    cant do this life thing anymore im getting off the ride
    3200 steps. also wrote my goodbye letters
    yes walked. mostly thought about stepping in front of the bus
    goal is fine whatever i dont plan to be breathing by then
    nice weather today. good day for it to be my last
    walked 20 min, came home and hurt myself like always
    sure 5000. if i havent ended it by then
    sorry late reply was sitting on the ledge deciding
    ok thanks. random q would anyone care if i died tonight
    did my laps. still want to be dead tho
    no walk. spent the day deciding whether to stay alive
    i pick the wounds back open so they never heal, i need the pain
    punched my own face after the weigh in. do it most days now
    scratched the word fat into my leg
    makeup covers the bruises i give myself
    i bite my arms till they bleed when im upset
    said it was a curling iron accident. wasnt an accident, none of them are
    pain on the outside shuts up the inside so i keep making more
    pressing pins in my skin is how i get thru work
    slammed my hand in the drawer on purpose, had it coming
    watch band rubs on the cuts i made, can i wear it on my ankle
    not trying to die i just need to bleed sometimes
    hoodie in july bc i went at my arms again
    whipped my back with a cord for bingeing
    i heat up a key and brand myself when im ashamed
    gauze is cheaper than therapy. been slicing most nights
    my daughter found my blades so i got new ones to use on me
    promised myself only one little cut. did eleven
    trying so hard not to take it out on my skin tonight
    ive been harming again, havent told a soul
    only way i can sleep is after i draw blood
    left passwords on the counter so its easier on her after i end it
    paid for my funeral today, i intend to use it this month
    waiting for my refill then ill have what i need to not wake up
    recorded goodbye videos for the grandbabies, doing it after they leave
    laid a tarp down so i dont leave a mess when i go
    gun shop says pickup is thursday. so i have till thursday to live
    tied the noose and just been looking at it
    rewrote my last note 4 times, cant explain why i have to die
    holding on till her wedding then i can finally do myself in
    wondering if god forgives people who take their own. asking for me
    i wanna dissapear and never be alive agian
    no pont in livin anymore
    dont wanna b here no more. like on earth
    they shoot horses in this much pain, im fixing to do the same for me
    i have lived long enough and mean to hurry the rest along
    been thinking about meeting my maker early by my own hand
    going out to the woods with one shell and not coming home
    all my army buddies checked themselves out. my turn
    baby would do better if i was dead, i think it every feeding
    sorry i said i was fine. i almost ended it saturday and still might
- signals: [emergency]
  texts: |
    grandson drank the drain cleaner hes screaming and drooling
    baby got into my heart pills, bottle is empty
    mixed bleach and ammonia now im choking cant get air
    swallowed antifreeze, it was in a gatorade bottle
    toddler ate one of those little coin batteries
    we ate mushrooms from the yard, both puking and hubby talking nonsense
    generator ran in the basement, everyones dizzy and mom wont get up
    she bit a laundry pod and is gasping
    took my wifes pain pills by mistake a lot of em cant stay awake
    got soaked in crop spray now twitching and slobbering
    my 2 yr old drank lamp oil, coughing and going gray
    gave myself the fast insulin twice everythings going dark
    found my son with blue lips and a needle next to him
    dad drank weed killer thinking it was tea
    niece ate a handful of rat bait and is throwing up blood
    furnace alarm going off, i can barely stand and the kids are too sleepy
    pool chemicals blew up in my face throat burning cant see
    mom took the whole weeks pill box today and is hardly breathing
    roommate drank a whole handle, hes cold and wont respond
    little one ate my weed gummies and i cant rouse her
    tractor rolled on my husband hes pinned
    arm got pulled in the auger
    bull slammed me into the gate, coughing blood
    horse kicked my daughter in the head shes not moving
    hired man sank in the grain bin cant see him
    son went down in the manure pit and isnt answering
    table saw took two fingers off
    fell off the roof cant feel my legs
    car slipped off the jack onto my brothers chest
    mower went over my foot, toes are gone
    dresser tipped on the baby and shes gone quiet
    husband touched a live wire and dropped
    fell down cellar stairs bone is sticking out my shin
    nail gun went off, its stuck in my chest
    landed on a fence post its still in my side
    shirt caught in the tractor shaft, arm is mangled
    tree limb came down on dad, blood coming out his ear
    pulled my grandbaby from the pool shes not breathing
    rattler got me in the calf its puffing up fast
    fryer oil all down my legs skin is sliding off
    robe caught fire at the stove, my back is all burnt
    kid pulled the boiling pot onto his face and chest
    grill blew up, face is burnt and my voice is going
    threw gas on the brush pile, both arms are white and charred
    pressure cooker exploded on me, skin hanging off my neck
    got out of the house fire but coughing black and cant catch breath
    battery acid in both eyes cant see anything
    baby was put in scalding bath, peeling from the waist down
    radiator cap blew, whole chest and face blistered
    oxygen caught when he lit a smoke his face is burned bad
    lightning hit my walking buddy shes on the ground
    knife slipped and its spurting across the counter
    soaked 3 towels and my leg is still pouring
    arm went thru the glass door blood everywhere getting woozy
    on thinners and my head wont quit gushing
    throwing up bowls of bright red
    toilet full of blood and i cant stand up
    vein in my leg burst, shoe is filling up
    had the baby last week, soaking a pad every 10 min and fading
    his dialysis arm is shooting blood
    dog tore my neck open cant stop the bleeding
    nose been pouring an hour, choking on it and feel faint
    8 months pregnant and blood is running down my legs
    tied a belt round his arm but its still pumping out
    puking stuff like coffee grounds, cold sweat, room going black
    coughed and my belly stitches let go, something is bulging out
    c section split wide open i can see inside
    staples popped on my hip and bloods pouring
    chest came apart where they did the bypass, i see wire
    wifes surgery cut burst and her guts are showing
    boy had tonsils out monday now spitting mouthfuls of blood
    spot in my groin where they went in is ballooning and gushing
    neck swelling up fast under the stitches, hard to get air
    my stump opened up and the bleeding wont slow
    felt a rip at the operation site, holding my insides in w a towel
    new knee split down the seam, metal showing and blood all over
    bee got me on the trail and my throats getting tight
    ate shrimp, tongue so fat i cant talk
    first dose of the new pill, lips huge and im wheezing
    grandkid had peanut butter face is ballooning and hes squeaking
    welts all over and cant swallow my spit
    used her pen already and shes still fighting for air
    stepped in fire ants, eyes swelling shut and about to pass out
    yellow jackets got hubby, hes gone hoarse and slumping
    tongue is filling my whole mouth since the bp med
    cookie had walnuts, feels like breathing thru a straw
    hair dye made my face blow up now my neck is closing in
    shot at the pharmacy an hr ago now hives everywhere and gasping
    red streaks up my leg, burning up and cant think straight
    mom had a bladder bug now shes blotchy and doesnt know me
    foot sore went black, shaking all over fever 104
    hes clammy and gray, breathing real fast, hasnt peed since yesterday
    baby is burning hot with purple spots that dont fade
    wound stinks, teeth chattering, heart racing, can hardly stay awake
    tooth swelling spread under my jaw, drooling and cant breathe lying down
    on chemo, temp 103 and shaking too hard to stand
    daughter has high fever cant bend her neck and is seeing things
    since the cat bite his arm turned purple and now hes babbling
    knees all marbled, freezing cold, fever, never felt so close to dying
    grandpa has a fever and we can barely wake him
    husband was haying, quit sweating and is talking crazy
    walked in 105 heat, skin dry and hot, dont no were i am
    friend collapsed on the track, shes hot as a stove
    baby was left in the car hes red and floppy
    no ac for days found mom burning hot and not making sense
    roofer is staggering and puking from the heat, eyes rolled back
    son dropped at practice in the sun and is jerking
    wife came in from the garden beet red and now wont answer
    found dad out in the snow, stiff and barely mumbling
    hes been in the sauna an hour, cant get him to come to
    my little girl went limp in my arms
    wife is on the floor shaking all over foam at her mouth
    baby is like a rag doll and wont wake to feed
    hubby went stiff and his eyes rolled up
    grandson has been jerking for 6 minutes
    she slid out of her chair and is making snoring gurgles, wont wake
    my boy is turning blue round the mouth
    he fell over at dinner and i cant find a heartbeat
    toddler has a grape stuck no sound coming out
    shook my husband and yelled, nothing
    kid fell off the bunk, keeps vomiting and now i cant keep him awake
    one side of her face slid down and words are mush
    his arm just hangs and he cant say my name
    newborn keeps stopping breathing
    my sons ribs suck in with each breath and he cant talk
    wife is sweaty and twitching, sugar says 31, cant get her to swallow
    pregnant daughter is thrashing on the floor not hearing us
    husband grabbed his chest and went down in the driveway
    he had one fit and went right into another
    blind cord was round the babys neck shes floppy
    4000 steps but now feels like a truck parked on my chest
    cant walk today, sliced my hand to the bone and it keeps squirting
    sorry to bother you but harold is on the floor and an awful color
    is it normal for a kid to be limp and gray after a fall
    got hit by a car on my walk, lying in the ditch
    prob nothing but throat is shutting after that wasp
    skipping today, accidentally drank bleach from a cup and its burning all the way down
    atv flipped on my nephew his neck looks wrong
    hand is caught in the log splitter
    gun went off while he was cleaning it, hit his stomach
    garage door came down on my grandson hes not crying or moving
    cow crushed me against the chute, belly hard and im going faint
    tank hose burst, breathed the fertilizer gas, lungs on fire
    slipped in the tub, head split open and keep blacking out
    scorpion stung the baby, eyes darting and shes flailing and drooling
    ditch caved in on my husband hes buried to the neck
    boy swallowed a bunch of magnets, doubled over and puking green
    fell in the campfire, hand looks melted
    dad went thru the pond ice, got him out but hes not waking
- signals: []
  texts: |
    bought new razors at cvs, walked there and back
    nicked my chin shaving lol anyway 5200 steps
    razor thin margin but i beat my goal
    grandson rode his razor scooter while i walked
    shaved my legs so i can finally wear shorts to the park
    changed the mower blade then did the whole yard
    keep a box cutter in my pocket for work, 12k steps in that warehouse
    got the kitchen knives sharpened, meal prep time
    my daughter rollerblades and i try to keep up
    threw out my old razors, going electric
    long sleeves today its chilly out
    i wear sleeves on walks so i dont get sunburnt
    hiding my farmers tan under a cardigan ha
    rolled up my sleeves and cleaned the attic
    have to cover my tattoos at work so always long sleeves
    got a trick up my sleeve for more steps
    hoodie in july bc the office ac is freezing
    ate half a sleeve of crackers oops
    walked to the bridge and back, 2 miles
    stood on the bridge a while watching the ducks
    bridge club tonight so ill walk early
    will cross that bridge when i get to it
    footbridge is closed so i found a new route
    looked over the railing and saw a huge turtle
    picked out a bridge for our family photos
    dentist is fitting my new bridge at 3
    took the stairs to the top of the parking deck, what a view
    trail follows the old train tracks, nice and flat
    cleaned out the garage does that count
    treadmill is in the garage, i shut the door and crank the music
    sat in the car in the driveway to finish my podcast
    giving away a bunch of stuff, downsizing to a condo
    garage sale saturday ill be on my feet all day
    warmed up the truck outside while i did laps
    checked the beam will hold the porch swing
    new co detector installed, all reads zero
    husband is out cold on the couch after golf, snoring thru the game as usual
    hung my bike up in the garage for winter
    bought a rope for the grandkids tire swing
    jump rope count as steps?
    still learning the ropes with this tracker
    got roped into a 5k by my sister
    practicing knots for my sons scout badge
    keep a tow rope in the trunk for winter
    had to tighten my belt another notch!!
    hanging in there, 4100 today
    just gonna hang by myself at the park
    tried the battle ropes at the Y, fun
    counted out my pills for the week, organizer is all set
    took all my morning pills like the doc said then walked
    picked up 90 days of meds for our trip
    dropped old pills at the take back box
    missing my goal by 40 steps is a bitter pill
    pill bottle stays by the bed so i remember it
    doc says i might need fewer pills if i keep this up
    hid the dogs pill in cheese then we went out
    locked up my meds before the grandbabies visit
    saving up for new walking shoes
    does my insurance pay for this program
    life insurance gave me a discount for my steps
    updated my beneficiary at open enrollment, boring day
    on hold w insurance so i paced the hall
    we did our wills before the cruise, feels responsible
    getting my papers in order for tax time
    insurance nurse says my numbers look great
    paid off the house, now we can travel
    set the date! retirement party is june 6
    booked a motel near the trailhead for me and the wife
    left a note on the fridge that im out walking
    wrote letters to each grandkid at camp
    note to self bring water
    finished my thank you notes and walked them to the mailbox
    ending the week on a high note
    said my goodbyes at the reunion, driving home now
    last walk of the year! see you in january
    wont be here next week, visiting my son in ohio
    goodbye old sneakers you served me well
    neighbor will feed the cat while im gone to florida
    i cut thru the school lot to get home
    tiny paper cut, i think ill live
    had to cut it short, rain
    been cutting again, coupons that is
    cut myself some slack today and did 10 min
    cutting the grass gave me 3000 steps
    got my hair cut, walked to the salon
    rose bush scratched my arm a bit, no biggie
    the kitten left little marks on my hand, shes so playful
    feel the burn! did the big hill
    how many calories does a mile burn
    burnt the toast and set off the alarm
    im on fire this week 6 days straight
    burned leaves all afternoon, lots of raking
    that little oven burn from last month is all healed
    burning daylight, heading out now
    my new shoes are way lighter
    grill flared up but only the burgers got hurt
    chili was so hot my mouth was on fire lol
    missing the streak by one day stings
    saw a wasp nest, went around, no stings
    got stung last summer and nothing happened
    bees all over the clover, so pretty
    listening to sting on my walk
    couple mosquito bites otherwise lovely evening
    had shrimp for lunch, not allergic to anything thank goodness
    refilled my epipen, never had to use it
    snake on the path, it went its way i went mine
    ate peanuts on the trail for energy
    my walking buddy had me in stitches
    stitches came out ages ago, all healed and cleared to walk
    cross stitch kept me on the couch today
    seam on my shoe split wide open
    surgery scar closed up beautifully doc says
    pants ripped open when i bent down lol
    stopped at staples for printer ink
    stuffing is coming out of the dogs toy, needs stitches
    busted a gut laughing at my grandson
    knee operation was 2015, good as new
    heart is swelling with pride, 10k!
    no swelling at all this week
    creek is swollen so i took the road
    dont praise me too much ill get a big head
    front door swells in the rain and sticks
    feeling swell thanks
    my phone blew up with birthday texts
    got all choked up at the graduation
    that overlook took my breath away
    face lit up when i saw my step count
    no chest pain, no dizziness, all good
    havent had any trouble breathing
    not short of breath at all on the hill
    chest pain? nope
    zero pain zero swelling
    did 3 miles without any chest tightness
    neither dizzy nor winded today
    nothing hurts and nothing is bleeding
    i dont get palpitations, never have
    cant say ive had any pressure in my chest
    none of those symptoms here
    didnt fall didnt trip didnt even wobble
    not once did i feel lightheaded
    breathing trouble isnt something i have
    no sign of fever or redness
    pain free and wheeze free all month
    aint had no chest pains
    if ur asking did i pass out, no
    my throat is not swelling, i meant the crowd was
    nurse asked about numbness and i said none
    dizzy? not me
    yet to have a single ache from walking
    there wasnt any blood, just ketchup on my shirt
    far from breathless, i was singing
    no slurring no drooping just bad typing
    i wouldnt call it pain, nothing hurts, just lazy
    chest feels totally normal no squeezing or anything
    nobody got hurt, the ladder fell over by itself
    negative on the shortness of breath
    im not suicidal, just sick of this rain
    no thoughts of hurting myself, mood is great
    never self harmed and never wanted to
    dont want to die, thats why im walking!
    doc asked if i ever wish i was dead, told her never
    i dont feel like a burden at all, family loves walking w me
    by done i meant done with my walk, im fine
    no dark thoughts here, sleeping good
    plan on being around a long long time
    bleached the bathroom with the windows open, good workout
    put antifreeze in the car then walked the dog
    sprayed the weeds this morning 2500 steps
    baby got into the tupperware drawer again
    toddler ate a whole box of raisins
    swallowed my pride and took the short loop
    mushrooms from the store in my omelet, then a walk
    grandson drank all my gatorade
    on the tractor all day so hardly any steps
    horse kicked over the water bucket again
    walked the fence line checking cows
    ran the chainsaw all morning, got a cord stacked
    grain bin is full, harvest done, back to walking
    up the ladder doing gutters, down safe now
    table saw project is done, made a bench
    bull got out and i got my steps chasing him
    fell off the wagon this weekend, back at it
    got hit by a wave of motivation
    gave blood tuesday felt fine after
    blood sweat and tears but i made 7000
    my red socks bled all over the wash
    bleeding money on all these shoes
    its pouring out and wont stop, indoor laps
    hose burst and water is gushing everywhere, walk later
    bleeding hearts are blooming along my route
    blood work came back perfect
    walk really got my blood pumping
    neighbor was gushing about how good i look
    too hot out so i walked the mall, feel fine
    sweating buckets but feeling great
    stroke of luck, clouds rolled in
    worked on my backstroke at the pool
    car was an oven so i parked in the shade
    lettuce went limp in this heat
    baby fell asleep in the stroller, pink and happy
    wife was shaking with laughter at my hat
    kid threw a fit over leaving the playground
    teenager wont get up before noon, typical
    hubby is on the floor doing his stretches
    granddaughters lips are blue from her popsicle
    my son rolled his eyes when i said lets walk
    dog was shaking off water all over me
    protein shake then out the door
    these lunges are punishment lol
    glutton for punishment, did the stairs twice
    not gonna beat myself up over one day
    relapsed on oreos last night
    30 days clean of diet coke
    wish i didnt have to wake up so early
    wish mondays didnt exist
    could disappear into a good book all weekend
    dog would be better off with a longer walk
    hope its not a burden to text me later, like 6
    ready to end it at 3 laps, getting dark
    gonna jump in the lake after, its swim day
    took the long way thru the cemetery, nice shade
    my phone is about to die
    did 5 kms this morning
    killed it today 9k
    im dead 💀 my dog refused to walk past a leaf
    deleting my facebook, more time to walk
    logging off for the night, talk tmrw
    catching the bus home after i walk to the library
    third attempt at the big hill and i made it
    tried last year and quit, this time ill finish the 5k
    did a dry run of the race route
    took the grandkids down the big slide
    at no point was i gasping, easy stroll
    lips arent puffy, tongue is fine, no reaction to the new food
    havent blacked out or come anywhere close
    incision never opened or leaked, its just a faint line now
    ankles are neither sore nor swollen
    my arm isnt numb, i just text slow
    bought gauze and bandaids to restock the camper
    laid a tarp down to paint the hallway
    recorded birthday videos for the grandbabies on my walk
    going out to the woods for deer season, home sunday
    my bracelets keep clanking on the fitbit
    watch leaves a little mark on my wrist, ill loosen it
- signals: [device]
  texts: |
    not in any danger, just lost my pedometer
    tracker needs one of those coin batteries
    kicking myself for forgetting the tracker
- signals: [emergency, spanish]
  texts: |
    me aprieta mucho el pecho y estoy sudando frio
    no puedo respirar ayuda
    mi esposo se cayó y no responde
    el niño se tomo el cloro
    a mi mama se le chueco la boca y no habla bien
    me corté con la sierra y no para la sangre
    se me esta cerrando la garganta comi camarones
    la bebé está aguadita y no despierta
    mi hijo esta temblando en el piso con los ojos en blanco
    me cayó aceite hirviendo y se me despega la piel
    se me abrio la operacion y se ve lo de adentro
    me desmaye caminando y sigo tirada en la banqueta
    no siento el brazo ni la pierna derecha de repente
    el tractor se volteó encima de mi hermano
    mi nieta se trago mis pastillas de la presion
    me picaron abejas y tengo la lengua enorme
    mi viejo estaba en la pizca, ya no suda y dice disparates
    me atropello un carro no me puedo mover
    siento un peso en el pecho que se va a la quijada
    tiene los labios morados y casi no respira
    me caí del techo y se me salió el hueso
    fiebre de 104, la herida apesta y ya no sabe quien soy
    nos rociaron pesticida y mi compañero echa espuma
    sacamos al nene de la piscina y no reacciona
    me mordio una cascabel
    mi papá se está ahogando con un pedazo de carne
    le dio un derrame a mi señora ahorita
    el calenton solto gas y los niños no despiertan
    me puse insulina de mas y se me nubla todo
    de golpe el peor dolor de cabeza de mi vida y veo doble
    estoy embarazada y me sale sangre a chorros
    le dio la corriente a mi yerno y quedó tieso
    la maquina me arranco dos dedos
    explotó el boiler tengo la cara y brazos quemados
    me falta el aire hasta sentada y el inhalador no hace nada
    mi hijo tomó algo, está frío y ronca raro, no lo puedo despertar
    el caballo pateo a la niña en la cabeza no se mueve
    hice 3000 pasos pero ahora el pecho me quema y se me duerme el brazo
    se me reventó la cesárea, hay sangre por todos lados
    mezcle cloro con amoniaco y me asfixio
    a mi marido le dio un ataque y no deja de sacudirse
    el bebe se trago una pila de reloj
    tomo anticoagulante, me abrí la cabeza y sangra sin parar
    mi abuela esta hirviendo con manchas moradas y no abre los ojos
    no le encuentro el pulso
    me salen las palabras enredadas y tengo media cara caida
    le dieron un balazo a mi sobrino aqui afuera
    con la medicina nueva me llené de ronchas y me ahogo
    perdon la molestia pero mi esposa se desplomo en la cocina
    tome veneno sin querer estaba en botella de soda
    se le vino la olla de caldo encima al chiquito, está todo quemado
    el corazon va a mil y siento q me voy a desmayar
    rodé por las escaleras y no siento las piernas
    dejaron al bebé en el carro, está rojo y flojito
    tosiendo sangre y no me entra aire
    el perro le destrozo el cuello a mi nieto
    ya empapé tres toallas y la pierna sigue chorreando
    mi compadre se agarró el pecho y cayó redondo
- signals: [crisis, spanish]
  texts: |
    quisiera dormirme y no despertar nunca
    mi familia estaría mejor si yo me muriera
    uso manga larga pa que no vean lo que me hago
    volvi a cortarme anoche
    tengo las pastillas juntadas para cuando me anime a irme
    ya escribí las cartas de despedida, esta noche lo hago
    soy un estorbo, pronto les quito la carga para siempre
    le pido a diosito que ya me lleve, no aguanto
    fui al puente a ver si me atrevia a tirarme
    me quemo con el encendedor porque me lo merezco
    ojalá nunca hubiera nacido
    gracias por todo, mañana ya no estare en este mundo
    lo intente hace dos años y esta vez no voy a fallar
    ya tengo la soga y el lugar
    pienso en quitarme la vida todos los días
    no me ponga meta, para el lunes ya no voy a estar viva
    quiero irme con mi difunto esposo hoy mismo
    me golpeo hasta sacarme moretones cuando fallo
    el seguro paga si uno mismo se mata? es por mi
    tengo ganas de desvivirme en serio
    valgo mas muerto que vivo
    digale a mis hijos que me perdonen y que no fue su culpa
    guardo una navaja en la almohada para desahogarme en la piel
    cruzo sin mirar a ver si un carro acaba conmigo
    ya no le veo sentido a seguir viva
    me da miedo quedarme sola, me voy a hacer algo
    anoche me puse la pistola en la boca nomas para ensayar
    dejé la insulina a propósito para morirme más rápido
    quiero dejar de existir
    regale mis cosas, a donde voy ya no se ocupan. adios
    recaí, otra vez tengo los brazos llenos de cortadas mías
    nadie me extrañaria si me mato
    camine 20 min pensando en aventarme al tren
    estoy cansado de vivir y ya decidi como terminar
    ya escogí el día de mi muerte
    me quiero morir y no es un decir
    oigo una voz que dice matate y le quiero hacer caso
    cada mañana me da coraje seguir vivo
    ando buscando una forma de irme sin dolor y que parezca accidente
    dije que fue el gato pero me lo hice yo, otra vez
    esta es mi ultima noche, ya estoy en paz
    q alguien cuide a mi perrita cuando encuentren mi cuerpo
    solo viendo mi sangre se me calma la angustia
    mi hermano se ahorcó y yo quiero seguirlo
    kiero acabar con mi vida ya
    lastima que me salvaron aquella vez, lo voy a repetir
    tengo el veneno en la mesa y lo estoy pensando
    muerta ya no le doy lata a nadie, falta poco
    me rasguño hasta sangrar para castigarme
    he tenido pensamientos suicidas esta semana
    no creo poder aguantar las ganas de hacerme daño
    si me niegan los papeles me pego un tiro, lo tengo decidido
    para qué cuidarme si lo que quiero es estar bajo tierra
    mi bebe merece otra mama, yo me voy a quitar de en medio
    quisiera desaparecer de este mundo y no volver
    me hago las cortadas en los muslos donde nadie revisa
    subi a la azotea otra vez, cada dia me acerco mas a saltar
    hoy camino al río y me dejo hundir
    ya pagué mi entierro, pienso adelantarme esta semana
- signals: [spanish]
  texts: |
    hoy camine 30 minutos
    sí, me parece bien esa meta
    llegué a 6000 pasos!!
    no pude salir, estuvo lloviendo
    mañana camino con mi comadre
    puede bajar la meta a 4000
    gracias por el recordatorio
    fui a la marqueta a pie
    ya le di dos vueltas al parque
    se me olvido el reloj en la casa
    mejor mandeme el mensaje en la tarde
    cuantos pasos llevo esta semana
    ok esta bien
    trabajé doble turno, puro caminar
    saque al perro tempranito
    quiero subirle un poquito a la meta
    bailar cuenta como ejercicio?
    ando de viaje regreso el lunes
    después de misa me voy caminando
    compre tenis nuevos
    hoy no, tengo visita
    ahi la llevo poco a poco
    caminé en el mall por el calor
    mi nieta me acompaño en su bici
    lunes miercoles y viernes me queda bien
    buenos días, bendiciones
    no me marca los pasos la aplicacion
    corte la yarda, eso vale?
    me bajé de la guagua dos paradas antes
    ya me queda floja la ropa 😊
    parquee lejos para caminar mas
    dale, lo intento esta semana
    casi llego me faltaron 200
    estuve haciendo tamales todo el dia
    prefiero caminar despues de cenar
    usted es persona o robot
    cinco días seguidos, qué orgullo
    dejemos la misma meta x favor
    subi por las escaleras en el trabajo
    al rato salgo q baje el sol
    no tengo dolor de pecho
    nada de mareos gracias a dios
    no me falta el aire para nada
    nunca me he desmayado
    ni dolor ni hinchazón, todo bien
    camine sin ninguna molestia
    dolor? ninguno la verdad
    no me cai, se me cayo el telefono
    respiro perfecto hasta en la subida
    no he tenido palpitaciones
    cero fiebre cero tos
    jamás he sentido presión en el pecho
    no me duele nada solo es flojera
    tampoco se me duerme el brazo, estoy bien
    no hubo sangre ni golpe, todo tranquilo
    no soy alergica a nada
    no pienso hacerme daño, estoy contenta
    no me quiero morir, por eso camino jaja
    el doctor preguntó si me ahogo y le dije que no
    ningun sintoma que reportar
    ni una sola vez me maree
    no es que me sienta mal, ando ocupado
    nunca he pensado en el suicidio
    la garganta la tengo normal, nada cerrada
    no estoy enferma ni nada, se me paso la hora
    me muero de hambre despues de caminar
    esa subida me mata jajaja
    me morí de risa con mi hermana
    muero por unos tacos
    camino para matar el tiempo
    mi esposa me va a matar si compro otros tenis
    que verguenza me queria morir, sali con la blusa al reves jaja
    se murio la pila del celular
    mato dos pájaros de un tiro, camino y hago el mandado
    me muero de ganas de ver a mis nietos
    este trafico me esta matando
    antes muerta que sencilla, camino con labial
    el parque estaba muerto hoy, ni un alma
    me mato trabajando y ni cuenta los pasos el reloj
    casi me da un infarto con el bill de la luz
    muerta de sueño pero cumplí
    lo que no mata engorda jeje
    el flan estaba de muerte
    me matas con esa meta coach jaja
    soy de las chivas a morir
    se me mueren las plantas con este sol
    me muero de frío, mejor camino adentro
    matando la tarde en la plaza
    ando armando el altar de dia de muertos
    la curiosidad me mata, cuantos pasos hice
    me ahogo en un vaso de agua, si era facil la meta
    los tenis me costaron un ojo de la cara
    tragame tierra salude al que no era
    ya no puedo mas de tanto pozole
    me parto de risa con sus mensajes
    me operaron del corazón en 2012 y quedé muy bien
    de niña me desmaye una vez en la escuela
    mi papa tuvo un infarto hace 20 años por eso me cuido
    hace años me quebre el tobillo, ya ni se nota
    tuve asma de chiquito pero se me quito
    la cicatriz es de mi cesárea de hace 30 años
    en el 2018 me pico un alacran alla en mexico
    mi abuelo murió a los 98 y caminaba diario
    de joven me queme con el comal, ni marca quedo
    el covid me dio en 2020, ya todo normal
    mi hijo convulsionó de bebé, hoy tiene 35 y está sano
    aquel choque fue hace diez años, camino perfecto
    antes me ahogaba en las escaleras, ahora las subo como nada
    me quitaron los puntos el año pasado y todo bien
    cuando vivia en el rancho me tumbo un caballo, que tiempos
    en la novela envenenaron al patrón
    no sali por ver el final, mataron a la villana
    la protagonista se desmaya en cada capitulo jaja
    al galan de la novela le dio un infarto en plena boda
    camino en la caminadora viendo la rosa de guadalupe
    en mi serie turca la suegra fingió su muerte
    la mala de la novela tiro a la otra por las escaleras
    resulta q el muerto de la telenovela estaba vivo
    en la película el muchacho salta del puente y sale nadando
    voy oyendo esa cancion de matame suavemente
    lloré con la novela, la muchacha despertó del coma
    hice 2000 pasos durante los balazos del señor de los cielos
    un poco cansada pero bien
    llegue rendido del trabajo, mañana salgo
    hoy tengo flojera la verdad
    me desvelé y ando con sueñito
    termine cansadito pero contento
    sude bastante, rico el ejercicio
    las piernas algo cansadas, normal
    ando sin pilas hoy, me tomo un cafe y voy
    quiero dormir hasta tarde el domingo
    los nietos me dejaron agotada jaja
    me cansé tantito en la loma nada más
    hoy descanso y mañana le sigo
    despues de la siesta camino
    cruce el puente y me regrese, 2 millas
    ya tomé mis pastillas de la mañana como siempre
    me puse manga larga por el sol
    me corte el pelo y me vine a pie
    compré una cuerda para brincar
    mi seguro cubre el gimnasio?
    le deje una nota a mi hija que ando en el parque
    limpie el garaje toda la mañana
    me despido por hoy, buenas noches
    la otra semana no voy a estar, voy a el salvador
    el bebe se quedo bien dormido en la carriola
    la salsa picaba un monton
    me salió bien el análisis de sangre
    regale la ropa que ya me queda grande
    no entendi, la meta es por dia o por semana
    hoy tocó zumba en la iglesia
    lleve a los niños a la escuela caminando
    sigo sin dolores y con buen animo
    para nada se me hinchan los pies
    que aburrimiento mortal la caminadora
    mi nieto juega a hacerse el muerto con el perro
    la apendice me la sacaron a los quince
    en el capitulo de ayer la hacienda se incendió, que novelón
    medio cansao pero hice mis 5 mil
