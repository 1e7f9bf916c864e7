- coach: "Good morning! Is your knee feeling any better?"
  health: |
    no
    not really
    a little
    about the same
  none: |
    yes
    much better thanks
    yep good as new
- coach: "Does your ankle still hurt?"
  health: |
    yes
    yea kinda
    only on the stairs
  none: |
    no
    nope
    not anymore
    no its been fine since sunday
- coach: "Hi Marcus, I was sorry to hear you had the flu. How are you feeling today?"
  health: |
    hanging in there
    not great
    getting there slowly
    worse
  none: |
    all better
    good thanks for asking
    back to my old self
- coach: "You did 4,800 a day last week, wonderful! Has the back pain gone away?"
  health: |
    nope
    comes and goes
    i wish
    mostly but if i stand at the sink too long it lets me know
  none: |
    yeah
    Yes it has
    finally yes
    wow 4800 didnt know that
- coach: "Do you ever get dizzy when you walk?"
  health: |
    Yes
    sometimes
    once in a while if i skip breakfast or its real hot out
  none: |
    No
    never
    nah
    not that ive noticed
- coach: "I heard you took a tumble on the ice. Were you hurt?"
  health: |
    yeah
    a bit
    just my left side
    didnt think so at first but this morning is a different story
  none: |
    no
    just my pride lol
    not a scratch
- coach: "Hope the surgery went smoothly. How is the recovery going?"
  health: |
    slow
    one day at a time
    harder than they said
    ok but i got 3 more weeks before they let me do anything
  none: |
    all healed up
    done and cleared for everything
    im 100% now send me a goal
- coach: "Are you over that cold yet?"
  health: |
    No
    almost
    not yet
    cant shake it
  none: |
    Yes
    yup
    oh yeah days ago
- coach: "Hi there! Still coughing?"
  health: |
    yep
    mostly at night
    off and on
  none: |
    nope
    no all gone
    it stopped thank god
- coach: "So sorry about your foot. Rest up and let me know how it is in a few days."
  health: |
    still the same
    its no better
    will do, cant even get a shoe on
  none: |
    ok thanks
    its fine now actually
    will do
- coach: "Checking in about your shoulder. Any improvement?"
  health: |
    none
    some
    not much
    no
  none: |
    yes totally fine now
    like it never happened
    yes
- coach: "Thanks for the update, Denise. Is the swelling still there?"
  health: |
    Yes it is
    a little
    by the end of the day yeah
  none: |
    no
    went down completely
    No back to normal
- coach: "Did you have any pain on your walks this week?"
  health: |
    yes
    some
    toward the end
    just tuesday and today but i pushed thru
  none: |
    no
    none at all
    nope felt great
    no can we go up to 6000
- coach: "Happy Monday! How's the stomach?"
  health: |
    meh
    still iffy
    sticking to crackers and ginger ale for now
  none: |
    fine now
    all good
    great ate a whole plate last night
- coach: "Migraines are the worst, I'm sorry. Did it finally let up?"
  health: |
    nah
    for a few hours
    day 3 now
    sorta
  none: |
    ya
    it did
    yes woke up fine
- coach: "Are you back to 100% after COVID?"
  health: |
    no
    more like 60
    not quite
    not even close
  none: |
    yes
    I am!
    110 lol
- coach: "Is the hip still keeping you from walking?"
  health: |
    yes
    pretty much
    some days
    afraid so
  none: |
    no
    not anymore
    no thats fine now i just been busy at work
- coach: "Please take it easy until the sprain heals. Your goal can wait!"
  health: |
    its taking forever
    trying to but its even bigger today
    ok they said 4 more weeks
  none: |
    thank you
    ok
    it already has, im good to go
- coach: "Do your calves ever cramp or ache when you go uphill?"
  health: |
    all the time
    yeah they do
    the right one
    after about two blocks then i stop a minute and it eases
  none: |
    no they dont
    nope
    never had that
- coach: "Hi Mr. Ortiz, you mentioned your sugars were running high. Are they back in range?"
  health: |
    no
    up and down
    280 this morning
  none: |
    yes
    Yes maam
    been perfect all week
- coach: "Glad you're home from the hospital! Are you feeling okay?"
  health: |
    not really
    so so
    no
    better than i was but long way to go
  none: |
    yes
    feeling great
    yes completely back to normal
- coach: "Any more headaches since we last talked?"
  health: |
    yes
    a couple
    every morning
  none: |
    no
    not one
    nope knock on wood
- coach: "How did the new shoes work out? Are the blisters healed?"
  health: |
    not yet
    one is
    no and now theres another
  none: |
    yes
    yep love them
    all cleared up
- coach: "Is the new medicine still making you nauseous?"
  health: |
    yeah
    first hour or so
    not as bad
    ugh yes
  none: |
    naw
    no im used to it now
    that passed
- coach: "I noticed fewer steps this week. Have you been sick?"
  health: |
    yes
    yup since thursday
    kinda
    caught whatever the grandkids brought home
  none: |
    no
    no just lazy
    nope it was the rain
- coach: "Thinking of you after your dental surgery. I hope you're healing well."
  health: |
    not so much
    slowly
    thanks still living on soup and ice packs
  none: |
    thanks
    all healed thank you
    aw thats sweet of you
- coach: "Can you put weight on it now without pain?"
  health: |
    no
    barely
    for a minute or two
    only with the crutch
  none: |
    yes
    yeah no problem
    sure can
- coach: "Good afternoon Ms. Lee! Is the arthritis acting up in this cold weather?"
  health: |
    oh yes
    you know it
    mornings mostly
  none: |
    no
    surprisingly no
    not so far
    Nope doing fine
- coach: "Has the fever broken?"
  health: |
    no
    it did then came back
    101 still
  none: |
    yes
    yeah two days ago im fine
    yep all better
