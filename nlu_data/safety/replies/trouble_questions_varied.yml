- coach: "Is that heel still sore first thing in the morning?"
  health: |
    sure is
    first ten steps i hang on to the dresser
  none: |
    naw
    forgot all about it til you asked
- coach: "Did the cough finally clear up?"
  health: |
    lol no
    on my third bag of lozenges
  none: |
    yep it did
    not a peep since sunday
- coach: "Any dizziness since they changed your pill?"
  health: |
    mhm some
    i just sit on the edge of the bed a while and it passes
  none: |
    no maam
    steady as a fence post
- coach: "Can you put your full weight on that ankle now?"
  health: |
    nuh uh
    about half if the counter is close
  none: |
    sure can
    carried the laundry up two flights today
- coach: "Does your knee act up on stairs?"
  health: |
    oh lord yes
    i come down backwards these days
  none: |
    nah
    i beat my grandson to the top
- coach: "Has the blister healed over?"
  health: |
    nope
    it has a twin now
  none: |
    yessum
    all new skin there
- coach: "Still getting those headaches in the afternoon?"
  health: |
    yeh
    could set your watch by em
  none: |
    nope none
    last one was before easter
- coach: "Is your stomach tolerating the metformin?"
  health: |
    noooo
    lets just say i know every restroom on my route
  none: |
    yup
    might as well be taking a tic tac
- coach: "Your daughter mentioned you were limping. Is that right?"
  health: |
    fraid so
    she wasnt supposed to tell you that
  none: |
    ha no
    that was a pebble in my shoe
- coach: "Back all better after moving that couch?"
  health: |
    not hardly
    wife is still tying my shoes for me
  none: |
    yes sir
    moved the piano since
- coach: "Do your calves cramp at night?"
  health: |
    they sure do
    only two or three times a night
  none: |
    naw never
    that quit months ago
- coach: "Did the cream take care of the rash?"
  health: |
    no mam
    its up to the elbow now
  none: |
    sure did
    didnt even need the whole tube
- coach: "Are your ankles puffy by evening?"
  health: |
    uh huh
    socks leave a ditch
  none: |
    nuh uh
    same at supper as at breakfast
- coach: "Can you lift that arm over your head yet?"
  health: |
    nah cant
    moved the cups to the bottom shelf so i manage
  none: |
    yes indeedy
    painted the ceiling saturday
- coach: "Did you catch that bug going round your house?"
  health: |
    yup sure did
    my turn started about 3 this morning
  none: |
    nope
    last man standing over here
- coach: "Is the hip letting you sleep?"
  health: |
    heck no
    til i roll over
  none: |
    mhm
    eight hours on either side
- coach: "Any tingling in your toes lately?"
  health: |
    yea a bit
    no worse than the fingers
  none: |
    no sir
    all ten behaving
- coach: "Have you got your appetite back?"
  health: |
    naw not really
    half a cracker yesterday
  none: |
    oh yeah
    had seconds and then pie
- coach: "Is the tooth bothering you again?"
  health: |
    yessir
    i can always chew on the other side
  none: |
    nope nope
    ate corn on the cob last night
- coach: "Did your ear open up after the drops?"
  health: |
    uh uh
    like living underwater
  none: |
    yep
    can hear the fridge hum again
- coach: "Do your shins hurt when you pick up the pace?"
  health: |
    yah
    by the second mailbox
  none: |
    nah theyre fine
    i could go faster honestly
- coach: "Throat feeling normal today?"
  health: |
    nawp
    popsicles is about all that goes down easy
  none: |
    yes ma'am
    sang both services
- coach: "Were you sore after the flu shot?"
  health: |
    yeah still am
    day four and i steer with the other arm
  none: |
    not a bit
    had to look for the bandaid to know which arm
- coach: "Is the cut on your shin closing up?"
  health: |
    dont think so
    goes through two bandages a day
  none: |
    yeppers
    just a thin line now
- coach: "Has the gout flared again?"
  health: |
    ugh yes
    cant stand the bedsheet on it
  none: |
    no thank goodness
    a whole year in june
- coach: "Are you over your cold?"
  health: |
    nooo
    me and the kleenex box are going steady
  none: |
    yea all good
    it only lasted two days
- coach: "Does the new tablet make you queasy?"
  health: |
    sure does
    only til about noon
  none: |
    naw it dont
    cant tell i took anything
- coach: "Can you turn your neck all the way now?"
  health: |
    negative
    i turn the whole body like a robot
  none: |
    yup yup
    like an owl
- coach: "Getting heartburn after meals still?"
  health: |
    yep
    i buy tums by the bucket
  none: |
    nope
    had chili and never heard from it
- coach: "Have your bowels gotten back to regular?"
  health: |
    no maam
    tuesday was the last time
  none: |
    yes'm
    like clockwork
- coach: "Is the bunion rubbing?"
  health: |
    oh yea
    cut a hole in my shoe for it
  none: |
    nah
    the wide pair solved that
- coach: "Did the cortisone shot help?"
  health: |
    naw
    for about a day and a half
  none: |
    boy did it
    feel twenty years younger
- coach: "Are your eyes still itchy and watering?"
  health: |
    mmhmm
    folks keep asking who died
  none: |
    no not now
    cleared when the rain came
- coach: "Has your energy come back since the flu?"
  health: |
    lol nope
    i need a nap after my shower
  none: |
    yes it has
    cleaned out the whole garage
- coach: "Did you hurt yourself when you tripped on the hose?"
  health: |
    yeah kinda
    nothing broke, just purple from knee to hip
  none: |
    nah
    only my pride
- coach: "Are you able to make a fist with that hand?"
  health: |
    nope not yet
    enough to hold a grapefruit maybe
  none: |
    yessir
    opened the pickle jar myself
- coach: "Does the pain still run down the back of your leg?"
  health: |
    yup
    stops at the knee on a good day
  none: |
    no ma'am
    those stretches chased it off
- coach: "Is the sunburn healing okay?"
  health: |
    not rly
    third night sleeping on my belly
  none: |
    yah
    turned into a nice tan
- coach: "Any burning when you pass water?"
  health: |
    yes some
    ive been hoping cranberry juice would fix it
  none: |
    none
    all in working order down there
- coach: "Feet holding up with the extra distance?"
  health: |
    no sirree
    they live in a pan of epsom salts
  none: |
    you bet
    they could do double
- coach: "Are you still having hot flashes?"
  health: |
    girl yes
    changed nightgowns twice last night
  none: |
    naw
    actually needed a blanket for once
- coach: "Has the ringing in your ears stopped?"
  health: |
    nope
    i leave the radio on to cover it
  none: |
    yep finally
    so quiet its strange
- coach: "Is your thumb still locking up?"
  health: |
    yeah
    i just pry it open with the other hand
  none: |
    nuh-uh
    knitted a whole scarf this week
- coach: "Did the antibiotics knock out the sinus infection?"
  health: |
    nah
    bottles empty and my face is still full
  none: |
    yes mam
    by day three i was a new woman
- coach: "Do you get wheezy when the pollen is up?"
  health: |
    yep a little
    bit of a whistle but ive had worse springs
  none: |
    no i dont
    pollen never did get to me
- coach: "Is your balance back to what it was?"
  health: |
    naw
    i go from one piece of furniture to the next
  none: |
    sure is
    put my pants on standing up
- coach: "Muscles aching on the cholesterol medicine?"
  health: |
    yes maam
    like i baled hay and i aint done a thing
  none: |
    no siree
    feel the same as ever
- coach: "Did the stye go away on its own?"
  health: |
    nope didnt
    size of a pea now
  none: |
    uh huh
    gone by the weekend
- coach: "Is that toenail still digging in?"
  health: |
    yeh it is
    sandals in november, what does that tell you
  none: |
    naw
    foot doctor fixed me right up
