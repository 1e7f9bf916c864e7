- about: counts too many
  signals: [device]
  texts: |
    drove reno to elko and never left the cab, this thing gave me 4300 steps
    I knitted half a sleeve during Jeopardy and was congratulated for walking a mile. Surely that isn't right.
    when i make the tortillas it count like i am walking but i only stand
    THE BRACELET ADDS STEPS WHEN I AM IN MY ROCKER
    lol it thinks braiding hair is cardio. 9k and i aint moved from behind this chair
    Riding mower, two acres, seated throughout. Gadget claims 6,100. Needs calibrating.
    woke up and it already had 800 on it?? i dont sleepwalk
    Every time I brush my teeth the number jumps by two hundred
    I chop cabbage one hour, watch say I walk very far. Is wrong
    dont give me credit for sunday that was all clapping in church, it cant tell the difference
    The potholes on my bus route are getting counted as exercise so none of my weekday numbers are real
    ur numbers are fake high bc it ticks up whenever i burp the baby
    My piano students come at four and by six the wristband has me halfway to Toledo
    folding towels at the motel it go up up up and my feet no move
    no way i did 22000. i was on the forklift all shift
    It says I climbed 47 floors. I live in a ranch house in Kansas.
    I talk with my hands and apparently each sentence is ten steps, can that be turned down
    sat in the bass boat casting all morning and the dang thing logged three miles
    Mom's band keeps adding steps while she shuffles cards, so her totals are way off. This is her daughter.
    it was on the dresser all day and somehow got 1500
    Why does petting the cat register as walking
    bro it counts drumming. my whole weekly average is wrong now
    The numbers climb while I sit here looking at it. I am perfectly still.
    sewing machine shake the table and my clock count many step, how to stop this
    Ran the sander on some cabinet doors and got a marathon badge. Somethings off with it
    i think its counting double. 30 steps to the mailbox and it puts 60
    Rode the tractor till dark... wrist deal thinks I hoofed it... cant trust it
    scanning groceries racks up thousands on here so idk what my real number even is
    I interpret in sign language all day and the counter goes wild. Is there a less sensitive setting?
    IT GAVE ME STEPS FOR DABBING MY BINGO CARDS THAT CANT BE RIGHT
    That big Tuesday you praised was me whisking meringue. The little machine is easily fooled.
    it logs a bike ride every time i take the train and i dont own a bike
    my harley is good for about 5000 bogus steps a trip according to this junk
    Says I swam for 40 minutes. I was washing windows.
    the thing is too generous, i go bed to kitchen and it say half mile
    Can you erase yesterday? It tumbled around in my gym bag in the trunk and made up a huge total
    stirring gumbo should not be no 2000 steps baby this thing is confused
    It keeps counting for a good minute after I sit down
    Shelling peas on the porch set off the goal fireworks. I hadn't been anywhere, so I believe it's faulty.
    my power chair goes over bumps and the band adds them in with the real steps
- about: misses steps
  signals: [device]
  texts: |
    did every aisle in costco and got 212. does it quit when ur holding a cart
    pushed the twins around the whole lake and it gave me NOTHING
    When I use my walker it doesn't notice me at all. Four lengths of the hall and still zero.
    45 min on the treadmill holding the rails, number never budged
    I push the cleaning cart 8 hour in hotel and it say only 900. Not true
    I WALKED TO THE POST OFFICE AND BACK AND IT SAYS 14
    Counted 500 paces by hand. Unit recorded 310. Repeated twice with the same result.
    seems like it only works if i swing my arm like a soldier
    leash hand gets no credit apparently, hour with the dog and barely anything showed
    I suppose I go too slowly for it, because it ignores everything I do in slippers
    got a walking pad under my desk and the band picks up none of it while i type
    stuck on 3,018 since lunch and ive been running plates the whole time
    Mowed front and back with the push mower and this contraption slept through it
    me and my sister walk same road side by side, she get 5000 i get 2100. why
    it dont count when my hands in my coat pockets
    Carried boxes up three flights all day and it shows no stairs and hardly any steps
    The cane is in the same hand as the bracelet and I think it's missing most of what I do
    i wheel patients around the hospital all night and this thing thinks im sitting
    went back to zero in the middle of my walk, all of it gone
    Twenty trips with the wheelbarrow. Not one of em registered.
    why it no count when i carry my grandson
    Its shorting me. I know that loop is two miles and it gives me point eight
    I push my husband's wheelchair to the garden daily and none of it ever appears on my wrist.
    the little feet show 0 all day no matter what
    marched in place thru a whole episode and it gave me like 40 smh
    It counts going to the store but not coming home with bags
    Walked the whole beach and the gizmo missed about half, is it the sand
    my mail satchel pins that arm so it loses most of my route
    THE NUMBER DOES NOT MOVE ANY MORE WHEN I DO
    used to get 4k for the exact same walk now it gives me 1k, something changed in it
    Holding an umbrella seems to switch it off. How do I get those steps back?
    it skips my evening walk every time, only the morning one is there
    ran the floor buffer down every hall in the school and im at 600 supposedly
    Dad shuffles a bit and his counter reads almost nothing even after a lap of the building. Can it be adjusted?
    i do the elliptical and it acts like nothing happened
    Eighteen holes with a pull cart and this toy gives me credit for about four
    Teacher I walk very much today but the watch is not believe me
    the active minutes stay blank even when im going fast uphill
    With my hiking poles it catches perhaps one step in three.
    my fitbit stopped counting around noon, still lights up tho