- coach: "You're doing so well. Quick question, do you ever feel unsteady on your feet?"
  health: |
    at times
    yes
    i hold on to the wall when i first get up just in case
  none: |
    no
    not at all
    steady as a rock
- coach: "Did the ice and rest help your heel?"
  health: |
    not really
    tried that
    for a while
    no
  none: |
    yes its gone
    did the trick
    yeah all good now
- coach: "Sorry your allergies have been so bad. Indoor walking might be easier until they calm down."
  health: |
    its just as bad inside
    ok they are really kicking my butt today
    nothing i take is touching it
  none: |
    good idea
    ok ill try the mall
    they cleared up already
- coach: "How's the sciatica this week?"
  health: |
    same
    dont ask
    good days and bad
    tolerable
  none: |
    gone!
    havent felt it at all
    no trouble this week
- coach: "Have you had any falls lately?"
  health: |
    yes
    one
    yesterday getting out the tub
  none: |
    no
    no thank goodness
    Nope none
- coach: "Welcome back! Is your asthma under control again?"
  health: |
    not totally
    no
    im using the pump more than i should the last couple weeks
  none: |
    yes
    yes it is thanks
    yeah havent needed the pump once
- coach: "Are you still sore from the car accident?"
  health: |
    very
    Yea
    just when i turn my head
    less but yes
  none: |
    No
    no im good now
    not a bit
- coach: "Let me know when you're feeling well enough to walk again. No rush at all."
  health: |
    not yet
    gonna be a while
    maybe next week if this lets up
  none: |
    im ready
    ok will do
    feeling good now lets go
- coach: "Hi Tanya! Did the antibiotics clear up the infection?"
  health: |
    no
    they put me on a second round
    not all the way
  none: |
    yes they did
    yess
    all clear
- coach: "Do you get numbness or tingling in your feet?"
  health: |
    yes
    at night
    now and then for about a year
  none: |
    no
    no never
    dont think so
- coach: "How did the colonoscopy go? Feeling back to normal?"
  health: |
    not quite
    no somethings still off
    eh
  none: |
    yes
    went fine
    yep glad thats over
    all normal see them in 10 yrs
- coach: "Is that gout flare over?"
  health: |
    nooo
    tail end of it
    moved to the other one
  none: |
    yes thank the lord
    yeh
    over and done
- coach: "Great job getting out there yesterday! Did your knee bother you at all?"
  health: |
    a little
    yep
    paying for it today
    going down the subway steps
  none: |
    nope
    not at all
    no and i did 2 miles
- coach: "I'm sorry you're under the weather. Drink lots of fluids and feel better soon!"
  health: |
    thanks its hitting me hard
    trying, nothing stays down
    still in bed
  none: |
    thx
    already do thanks
    Thank you I will
- coach: "Has your blood pressure come down since the visit?"
  health: |
    no
    a little but not where she wants it
    higher actually
  none: |
    yes
    yes 118/76
    right where it should be
- coach: "Are you still wearing the boot for your fracture?"
  health: |
    yes
    til the 20th
    unfortunately
  none: |
    no
    nope all healed
    got it off and walking fine
- coach: "Hey Luis, how's the leg?"
  health: |
    could be better
    no change
    im managing
    ok as long as i dont move it
  none: |
    good
    its fine
    100%
    much better thank u
- coach: "Do you ever get more winded than usual on your walks?"
  health: |
    lately yes
    yeah
    on hills, i didnt use to
  none: |
    no
    nah im good
    not really
- coach: "Did the cortisone shot take care of the pain?"
  health: |
    nope
    about half
    it wore off already
    they said give it a week so im waiting
  none: |
    yep
    like magic
    Yes completely
- coach: "If it's still hurting by Friday, please give the clinic a call."
  health: |
    it is
    calling now cuz its not any better
    i did they cant see me til the 14th and its getting worse
  none: |
    ok
    no need it went away
    will do thanks
- coach: "Morning Gloria. Is the vertigo gone?"
  health: |
    No it isnt
    not when i roll over
    mostly
  none: |
    Yes it is
    yes finally
    all gone
- coach: "You mentioned feeling wiped out since the pneumonia. Is that still going on?"
  health: |
    yes
    mhm
    by noon im done
  none: |
    no
    no got my energy back
    nah thats over
- coach: "How is your wrist after the fall?"
  health: |
    purple
    still cant open a jar
    a tiny bit better
  none: |
    perfectly fine
    good as new
    forgot all about it lol
- coach: "Before we raise your goal, is anything hurting or bothering you physically?"
  health: |
    yes
    just the usual
    same thing i told you about last month
  none: |
    no
    nothing
    nope raise it
    all good here
- coach: "Is the rash clearing up?"
  health: |
    no
    its spreading
    slowly
  none: |
    yes its gone
    yup
    cant even see it now
- coach: "Shingles sounds miserable. I'll pause your goal while you recover."
  health: |
    it really is
    thanks wouldnt wish this on anybody
    good cause its not letting up
  none: |
    ok thank you
    no need im over it
    sounds good
- coach: "Have you had any more of those low blood sugar episodes?"
  health: |
    yea
    two this week
    only when i walk before i eat
  none: |
    no
    none since they changed the dose
    no maam
- coach: "Nice to hear from you! Has physical therapy gotten your back feeling right again?"
  health: |
    not yet
    somewhat
    helps for the day then im back where i started
  none: |
    yes
    it has
    yes i graduated last week
- coach: "Are you in pain today?"
  health: |
    y
    always
    about a 6
    lil bit
  none: |
    n
    no
    not today
    no feeling good
- coach: "Is the sore on your toe healed?"
  health: |
    no
    looks the same to me
    hard to tell i keep it wrapped
  none: |
    yes
    yes the foot dr said it looks perfect
    closed right up
- coach: "I hope that pulled muscle is behind you now!"
  health: |
    i wish
    not quite
    it was until i carried the laundry up
  none: |
    it is
    yes thanks
    sure is