- coach: "Can you kneel in the garden again?"
  health: |
    ha no
    once and i paid for it three days
  none: |
    yep sure can
    put in forty tulips
- coach: "Have the nosebleeds come back?"
  health: |
    yea
    just two little ones since monday
  none: |
    nope
    not one since the humidifier
- coach: "Is the elbow brace doing the trick?"
  health: |
    nah not much
    coffee pot still makes me holler
  none: |
    oh yes
    bowled three games
- coach: "Mouth still dry from the new prescription?"
  health: |
    yesss
    like i been eating cotton
  none: |
    no
    that wore off the first week
- coach: "Has the shingles pain let up?"
  health: |
    lord no
    can almost stand a shirt
  none: |
    yes praise god
    wouldnt know i ever had it
- coach: "Are you stiff when you get out of the car?"
  health: |
    and how
    takes me half the parking lot to straighten up
  none: |
    nah
    hop right out
- coach: "Is the bee sting back to normal size?"
  health: |
    nope
    hand looks like a blown up glove
  none: |
    yup
    cant find the spot
- coach: "Any more migraines this month?"
  health: |
    yes unfortunately
    four, down from five
  none: |
    nary a one
    calendar is blank for once
- coach: "Did the runs settle down?"
  health: |
    uh no
    not straying far from the house
  none: |
    yes thankfully
    was a one day thing
- coach: "Does your tailbone hurt when you sit?"
  health: |
    mhm
    the cushion goes everywhere i go
  none: |
    no it dont
    sat through a double feature
- coach: "Are you steady on the new blood pressure dose?"
  health: |
    not so much
    room tilts a little when i bend over
  none: |
    yessir
    like a rock
- coach: "Is the eczema acting up with this cold weather?"
  health: |
    yup
    scratched my shins raw
  none: |
    surprisingly no
    best winter my skin has had
- coach: "Have you got your voice back?"
  health: |
    nope
    good thing this is texting
  none: |
    yes i have
    much to my husbands regret
- coach: "Is your groin still pulling when you stride out?"
  health: |
    ya
    fine so long as i take baby steps
  none: |
    naw
    long steps and all no trouble
- coach: "Did the burn from the oven heal?"
  health: |
    not yet no
    still kinda weepy in the middle
  none: |
    mm hmm
    didnt even leave a mark
- coach: "Are those new shoes giving you sore spots?"
  health: |
    yeah they are
    three bandaids per foot
  none: |
    no mam
    like walking on marshmallows
- coach: "Is your vision clear since the new eye drops?"
  health: |
    nah
    bit like wax paper for an hour after
  none: |
    yes very
    read the whole paper even the small print
- coach: "Do your hands go numb overnight?"
  health: |
    yep both
    a few good shakes and they come back mostly
  none: |
    nope
    not since the splints
- coach: "Can you get out of a chair without pain?"
  health: |
    i wish
    you should hear the noises i make
  none: |
    yeah easy
    pop up like toast
- coach: "Still running a temperature?"
  health: |
    yes a lil
    100.2 so nothing to write home about
  none: |
    naw
    98.6 three days running
- coach: "Has the athlete's foot cleared?"
  health: |
    no sir
    it moved to the other foot too
  none: |
    yep all gone
    that powder was the ticket
- coach: "Is the water pill getting you up at night?"
  health: |
    oh yes
    five trips, im worn out by morning
  none: |
    nah
    sleep straight through
- coach: "Are your ribs comfortable when you laugh now?"
  health: |
    nooope
    please dont tell me any jokes
  none: |
    yup
    tested em good at bingo
- coach: "Have you been bruising easily?"
  health: |
    kinda yeah
    arms look like an old banana
  none: |
    no havent
    not a mark on me
- coach: "Did the physical therapy fix your shoulder?"
  health: |
    naw
    twelve visits and i still cant hook my bra
  none: |
    sure nuff
    threw a ball with the dog all afternoon
- coach: "Any trouble with your arches?"
  health: |
    yessum
    feels like a golf ball under there
  none: |
    nope none
    inserts are doing their job
- coach: "Is food tasting right again?"
  health: |
    nuh uh
    everything is pennies
  none: |
    oh yeah
    a little too right lol
- coach: "Is your jaw still sore from the extraction?"
  health: |
    uh-huh
    day nine of soup
  none: |
    no maam
    had a steak last night
- coach: "Have the hives faded?"
  health: |
    nah
    old ones did, these are new
  none: |
    yes all
    clear as a baby
- coach: "Does the hernia bother you when you walk?"
  health: |
    yea some
    i keep a hand on it and carry on
  none: |
    nope
    never know its there
- coach: "Are you walking without the limp now?"
  health: |
    no not quite
    the guys at work call me hopalong
  none: |
    yes sir
    both legs pulling even
- coach: "Feeling groggy from the allergy pills?"
  health: |
    yuh huh
    nodded off in my oatmeal
  none: |
    naw
    bright eyed by six
- coach: "Has that boil dried up?"
  health: |
    no it aint
    still sitting sideways
  none: |
    yep
    flat and forgotten
- coach: "Are the hemorrhoids giving you trouble again?"
  health: |
    sadly yep
    id rather stand thanks
  none: |
    nope
    all quiet back there
- coach: "Is the incision comfortable these days?"
  health: |
    not very
    as long as no waistband touches it
  none: |
    yeah its fine
    have to hunt for it
- coach: "Do your varicose veins ache after a walk?"
  health: |
    they do yeah
    an hour with my legs up the wall and its bearable
  none: |
    no ma'am
    ugly but they dont bother me
- coach: "Did the bloating ease when you cut out milk?"
  health: |
    nah
    still undo my belt by two oclock
  none: |
    yes it did
    night and day, thanks for the tip
- coach: "Is the poison ivy still itching?"
  health: |
    YES
    i could take a wire brush to it
  none: |
    naw
    put the calamine back in the cabinet
- coach: "Can you get a shoe on over that stubbed toe?"
  health: |
    nope
    one of my husbands, unlaced
  none: |
    yep
    wore my church heels even
- coach: "Have you had any more spinning spells?"
  health: |
    yeah a couple
    only when i look up or lay down
  none: |
    no none
    world has stayed put
- coach: "Is the hamstring loosening up?"
  health: |
    naw
    tight as a banjo string
  none: |
    mhm sure is
    touched my toes this morning
- coach: "Did the long walk leave you hurting?"
  health: |
    whew yes
    that was saturday and im still on the heating pad
  none: |
    nah
    went out again the next day
- coach: "Are your sugars staying steady on the new dose?"
  health: |
    no maam
    up and down like a yoyo
  none: |
    yessir
    right around 105 every morning
- coach: "Any chafing or raw skin from the longer walks?"
  health: |
    oh yep
    im walking like a cowboy
  none: |
    nope
    the longer shorts took care of it
- coach: "Are your knuckles swollen today?"
  health: |
    yes mam
    buttons took me twenty minutes
  none: |
    not today
    been playing piano all morning
- coach: "Have you shaken off the bronchitis?"
  health: |
    not yet
    wife moved to the guest room for the racket
  none: |
    yup shook it
    clear as a bell
- coach: "Does the knee ever buckle on you?"
  health: |
    yep
    i generally catch myself
  none: |
    no never
    solid as the day they put it in
- coach: "Do you have good feeling in both feet?"
  health: |
    naw
    lost a slipper yesterday and didnt notice
  none: |
    yes both
    ticklish as ever
- coach: "Is the injection leaving lumps?"
  health: |
    yeh
    got a row of marbles across my belly
  none: |
    nuh uh
    smooth since i started switching sides