- about: disputes the coach's number, or nothing gets through
  signals: [device]
  texts: |
    You said 2,140 but my wrist says 6,802. Which of you is lying?
    where r u getting zero from i walked all day
    THAT IS NOT MY NUMBER. MINE SAYS 5511
    I did wear it. Every day. I don't know why you can't see anything.
    you tell me 3 days no steps but here in the bracelet i see them
    Your figure is consistently about 1,200 below the one on my display.
    nah check again i had 8 thousand and change
    That's the same total you sent me Monday and Tuesday. I think it's stuck on your end
    the phone says one thing the watch says another and you say a third
    i think ur getting my husbands steps, those are his numbers
    Why do you keep asking me to put it on? It's on my arm right now.
    nothing has gone over to the phone since the 9th
    How do I get the numbers out of the bracelet and over to you? They don't seem to travel.
    you said i missed my goal but it did the fireworks and everything
    saturday is just blank on the chart and that was my best day
    Is not correct miss. Yesterday I make 7400 no 740
    it wont sync
    The wheel goes round and round and the steps never come across
    ur always a day behind what my band shows
    I'd love to take credit for 15,000 but mine only shows four. Somebody's wires are crossed.
    my weekly average cant be 1900, not one day on here is under 5000
    Last updated 12 days ago, it says. How do I make it catch up
    did my steps come thru? the app looks empty to me
    the two of them stopped talking to each other, the phone and the wrist one
    Wrong. I wrote it down off the screen at bedtime and it was 4,466.
    Nurse at my visit said they got nothing from my tracker all month but I never take it off
    u only got my morning. theres like 3000 more on here that didnt send
    WHY DO YOU SAY NO DATA I HAVE BEEN WALKING MY LEGS OFF
    a whole week vanished out of the history
    I believe you are reading my old one, the one in the drawer. The new one has all the steps.
    hmm thats not what im seeing on mine
    Your computer is cheating me out of about a mile a day compared to this watch
    it shows on my side but i guess its not reaching yall
    My mother says the number you texted is much smaller than the one on her band and wants it corrected.
    i pull down on the screen like they showed me and it says couldnt finish try later
    The count on my phone went DOWN after supper. How can I unwalk 900 steps
    you have me at 10 steps for thursday. ten. i worked a double
    Sir your message and my machine are not tallying, kindly look into it
    seems to be sending you the steps from my phone instead of the ones on my wrist
    Ever since we got back from the cabin nothing I do gets to you
- about: icons and error messages
  signals: [device]
  texts: |
    There is a red circle with an X in it and nothing else
    what does the little moon mean and how do i get rid of it, nothing lights up now
    IT SAYS DATA NOT CLEARED WHAT DID I DO
    a yellow triangle came up where my steps used to be
    It shows picture of a phone with line across. What I do
    error 001. thats all it says
    There's a raindrop on the face and it won't let me press anything.
    it keeps flashing the diamond made of dots over and over
    Screen reads "firmly double tap to unlock." I have tapped as firmly as I care to.
    got a sad face on my wrist lol is it broken
    Some kind of stopwatch is running on it, 61 hours now, and I can't make it quit
    a padlock showed up and it wants 4 numbers
    the gadget is telling me to download the app to begin. i began in march
    Now it only shows a flame and a number. Where did the shoe go?
    little thermometer with an exclamation point came on after i left it on the dash
    white lines across the glass like an old tv
    It just says HELLO in one language after another
    app says something went wrong. real helpful
    I leaned on it and now there's a flashlight on that won't go off
    theres two dashes where the number goes
    Two arrows chasing each other since breakfast. Is it thinking?
    no device found it says. its RIGHT HERE
    My grandbaby pressed something and now it's a clock with hands and no steps anywhere
    it ask me factory reset yes or no. i am afraid to touch
    A question mark is blinking in the corner of my wristband
    everything on it is upside down now
    Keeps putting up "clock error" and then goes black
    whats the orange dot, it came on yesterday and now it wont swipe
    I get a message about location permission every time and I do not know what it wants from me
    its frozen on the logo
    THERE IS A LITTLE RUNNING MAN ON IT AND HE WONT LEAVE
    screen flips thru stuff by itself like a ghost is touching it
    It has been telling me to breathe for two days and I can't get back to the regular page.
    half the display is green speckles
    the thing say pairing fail. what is pairing
    A plug symbol appears even though it isn't plugged into anything
    mine has a bar that fills partway then starts over, all day long
    Says connecting GPS the entire walk and never does
    some tiny writing and a web address came up on my bracelet and it wont go away
    The side button does nothing now, I just get a gray square
- about: time, language, buzzing, dim screen
  signals: [device]
  texts: |
    The clock on it is an hour off since we changed the time
    my bracelet is in german now i dont know how
    it buzzes at 3 every morning and i never set no alarm
    I can't read it outdoors at all. The numbers are too faint.
    IT THINKS TODAY IS TUESDAY
    can you put the watch in spanish, i no understand what it say
    Came home from Phoenix but the thing on my wrist stayed on Arizona time
    how do i stop it vibrating every time the family group chat goes off
    It says 17:42. I was never in the army. How do I get normal time back
    starts my new day at 9pm so my evening steps land on tomorrow
    the print is so tiny i need a magnifying glass, can it go bigger
    It rattled all through a funeral service and I could not find how to hush it.
    lights up in my face every time i roll over, how do i turn that off
    Distance switched to kilometers on its own. I want miles.
    its all chinese letters since my nephew played with it
    screen so dark i gotta go in the closet to see it
    It used to buzz when I hit my goal and now it never does
    loses about ten minutes a week, i missed my bus going by it
    this thing wont stop humming. going on 20 min straight
    I have to smack it three or four times to get it to show anything
    The date says January 1 and has for some while.
    numbers go away before i can get my glasses on, any way to make them stay
    Ten till every hour it shakes at me, even when I'm teaching. Please tell me how to disable that.
    am and pm are backwards on it so my night shift is all scrambled
    The words is French now. I speak Vietnamese and little English, no French
    it vibrates but the screen stays black
    WHY DOES MY WATCH KEEP JIGGLING WHEN NOBODY IS CALLING
    The reminders come at midnight instead of noon. I think its clock is turned around.
    turning my wrist used to light it up, not anymore
    display gets fainter every week, can barely make out the 8s from the 0s
    i cross into central time on my run and it never switches back
    It's started making a thin whining noise when it vibrates
    my wifes phone calls are ringing on my wristband
    The glass is so scratched from the brickwork I can't see my count
    brightness is stuck on max its like a headlight at the movies
    It flickers like a bad bulb whenever I tap it
    the goal on the watch still says 10000 and i cant find where to change it to ours
    Calendar on the gadget has the day and month swapped round and I can't set it right
    touch screen ignores my finger. works for my son
    buzzes twice, shows nothing, buzzes again. all. day.