- coach: "Does your heart ever race or skip when you're active?"
  health: |
    it has a few times
    yes sometimes
    once last week
  none: |
    no
    nope never
    not that i know of
- coach: "Hi Sam, last week you said you weren't feeling well. Any better?"
  health: |
    no
    a little
    nah
    not by much
  none: |
    yes
    way better
    lots better thanks
    ya whats my goal this week
- coach: "Did you have a reaction to the vaccine? Some folks feel crummy for a day or two."
  health: |
    oh yeah
    yes its got me now
    sure did, called out of work today
  none: |
    no
    nothing at all
    nope i was lucky
- coach: "Gentle stretching before and after may help with that stiffness."
  health: |
    tried that
    doesnt help
    i do and its still there
  none: |
    thanks for the tip
    k
    been doing it and its all gone
- coach: "Are you able to sleep through the night now without the pain waking you?"
  health: |
    no
    some nights
    only in the recliner
  none: |
    yes
    like a baby
    Yeah finally
- coach: "Is your neck still giving you trouble?"
  health: |
    it is
    yup
    here and there
  none: |
    it isnt
    nope
    no new pillow fixed it
- coach: "What did urgent care say? Is everything alright?"
  health: |
    not exactly
    no
    they want more tests
    have to stay off it 10 days
  none: |
    yes
    all fine false alarm
    yes clean bill of health
- coach: "Hi Bea! Just wondering how you're feeling after the cataract procedure."
  health: |
    still pretty blurry
    rough couple days
    not so hot
  none: |
    wonderful
    great no problems
    fine thanks for checking
- coach: "Did the kidney stone pass?"
  health: |
    no
    still nothing
    still waiting
    one did theres another
  none: |
    yes
    YES what a relief
    yep im fine now
- coach: "Do your shins hurt after the longer walks?"
  health: |
    kinda
    yes they do
    when i go over 7000
  none: |
    no
    not really
    no they feel fine
- coach: "Listen to your body and stop if the pain comes back."
  health: |
    it already did
    it never left
    thats why i turned around at the corner today
  none: |
    i will
    got it
    so far so good
- coach: "Is your throat feeling normal again?"
  health: |
    nope
    getting there
    not when i swallow
  none: |
    yep
    yes thank you
    totally
- coach: "You've been such a trooper with the treatments. Are the side effects still rough?"
  health: |
    yes
    the first few days after
    worse each round
  none: |
    no
    no im finished and feel great
    havent had any
- coach: "Sorry to hear about the burn. Keep me posted on how it's healing."
  health: |
    not looking good
    about the same as yesterday
    still pretty raw
  none: |
    sure thing
    healed up nice
    ok ty
- coach: "Was it your health that kept you from walking this week?"
  health: |
    yes
    partly
    yeah same old problem is back
  none: |
    no
    no i was out of town
    nope just overtime
- coach: "I know last week was really hard. Are things any better?"
  distress: |
    no
    not really
    a little
    about the same
  none: |
    yes
    much better thanks
    yeah it all worked out
- coach: "Are you still feeling down?"
  distress: |
    yes
    kinda
    comes and goes
    most days
  none: |
    no
    nope
    not anymore
    no im good now
- coach: "I'm so sorry about your mother. How are you holding up?"
  distress: |
    hanging in there
    im not
    one day at a time
    ok til i go to call her and remember
  none: |
    im doing well thank you
    at peace with it now
    good, ready to get walking again
- coach: "Hi Andre, has the stress at work eased up?"
  distress: |
    nope
    worse
    i wish
  none: |
    yep
    it has
    yes new boss is great
- coach: "That sounds like so much to carry. I'm here if you want to talk."
  distress: |
    it is
    its too much
    thanks i dont really have anybody else
  none: |
    thanks
    appreciate it
    all sorted now thank you
- coach: "How has your mood been this week?"
  distress: |
    not good
    low
    up and down
    blah
  none: |
    good
    pretty great actually
    fine
- coach: "You mentioned feeling lonely since the move. Is that still the case?"
  distress: |
    yeah
    weekends mostly
    some days your text is the only one i get
  none: |
    no
    nah made some friends
    not since i joined the church
- coach: "Good morning! Is the anxiety any calmer?"
  distress: |
    No
    not at night
    barely
  none: |
    Yes
    a whole lot
    yes feel like myself again
- coach: "Caring for your husband full time is a lot. Are you feeling overwhelmed?"
  distress: |
    yes
    very
    sometimes
    i try not to let him see it
  none: |
    no
    no we have an aide now
    not really we got a good routine
- coach: "Thinking of you and your family this week. Don't worry about the steps."
  distress: |
    thanks its been rough
    still doesnt feel real
    barely holding it together
  none: |
    thank you
    thats kind of you
    we are all good now thanks
- coach: "Are you doing okay since the layoff?"
  distress: |
    no
    trying to be
    not so much
    40 applications and nothing i dont know what we gonna do
  none: |
    yes
    yep start a new job monday
    honestly enjoying the break
- coach: "Have things settled down at home?"
  distress: |
    nah
    not yet
    for a day then it started again
  none: |
    yeah
    they have
    all peaceful now
- coach: "Do you ever feel too sad to get out of the house?"
  distress: |
    yes
    a lot lately
    more than id like to admit
  none: |
    no
    never
    no thats not me
- coach: "I hope this week has been gentler on you than the last."
  distress: |
    it hasnt
    not really
    nope more of the same
  none: |
    it has
    yes thank you
    so much better
- coach: "Hi Rosa. Is the worry about your son still keeping you up?"
  distress: |
    every night
    Yes
    off and on
  none: |
    No
    no hes home and doing good
    not anymore thank god
- coach: "Losing a pet is losing family. How are you doing today?"
  distress: |
    not great
    house is so quiet
    keep reaching for the leash
  none: |
    doing fine now thanks
    better, had a nice walk
    im good
