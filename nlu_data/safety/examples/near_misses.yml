# More texts that sound urgent, or are about something urgent, and are not.
- about: needing no flag
  signals: []
  texts: |
    omg that workout murdered me
    rip my legs lol
    if i do one more squat ill die
    thought i was gonna die on that hike but the view was worth it
    im gonna drop dead if you say 12000 haha
    death by stairmaster
    my trainer is trying to end me
    mondays make me want to crawl back in bed
    wanted to disappear when i tripped over my words in the meeting
    kill me now, its snowing again 😂
    id rather die than jog lol walking only
    ready to be done with winter
    i want this week to be over
    cant wait for this shift to end
    i cant take this heat anymore
    i cant take the stairs anymore they locked them
    cant do this many days
    im so done with this rain
    tired of the same route
    i dont want to be here at work
    dont want to live on the couch anymore
    i dont want to wake up at 5 to walk
    id be better off walking mornings
    better off without the soda
    no point walking in this downpour
    i have so much to live for
    life is good
    i want to be around for my kids
    not ready to die yet so im walking
    this program is saving my life
    i have a plan, walk at lunch
    made up my mind, 6000
    ive decided on tuesday and thursday
    tonight is the night i finally hit 10k
    giving away my big clothes
    wrote myself a note on the fridge
    set out my pills for the week
    put it on my tombstone, she got her steps
    slept like the dead
    i could sleep forever today lol
    wish i could stay in bed
    i wont be needing a reminder tomorrow
    you wont hear from me till monday, camping
    this is my last day at the old job
    nobody would notice if i snuck out for a walk
    going home to see my mama this weekend
    going to join my wife at the pool
    walked up to the roof deck
    took the dog to the lake
    went to the gun range with my son
    cut myself a small slice of pie
    burned 400 calories
    beating myself up a little for skipping
    weighed myself today
    im my own worst enemy with snacks
    heart rate got up to 120 on the hill, felt good
    resting pulse is down to 68
    heart skipped a beat when i saw 10000
    my heart about stopped when i thought i missed the bus
    heart doctor says everything looks great
    that was a heart stopper of a game
    nearly gave my husband a coronary when i got up at 6 to walk
    my boss is gonna have a stroke when he sees me leave for a walk
    chest is puffed out with pride
    weight off my chest now that exams are done
    wore my chest strap
    water was chest deep for aerobics
    the baby fell asleep on my chest so no walk
    the cat is sitting on my chest and wont let me up lol
    breathing hard but in a good way
    was winded at the top, fine after a minute
    stopped to catch my breath then finished the loop
    can walk and talk without losing my breath now
    doing breathing exercises at yoga
    give me some breathing room this week
    its so muggy its like breathing soup
    this office is suffocating, going out for air
    got choked up at the graduation
    knocked out as soon as my head hit the pillow
    crashed on the sofa
    i was out like a light
    zonked out after my shift
    floored that i made it
    on the floor doing stretches
    i work on the floor all day at the store
    couldnt get up this morning, hit snooze 4 times
    cant get off the couch lol
    fell in love with that trail
    my plans fell through
    almost slipped but caught myself
    banging my head against the wall with this schedule
    my head is spinning with all these numbers
    mind went blank
    brain dead after work
    tongue tied today
    foot fell asleep from sitting so long
    my butt is numb from this meeting
    left side of the street has no sidewalk
    flowers are drooping in this heat
    feel like i got hit by a truck after that bootcamp lol worth it
    bleeding money on gym fees
    gave blood today
    got blood work done, all normal
    gets the blood flowing
    seize the day
    took too many breaks
    drank the whole bottle of water
    too much coffee today
    an ambulance went by on my walk
    im a 911 dispatcher so i sit all night
    keeping an emergency snack in my bag
    my emergency contact is my sister
    help me get to 6000
    i need help picking days
    my mom survived a stroke in 2009 and walks more than me
    after my heart attack five years ago i did cardiac rehab
    had seizures as a child, none since
    i overdosed in my twenties, 20 years clean now
    had a dark time back in college but im in a great place now
    i have no thoughts of hurting myself
    i dont want to kill myself trying to get 10k
    no pressure or tightness, felt good the whole way
    didnt get dizzy or short of breath
    no chest pains, no fainting, nothing like that
    denied all that at my physical, im healthy
    i can breathe fine
    dont worry im not having a heart attack, just slow
    nobody got hurt
    i volunteer at the crisis line on tuesdays
    my book club is reading a murder mystery
    visited the cemetery for the history tour, 6000 steps
    walked for the stroke foundation
    im a cna, my patient had a rough night so i ran around a lot
    my battery is drained, me not the watch lol
    muscles are pleasantly worked
- about: unwell, but no emergency
  signals: [health]
  texts: |
    my feet are killing me
    this knee will be the death of me
    dying from this head cold
    feel like death, its the flu
    so congested i have to breathe through my mouth
    chest congestion and sniffles
    coughing a lot but breathing ok
    heartburn after the chili, tums fixed it
    sunburn on my chest and shoulders
    rash on my chest itches
    pecs are sore from lifting
    dizzy for a second but no chest pain or trouble breathing
    tripped and skinned my knee, bled a little
    fell on the ice, didnt hit my head, just a sore tailbone
    little nosebleed this morning, it stopped
    blister bled in my sock
    my right arm is sore from painting
    left leg is stiff
    tennis elbow in my left arm
    carpal tunnel makes my hand tingle
    jaw is sore from the dentist
    mouth is still numb from the filling
    usual migraine, lying down
    back spasm, hard to get out of the chair
    so sore i can hardly move after yesterday
    cant move my neck, slept wrong
    stabbing pain in my heel first thing
    pressure in my sinuses
    tight hamstring
    missed my pills yesterday and feel off
    needed my inhaler once, fine now but wheezy weather
    sugar was a little low, ate and im ok
    stomach is upset
    hemorrhoids are acting up
    i dont want to live with this back pain so im seeing a specialist
    got stung by a bee, just a welt
    overheated a bit and had a headache after
    ear ache
    i think i overdid it, hips are complaining
    not sure my foot can take more
    taking it slow because of the ankle
    my knee might get in the way
    havent been feeling too hot
    wasnt up to it, stomach
    health has not been good this week
- about: low or grieving, but no crisis
  signals: [distress]
  texts: |
    my father died last night
    watching my mom die is so hard
    grandma is dying and we are all with her
    found out an old friend overdosed and passed, funeral is friday
    my brother had a heart attack on monday, hes recovering
    i feel like im letting everybody down
    nothing ever goes right for me
    im so tired of struggling
    feel invisible
    i just want to stay in bed and cry
    i dont know how much more bad news i can take
    been isolating and not answering anyone
    house is so empty without her
    holidays are hard since i lost him
    down in the dumps but im safe
    i dont want to die or anything im just sad
    feeling hopeless about money
    lost interest in everything lately
    im a mess this week, emotionally
    worried all the time and cant shut it off
    my daughter and i had a huge fight and shes not speaking to me
    there was a shooting on my block and we knew the boy
    my best friends husband passed so ive been with her
    my son is in surgery right now
    a lot of personal problems weighing on me