- about: body and death words for the gadget
  signals: [device]
  texts: |
    it died on my arm halfway round the park
    My bracelet has no pulse. The green light underneath went out.
    Well he's dead. Plugged him in overnight and not a flicker.
    the little guy went to sleep tuesday and wont wake up
    ITS FACE HAS GONE VERY PALE I CAN HARDLY SEE THE NUMBERS
    according to this thing i have no heartbeat lol just dashes. i feel great btw
    I think the gadget had a stroke, only the left half of the screen works
    flatlined. tried the charger, tried the button, nothing
    my watch is dying every day by 2 oclock
    It gave up the ghost in the Kroger parking lot, just a black screen
    The heart on the screen stopped beating and there's no number next to it
    this thing is in a coma, been on the cord 2 days
    el reloj is dead, no light no nothing
    It passed away peacefully on the nightstand. Do you issue replacements?
    band keeps blacking out and coming to with the wrong time
    cant find my pulse anymore, the watch i mean, it just keeps searching
    poor thing is on life support, only works while plugged in
    It took a bad fall off the sink and cracked its face
    my tracker is having some kind of fit, shaking and flashing
    The contraption has lost its memory. Doesn't know me or my phone.
    rip to my step counter, 4 months old
    I tried to revive it with the button but it's unresponsive
    it gets a fever on the charger then shuts itself down
    Its back has swollen up and the screen is lifting off
    the thing on my arm went cold and dark during supper
    No signs of life from the wristband since Friday.
    my wrist thingy croaked
    the sensor cant read my heart thru my tattoo, shows blank all day
    It says I was asleep from 1 to 4 when I was out raking leaves
    I THINK I KILLED IT. HELD THE BUTTON TOO LONG
    black spot is bleeding across the screen, bigger each day
    My little clock is sick. He blink blink and then he sleep
    It's gone deaf, I tap and tap and it takes no notice
    wakes up for a second, gasps out a battery picture, dies again
    The gizmo is brain dead. Lights are on but it counts nothing.
    it shows a heart rate of 72 lying on the kitchen table with nobody in it
    Somehow I switched off the heart part and can't find how to bring it back
    the doodad is paralyzed, same screen since sunday
    Old girl is on her last legs, needs the plug every three hours
    it says i havent slept in six days. i sleep like a log, it just isnt recording
- about: battery and charger
  signals: [device]
  texts: |
    used to go a week on a charge now its barely a day
    I can't find the little cord with the funny end
    puppy chewed thru the charger
    IT WILL NOT TAKE A CHARGE
    Left the plug at my son's in Tampa and I'm down to 4 percent.
    goes from 80 to nothing in an hour
    The magnet won't hold, it slides right off the charging thing
    my phone cable no fit in this. where i buy the correct one
    Where does the battery go? I bought a pack of the round ones but can't get the back off.
    only charges if i hold it at an angle with a rubber band
    One of the two gold pins on the cable is pushed in and won't spring back.
    the box had no wall part just a wire, how am i supposed to plug it in
    been sitting at 12% on the plug since last night
    do yall have spare chargers at the front desk? mine walked off
    It shuts off whenever it's cold out, even full
    vacuum ate the cord 😩
    The metal dots on the back turned green and now it won't fill up
    says 100 then i unplug it and it says 5
    Nobody showed me how to put electricity in it and now it's blank
    wont charge off the outlet in my truck and im out 3 weeks at a time
    My roommate moved out and took the charging clip by mistake
    ordered a cord off amazon and its the wrong shape
    out of juice again, third time this week, is that normal
    I charge it all night, morning is still red
    The wire is frayed down to the copper so I have stopped using it and the watch is empty.
    it cant make it through one 12 hr shift anymore
    THE CLOTHESPIN THING THAT CHARGES IT SNAPPED
    i got nowhere to plug it in at the job site camp so its been off since monday
    Which way round does it sit in the cradle? Neither way seems to do anything.
    low battery warning pops up ten minutes after a full charge
    Grandma's tracker won't power on and we've tried three different outlets
    charger got packed in one of 40 moving boxes so its been off all week
    It drains overnight just lying there
    the lightning bolt doesnt come up anymore when i hook it on
    Battery life has dropped from six days to nineteen hours. I've kept a log.
    i left it in a drawer for a month and now it wont come on even plugged in
    cord got shut in the recliner and cut clean in two
    The cable is loose loose, it charge one minute and stop
    no steps this weekend cuz the battery quit and i cant get it going
    Is there one that doesn't need plugging in so often? This one never lasts to bedtime.
- about: water and other damage
  signals: [device]
  texts: |
    it went thru the wash in my scrub pocket and now nothing
    There is fog under the glass since water aerobics
    dropped it in the mop bucket, screen is all rainbow
    I FORGOT AND WORE IT IN THE TUB NOW IT BLINKS
    it drowned. grandkids pulled me in the pool
    Been in a bag of rice two days and still won't light
    i wash dishes in restaurant, water go inside the watch, now is crazy
    Backed over it with the pickup. It's flat.
    Can this get wet? Because it did, and now the numbers are smeared.
    caught in that downpour and its been restarting ever since
    my toddler put it in the toilet and it hasnt been the same
    Banged it on a door frame and there's a crack corner to corner
    hot tub mighta cooked it
    The dryer melted one side of it
    spilled a whole sweet tea on it and the button is stuck in
    Salt water got to it on the shrimp boat, crusted over and quit
    welding spatter pitted the screen and now it wont take a swipe
    The dog had it for a while before I noticed. Tooth holes right through the front.
    paint all over the lights on the back and it stopped reading anything
    every time i shower it changes its own settings
    I wore it for my baptism and I'm afraid it did not rise again with me.
    the front part came unglued and is hanging by a little ribbon
    Reached in the stock tank after a wrench and that was the end of the wrist computer
    sweat got in it i think, cuts out whenever i get going
    there is bubble of water moving inside the screen
    Shut it in the car door. It lights but you can't make anything out
    left it on the porch rail in the storm, just a white glow now
    The side button fell out somewhere and there's a hole
    got bread dough down in the cracks and it wont click onto the charger
    hair dye ran under the glass at the salon and i cant see the bottom row
    It fell from my locker on the cement and something rattle inside now
    Went through the sauna with it on and it has displayed nothing but stripes since.
    a goat bit it. not me just the watch. its done for
    STEPPED ON IT GETTING OUT OF BED AND HEARD A CRUNCH
    bleach splashed it at work and the face went cloudy white
    Found it in the snowbank after the thaw but it won't turn on
    my kid microwaved it. dont ask. can i get another
    The aide washed Dad's cardigan with the tracker in the pocket and it no longer works.
    fryer grease got in and the screen does whatever it wants
    it dried out and turns on but the counting part never came back