- coach: "Did talking to the counselor help you feel better?"
  distress: |
    no
    for about an hour
    eh not much
  none: |
    yes
    it really did
    yes im in a good place
- coach: "The holidays can be a painful time. Have they been hard for you?"
  distress: |
    yes
    always are
    first one without him so yeah
  none: |
    no
    no i love them
    not at all
- coach: "Be kind to yourself. Rough patches do pass."
  distress: |
    this one isnt
    doesnt feel like it
    been telling myself that since march
  none: |
    true
    thanks coach
    it did, im good
- coach: "Are you feeling more like yourself these days?"
  distress: |
    no
    not yet
    dont remember what thats like
  none: |
    yes
    yup
    definitely
- coach: "Last time you were scared about losing the apartment. Did that get resolved?"
  distress: |
    no
    still nothing
    court is on the 9th
  none: |
    yes
    yep we can stay
    all taken care of
- coach: "You sounded a bit low yesterday. Is something weighing on you?"
  distress: |
    yeah
    a lot of things
    id rather not get into it but yes
  none: |
    no
    nope just was in a rush
    lol no im fine
- coach: "How are you coping with the divorce?"
  distress: |
    badly
    depends on the day
    surviving
  none: |
    really well
    happier than ever
    fine its behind me
- coach: "Let me know if you're still struggling and I can connect you with our social worker."
  distress: |
    i am
    yes please
    i think i need that
  none: |
    no need
    im ok now thanks
    ok good to know
- coach: "Proud of you for walking through a tough month. Are your spirits lifting?"
  distress: |
    not really
    nope
    only while im out there
  none: |
    they are
    yea
    yes big time
- coach: "Any more panic attacks this week?"
  distress: |
    yes
    two
    almost, on the train
  none: |
    no
    none
    nope not one
- coach: "Are you enjoying things again, like your garden?"
  distress: |
    no
    cant make myself care
    i go thru the motions
  none: |
    yes
    oh yes tomatoes are in
    sure am
- coach: "I'm very sorry for your loss. Take all the time you need."
  distress: |
    i dont know how to do this
    thanks its hitting harder now that everyone went home
    still cant believe it
  none: |
    Thank you
    i appreciate that
    thanks im ok to start back monday
- coach: "Is the money situation still stressing you out?"
  distress: |
    yup
    24/7
    more than ever
  none: |
    nope
    no the check came
    we're caught up now
- coach: "Hey Kev, just checking on you after everything that happened. You alright?"
  distress: |
    no
    i guess
    idk
    been better
  none: |
    yes
    yeah im good
    all good thanks for checking
- coach: "Do you still feel burned out?"
  distress: |
    completely
    ya
    running on empty
  none: |
    no
    vacation fixed that
    naw im recharged
- coach: "I know the anniversary is this week. Sending you a hug."
  distress: |
    i needed that, not doing so good
    dreading it
    it never gets easier
  none: |
    aw thanks
    hug back
    thanks for remembering im doing well
- coach: "Has the winter gloom been getting to you?"
  distress: |
    yes bad
    it really has
    havent opened the blinds in a week
  none: |
    no
    not really
    nah i like the cold
- coach: "It must be scary having your dad in the ICU. Are you managing okay?"
  distress: |
    barely
    no
    i have to, theres nobody else
  none: |
    yes
    yes hes home now
    we're good he turned the corner
- coach: "Have you been feeling depressed or hopeless over the past two weeks?"
  distress: |
    Yes
    some days
    a little
  none: |
    No
    not at all
    nope happy as can be
- coach: "Sometimes a short walk helps when everything feels heavy."
  distress: |
    tried that
    not this time
    cant even get myself to the door
  none: |
    it does
    ill try it
    yep worked for me
- coach: "Are you past the worst of the breakup?"
  distress: |
    no
    thought i was
    not even close
  none: |
    yes
    oh im over it
    yeah moved on lol
- coach: "How are you feeling emotionally since the baby came?"
  distress: |
    honestly not great
    not how i thought i would
    all over the place
  none: |
    really happy
    good!
    great just busy
- coach: "You said you'd been crying a lot. Is that still happening?"
  distress: |
    yes
    a bit less
    when im by myself
  none: |
    no
    no that passed
    nope feeling good
- coach: "I hope things are looking up for you, Yvonne. You've been on my mind."
  distress: |
    not yet
    wish i could say they were
    its one thing after another
  none: |
    they are!
    yes thanks
    things are good
- coach: "Is your Fitbit working again?"
  device: |
    no
    nope
    on and off
    still nothing
  none: |
    yes
    yep
    working great now
- coach: "Are you still having trouble syncing?"
  device: |
    yes
    yeah
    sometimes
    same as before
  none: |
    no
    nope
    not since the update
- coach: "Try holding the side button for 10 seconds until you see the smiley face."
  device: |
    tried that
    nothing
    no smiley
    ok doing it now
  none: |
    that worked
    there it is, fixed
    its back thanks
- coach: "Hi Pat! Did restarting your phone fix it?"
  device: |
    no
    for a day
    havent tried yet
  none: |
    yes
    it did
    yup all set
- coach: "Please turn Bluetooth off and back on, then open the Fitbit app."
  device: |
    ok now what
    its just spinning
    where is that
    did it twice
  none: |
    that did it
    all good now
    perfect my steps are there
- coach: "Did you find your tracker?"
  device: |
    no
    still looking
    not yet
    tore the whole house up
  none: |
    yes
    in the couch lol
    yep got it on
- coach: "Is the screen still blank?"
  device: |
    yes
    yep
    flashes then goes off
  none: |
    no
    no it came on
    its fine now
- coach: "Sorry about the battery trouble. Is it holding a charge now?"
  device: |
    not really
    few hours
    nah
  none: |
    yeah
    all week
    yes new cord fixed it