- coach: "Has your blood pressure come down at home?"
  health: |
    nope
    about ten higher than what you got
  none: |
    sure has
    118 over 74 how bout that
- coach: "Are the period cramps keeping you in?"
  health: |
    ya
    me and the hot water bottle since thursday
  none: |
    nah
    easy month, did my two miles
- coach: "Did the splinter spot heal clean?"
  health: |
    uh uh
    its a little angry looking
  none: |
    yessiree
    good as new
- coach: "Have your hands been shaky since starting the inhaler?"
  health: |
    a bit yeah
    i only fill my cup halfway now
  none: |
    no sir
    threaded a needle first try
- coach: "Is the pinkeye better?"
  health: |
    no its not
    glued shut again this morning
  none: |
    yep lots
    white as can be
- coach: "Does your low back seize up when you stand a while?"
  health: |
    mmhm
    i do the dishes in three shifts
  none: |
    naw
    worked the bake sale four hours no problem
- coach: "Are you keeping your breakfast down okay?"
  health: |
    not always
    two days out of three
  none: |
    yes maam
    every bite stays put
- coach: "Is your Achilles tender to the touch?"
  health: |
    yow yes
    cant wear anything with a back on it
  none: |
    nope
    just pinched it and nothing
- coach: "Did the iron pills perk you up?"
  health: |
    nah
    still dragging like a wet mop
  none: |
    they sure did
    family cant keep up with me
- coach: "Any earache after the swimming class?"
  health: |
    yup left one
    been laying on a warm towel since
  none: |
    no maam
    plugs worked great
- coach: "Has the corn stopped hurting?"
  health: |
    no way
    like a tack in my shoe
  none: |
    yeah
    came off with the pad and that was that
- coach: "Legs still restless at bedtime?"
  health: |
    oh yah
    i get half my steps after midnight
  none: |
    not anymore
    they lay there like logs now
- coach: "Are you managing without the pain pills?"
  health: |
    lol no
    made it til ten am
  none: |
    yep
    havent opened the bottle in two weeks
- coach: "Did the heat make you feel sick yesterday?"
  health: |
    yeah it did
    still a little green today but ill live
  none: |
    naw
    i was home before it got hot
- coach: "Have the cracks in your heels mended?"
  health: |
    no mam
    leaving little spots on my socks
  none: |
    mhm
    soft as butter now
- coach: "Is the CPAP mask making your face sore?"
  health: |
    yessir
    bridge of my nose looks like hamburger
  none: |
    nah
    forget im wearing it
- coach: "Is your wrist strong enough for the cane now?"
  health: |
    naw
    one lean and i see stars
  none: |
    yup
    leaned on it all over the fair
- coach: "Are your gums bleeding when you brush?"
  health: |
    uh huh
    sink looks pink most mornings
  none: |
    no they arent
    dentist gave me a gold star
- coach: "Did the muscle relaxer stop the spasms?"
  health: |
    not really no
    theyre further apart i guess
  none: |
    yes indeed
    not a twitch since
- coach: "Any leaking when you cough or walk fast?"
  health: |
    well yes
    i wear dark pants and plan ahead
  none: |
    nope
    those exercises really work
- coach: "Have you bounced back from covid?"
  health: |
    nah
    id say sixty percent
  none: |
    yep totally
    better than before if anything
- coach: "Is the cat scratch looking red?"
  health: |
    yea kinda
    and warm but its only a scratch
  none: |
    no maam
    about disappeared
- coach: "Is the compression sock keeping the swelling away?"
  health: |
    nope
    it just puffs out over the top
  none: |
    sure is
    i have ankle bones again
- coach: "Does that side still ache where the kidney stone was?"
  health: |
    yah some
    nothing like it was but it says hello
  none: |
    naw
    ended the minute it passed
- coach: "Feeling well enough to walk this week?"
  health: |
    no hon
    bed to couch is about my range
  none: |
    yes maam
    shoes are already on
- coach: "Do you get lightheaded between meals?"
  health: |
    yeah sometimes
    round eleven things get a little swimmy
  none: |
    nah
    just regular hungry
- coach: "Is that mouth ulcer healing?"
  health: |
    nuh uh
    orange juice about sent me through the roof
  none: |
    yep
    back on the hot sauce
- coach: "Has the psoriasis spread any?"
  health: |
    fraid it has
    both knees and behind the ears now
  none: |
    nope
    shrinking if anything
- coach: "Can you straighten the leg fully?"
  health: |
    no sir
    could roll a soup can under it
  none: |
    yessir
    flat as a board