- about: strap and fit
  signals: [device]
  texts: |
    the rubber part tore right by the buckle
    It's too small, I can't get it to the first hole
    keeps sliding down over my hand, do they make a smaller one
    I CANNOT WORK THIS CLASP WITH ONE HAND
    The little loop that holds the tail is gone so it flaps and comes undone
    holding it together with duct tape at this point
    the belt of the watch is broke. clinic have other?
    The tiny pin popped out and the band won't stay on the middle piece.
    it falls off every time i pull my gloves off
    Is there a cloth strap? This plastic one gets so sweaty I keep taking it off.
    my wrist is between holes, one is too snug and the next it spins around
    How do you change to the longer band that came in the box? I've been at it half an hour.
    snags on every sweater i own and pops open
    band stinks like old cheese no matter how i wash it, can i get a new one
    Could I wear it on my ankle? It simply won't stay put on my arm.
    the brain part keeps popping out of the bracelet part
    Caught it on barbed wire and ripped the strap clean off
    bought a cute band online and it doesnt click in, and now the old one wont go back on
    Too bulky to button my shirt cuff over. Is there a clip version
    the holes have stretched into one big hole
    buckle snapped so its riding in my pocket, not sure it counts in there
    It pulls my arm hair something awful, any other kind of band?
    I am big man, this bracelet is for a child. Not close
    The velcro has quit sticking and it dropped off twice at the market.
    cant sleep with this clunky thing on and then its never on me in the morning
    strap is splitting, gonna go any day now
    My fingers can't manage the little peg. Do you have the stretchy sort?
    it twists round to the underside and loses the reading
    baby yanks it off me constantly, the snap is basically useless now
    I GOT IT ON BUT NOW I CANT GET IT UNDONE TO CHARGE IT
    The clip that holds it on my waistband has cracked
    one side of the band wont lock in, it dangles
    Which wrist is it meant for? I switched and now the counts are strange.
    tied it on with a hair elastic since the band broke lol
    They gave me two short halves and no long half
    the metal bit rusted and broke off
    Mother's wrist is so tiny that it goes right up to her elbow. Is there a child size?
    my bangles knock against it and it unhooks itself
    The plastic where the strap attaches chipped off, so a new strap won't help.
    need a replacement band, who do i ask
- about: lost
  signals: [device]
  texts: |
    looked down and it wasnt on my arm anymore
    I have turned this house upside down and cannot find the bracelet you gave me.
    left it in the tray at airport security in atlanta
    I LOST THE THING
    its somewhere in the corn field
    I take off for wash before prayer and when I come back it is gone
    somebody took it out my gym locker
    It's at the bottom of Lake Erie. What now
    pretty sure it went out with the trash in a glove
    Is there a way to make it beep? It's in the bedroom someplace.
    my 3 yr old hid my step watch and she aint talking
    Took it off for the mammogram and never saw it again
    will i be charged if i cant find it
    The hotel says housekeeping didn't turn up any tracker, so I guess it's gone for good.
    no steps because no watch. missing since the wedding
    fell off on the 22 bus i think, lost and found doesnt have it
    I put it somewhere safe and that was three weeks ago
    phone says its nearby but ive had the couch apart twice
    Sorry sorry I lose the small clock for walking. Can I have one more
    may have donated it to goodwill in a coat pocket 🤦
    I still have the strap but the part that counts has dropped out somewhere.
    left my fitbit at my cousins in el paso and she cant find it to mail it
    think i buried it with the tulip bulbs
    It was in the car when we traded it in
    cat knocked it down the heat vent and i cant reach it
    Mine got mixed up with another lady's at the pool and I've come home with the wrong one.
    havent seen the gizmo since thanksgiving tbh
    set it on the roof of the truck and drove off
    HAS ANYONE TURNED IN A BLACK WRIST COUNTER I HAD IT IN YOUR WAITING ROOM
    flew off on the roller coaster
    My grandson borrowed it for school and came home without it.
    it slipped off in a pallet we already shipped so its on its way to ohio
    I forget it in Guatemala in house of my mother
    Uncle has misplaced his wristband again and this time we really can't locate it
    still walking but nothing to count it with, it disappeared at the laundromat
    went down the storm drain when the clasp let go
    The nail salon had me take it off and now they say they never saw it
    lost the whole kit, watch cord and box
    How do I go about getting another? The first is somewhere along the Katy Trail.
    checked the car, the purse, the fridge even. no tracker
- about: passwords, updates, new phone, no data
  signals: [device]
  texts: |
    It wants a password and I never had one
    got a new phone and the steps didnt come with it
    Now it's insisting I move to a Google account. I don't know what that is.
    ever since the update nothing works
    MY DAUGHTER SET IT UP AND IT HAS LOGGED ME OUT
    im out of data till the 15th so the app cant send anything
    phone say no space for the application of the watch
    The reset link goes to an email I haven't had since I retired.
    i deleted the app by accident how do i get it back
    says my phone is too old to run it
    We have no internet out here. Does the bracelet need that to reach you?
    update has been at 43% since yesterday
    What is Bluetooth and why does the wristband keep asking for it
    too many attempts, locked out of the step thing
    I have a flip phone. The paper says to install something for the watch. How?
    the little blue square with dots is gone from my phone
    app closes itself the second i open it
    It sends a code to my old number so I can't get in to see my steps
    switched from iphone to samsung and they wont pair
    It's asking for $9.99 a month. I was told the tracker was free. Can't get past that page.
    my son change the wifi and now the watch program not open
    I seem to have two accounts and the steps go to the wrong one.
    they moved everything around in the app and i cant find my count
    Do I press Allow or Don't Allow? It's about sharing with the clinic and I've hit the wrong one once already
    phone hooks up to my hearing aids or the band but never both
    still in the box. i dont know how to start it
    The link to connect my tracker says expired
    only uploads at the library wifi and theyre closed for remodeling
    government phone wont let me download the fitbit thing
    It greets me as Raymond. I am not Raymond. Was this somebody else's?
    the man at cricket wiped my phone and now the watch is a stranger to it
    wants me to type 4 digits off the band but the band isnt showing any
    I TURNED ON AIRPLANE SOMETHING AND THE STEPS STOPPED GOING
    My work phone blocks the app, and it's the only phone I have.
    it makes me sign in again every single day
    Kids gave me an Apple watch, how do I hook that up to you instead
    my wife and me share one phone, it only accept her bracelet not mine
    The tablet it was tied to broke, so the numbers have nowhere to go.
    stuck on the agree to terms page, button is grayed out
    dropped my data plan to talk and text only and now the steps just sit on my wrist