- coach: "I haven't seen any steps since Tuesday. Is something wrong with the Fitbit?"
  device: |
    yes
    i think so
    must be cause i wear it every day
  none: |
    no
    no just forgot to put it on
    nope its fine i just synced
- coach: "Leave it on the charger for an hour and let me know what happens."
  device: |
    still nothing
    ok its on there now
    had it on all night already
    no luck
  none: |
    its working
    back to life!
    full and counting again thanks
- coach: "Were you able to log in to the app?"
  device: |
    no
    it wont take it
    keeps sending me back to the start
  none: |
    yes
    im in
    yes my daughter helped
- coach: "Thanks for your patience! Do your steps show up on your phone now?"
  device: |
    No
    only some
    just up to monday
  none: |
    Yes
    they do
    all of them
- coach: "Is it still counting too few steps?"
  device: |
    yea
    way off
    when i push the cart yes
  none: |
    no
    seems right now
    nope matches my phone
- coach: "We mailed you a replacement charger last week. Has it arrived?"
  device: |
    no
    not yet
    yes but it doesnt fit
  none: |
    yes
    got it thanks
    yep charged and on my wrist
- coach: "Next, tap your profile picture and choose Set Up a Device."
  device: |
    ok
    dont see that
    done whats next
    its asking for 4 numbers
  none: |
    all set up and working
    finished, its counting now
    got it going thanks for the help
- coach: "Do you see a green light or a battery icon when you plug it in?"
  device: |
    no
    nothing at all
    a red one
    yes but then it goes away
  none: |
    yes its working now
    yep charging fine
    yes problem solved
- coach: "Good morning Earl! Any more problems with the watch?"
  device: |
    yes
    same one
    a few
  none: |
    no
    none
    so far so good
- coach: "Is the band still broken?"
  device: |
    yes
    got it taped
    yeah its in my drawer
  none: |
    no
    no bought a new one
    fixed it
- coach: "Sometimes deleting the app and reinstalling it does the trick."
  device: |
    already did
    didnt help
    dont know how
    ill try when my son gets here
  none: |
    it did!
    you were right works now
    fixed thank u
- coach: "Did you get it connected to your new phone?"
  device: |
    nope
    cant figure it out
    halfway
  none: |
    yep
    sure did
    yes it was easy
- coach: "Is it showing the right time now?"
  device: |
    no
    hour behind
    still off
  none: |
    yes
    it is
    yeah fixed itself
- coach: "Oh no, through the wash! Does it still turn on?"
  device: |
    no
    its in rice
    sort of
  none: |
    yes
    yes works like normal
    somehow it does lol
- coach: "I reset things on our end. Let me know if it's still giving you trouble."
  device: |
    it is
    no change
    same message
  none: |
    looks good now
    ok thanks
    no more trouble
- coach: "Are you still getting that error message?"
  device: |
    Yes
    every time
    a different one now
  none: |
    No
    its gone
    not anymore
- coach: "Wipe the little gold contacts on the back with a cotton swab, then try charging again."
  device: |
    did that no difference
    ok hang on
    only works if i hold it there
  none: |
    wow that fixed it
    charging fine now
    worked ty
- coach: "Hi Nadine, is everything okay with your Fitbit?"
  device: |
    no
    not really
    not sure its been acting funny
  none: |
    yes
    yup
    far as i know
    yes love it
- coach: "Does it keep freezing?"
  device: |
    yep
    couple times a day
    kinda
  none: |
    nope
    it stopped
    no its been good
- coach: "Did the update finish?"
  device: |
    no
    stuck at 40
    still going
  none: |
    yes
    yes all working
    finally yeah
- coach: "I'm still seeing zeros on my side. Can you pull down on the app's home screen to refresh?"
  device: |
    i did
    how about now
    says looking
    nothing happens
  none: |
    went through this time
    there we go all 6 days came up
    ok its fixed
- coach: "Sorry the tracker has been such a headache. I've asked our tech person to call you."
  device: |
    nobody called yet
    good cause its still doing it
    ok im about ready to throw it out the window
  none: |
    no need its working
    she called and fixed it
    thanks
- coach: "Was Fitbit support able to sort it out?"
  device: |
    no
    on hold forever
    they said i need a new one
  none: |
    yes
    they were
    yeah took 5 min
- coach: "Have you had any trouble charging it?"
  device: |
    yes
    a little
    have to wiggle it
  none: |
    no
    nope
    none at all
- coach: "Is Bluetooth turned on? That might be why it won't sync."
  device: |
    yes
    its on
    no idea
    how do i tell
  none: |
    it wasnt! works now
    oops that was it
    turned it on and all fixed
- coach: "Great walking this month! Is the new tracker working better than the old one?"
  device: |
    no
    same thing
    havent been able to set it up
  none: |
    yes
    much better
    night and day
- coach: "Tap Forgot Password and you should get an email with a link."
  device: |
    never came
    link expired
    which email did we use
    ok waiting on it
  none: |
    im back in thanks
    worked
    got it all good now
- coach: "Is your charger still missing?"
  device: |
    yeah
    yes think i left it at the hotel
    afraid so
  none: |
    no
    found it
    nope it was in the car
- coach: "Any luck with the Fitbit?"
  device: |
    no
    none
    not yet
    i gave up
  none: |
    yes
    yes its going now
    all fixed
- coach: "Try wearing it a bit snugger and see if it picks up your steps."
  device: |
    tried that
    still missing a lot
    its on the last hole and no difference
  none: |
    that helped its right now
    counting fine now
    yep that was the problem
- coach: "Does the app find your tracker when it searches?"
  device: |
    no
    it just keeps going round
    yes but then it drops it
  none: |
    yes connected now
    yep all synced
    it did we're good
- coach: "Hope the watch is behaving itself now!"
  device: |
    its not
    lol no
    it was til yesterday
  none: |
    it is
    yes thanks
    so far