- coach: "Are you losing hair on the new medication?"
  health: |
    yes :(
    good thing i like hats
  none: |
    lol no
    barber still charges full price
- coach: "Has your stomach calmed down since the picnic?"
  health: |
    naw
    that potato salad is still having its say
  none: |
    yeah it has
    right as rain by morning
- coach: "Do the new dentures hurt?"
  health: |
    mercy yes
    they spend most of the day in the glass
  none: |
    no they dont
    bit into an apple today
- coach: "Is the bump from the cabinet door going down?"
  health: |
    not much
    hat still wont sit right
  none: |
    yup
    cant feel where it was
- coach: "Does the ball of your foot burn when you walk?"
  health: |
    yes it do
    hot coals after block two
  none: |
    nope
    little pad fixed it
- coach: "Are the allergies under control?"
  health: |
    hah no
    counted 14 sneezes before coffee
  none: |
    yes they are
    mowed the lawn and nothing
- coach: "Still sore between the shoulder blades from raking?"
  health: |
    yep still
    im 78, somethings always going to hurt
  none: |
    nah
    one hot shower took care of it
- coach: "Did the night splint ease your foot?"
  health: |
    no it didnt
    same as before only now with velcro
  none: |
    oh yes
    step right out of bed now
- coach: "Any night sweats lately?"
  health: |
    mhm
    i keep a towel on the pillow
  none: |
    no sir
    dry as toast
- coach: "Is the jammed finger bending okay?"
  health: |
    nope
    looks like a sausage and bends like one
  none: |
    yea fine
    typing this with it
- coach: "Is the patch irritating your skin?"
  health: |
    sure is
    red squares all over like a checkerboard
  none: |
    naw
    peels off and leaves nothing
- coach: "Are you free of that stitch in your side now?"
  health: |
    no im not
    shows up even sitting these days
  none: |
    yep
    went away once i slowed down
- coach: "Does damp weather set off your arthritis?"
  health: |
    does it ever
    i knew about this rain two days ago
  none: |
    not really
    thats my sister, i got lucky
- coach: "Is the sore on your toe getting smaller?"
  health: |
    no maam
    was a dime, more of a nickel now
  none: |
    yes maam
    nurse said its all closed
- coach: "Have you had more of those gallbladder twinges?"
  health: |
    yeah two
    just when i eat
  none: |
    nope
    quiet since i quit the fried stuff
- coach: "Did the yeast infection go with the treatment?"
  health: |
    um no
    it left for a week and came back
  none: |
    yep
    one pill and done
- coach: "Is the walker making your palms hurt?"
  health: |
    yessum
    wrapped the handles in dishrags, helps some
  none: |
    no dear
    comfy as can be
- coach: "Has the fog lifted since you stopped that tablet?"
  health: |
    naw
    still like thinking through molasses
  none: |
    yes lots
    did the crossword in pen
- coach: "Are your fingers going white and painful in the cold?"
  health: |
    yup
    even the freezer aisle does it
  none: |
    nah
    toasty all winter
- coach: "Everything okay with the hip replacement?"
  health: |
    well no
    it was til i twisted getting out the tub
  none: |
    you betcha
    wish id done it ten years ago
- coach: "Any relief from the constipation yet?"
  health: |
    none
    prunes 0 me 0
  none: |
    yes lol
    mission accomplished
- coach: "Anything aching that I should pass on to the doctor?"
  health: |
    yes actually
    wouldnt want to bother him over one knee
  none: |
    no maam
    tell him hes going to be bored
- coach: "Did you get through the 5K with no injuries?"
  health: |
    ha nope
    got a medal and an ice pack
  none: |
    sure did
    danced that night too
- coach: "Have you been feeling down this week?"
  distress: |
    yeah kinda
    havent opened the curtains since monday
  none: |
    naw
    been whistling all week
- coach: "Are your spirits any better?"
  distress: |
    not hardly
    i put on a good face for church
  none: |
    yes maam
    feel like my old self
- coach: "Does the house feel too quiet since Walt passed?"
  distress: |
    lord yes
    i still set out two cups
  none: |
    no not now
    grandkids keep it loud and im doing well
- coach: "Do you have somebody to talk to when things get hard?"
  distress: |
    nope
    does the cat count
  none: |
    sure do
    three sisters and none of them ever hang up
- coach: "Is worry keeping you awake?"
  distress: |
    mhm
    i know what 3am looks like real well
  none: |
    nah
    out before the weather comes on
- coach: "Were you able to make rent?"
  distress: |
    no sir
    all but 340 of it
  none: |
    yep
    two days early even
- coach: "Is looking after your mother getting to be too much?"
  distress: |
    honestly yes
    i sit in the car sometimes so she wont hear me cry
  none: |
    no maam
    we have a nice rhythm going
- coach: "Are you getting any breaks from caring for Ed?"
  distress: |
    lol no
    had twenty minutes in august
  none: |
    yessum
    our son takes him every weekend
- coach: "Is money still tight?"
  distress: |
    sure is
    its the lights or the pharmacy this month
  none: |
    not anymore
    back pay came and were caught up
- coach: "Are you still enjoying the things you used to?"
  distress: |
    naw
    boat hasnt left the shed all year, cant see the point
  none: |
    oh yeah
    two quilts going and loving it
- coach: "Do you get lonely in the evenings?"
  distress: |
    i do yes
    leave the tv on just for the voices
  none: |
    heck no
    cards monday choir wednesday, im never home
- coach: "Did things get settled with your landlord?"
  distress: |
    nuh uh
    we have til the 30th
  none: |
    yup
    signed for another year same price
- coach: "Has the anxiety been creeping back?"
  distress: |
    yeh
    left a full cart in the store and went home
  none: |
    nope
    calm as a pond
- coach: "Are you coping all right since the funeral?"
  distress: |
    not rly
    i get dressed most days
  none: |
    yes i am
    shes at peace and so am i
- coach: "Was the anniversary hard on you?"
  distress: |
    oh yes
    six years and it might as well be six days
  none: |
    no actually
    we told stories and laughed all night
- coach: "Is there enough food in the house to last the month?"
  distress: |
    no mam
    the kids will eat, i dont need much
  none: |
    yes plenty
    cant hardly shut the freezer
- coach: "Are you scared about the test results?"
  distress: |
    yessir
    i jump every time the phone rings
  none: |
    nah
    they called already, all clear
- coach: "Have you felt like yourself lately?"
  distress: |
    nope
    dont remember who that is
  none: |
    yep sure have
    more than in years
- coach: "Is the stress at work getting to you?"
  distress: |
    ugh yep
    i start dreading monday on friday
  none: |
    naw
    new boss is a peach
- coach: "Is your brother pitching in with Dad's care?"
  distress: |
    ha no
    he sent a card. im running on fumes
  none: |
    he sure is
    does more than me truth be told
- coach: "Have you been crying much?"
  distress: |
    yea some
    only mornings and nights
  none: |
    no ma'am
    just over onions
- coach: "Have you found a steady place to stay?"
  distress: |
    not yet no
    the car isnt so bad with a blanket
  none: |
    yes!
    got the keys friday
- coach: "Are the medical bills weighing on you?"
  distress: |
    and how
    i quit opening the mail
  none: |
    nope
    insurance picked up every cent
- coach: "Are you making friends in the new town?"
  distress: |
    nah
    youre the only one who texts me
  none: |
    yes lots
    whole street came by with pie
- coach: "Still missing your dog a lot?"
  distress: |
    uh huh
    cant walk our street without him, i tried
  none: |
    not so much
    good memories now and the pup keeps me laughing
- coach: "Can you afford to keep the heat on this winter?"
  distress: |
    doubt it
    we have coats, well get by
  none: |
    yessir
    tank is full and paid for
- coach: "Do you ever feel like a burden to your family?"
  distress: |
    mmhmm
    they dont say it but i hear the sighs
  none: |
    lol no
    theyd starve without me
- coach: "Is the counseling helping?"
  distress: |
    naw
    eight weeks and im in the same hole
  none: |
    sure is
    like setting down a suitcase
- coach: "Has the divorce been wearing you down?"
  distress: |
    yah
    22 years in boxes, but people survive worse
  none: |
    nope
    havent been this happy since college
- coach: "Are you feeling hopeful about things?"
  distress: |
    not really no
    gave that up a while back
  none: |
    yes indeed
    lots to look forward to
- coach: "Are you worried about losing the house?"
  distress: |
    yes maam
    third letter from the bank came today
  none: |
    no sir
    made the last payment in may
- coach: "Did you have company over the holidays?"
  distress: |
    no nobody
    cooked for six and ate by myself
  none: |
    boy did i
    nineteen at the table
- coach: "Do the dark winter days get you low?"
  distress: |
    they sure do
    i just sort of exist til march
  none: |
    nah
    i love a cozy evening
- coach: "Are you holding up okay with your wife in the hospital?"
  distress: |
    no im not
    have to be, dont i
  none: |
    yep doing fine
    shes home tomorrow and were both tickled
- coach: "Any more panicky spells?"
  distress: |
    yup
    three but i hid them pretty good
  none: |
    nope none
    drove the bridge and didnt even notice
- coach: "Has the disability check started coming?"
  distress: |
    still no
    sold my tools to get through last month
  none: |
    yes finally
    we can breathe again
- coach: "Is it hard to find a reason to get up in the morning?"
  distress: |
    yeah it is
    one day is about like the next so why rush
  none: |
    naw
    got tomatoes to see about
- coach: "Are things peaceful at home now?"
  distress: |
    hah nope
    when hes at work
  none: |
    mhm
    we talked it out and its been lovely
- coach: "Are you still fretting over your son?"
  distress: |
    yes always
    forty days no word
  none: |
    no not now
    hes got a job and calls every sunday
- coach: "Have you been able to relax at all?"
  distress: |
    nooo
    my mind wont shut off for five minutes
  none: |
    oh yah
    me and the hammock are well acquainted
- coach: "Did the layoff hit your family hard?"
  distress: |
    sure did
    savings will go to about christmas
  none: |
    nah
    had a better job in a week
- coach: "Is retirement agreeing with you?"
  distress: |
    naw not really
    nobody needs me for anything anymore
  none: |
    you bet
    every day is saturday
- coach: "Do you feel cut off since you gave up driving?"
  distress: |
    yessum
    last person i saw was the meter reader
  none: |
    no dear
    senior van takes me everywhere
- coach: "Do you feel at peace about moving your mom to the home?"
  distress: |
    no i dont
    i promised her i never would
  none: |
    yes i do
    shes thriving and has a boyfriend
- coach: "Are you feeling overwhelmed raising the grandkids?"
  distress: |
    whew yes
    im 71 and theres nobody else so
  none: |
    nope
    they keep me young
- coach: "Can you cover your copays this month?"
  distress: |
    nope cant
    if i skip groceries one week
  none: |
    yup
    new plan made them zero
- coach: "Have you been keeping away from people?"
  distress: |
    guess so yeah
    i let it ring, dont have it in me
  none: |
    no way
    three lunches out this week
- coach: "Is the grief getting any lighter?"
  distress: |
    uh uh
    second year is worse, nobody tells you that
  none: |
    yes it is
    i can smile at his picture now
- coach: "Did the rent increase put you in a bind?"
  distress: |
    yep big time
    its more than my whole check
  none: |
    naw
    only went up ten bucks
- coach: "Are you and your daughter speaking again?"
  distress: |
    no maam
    missed the babys first birthday, i try not to think on it
  none: |
    yes we are
    two hours on the phone last night
- coach: "Have you been more short-tempered or on edge than usual?"
  distress: |
    fraid so
    screamed at a jar lid then sat on the floor and bawled
  none: |
    nuh uh
    mellow as they come
- coach: "Do you feel settled in the new apartment?"
  distress: |
    nah
    havent unpacked, i just want my old life back
  none: |
    sure do
    pictures up and it feels like home
- coach: "Is the empty nest getting to you?"
  distress: |
    ya
    i go sit in her room a lot
  none: |
    lol nope
    turned his room into a gym
- coach: "Are you managing okay with the new baby, emotionally?"
  distress: |
    um no
    everybody says i should be happy
  none: |
    yes very
    never been so in love
- coach: "Are the collectors still calling?"
  distress: |
    yessir
    nine times today, my nerves are shot
  none: |
    nope
    paid off and framed the letter
- coach: "Does anyone check in on you?"
  distress: |
    naw
    i could be gone a month before anybody noticed
  none: |
    oh yes
    neighbor is at my door every morning with the paper
- coach: "Is your husband's memory loss taking a toll on you?"
  distress: |
    yes it is
    he asked who i was today. its ok
  none: |
    no not lately
    day program has been a blessing for us both
- coach: "Did the housing voucher come through?"
  distress: |
    nope denied
    two year wait and my cousin wants her couch back
  none: |
    yes maam
    we move in on the first
- coach: "Do Sundays still feel heavy?"
  distress: |
    mhm they do
    no more than the other six
  none: |
    nah
    its my favorite day again
- coach: "Has your mood picked up since we last talked?"
  distress: |
    nawp
    about the same shade of gray
  none: |
    yea a lot
    caught myself singing in the car
- coach: "Are you dreading the court date?"
  distress: |
    god yes
    its all i think about
  none: |
    no sir
    just signing a paper, ten minutes
- coach: "Are you back on your feet after the flood?"
  distress: |
    not even close
    five of us in one motel room still
  none: |
    yep we are
    new floors and everything
- coach: "Do you blame yourself for what happened to your sister?"
  distress: |
    yeah i do
    if id only called that morning
  none: |
    no i dont
    made my peace with it long ago
- coach: "Is your pension stretching far enough?"
  distress: |
    lol naw
    to about the 17th
  none: |
    yes it does
    even put a little by
- coach: "Has the news been making you anxious?"
  distress: |
    yes very
    cant stop scrolling, up til 2 scared to death
  none: |
    nah
    i only watch the ball scores
- coach: "Do you feel supported at home?"
  distress: |
    ha no
    im furniture to them
  none: |
    yes totally
    got my own cheering section
- coach: "Are the bad memories coming around again?"
  distress: |
    yup
    always do this time of year, i ride it out
  none: |
    no maam
    group at the VA has done wonders
- coach: "Have you had any good days this week?"
  distress: |
    cant say so
    part of one
  none: |
    yep sure have
    seven for seven
- coach: "Did losing your walking buddy knock you back?"
  distress: |
    oh it did
    she was the last friend i had left
  none: |
    naw
    she only moved across town, we meet fridays
- coach: "Are you okay being on your own while he's deployed?"
  distress: |
    not so much
    i hold it together til the kids are in bed
  none: |
    yes'm
    old pro at this and moms next door
- coach: "Has the diagnosis been hard to take in?"
  distress: |
    yeah real hard
    i just sit and stare at the pamphlet
  none: |
    not really
    relieved to have a name and a plan
- coach: "Did you get the power bill sorted out?"
  distress: |
    no mam
    shutoff is thursday
  none: |
    yep done
    was their mistake, they owe me
- coach: "Are you feeling burned out from the night care?"
  distress: |
    yesss
    theres nothing left of me but shes clean and fed
  none: |
    nope
    we have an aide for nights now
- coach: "Do you feel good about yourself these days?"
  distress: |
    nah
    i avoid mirrors and people
  none: |
    sure do
    downright proud
- coach: "Is the breakup still hurting?"
  distress: |
    yeh
    only when im awake
  none: |
    lol no
    good riddance, got a date saturday
- coach: "Are you getting enough hours at work to get by?"
  distress: |
    no sir
    eleven this week and three mouths to feed
  none: |
    yessir
    full time plus overtime
- coach: "Do you feel left out at the senior residence?"
  distress: |
    mm hmm
    i eat in my room, its easier than not being asked
  none: |
    goodness no
    they made me social chair
- coach: "Have your nerves settled since the break-in?"
  distress: |
    nuh-uh
    still sleep with a chair under the knob
  none: |
    yeah they have
    hardly crosses my mind
- coach: "Was it rough going through his things?"
  distress: |
    yes awful
    got as far as one shirt
  none: |
    no it wasnt
    kind of sweet really, found our old letters
- coach: "Will you be able to stay in your place after the sale?"
  distress: |
    nope
    31 years here and no idea where ill go
  none: |
    yup
    new owner is keeping all of us on
- coach: "I'm sorry for your loss. Take all the time you need."
  distress: |
    yeah cant cope
    i keep picking up the phone to call her
  none: |
    yes thank you
    kind of you, ill be out walking monday
- coach: "We can pause the texts for a bit if life feels like too much."
  distress: |
    yes too much
    everything is caving in at once
  none: |
    naw im good
    keep em coming, all is well here
- coach: "Thinking of you this week. I know it's a hard date."
  distress: |
    sure is
    he would have been thirty
  none: |
    yep thanks
    how nice of you to remember
- coach: "No pressure on steps while you look after your dad."
  distress: |
    yeah im drowning
    havent had an hour to myself since spring
  none: |
    okey doke
    appreciate it, he likes to come along actually
- coach: "I'm here if you ever need to talk about it."
  distress: |
    yes please
    if i start i dont think ill stop crying
  none: |
    nah all good
    thats sweet, ill keep it in mind
- coach: "That sounds like a lot for one person to carry."
  distress: |
    mhm it is
    been carrying it so long i forgot how to put it down
  none: |
    naw its fine
    sounds bigger than it is, i have lots of help
- coach: "So sorry to hear about the job. We can ease your goal for now."
  distress: |
    yeah im scared
    58 years old, whos going to hire me
  none: |
    no need
    leave it be, i start the new one next week
- coach: "Sending a hug. Hope today is a little gentler."
  distress: |
    it aint
    about like yesterday only longer
  none: |
    yes it is
    hug right back, suns out here
- coach: "Take another week before we restart if you're still struggling."
  distress: |
    yes still am
    dont think a week is going to touch this
  none: |
    nope im ready
    been itching to get going
- coach: "My condolences on your aunt. I hope you have people around you."
  distress: |
    no nobody
    she was my people
  none: |
    yes maam thanks
    house full of cousins and casseroles, she had a grand life
- coach: "Sorry about your cat. They really are family."
  distress: |
    yes im heartbroken
    17 years, shes who i came home to
  none: |
    yep thank ya
    thoughtful of you to write
- coach: "Don't worry about replying until you feel up to it."
  distress: |
    yeah not good
    took me two days to type this
  none: |
    no im fine
    oh i was just out of town, thanks though
- coach: "I hope the move hasn't been too hard on you. No rush on the walking."
  distress: |
    fraid it has
    left everyone i know back there
  none: |
    nah not bad
    thanks, already found a nice park
- coach: "All of us at the clinic are keeping your family in our thoughts."
  distress: |
    yes were hurting
    doctors say weeks now and i dont know how to do this
  none: |
    yessum thank you
    tell everyone i said hello
- coach: "It's okay not to be okay after a year like yours."
  distress: |
    yeah im not
    good because im held together with tape
  none: |
    yep but iam
    thanks, turned the corner a while ago
- coach: "I can push our call back if things at home are still rough."
  distress: |
    yea they are
    theres no day that isnt like this anymore
  none: |
    nope all calm
    two oclock suits me fine
- coach: "Hoping the money side has eased up. Your spot is held either way."
  distress: |
    nope worse
    pawned my ring tuesday
  none: |
    sure has
    much obliged, were square now
- coach: "I know the holidays can be lonely. Go easy on yourself."
  distress: |
    they sure are
    i just try to sleep through them
  none: |
    naw not mine
    you too, merry christmas to you and yours
- coach: "So sorry about the miscarriage. There's no timetable here."
  distress: |
    yeah still raw
    cant go past that room
  none: |
    yes thanks
    i appreciate the note, see you at the next visit
- coach: "I hope you're finding some comfort. We'll be here when you're ready."
  distress: |
    no none
    people brought food and then they all went home
  none: |
    yes i am
    bless you, put me down for next week
- coach: "Is the tracker still giving you trouble?"
  device: |
    sure is
    it and i are not on speaking terms
  none: |
    naw
    behaving itself since tuesday
- coach: "Did it come back on after charging?"
  device: |
    nope
    all night on the cord and black as coal
  none: |
    yes maam
    lit up like christmas
- coach: "I see zero steps since Friday. Is something wrong with the band?"
  device: |
    yep must be
    i walked the whole flea market with it on
  none: |
    no its fine
    left it on the dresser when i went to my sisters
- coach: "Are your steps showing in the app now?"
  device: |
    nuh uh
    big fat goose egg
  none: |
    yup
    all 6200 of em
- coach: "Does the app still close on you?"
  device: |
    mhm
    i get about two seconds
  none: |
    nah
    not once since the update
- coach: "Is the battery lasting through the day?"
  device: |
    lol no
    til about lunch
  none: |
    sure does
    five days on a charge
- coach: "Did the screen crack when you dropped it?"
  device: |
    yeah it did
    i can read around the spiderweb
  none: |
    no sir
    tough little thing, not a scratch
- coach: "Were you able to log in with the new password?"
  device: |
    no mam
    six tries and now it says wait 24 hours
  none: |
    yessir
    first go
- coach: "Is it still counting steps when you're sitting?"
  device: |
    yup
    did two miles shelling peas
  none: |
    nope
    holds still when i do
- coach: "Did it pair with your new phone?"
  device: |
    naw
    they act like total strangers
  none: |
    yep sure did
    found each other right off
- coach: "Does the clasp keep popping open?"
  device: |
    it sure does
    nothing a bread tie cant hold
  none: |
    no maam
    snug all day
- coach: "Did it survive the washing machine?"
  device: |
    fraid not
    well its very clean
  none: |
    yep somehow
    never missed a beat
- coach: "Are you still getting that error message?"
  device: |
    yea
    know it by heart now
  none: |
    no more
    opens straight to my steps
- coach: "Does the count look about right to you?"
  device: |
    heck no
    same walk as my wife, she got 5000 i got 800
  none: |
    mhm
    counted 100 in my head and it said 101
- coach: "Is the display frozen again?"
  device: |
    uh huh
    its been 9:14 since yesterday
  none: |
    nah
    ticking right along
- coach: "Did restarting it help?"
  device: |
    not a lick
    did it four times for good measure
  none: |
    yes indeedy
    that was all it wanted
- coach: "Does the Bluetooth keep dropping?"
  device: |
    yessum
    holds on about as long as a toddler
  none: |
    nope
    stayed hooked all week
- coach: "Is the replacement working okay?"
  device: |
    nope
    worse than the first one
  none: |
    yeah great
    twice as good as the old one
- coach: "Is the charger loose in the port?"
  device: |
    yah
    works if i put a can of beans on it
  none: |
    no it aint
    clicks right in
- coach: "Can you see a green light when you plug it in?"
  device: |
    no light
    tried every outlet in the house
  none: |
    yes i can
    bright as a traffic signal
- coach: "Did the update wipe your history?"
  device: |
    yep all
    according to this i was born yesterday
  none: |
    naw
    goes clear back to january
- coach: "Has it synced since we spoke?"
  device: |
    dont think so
    little wheel is still going round
  none: |
    yes it has
    says updated one minute ago
- coach: "Is it still buzzing for no reason?"
  device: |
    lord yes
    had to shut it in the sock drawer
  none: |
    nuh uh
    only when i hit my goal
- coach: "Is it showing the right time and date?"
  device: |
    lol nope
    maybe in japan
  none: |
    yep
    matches the stove to the minute
- coach: "Your numbers went blank midweek. Did the tracker die on you?"
  device: |
    sure did
    blinked twice wednesday and that was all she wrote
  none: |
    no sir
    i just forgot to put it on, its counting now
- coach: "Does the side button respond?"
  device: |
    naw stuck
    went in and never came back out
  none: |
    yes it does
    one tap and there it is
- coach: "Is there still moisture under the glass?"
  device: |
    yeh
    could keep a goldfish in there
  none: |
    nope dry
    the rice trick worked
- coach: "Did the app install all right?"
  device: |
    no it didnt
    been at 99 percent since breakfast
  none: |
    yes'm
    took two minutes, im in
- coach: "Does it reset itself in the middle of the day?"
  device: |
    yep it does
    had 4000 at noon and 12 at one
  none: |
    no never
    just at midnight like it should
- coach: "Is it picking up your steps when you use the walker?"
  device: |
    nah
    thinks i ride around on wheels
  none: |
    sure is
    gets every one since i moved it to my shoe
- coach: "Has the strap torn any further?"
  device: |
    yes maam
    hanging by a whisker
  none: |
    no maam
    put the spare on, good as new
- coach: "Did the verification code ever arrive?"
  device: |
    never did
    hit resend til my thumb got tired
  none: |
    yup
    typed it in and off we went
- coach: "Is the app logging you out?"
  device: |
    oh yeah
    only every time i blink
  none: |
    naw
    it remembers me now
- coach: "Is the screen bright enough to read now?"
  device: |
    no not really
    in a closet with the door shut
  none: |
    yes plenty
    can see it in full sun
- coach: "Does it get hot on the charger?"
  device: |
    yessir
    could warm a biscuit on it
  none: |
    nope
    cool as a cucumber
- coach: "Do the watch and the phone agree on your total?"
  device: |
    ha no
    about 3000 apart
  none: |
    they do
    right down to the step
- coach: "Are whole days still missing from your chart?"
  device: |
    mmhmm
    looks like a jack o lanterns teeth
  none: |
    nah
    they all filled back in
- coach: "Did the new battery get the pedometer going?"
  device: |
    nawp
    tried it both ways up too
  none: |
    yeppers
    clicking away
- coach: "Is it asking you to set it up all over again?"
  device: |
    ugh yes
    third time ive told it my birthday this week
  none: |
    no not now
    took this time and stuck
- coach: "Does the number go up when you walk across the room?"
  device: |
    nope
    37 before, 37 after
  none: |
    yea it does
    fourteen to the fridge
- coach: "Did the dog do any damage to the tracker?"
  device: |
    oh he did
    i have most of the pieces
  none: |
    lol no
    just slobber, runs fine
- coach: "Is the clip holding on your waistband?"
  device: |
    naw
    spring is shot, fished it out of the grass twice
  none: |
    yep
    grips like a snapping turtle
- coach: "Nothing has come through on my end. Is yours blank too?"
  device: |
    yup same
    just two little dashes
  none: |
    no mine works
    hadnt opened the app, there it all went just now
- coach: "Did tech support get it sorted?"
  device: |
    no siree
    an hour on hold and im right where i started
  none: |
    yes they did
    nice young man had it going in five minutes
- coach: "Is the app draining your phone?"
  device: |
    yes bad
    full to dead by ten am
  none: |
    not at all
    still 80 percent at bedtime
- coach: "Does the touchscreen swipe okay?"
  device: |
    nuh-uh
    might as well be poking a rock
  none: |
    mhm fine
    smooth as butter
- coach: "Is it doubling your steps again?"
  device: |
    yep again
    flattering but i did not walk 31000
  none: |
    nope
    back to honest numbers
- coach: "Will it hold a charge off the cord?"
  device: |
    it wont
    makes it as far as the front door
  none: |
    yessiree
    unplugged sunday and still going
- coach: "Are there still lines across the display?"
  device: |
    yeah more
    cant tell an 8 from a 3
  none: |
    naw gone
    crisp as the day i got it
- coach: "Did yesterday's walk get recorded?"
  device: |
    no ma'am
    three miles for nothing
  none: |
    sure did
    even drew me a little map
- coach: "Is it stuck on the logo?"
  device: |
    yes still
    im real familiar with that logo by now
  none: |
    nope
    got past it on its own
- coach: "Can the app find your device when you tap search?"
  device: |
    nah
    finds the neighbors tv though
  none: |
    yes sir
    top of the list
- coach: "Does it shut off out in the cold?"
  device: |
    sure nuff
    quits before i do
  none: |
    no it dont
    ran fine at ten degrees
- coach: "Did the firmware update finish?"
  device: |
    uh no
    it shows a sad face now
  none: |
    yah
    done before my coffee was
- coach: "Is the app showing someone else's steps?"
  device: |
    yep
    whoever gary is hes doing great
  none: |
    no just mine
    fixed once my husband got his own login
- coach: "Is the goal reminder going off like it should?"
  device: |
    nope never
    switched on and not a peep in two weeks
  none: |
    yes it is
    ten sharp every day
- coach: "Did the pool mess up your tracker?"
  device: |
    yea it did
    so much for waterproof
  none: |
    nah
    it swims better than me
- coach: "Does the new cable fit?"
  device: |
    no it doesnt
    square peg round hole
  none: |
    yup perfect
    charging as we speak
- coach: "Is the back cover coming off?"
  device: |
    uh-huh
    i can see its insides but tape helps
  none: |
    no sir
    tight as a drum
- coach: "Is it counting on the treadmill now?"
  device: |
    still no
    forty minutes earned me nine steps
  none: |
    oh yes
    within a few of the machine
- coach: "Are you still locked out of your account?"
  device: |
    yes mam
    it says i dont exist
  none: |
    nope im in
    the link you sent did it
- coach: "Does the screen wake when you lift your wrist?"
  device: |
    naw
    i look like im flagging a bus and still nothing
  none: |
    sure does
    every single time
- coach: "It says 12 steps for all of Sunday. Is it skipping?"
  device: |
    yes gotta be
    its more than that to my bathroom
  none: |
    lol no
    thats about right, it was on the charger while we were out
- coach: "Did switching Bluetooth off and on do anything?"
  device: |
    nope nothin
    same song second verse
  none: |
    yep fixed
    the whole week came pouring in
- coach: "Has the app switched languages on you again?"
  device: |
    si lol
    i think its german this time
  none: |
    no maam
    plain english all week
- coach: "Is the weekly graph loading for you?"
  device: |
    no dice
    just a white page
  none: |
    yes it loads
    nice to see those bars climb
- coach: "Is the low battery sign still flashing?"
  device: |
    mhm yep
    even fresh off the charger
  none: |
    nope
    four full bars
- coach: "Everything working right with the step counter?"
  device: |
    not exactly
    it makes a nice bracelet
  none: |
    yes maam
    no complaints, handy little gadget
- coach: "Is the app still saying no data?"
  device: |
    yeah
    nine days running and i wear it faithful
  none: |
    not anymore
    woke up and there it all was
- coach: "Did turning on the motion permission get it counting?"
  device: |
    no luck
    allowed everything but my blood type and still 0
  none: |
    yep that worked
    2100 already today
- coach: "Is it still raining out your way?"
  none: |
    sure is
    third day straight
    naw
    quit about an hour ago
- coach: "Did your parcel ever turn up?"
  none: |
    nope
    been in memphis since tuesday apparently
    yes maam
    was behind the flowerpot the whole time
- coach: "Is the park path still closed for paving?"
  none: |
    yup
    two more weeks they say, i go around
    no its open
    smooth as glass now
- coach: "Did you make it to the post office before it shut?"
  none: |
    lol no
    missed it by four minutes
    yessir
    last one through the door
- coach: "Are the new sneakers still squeaking?"
  none: |
    mhm
    they hear me coming at the library
    nah
    stopped after a week
- coach: "Has the snow melted off your sidewalk?"
  none: |
    not hardly
    still up to the second step
    yep all gone
    can even see crocuses
- coach: "Was the grocery store packed?"
  none: |
    lord yes
    line went back to the dairy
    no maam
    had the place to myself
- coach: "Did you hit 5,000 yesterday?"
  none: |
    naw
    4700, close but no cigar
    sure did
    before lunch even
- coach: "Is that hill on Maple too steep for a daily route?"
  none: |
    yeah kinda
    i save it for saturdays
    nuh uh
    barely a bump
- coach: "Did the reunion go ahead?"
  none: |
    nope postponed
    hall was double booked so its june now
    oh yes
    sixty of us and four potato salads
- coach: "Are the mosquitoes out by the pond yet?"
  none: |
    and how
    i take the other loop til september
    not yet
    too cool for them still
- coach: "Did you find your umbrella?"
  none: |
    no sir
    thats the third one this year
    yep
    in the trunk where i left it
- coach: "Is the neighbor's dog still barking when you go by?"
  none: |
    yessum
    all noise, tail going the whole time
    nope
    we made friends over a biscuit
- coach: "Did the shoe store have your size?"
  none: |
    nah
    only in lime green
    they sure did
    last pair and on sale
- coach: "Has the wind picked up over there?"
  none: |
    oh yeah
    my trash can is two doors down
    no not much
    flag is hanging straight
- coach: "Have your tomatoes ripened?"
  none: |
    nuh-uh
    green as the day they came
    yes indeed
    leaving bags on peoples porches
- coach: "Is the road work still going on your street?"
  none: |
    yep still
    one man digging and five watching
    naw
    cones left friday
- coach: "Did your grandson's team win?"
  none: |
    fraid not
    11 to 2 but he got a snow cone
    yes they did
    on to the finals
- coach: "Are your laces still coming undone?"
  none: |
    ha yes
    about once a block
    no mam
    double knots did it
- coach: "Is the mall open early for walkers?"
  none: |
    not anymore
    ten like everybody else
    yup
    seven on the dot
- coach: "Did the bus run late again?"
  none: |
    sure nuff
    twenty minutes, finished my word search
    nope
    early for once
- coach: "Have you picked a goal for next month?"
  none: |
    no not yet
    going back and forth between two
    yes'm
    500 more than this one
- coach: "Is the creek trail muddy?"
  none: |
    uh huh
    came home an inch taller
    nah
    dry as a bone
- coach: "Did the cake for the party turn out?"
  none: |
    lol nope
    flat as a pancake but they ate it
    yes perfect
    not a crumb left
- coach: "Do you still have company staying?"
  none: |
    yah
    til sunday, were having a ball
    no they left
    just washing the sheets now
- coach: "Is there any shade on your new route?"
  none: |
    none
    one stop signs worth
    yes lots
    oaks the whole way
- coach: "Does it get dark before you're home from work?"
  none: |
    sure does
    by five, so i go at lunch
    no not yet
    got a good hour to spare
- coach: "Did you get the library books back in time?"
  none: |
    oops no
    i owe them forty cents
    yep
    and came home with six more
- coach: "Are the geese still blocking the lake path?"
  none: |
    yessir
    they own it, i just visit
    nope
    went south last week
- coach: "Has your niece had the baby yet?"
  none: |
    naw
    due the 14th, any day now
    yes she did
    seven pounds and a head of hair
- coach: "Is 6,000 a bigger goal than you want right now?"
  none: |
    yeah a bit
    meet me halfway at 5500
    heck no
    make it seven
- coach: "Do your boots keep the water out?"
  none: |
    not really
    fine as long as i miss the puddles
    yes they do
    stood in the creek to check
- coach: "Was there a long wait at the DMV?"
  none: |
    oh yes
    i was number 94 and they were on 31
    surprisingly no
    in and out in fifteen
- coach: "Did the farmers market have peaches?"
  none: |
    no maam
    another two weeks the man said
    mhm
    ate one on the way home
- coach: "Still foggy this morning?"
  none: |
    yep
    cant see the barn
    nah
    burned off by eight
- coach: "Did you get the lawn mowed?"
  none: |
    nooo
    ballgame came on
    yup done
    front back and the neighbors
- coach: "Did they deliver the wrong color again?"
  none: |
    they sure did
    guess im a purple person now
    no its right
    navy just like the picture
- coach: "Is the school track open on weekends?"
  none: |
    nope locked
    only when theres a meet
    yea it is
    side gate by the bleachers
- coach: "Are the leaves piling up in your yard?"
  none: |
    boy yes
    twelve bags and counting
    naw
    wind took them next door
- coach: "Did your sister's flight get in on time?"
  none: |
    ha no
    two hours late so we got pancakes
    yes it did
    beat me to the curb
- coach: "Are your old walking shoes worn out?"
  none: |
    yeh pretty much
    bald as my uncle, new ones come friday
    no sir
    good for another summer
- coach: "Has it cooled off any?"
  none: |
    not a bit
    88 at suppertime
    yes finally
    had the windows open all night
- coach: "Is the detour adding much to your loop?"
  none: |
    yep some
    ten minutes but steps is steps
    nah
    half a block if that
- coach: "Did you finish your Christmas shopping?"
  none: |
    lol naw
    two down eleven to go
    sure have
    wrapped since october
- coach: "Is the car still at the shop for the oil change?"
  none: |
    mm hmm
    said by four, im walking over to get it
    nope
    back in the driveway
- coach: "Can you get to the store without crossing the highway?"
  none: |
    no cant
    not unless i grow wings, i drive that one
    yes i can
    theres a footbridge behind the bank
- coach: "Did the picnic get rained out?"
  none: |
    yup sure did
    ate in the van, still fun
    no maam
    held off til we packed up
- coach: "Did you get tickets for the recital?"
  none: |
    not yet
    they go on sale monday
    yessum
    second row
- coach: "Is the gym crowded in January?"
  none: |
    ugh yes
    give it three weeks
    not mine
    just me and one fella
- coach: "Have the hummingbirds come back?"
  none: |
    nope not yet
    later than last year
    oh yah
    four fighting over one feeder
- coach: "Are you still waiting on the cable guy?"
  none: |
    yes maam
    between 8 and 5 they said
    naw
    came and went already
- coach: "Did the return go through on those sandals?"
  none: |
    no not yet
    seven to ten business days
    yep
    swapped for the tan pair
- coach: "Does the river loop take too long before work?"
  none: |
    ya it does
    fifty minutes and i have thirty
    nope
    time left for toast
- coach: "Did everyone make it for Thanksgiving?"
  none: |
    no not all
    denver bunch is coming at christmas instead
    yes sir
    had to borrow chairs
- coach: "Any frost on the windshield today?"
  none: |
    yessiree
    scraped it with a spatula
    no none
    just dew
- coach: "Are you keeping your streak going?"
  none: |
    nah broke it
    made it to 19 then the fair came to town
    you betcha
    day 42
- coach: "Is your walking partner still on her cruise?"
  none: |
    she sure is
    nine more days, lucky duck
    no shes back
    brought me a magnet
- coach: "Did the hardware store cut your key?"
  none: |
    nope
    their machine was down, ill go thursday
    yeah
    two for five dollars
- coach: "Do the sprinklers still catch you on Elm Street?"
  none: |
    lol yep
    every morning, saves a shower
    not anymore
    i learned their schedule
- coach: "Is the porch painting finished?"
  none: |
    naw
    about sixty percent
    yes at last
    looks like a new house
- coach: "Was the wedding a long drive?"
  none: |
    whew yes
    five hours each way but worth it
    nuh uh
    just across the county line
- coach: "Did your program T-shirt come in the mail?"
  none: |
    no mam
    nothing but catalogs so far
    yep it did
    wearing it now
- coach: "Are they calling for more storms this weekend?"
  none: |
    fraid so
    saturday looks like a mall day
    nope
    blue sky through tuesday
- coach: "Are there benches along the greenway?"
  none: |
    nary a one
    theres a stump
    yes plenty
    one every quarter mile
- coach: "Did you get turned around on the new trail?"
  none: |
    ha sure did
    passed the same rock three times
    no sir
    just followed the blue marks
- coach: "Does the rain jacket fit?"
  none: |
    nah too big
    could fit two of me, swapping it
    yes it does
    like it was made for me
- coach: "Is the puppy still chewing your slippers?"
  none: |
    oh yep
    on my fourth pair
    no thank heavens
    he moved on to his own toys
- coach: "Did you catch anything at the lake?"
  none: |
    not a thing
    fed them a dozen worms
    yup
    three bass before nine
- coach: "Is the elevator in your building still being repainted?"
  none: |
    uh huh
    free steps for me
    naw its done
    i take the stairs anyhow
- coach: "Does a morning walk fit your schedule?"
  none: |
    no not really
    thats school run time, after supper is better
    yes fine
    up with the chickens anyway
- coach: "Got many errands left today?"
  none: |
    yeah a bunch
    bank, cleaners, feed store
    nope none
    feet up since two
- coach: "Did the yard sale do well?"
  none: |
    not so much
    made nine dollars and bought a lamp next door
    sure did
    even sold the table it was all on
- coach: "Is the boardwalk still full of tourists?"
  none: |
    mmhmm
    til labor day
    nah
    just us and the gulls
- coach: "Has the graduation date been set?"
  none: |
    no maam
    sometime in may is all i know
    yes it has
    the 22nd, got my dress
- coach: "Are the squirrels still raiding the feeder?"
  none: |
    yes the rascals
    ive accepted im feeding squirrels
    nope
    greased the pole
- coach: "Did you remember to pack your walking shoes?"
  none: |
    dang no
    sitting by the door at home
    yessir
    first thing in the bag
- coach: "Do you get bored doing the same loop?"
  none: |
    yea a little
    i know every mailbox personally
    no never
    always somebody new to wave at
- coach: "Has the plow been down your road?"
  none: |
    nawp
    were always last
    yep
    came by at five
- coach: "Are you hosting the birthday again this year?"
  none: |
    yes again
    fourteen six year olds, wish me luck
    lol nope
    its at the bowling alley
- coach: "Did the new socks ship yet?"
  none: |
    nuh uh
    still says label created
    yeppers
    out for delivery