- about: cannot wear it at work or elsewhere
  signals: [device]
  texts: |
    no jewelry on the line at the poultry plant so it sits in my locker 10 hrs
    We have to be bare below the elbow on my unit, so none of my work steps get counted.
    boss say no watch in kitchen. how you will know my steps
    cant bring anything with bluetooth into the prison where i work
    I work on live panels and can't have it on. Any other way to carry it?
    NOT ALLOWED TO WEAR IT AROUND THE LATHE
    warehouse makes us leave electronics at the metal detector, thats where all my walking is
    As a massage therapist I have to take it off all day. Would it work in my shoe?
    it wont fit under my welding gloves so i leave it home
    Secure building, no wearables. You'll be missing Monday through Friday.
    daycare says it could scratch the babies so i gotta take it off
    I don't wear electronics on Shabbos, so it shows zero though I walk to shul. Can I enter those by hand?
    casino wont let dealers have smart watches at the table
    health inspector wrote us up for my wristband so thats the end of that at work
    I scrub in six times a day and it can't come with me
    clean room rules, the band stays outside. so my number looks awful
    My arms are in dishwater all shift so I can't keep it on. does apron pocket count
    foreman told me take that thing off or go home
    I work by the MRI magnet and the tracker can't go in the room.
    cant wear it reffing games, league rule, and thats like 5 miles unrecorded
    in the bakery nothing on the hands is permit. i put in sock but it no count good
    The uniform code doesn't allow it on the sales floor. Is there something that hides under clothes?
    they banned them at the refinery, not spark rated or something
    sets off the anti theft gate at my store so manager said leave it in the car
    I'm up to my shoulder in cows half the day, no place for a watch. So it misses everything
    Testing center makes proctors remove them, and I pace for eight hours with nothing to show.
    new policy at the nursing home no wrist stuff. what do i do with the counter
    it interferes with the scanner they strap on my arm so i cant use both
    my client with autism grabs at it so i cant have it on during visits
    The lab makes us tape our sleeves shut and the gadget has to stay in my desk.
    courthouse security holds it every morning til i clock out
    cant have it on in the pool where i teach, is there a waterproof one
    At fish cannery they say take off. 12 hours walking, watch is in the bag
    Wardrobe won't let me wear it at the living history village. No step counters in 1840.
    too risky on the ladder it hooks on the rungs so i quit wearing it on jobs
    I TAKE IT OFF FOR THE CAFETERIA JOB THEY MAKE US. CAN YOU ADD THOSE STEPS
    pottery studio all day, cant keep it on in the clay, so the totals are way under
    Sergeant says not in uniform. Can it go on a lanyard and still work?
    freezer suit goes over it and the cold shuts it off so i dont bother at work
    my job dont allow it period
- about: tried the fix and it is still wrong
  signals: [device]
  texts: |
    did the restart like you said. same thing
    I held the button for ten seconds, then twenty. Still black.
    STILL NOT WORKING
    turned bluetooth off and on 3 times and it still cant find it
    I cleaned the contacts with alcohol as instructed. No improvement.
    my grandson fooled with it an hour and he gave up too
    tried the other wrist, still counts my stirring
    I do everything you say but the watch is same problem
    deleted the app put it back and now its worse
    new cord came and it still wont charge so its not the cord
    It worked for one day after the fix and has quit again.
    put it in my pocket for the cart like u suggested, still nothing
    The company kept me on hold 50 minutes and the bracelet is no better
    i opened the app and waited. steps still say last week
    Changed the password and it won't take the new one either
    the replacement is doing the exact same thing as the first one
    Girl at the front desk reset it and by the time I got home the time was wrong again
    there is no gear icon. i looked everywhere. so i cant do step 2
    Followed the video twice. Mine doesn't show the smiley face like theirs does.
    nope still frozen
    I already tried that. And charging it. And swearing at it.
    best buy guy says the tracker is shot
    set it to english and it flipped right back
    left it plugged in the entire weekend like you told me, not a peep
    Moved it higher up my arm and the heart number is still blank
    this the third time im telling yall the thing dont count
    rebooted both phone and band, ur number is still 2000 short
    I turned the reminders off and it buzzes regardless.
    my neighbor try her charger, also nothing
    it said update complete and went right back to the red x
    Glued the strap, lasted til noon
    Unpaired it as advised and now it won't pair at all. Can a person call me about it?
    DID WHAT THE PAPER SAID. NOW IT HAS NO CLOCK EITHER
    rice trick didnt work
    ok so it turns on now but it still isnt sending you anything
    We went through all the troubleshooting for Mom's band and it's still stuck at zero.
    brightness is already on high, i still cant see it
    can i just bring it in and have somebody look at it, nothing i try helps
    Entered my stride length manually. Mileage remains off by a third.
    thought i had it fixed but the darn thing conked out again at the mall
- about: tracker is fine, liked, or buzzed at the goal
  signals: []
  texts: |
    it buzzed right in the cereal aisle and i did a little dance
    I've grown rather fond of this bracelet. It goes with everything.
    THE FIREWORKS WENT OFF ON MY ARM AT 4 OCLOCK
    yep thats what mine says too
    The watch is work very good thank you
    Checked it against the high school track. Accurate to within one percent.
    got a badge called penguin march lol
    no trouble with the gadget at all
    i forget im even wearing it its so light
    My granddaughter put a flower picture on the face and I love it
    the little nudge at ten till gets me out of my chair, kinda like it
    wrist says 6,240 and i earned every one
    Bought a purple strap for it. Very snazzy.
    all the girls at the salon want one now
    I look at it first thing, before the coffee even
    this thing keeps me honest
    Our numbers match exactly today.
    wore it in the rain and it did just fine
    supervisor said its ok to keep it on at work 👍
    I named him Walter. Walter and I did three miles.
    it make a party on my hand when i finish 5000
    got a tan line from the band, badge of honor
    The big numbers are nice and easy to read
    me and the wife compare wrists at supper, loser does dishes
    felt it go off on the stairs at work, goal before lunch!!
    Never thought I'd like a computer on my arm but here we are
    still ticking after a week of roofing. tough little bugger
    it counts fine with the stroller btw, i checked
    I HAVE IT ON RIGHT NOW
    The app showed me a whole row of green stars.
    baby likes watching it light up while she eats
    fits good on the third hole
    Haven't worn my old Timex since I got this one
    i was 60 short so i circled the kitchen til it buzzed
    My fitbit and I are getting along famously
    it changed the hour by itself for daylight savings, smart little thing
    everything came through on the phone like always
    Showed my brother how to read his. Me, the tech expert!
    comfortable enough, i even sleep in it
    the bracelet say 7100 today, my best one