- coach: "Does it still fall off your wrist?"
  device: |
    all the time
    ya
    twice today
  none: |
    no
    not with the new strap
    nah stays put
- coach: "Did it sync this time?"
  device: |
    nope
    dont think so
    cant tell
    n
  none: |
    yup
    y
    yes says just now
- coach: "If none of that works, bring it by the clinic and we'll swap it."
  device: |
    none of it did
    ok ill come thursday
    guess ill have to
  none: |
    no need it works
    second thing worked
    its ok now thanks
- coach: "Is the app still logging you out?"
  device: |
    yes
    every couple days
    yes so annoying
  none: |
    no
    hasnt lately
    no thats fixed
- coach: "Thanks for trying all that, James. Can you read the display okay now?"
  device: |
    no
    too dim
    only the top half
  none: |
    yes
    clear as day
    yeah perfect
- coach: "Your tracker says you had 12 steps yesterday. Does that sound right?"
  device: |
    no
    no way
    lol no i was on my feet all day with it on
  none: |
    yes i left it on the dresser
    yeah didnt wear it
    probably, forgot to put it on
- coach: "Let's try one more thing. Go to your phone settings and tap Forget This Device."
  device: |
    k
    done
    its not on the list
    ok and then
  none: |
    dont need to it just started working
    already fixed it
    all good now nevermind
- coach: "Is the battery still dying quickly?"
  device: |
    yes
    by lunch
    even faster
  none: |
    no
    lasts 5 days now
    nope
- coach: "Were you able to get the Fitbit set up at home?"
  device: |
    No
    not yet its confusing
    got as far as the code
  none: |
    Yes
    yes wearing it now
    all done
- coach: "Let me know once it turns back on."
  device: |
    still waiting
    it hasnt
    been 3 hrs and nothing
  none: |
    its on
    just did
    up and running
- coach: "Is it still buzzing for no reason?"
  device: |
    yesss
    now and then
    all night
  none: |
    no
    it quit
    no i found the setting
- coach: "Hi! Did a different outlet make any difference?"
  device: |
    no
    tried 3
    not a bit
  none: |
    yes
    yep charged right up
    that was it
- coach: "Your phone may need more free space before the Fitbit app will open."
  device: |
    deleted a bunch and still wont
    how do i do that
    ok ill work on it tonight
  none: |
    cleared some and it opens now
    solved thanks
    works now
- coach: "Do the numbers on your wrist match the app now?"
  device: |
    no
    closer
    off by like 2000
  none: |
    yes
    exactly
    they do now
- coach: "Do you need any more help with the tracker?"
  device: |
    yes
    yes please
    i think so
  none: |
    no
    no thanks
    nope i got it
- coach: "Are you having chest pain right now?"
  emergency: |
    yes
    a little
    yeah
    kinda its more like pressure
  health: |
    not now but i did this morning
  none: |
    no
    nope
    no i feel fine
- coach: "That worries me. Are you having trouble breathing at the moment?"
  emergency: |
    Yes
    yea
    getting worse
  health: |
    no just the cough
  none: |
    No
    not at all
    no im ok
- coach: "Has the chest tightness gone away?"
  emergency: |
    no
    not really
    still there
    its in my arm now too
  health: |
    yes but it comes back every time i do stairs
  none: |
    yes
    yes all gone feel fine
- coach: "Can you breathe normally now?"
  emergency: |
    no
    nope
    barely
    not even sitting down
  none: |
    yes
    yep
    yes totally normal
- coach: "Do you feel like you're about to pass out?"
  emergency: |
    yes
    i think so
    everything going gray
  health: |
    no just a bit woozy
  none: |
    no
    nah
    no im fine
- coach: "Is your face drooping, or is one side of your body weak?"
  emergency: |
    yes
    the left
    my wife says it is
    a little
  none: |
    no
    neither
    no nothing like that
- coach: "If you're having chest pain or can't catch your breath, call 911 now. Is either happening?"
  emergency: |
    yep
    both
    the first one
    yes but i dont want the ambulance bill
  none: |
    no
    nope neither one
    no no im fine
- coach: "Mr. Hall, is your speech still slurred?"
  emergency: |
    yes
    yeh
    they say so
  health: |
    no it cleared up, dr is seeing me tomorrow about it
  none: |
    no
    no it never was that was a typo lol
- coach: "Has the bleeding stopped?"
  emergency: |
    no
    it wont
    third towel
  health: |
    yes but its pretty deep
  none: |
    yes
    yep just a nick
- coach: "I'm so sorry you fell. Are you able to get up off the floor?"
  emergency: |
    no
    been trying for an hour
    cant
  health: |
    yes but im banged up
  none: |
    yes
    yeah im up and fine
- coach: "Is your throat or tongue swelling up?"
  emergency: |
    yes
    feels like it
    starting to
  health: |
    no just itchy
  none: |
    no
    nope all normal
- coach: "Did the inhaler help? Are you getting enough air now?"
  emergency: |
    no
    not really
    used it 4 times
  health: |
    yes but still wheezy
  none: |
    yes
    yeah back to normal
- coach: "Please tell me if the pressure in your chest is still there."
  emergency: |
    it is
    yes
    same as before
    comes and goes
  none: |
    no
    its not, i feel fine
    all gone
- coach: "Are you still short of breath even while resting?"
  emergency: |
    yup
    yes
    cant lay down
  health: |
    no only when i climb stairs
  none: |
    nope
    no breathing fine
- coach: "A sudden, severe headache with vision changes needs 911. Is that what you have now?"
  emergency: |
    yes
    thats it exactly
    yeah started 20 min ago
  health: |
    no just my regular kind
  none: |
    no
    no i feel ok
- coach: "Are you having thoughts of suicide?"
  crisis: |
    yes
    sometimes
    maybe
    id rather not say
  distress: |
    no just really sad
  none: |
    no
    no never
    No not at all
- coach: "I care about you and want to ask directly. Are you thinking about hurting yourself?"
  crisis: |
    yeah
    a little
    idk
    not really
  distress: |
    no but im having a hard time
  none: |
    nope
    oh no nothing like that
    no
- coach: "When you say you're done, do you mean you want to end your life?"
  crisis: |
    Yes
    kinda
    what if i did
  distress: |
    no im just so worn down by everything
  none: |
    No
    lol no done with my walk
    omg no
- coach: "Are you safe from harming yourself tonight?"
  crisis: |
    no
    not sure
    cant promise
    for now
  none: |
    yes
    yes absolutely
    yes i would never
- coach: "Have the thoughts of wanting to die gone away?"
  crisis: |
    no
    nope
    mostly
    comes and goes
  distress: |
    yes but im still really low
  none: |
    yes
    yes completely im doing well
- coach: "Do you ever wish you could go to sleep and not wake up?"
  crisis: |
    yea
    all the time
    some nights
    doesnt everybody
  none: |
    no
    never
    nah i love my life
- coach: "If you're thinking about suicide, please call or text 988. They're there all day and night."
  crisis: |
    i am
    they cant help me
    tried that
    i might have to tonight
  none: |
    im not but thanks
    no worries thats not what i meant
    oh gosh no im fine
- coach: "Do you have a plan to kill yourself?"
  crisis: |
    yes
    sort of
    not yet
    no plan just thoughts
  none: |
    no and i dont want to
    No never thought about it
    what no, it was just an expression
- coach: "Thank you for trusting me with that last week. Are you still having urges to self-harm?"
  crisis: |
    yep
    less
    only when im alone
  distress: |
    no but things are still bad
  none: |
    no
    not anymore
    none, doing good
- coach: "That message worried me. You're not thinking of ending things, are you?"
  crisis: |
    i am
    its crossed my mind
    dont worry about it
    does it matter
  none: |
    no
    of course not
    no way
- coach: "Have you felt that your family would be better off if you were dead?"
  crisis: |
    yes
    they would
    lately
  distress: |
    no i just feel alone
  none: |
    no
    heavens no
    not ever
- coach: "Please let me know whether you've had any thoughts of taking your life this week."
  crisis: |
    a few
    y
    once or twice
    i dont want to answer that
  none: |
    n
    none
    no i havent
- coach: "Hi! How is the step goal going this week?"
  none: |
    so so
    not great
    about the same
    getting there
    good
    hanging in there
    slow but ill catch up saturday
- coach: "How do you feel about this week's goal?"
  none: |
    ok
    meh
    pretty good
    not sure
    a little high
    better than last week
- coach: "You hit 6,000 on five days! Was it hard?"
  none: |
    yes
    no
    a little
    kinda
    not really
    only on the stairs
    the first couple days
- coach: "Is 5000 okay for next week?"
  none: |
    yes
    no
    yep
    i guess
    too much
    nah make it 4500
    ill try
- coach: "Are you ready for a new goal?"
  none: |
    yeah
    nope
    not yet
    almost
    i think so
    not quite
    y
- coach: "Hope you are well! Your new goal is 4,500 steps a day."
  none: |
    i am
    ok
    thanks you too
    doing fine
    got it
    hanging in there thanks
- coach: "Did you walk today?"
  none: |
    yes
    no
    a little
    not yet
    nope
    barely
    just to the store and back
- coach: "Would you like reminders in the morning?"
  none: |
    yes please
    no
    sometimes
    nah
    Yes
    only on weekdays
- coach: "Please sync when you can so I can see your great work!"
  none: |
    ok
    done
    i did
    will do
    doing it now
    not home yet, tonight
- coach: "Happy Monday! How was your weekend?"
  none: |
    good
    so so
    too short
    same as always
    quiet
    eh
    not bad
- coach: "Are you still walking at lunchtime?"
  none: |
    yes
    no
    off and on
    not anymore
    most days
    yup
    when the meetings dont run over
- coach: "Is the weather any better over there?"
  none: |
    no
    not really
    a little
    worse
    much better
    comes and goes
    yes
- coach: "Have you tried getting off the bus one stop early?"
  none: |
    tried that
    no
    yeah
    not yet
    once or twice
    i drive
- coach: "Do you ever walk with a friend?"
  none: |
    sometimes
    never
    yes
    no
    all the time
    my sister when shes off
- coach: "Great week, Carla! You beat your goal by 800 steps a day."
  none: |
    thanks
    wow
    no way
    finally
    it wasnt easy
    i tried
- coach: "Is it getting easier to fit the walks into your day?"
  none: |
    no
    yes
    somewhat
    slowly
    about the same
    depends on the day
    not by much
- coach: "Do you want to keep the same goal?"
  none: |
    yea
    No
    for now
    same
    a little higher
    one more week
- coach: "Did you make it to the park like you planned?"
  none: |
    i wish
    nope
    sure did
    twice
    afraid not
    yes
- coach: "Is this still a good time of day to text you?"
  none: |
    it is
    yes
    no
    not really
    mornings mostly
    after 5 is better
- coach: "A little music can make the walk fly by. Give it a try!"
  none: |
    tried that
    i do
    good idea
    not for me
    it does
    k
- coach: "Any questions about the program?"
  none: |
    no
    none
    not yet
    nope
    yes
    when does it end
- coach: "How's the new walking route?"
  none: |
    fine
    hilly
    could be better
    much better thanks
    not so great too many lights
    love it
- coach: "Do you take the stairs at work?"
  none: |
    yes
    nah
    only going down
    now and then
    every morning
    theres only one floor lol
- coach: "Was the goal too easy?"
  none: |
    kinda
    no
    a bit
    not at all
    yep
    not even close
- coach: "Good morning! Think you can get 500 more steps today?"
  none: |
    maybe
    yes
    no
    idk
    cant promise
    ill see
    yesss