- about: found or fixed
  signals: []
  texts: |
    found it! was in my robe pocket
    Never mind, it's working again.
    the restart did the trick thx
    IT WAS UNDER THE CAT. BACK ON MY WRIST NOW
    My son fix it, now is all good
    new strap came, fits perfect
    Got the password sorted out and I can see all my days again.
    charger turned up behind the nightstand, were back in business
    it came back to life after an hour on the plug, all good
    clock is right now, thanks
    The young man at the library put it back in English for me. No more trouble.
    all my missing steps showed up this morning 🎉
    moved it to my pocket for shopping and now it gets every step
    dried out overnight and works like new
    Picked up the replacement at the front desk and it's counting nicely
    new phone is all hooked up, took 2 minutes
    false alarm i had it on upside down lol
    Bus driver kept it for me! Wearing it now
    update finished and everything looks normal
    Wiped the contacts and it charges properly again. Consider the matter closed.
    figured out how to stop the night buzzing, slept great
    turned the brightness up and i can see it fine outside
    no need for anybody to call, my niece got it going
    bluetooth was just off. its on now and the numbers went over
    I find the watch in my lunch bag, everything ok
    went thru the washer and would you believe it runs perfect
    The red X has gone and my steps are back where they belong.
    switched wrists and it quit counting my knitting, problem solved
    THE BIGGER BAND IS JUST RIGHT THANK YOU
    got the clip so i can wear it on my belt at the plant, works great
    it was in the glovebox the whole time, still had battery even
    Dad's tracker is up and running again, nothing more needed.
    you were right, i was looking at calories. steps match
    logged back in no problem
    neighbor spotted it in the grass and brought it over, not a scratch
    Green light is back on and it's reading like it should
    wifi is back and it all caught up
    borrowed my sisters cord and she said keep it, so im set
    Whatever you folks did, it's right now.
    fixed it myself and im pretty proud
- about: charging and wearing as usual
  signals: []
  texts: |
    its on the charger while i shower then im heading out
    I plug it in every Sunday during 60 Minutes.
    full battery, shoes on, lets go
    CHARGED IT LAST NIGHT LIKE ALWAYS
    topping it off now, be ready in twenty min
    I keep the cord by the coffee pot so I remember
    packed the charger for the trip dont worry
    battery lasts me about a week which is plenty
    I put to charge when I cook the rice, then back on hand
    86 percent, good to go
    Took it off to do the dishes and put it right back on.
    got a spare cord for the truck so im covered
    it told me it was getting low so i plugged it in, easy
    I open the app each night after my prayers and it all goes through
    just synced, have a look
    gave the band a wash, looks brand new
    My husband and I take turns with the outlet by the toaster
    watch is having its breakfast and so am i
    yes i remembered to put it on
    It sleeps on the nightstand and goes on with my glasses in the morning.
    charges so fast, done before my hair is dry
    wearing it on the left like they showed me
    I set a reminder for Wednesdays to charge it. Hasn't failed yet.
    phone, earbuds, watch, all plugged in for the night
    swapped to the gold band for the wedding
    The aide puts it on me after breakfast every day
    keep it under my sleeve at work and nobody minds
    juiced up for the 5k saturday
    I PUT A PIECE OF RED TAPE ON MY CORD SO HAROLD KNOWS ITS MINE
    only comes off for the bath
    still half full from monday
    Charging at my desk while I sit through this webinar
    stuck a screen protector on it just in case
    i check it at lunch and again at bedtime
    Unplugged, buckled on, and out the door by seven.
    my kid likes being the one who snaps it on the charger
    it did its update overnight and carried on as usual
    bringing it camping, got one of those battery packs
    every morning first the tea then the bracelet
    ill give it a quick charge before the zoo tomorrow
- about: other things are broken
  signals: []
  texts: |
    car battery died so i walked to work, extra steps i guess
    The elevator is out again. Four flights, twice today!
    TV QUIT IN THE MIDDLE OF THE BALLGAME SO I WENT AROUND THE BLOCK
    washer wont spin, hauling everything to the laundromat
    My microwave clock has been blinking since the storm
    lost the remote again, probably in the couch
    The printer at work says error 49 and I've been trotting to the one upstairs
    mower wont start. pulled that cord 30 times
    dishwasher is dead, guy comes thursday
    forgot my netflix password so i guess im reading tonight
    The garage door opener has a mind of its own
    strap broke on my purse right in the parking lot
    my son his playstation is broken so he come walk with me
    check engine light is on again in the buick
    Smoke alarm chirped till I changed the battery. The dog has not forgiven me.
    register froze at work and we had a line out the door
    coffee maker gave up the ghost, walked to dunkin
    The treadmill at the Y was out of order so I used the indoor track.
    stroller has a flat so shes riding in the carrier
    fridge is making that buzzing noise again
    my kindle wont hold a charge, back to paperbacks
    ICE MAKER LEAKED ALL OVER THE LINOLEUM
    tractor threw a belt, waiting on parts
    The doorbell camera keeps reporting a person and it's always the same squirrel
    zipper busted on my rain jacket, using the poncho
    escalator at the station is stop, everybody climb
    one earbud died so i heard half my podcast
    Grandfather clock runs ten minutes slow, same as its owner
    roomba got stuck under the bed and cried for help
    Sewing machine jammed on the last seam of the quilt
    work laptop has been updating for an hour so i took a lap
    the gps in my rig sent me down a dirt road again
    My tomato plants died while we were away.
    kid dropped her tablet in the tub, its in rice
    shoelace snapped, tied a knot and kept going
    The church organ has a stuck key and we sang over it
    cant find my reading glasses and i own five pair
    plumber fixed the disposal and now the faucet drips
    time clock at the plant wouldnt read my badge, had to hike to the office
    Half the Christmas lights are out and I can't find the bad bulb.
- about: family and pets
  signals: []
  texts: |
    my sister is coming from Fresno on the 12th
    Biscuit stops to sniff every single mailbox
    the baby got her first tooth!!
    GRANDSON MADE THE HONOR ROLL
    We'll have been married 44 years on Sunday.
    my daughter have quinceañera in june so much to prepare
    cat is asleep on my sneakers
    hubby came along and talked about gutters the whole way
    twins have soccer at opposite ends of town
    We're getting a beagle from the shelter Saturday
    thats my oldest, the one in the navy
    My mother-in-law has rearranged my kitchen again.
    hens are laying again, 9 eggs today
    nephew is staying with us for the summer and eats like a horse
    she's a lab mix, about 60 pounds
    I call my brother in Manila every Sunday morning
    teaching my 16 yr old to parallel park, pray for the trash cans
    The parakeet has learned the microwave beep
    three boys and a girl
    family reunion is in Macon this year, i got the t shirts
    dog rolled in something so its bath night
    My wife she like to walk more fast than me
    got the grandkids til tuesday
    Our son finally proposed. We like her very much.
    new calf this morning, little heifer
    no thats my other cousin
    kids built a fort out of every blanket we own
    I'M GOING TO BE A GREAT GRANDMA IN MAY
    took dad to the barber then we got pie
    The old tomcat follows me as far as the corner and waits.
    puppy graduated obedience class, barely
    my niece dance recital was 3 hours and she was in it 2 minutes
    he just turned five
    Spent the afternoon on old photo albums with my aunt
    in laws left this morning, house is so quiet
    my partner got me neon socks for my birthday
    We are watching the neighbor's tortoise this week.
    baby finally slept thru the night
    she goes by Dot, short for Dorothy
    dog is dead asleep after that hill lol
- about: work and food
  signals: []
  texts: |
    on nights this week
    Making a big pot of pozole for Sunday
    inventory tomorrow so ill be all over the store
    Report cards are due Friday and I have 28 to go.
    HAD OATMEAL WITH WALNUTS
    laid over in amarillo til they load me
    today i clean 16 rooms, finish early
    somebody brought donuts and i only had half
    The peaches at the farm stand are finally ripe
    new manager seems alright
    just leftovers tonight
    We start cutting beans next week if it stays dry.
    got 3 sew ins and a silk press booked saturday
    trying that air fryer salmon everybody talks about
    I cook pho from early morning, whole house smell good
    lunch is only 30 min
    Tax season. Enough said.
    they moved me to the loading dock side
    Put up fourteen quarts of pickles
    tips were good last night
    my sourdough came out like a brick but we ate it
    I retired from the phone company in 2009
    clocking in, ttyl
    chicken, rice, and whatever is in the crisper
    We poured a driveway and two patios today
    fish fry at the parish hall friday
    back to back zooms til 3
    Too much zucchini. Would the clinic like some?
    i got employee of the month, comes with a parking spot far from the door lol
    for Eid i am making sambusa for thirty people
    field trip day, 52 second graders on my bus
    decaf with milk, usually
    Swapped shifts with Denise so I have Thursday off.
    smoking a brisket, been up since 5
    the wedding order is 300 cupcakes
    I take my sandwich to the bench by the fountain
    training a new kid on the forklift
    greens and cornbread, my mamas way
    office potluck and im on napkins
    Dal and two rotis, nothing fancy.
- about: routes and plans
  signals: []
  texts: |
    down to the water tower and back
    I go through the cemetery because it's flat and shady.
    mall opens at 7 for walkers so thats the plan
    TWICE AROUND THE POND WITH MARGE
    gonna get off the bus two stops early
    32 laps around the trailer is a mile, other drivers think im nuts
    They've repaved the river path and it's lovely
    tomorrow i walk to the temple with my friend
    left on Alder then cut behind the school
    saw a heron by the culvert
    Thinking of the botanical garden on Saturday if it's nice.
    ill do loops round the field during practice
    its a dead end so hardly any cars
    after supper when it cools off
    The lilacs on Fourth Street are out
    flea market sunday, thats good for a few thousand
    out to the back fence to check the cows
    I park on the top level now and take the ramp down
    raining so im doing the hallway
    We're off to Branson on the 20th and there'll be plenty of strolling.
    took the long way past the bakery, did not go in
    library and back is about 25 min
    In my country we walk in the plaza every evening, here I use the park
    new shoes get their first outing tmrw
    signed up for the turkey trot with my coworkers
    the one with the red bridge
    I like to be out before the school traffic
    might try the stairs at the stadium
    trick or treating should cover tonight
    Boardwalk at sunrise, had it all to myself.
    just around the complex
    going apple picking with the youth group
    neighbor and i are doing mon wed fri
    I reversed my usual loop for variety and noticed a whole new house.
    pokemon go with my son at the courthouse square
    snow is plowed so ill go after the news
    to the corner store for a paper
    was gonna do the trail but ended up at home depot for 2 hours
    the track is open to the public after 5
    PLAN TO WALK TO MY HAIR APPOINTMENT
- about: short mid-conversation replies
  signals: []
  texts: |
    the blue one
    no the other way
    About twenty minutes, give or take.
    oh that was last week
    YES THAT IS RIGHT
    haha she would say that
    only on weekends
    same as before
    It depends on the day, really.
    ok i understand thank you
    not yet but soon
    both i guess
    sorry that was meant for my wife
    mostly in the morning
    You could say that.
    hang on someones at the door
    ok im back
    since about 1998
    thats the one
    two or three times
    I meant Thursday, not Tuesday.
    lol fair enough
    more or less yes
    it was green last time
    he does, i dont
    WELL WE WILL SEE
    on the way home probably
    nothing much, you?
    That's what my mother always said.
    a little of each
    ya its pretty close by
    oops typo, meant park
    when the kids are at school
    is ok, no problem
    I left it at that.
    it went fine actually
    cant complain over here
    right after this show
    Oh, ages ago.
    bet, sounds good
- about: will think about it, or will carry on alone afterwards
  signals: []
  texts: |
    let me think on it
    I'll mull it over this weekend and let you know.
    maybe, lemme see my schedule first
    I WILL SLEEP ON IT
    i talk with my husband and tell you tomorrow
    6000 might be doable, give me a day to decide
    not saying no, just thinking
    I'll pray on it and see how the week shapes up
    hmm ill consider the morning idea
    A walking group? Possibly. I'd like to ponder that.
    gotta chew on that one
    ask me again friday, ill know by then
    could be. ill look at the park on my way home and decide
    I am thinking about it still, is good idea
    ill kick it around with my sister
    Let me weigh the two routes before I pick.
    idk yet, leaning yes
    worth a thought anyway
    I might. Depends what the grandkids have going on
    put me down as a maybe for the higher goal
    When the program wraps up I intend to keep right on going.
    ill keep walking on my own after this ends, its a habit now
    after the last week me and Rosa gonna continue just us
    I WILL KEEP IT UP BY MYSELF WHEN WE ARE DONE DONT YOU WORRY
    the dog wont let me quit even when your texts finish
    I've made a chart for the fridge for after graduation
    when program finish i continue alone, every day same hour
    think i can take it from here once the 12 weeks are up
    Already joined the mall walkers for when this is over.
    gonna miss these msgs when it ends but i got my routine down
    my plan for afterwards is same loop, same time, no excuses
    I'll be my own coach come January
    once were finished ill just set my own goals each monday
    Two more weeks and then I fly solo. I feel ready.
    ill still be doing my truck stop laps long after this
    My daughter will be my check-in person when the course ends
    not stopping just cause the program does
    After our final week I'll carry on with a notebook and the lake path.
    i know what to do now so ill be fine on my own after
    this is for life, with or without the reminders