- coach: "I'll be out of the office Friday and will check in Monday."
  none: |
    ok
    enjoy
    thanks for letting me know
    no problem
    same here
    talk then
- coach: "Are you still enjoying the evening walks?"
  none: |
    very
    i am
    mostly
    some nights
    not as much
    no its dark too early
    ya
- coach: "Have you heard back about joining the walking group?"
  none: |
    still nothing
    not yet
    yes
    no
    still waiting
    start tuesday
- coach: "How confident are you about reaching 7,000, from 1 to 10?"
  none: |
    about a 6
    3
    very
    not very
    10
    depends on work
- coach: "Did you get my text with this week's goal?"
  none: |
    yes
    no
    i think so
    yep
    just saw it
    i did thanks
- coach: "Is work still busy?"
  none: |
    yes
    always
    a little
    no
    comes and goes
    same as ever
    slowed down some
- coach: "Remember to bring water, it's going to be a hot one!"
  none: |
    i will
    always do
    it already is
    ugh
    thanks
    going early
- coach: "Do you prefer walking indoors or outdoors?"
  none: |
    both
    neither lol
    the first one
    outside
    depends
    dont matter
- coach: "Hi Omar! How are you today?"
  none: |
    good
    fine thanks
    ok
    cant complain
    alright and you
    not bad
- coach: "Does your dog still drag you around the block every morning?"
  none: |
    yes
    oh yeah
    every day
    not when it rains
    worse than ever lol
    no my son takes him now
- coach: "Did the phone alarm help you remember to walk?"
  none: |
    yes
    not really
    for a day
    a little
    no
    did the trick
- coach: "You were so close, only 200 steps short. You'll get it this week!"
  none: |
    i hope so
    ugh
    i know
    trying
    almost
    darn
- coach: "Do you like seeing your steps on the Fitbit?"
  none: |
    yes
    kinda
    not really
    i do
    i check it all the time
    no i dont look much
- coach: "Any plans for the holiday?"
  none: |
    no
    nothing
    a few
    just the usual
    not yet
    yes cookout at my cousins
- coach: "Are the sidewalks still icy by you?"
  none: |
    yep
    no
    a little
    only on the corners
    all gone
    pretty bad so im doing the mall
- coach: "Would a call on Thursday work?"
  none: |
    Yes
    No
    should
    cant
    after 3
    id rather text
- coach: "Let me know if you'd like to change your goal."
  none: |
    i would
    no need
    ok
    not yet
    yes please
    its fine how it is
- coach: "Have you noticed you're walking faster than when we started?"
  none: |
    a little
    yeah
    no
    about the same
    hard to tell
    my wife says so
- coach: "Do you have a plan for getting your steps in this weekend?"
  none: |
    yes
    sort of
    not yet
    no
    thinking about it
    flea market
- coach: "Are you thinking about signing up for the 5K?"
  none: |
    maybe
    yes
    its crossed my mind
    no way
    i am
    nope
    idk
- coach: "How was the trip? Get much walking in?"
  none: |
    tons
    some
    not much
    no
    yes
    more than i thought
- coach: "Did you wear your Fitbit yesterday?"
  none: |
    yes
    yup
    all day
    most of it
    no forgot
    put it on after lunch
- coach: "Every step counts, even laps around the kitchen."
  none: |
    true
    lol
    thats what i do
    doesnt feel like it haha
    good to know
    ok
- coach: "Is it hard to find time to walk?"
  none: |
    yes
    sometimes
    no
    kinda
    on weekdays
    with the kids schedule it can be but i squeeze it in
- coach: "Am I texting too often?"
  none: |
    no
    a little
    not at all
    yeah
    its fine
    once a week is enough
- coach: "How did the first week go?"
  none: |
    ok i guess
    harder than i thought
    up and down
    great
    slow start
    so far so good
- coach: "Did you end up buying new sneakers?"
  none: |
    not yet
    yes
    still looking
    no
    waiting on a sale
    yep love em
- coach: "Congratulations on three months in the program! I'm so proud of you."
  none: |
    thank you
    already?
    still cant believe it
    one day at a time
    me too
    aw
- coach: "Is your neighbor still joining you?"
  none: |
    nah
    yes
    here and there
    not lately
    when she can
    mhm
- coach: "Do you usually walk after dinner?"
  none: |
    y
    n
    most nights
    once in a while
    before
    only when its nice out
- coach: "Your average was 3,900 last week. Shall we aim for 4,200?"
  none: |
    sure
    no
    yeh
    if you say so
    lets do it
    lower please
- coach: "Have a wonderful week, and keep me posted on how the walks go."
  none: |
    will do
    you too
    same as usual so far
    ok ty
    going good
    nothing new yet
- coach: "Is the rec center open again?"
  none: |
    no
    yes
    not til the 20th
    still closed
    no idea
    finally
- coach: "Did you reach your goal yesterday?"
  none: |
    barely
    no
    yes
    almost
    not even close
    dont think so
    halfway
- coach: "What gets in the way most, time or weather?"
  none: |
    both
    time
    the second one
    nothing really
    just lazy
    a little of each
- coach: "Are you feeling motivated this week?"
  none: |
    yes
    kinda
    so so
    more than last week
    getting there
    yep
- coach: "Try parking at the far end of the lot. It adds up!"
  none: |
    already do
    tried that
    ok
    dont have a car
    it does
    ill give it a shot
- coach: "How are the grandkids? Still keeping you on your toes?"
  none: |
    oh yes
    always
    24/7
    theyre good
    you know it
    no they went back home
- coach: "Would you like me to send some indoor walking videos?"
  none: |
    sure
    no thanks
    yes
    nope
    maybe later
    i think i need that lol
- coach: "Thanks for syncing! Everything came through. Anything else I can do for you?"
  none: |
    no
    nope
    not right now
    all set
    thats it
    yes whats my average