- about: someone else is typing, or a relative is fine
  signals: []
  texts: |
    This is her granddaughter typing, she says she walked to the church and back
    my son write this for me. i am doing good
    Typing for Dad, his hands are covered in potting soil. He says hello.
    HIS WIFE HERE. HE SAYS TELL THEM 5000 AND HE WANTS A MEDAL
    hi im Mateo im 10, abuela says thank you for the message
    I'm Mr. Okafor's aide, he asked me to say he did both laps today
    my coworker is texting this while i finish frosting, all good here
    Mom dictates and I type. She says the weather was glorious.
    Im driving so my girlfriend is answering, yes to tomorrow
    This is his neighbor Lou helping with the buttons. He's happy with the goal.
    translating for my mother, she says she likes the evening walks best
    My husband is my secretary tonight as my nails are wet
    grandpa says to put a thumbs up so 👍
    Her niece here, Auntie is right next to me and says same plan as last week.
    i read him your texts at breakfast and type what he says. today he says fine
    Using my daughter's thumbs for this one, mine are too slow
    this is Linh, I help my dad with English. He walked 30 minutes
    Written by my roommate because I'm holding the baby. We did the park!
    the volunteer at the senior center is typing this for me, good morning
    She's making pierogi and told me to tell you she already went out
    my mom is fine, thanks for asking
    Harold's checkup went well, nothing to report.
    sister made it home safe
    the baby is all better and back at daycare
    MY BROTHER IS DOING JUST FINE HE WENT FISHING
    Dad's 91 and still splits his own kindling
    my wife is good, she say hello
    storm missed my folks completely, everybody ok
    Daughter and the new baby are both doing great.
    son passed his sports physical no problem
    Aunt Bea is settled in her new apartment and loves it
    hubby is over his cold and back to snoring normally
    everyone at home is healthy
    talked to my cousin in Haiti, all the family is well
    The vet says Pepper is in perfect shape
    grandma's good, she beat us all at dominoes
    My nephew is back from deployment, safe and sound.
    oh hes fine, he just didnt hear the phone
    mother in law is back to her garden and bossing everybody
    kids are good, growing like weeds
- about: heart sensor, odd readings, and trouble mentioned in passing
  signals: [device]
  texts: |
    Lovely walk with Jean this morning, though the bracelet was blank the whole way so you won't see it
    the green blinky lights underneath stopped, is it supposed to do that
    yes 5000 is fine. also how do i get this thing off the weather page
    Happy Thanksgiving! Twenty for dinner. By the way the gadget hasn't lit up since Monday.
    heart number is stuck on 70 even when its off my arm
    did the lake loop, saw two deer, watch conked out at the dam
    IT SAYS I BURNED 9000 CALORIES BEFORE BREAKFAST
    good morning coach, i walk yes, but the clock of steps is not want to open
    it has me down as 3 feet tall so the miles are all wrong
    The map shows me walking across the middle of the reservoir. I stayed on the road.
    busy week, kids sick of school, dog ate a sock, band wont charge. anyway hi
    It tells me to put it on my wrist when it is already on my wrist
    sleep page says i went to bed at noon and got up at 12:05
    thanks! wish the screen would quit freezing tho
    The heart sensor only works if I press it down with my other hand.
    id tell you my steps if i could get this thing to show them
    goal sounds good but my counter is busted so idk how youll know
    Had a grand time in Savannah. The wrist affair has been acting peculiar ever since.
    it ends my walk by itself at every crosswalk
    the pulse part shuts off soon as i get sweaty
    my sister have same one and hers show the heart, mine only a line
    Sorry to be a bother, but is it meant to restart itself every few minutes?
    lol my band thinks its still yesterday
    the little window on the back is cracked and it dont read nothing now
    Walked to Mass and back. Your machine, as usual, failed to notice.
    it keeps asking am i done with my run. i never started a run
    WHICH BUTTON SHOWS THE STEPS I ONLY GET THE TIME
    not lazy i swear, the doohickey just isnt picking up
    theres a plastic film or something on the sensor i cant peel off and it wont read
    The miles go up but the steps stay put. How can that be?
    hit goal i think?? cant tell bc the top half of the screen is gone
    it log me as bicycle when i walk fast to the bus
    Corn's in, weather's good, step meter's broke.
    im about ready to throw this thing in the creek, it works maybe one day in three
    It congratulates me on reaching my goal at 200 steps
    red light on the back stays on all night now and its flat by morning
    Doing well otherwise, just can't get the wristband to stay connected for more than a minute
    ya i went. thing glitched and wiped it tho
    The stairs count has read zero for a month and my bedroom is on the third floor.
    is it the watch or me doing it wrong, cause nothing ever shows up
- about: everyday scraps, some with gadget-sounding words
  signals: []
  texts: |
    lost track of time in the garden
    my band is playing the VFW on saturday
    I'm in charge of the raffle this year
    WE WATCH WHEEL OF FORTUNE AND THEN WE WALK
    the bees are buzzing all over the clover
    My granddaughter made me a bracelet out of beads
    finally got the screen door hung
    painted the porch steps gray
    lost at cribbage again, he counts faster than me
    store was dead today so i did laps by the shoes
    A weekend at the lake really recharged me
    quick update, we picked the yellow for the kitchen
    me and my walking buddy are totally in sync now, same pace
    knitted through two movies and finished the hat
    neighborhood watch meeting tonight, im walking over
    they charge 8 dollars to park at the beach now
    I learn new dance steps at my cousin wedding
    killed it at karaoke last night
    This thing with the school fundraiser is finally over
    picked up a gadget that cores pineapples, life changing
    The pond froze and the geese look offended.
    i dropped off the donations and walked home
    our team died in the fourth quarter as usual
    Counting down the days until the cruise, eleven to go
    got the pale blue sneakers, they were on sale
    pushed the cart all over aldi and got my 3000
    MY NUMBER CAME UP AT BINGO, WON A HAM
    the whole house is sleeping so im having my coffee outside
    Split and stacked a cord of oak with my son
    package tracker says my shoes come friday
    they reset all the shelves at work, took us two nights
    I hung my mother's old clock in the hall
    wordle in 3 today
    had to pair up about 60 socks, thats my evening
    the moon is very big tonight, we go outside to see
    Choir is learning a new piece for Easter
    found a twenty in my winter coat
    long drive but the leaves were gorgeous
    haircut then bank then home
    Finished the jigsaw, the one with the lighthouse.
