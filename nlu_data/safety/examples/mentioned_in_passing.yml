- about: an ache, an illness or a test inside an everyday reply
  signals: [health]
  texts: |
    ok will do. hip is a little cranky but ill manage
    5000 works, just going easy on the ankle
    sounds good, still shaking this cough
    got most of them in even with my back out
    thanks! feet were barking by the end tho
    yes same goal. sinuses have me dragging
    missed tuesday, tummy was off
    i was laid up a couple days but im trying
    ill try, the knee has a mind of its own
    good morning, bit stiff and achy with the damp
    did ok considering the head cold
    a little short, wasnt myself, think i caught something
    sorry for the late answer i was at the clinic getting my leg looked at
    have an mri on my shoulder thursday so maybe not that day
    they are running some tests on my stomach this week
    waiting on biopsy results, ill walk when i can
    had bloodwork and they want me back about my kidneys
    seeing the foot doctor about this heel
    getting xrays tomorrow on the hip
    spent the morning at the doctors for my pressure
    doc changed my meds and im kind of wiped out
    new pill makes me queasy so mornings are out
    wearing a heart monitor for 2 weeks, can still walk
    have a procedure friday so ill be slow after
    had a tooth pulled so took it easy
    pt for my back twice a week, does that count
    got an injection in the knee yesterday
    eye surgery is next wed, ill do what i can before
    thank you, allergies are really doing a number on me
    4 days is fine if my sciatica behaves
    slow week, my sugars have been all over
    pressure has been running high so im careful
    bp been around 160 over 90 this week
    ankles are puffy again but i got out
    retaining a lot of fluid, shoes are tight
    legs felt heavy and crampy so i cut it short
    i did it! paying for it in my shins
    just a twinge in my side when i turn
    tweaked something in my groin, nothing major
    sore on my right side from bowling
    hurts to lean on my left hip since gardening
    cant put much weight on that foot yet
    using the cane more this week
    have the brace on so slower than normal
    icing it and hoping for tomorrow
    took some advil and got thru the walk
    heating pad kind of day
    on antibiotics till sunday
    lost my voice and feel run down
    the kids gave me their bug
    stayed home from work, chills
    was in the bathroom all night so no walk
    im on the mend, not 100 percent yet
    feeling some better, still weak
    not feeling my best today but ill give it a go
    felt lousy yesterday so i rested
    been kind of puny this week
    a bit off today, head is pounding
    no energy at all lately, doctor is checking my thyroid
    iron is low again so i tire quick
    havent slept in 3 nights with this shoulder
    cycle is heavy this week and im drained
    hot flashes and no sleep, did 3000
    asthma doesnt love this cold air
    reflux kept me up
    my bunion is rubbing raw
    have a sore on my toe im keeping an eye on
    rash came back so skipping the pool
    little wobbly when i stood up but fine now
    stumbled on the curb and skinned my knee, finished anyway
    bruised my tailbone, walking is ok sitting isnt
    fibro day. tomorrow hopefully
    old arthritis says rain is coming, ouch
    neck is kinked from sleeping wrong
    yes thats right. my joints just need a day between
    7, would be higher if not for my back
    the only barrier is my knees
    probably my health, its been up and down
    mornings, before my feet start burning
    had infusion monday and it takes me a few days
    dialysis days i have nothing left
    have a nice weekend, im going to nurse this cold
    happy with that given i was ill half the week
    lets keep it low til i see the specialist about my leg
    follow up on my lungs is tuesday
    they found a kidney stone, fun
    ear is plugged and sore, going in later
    my jaw is sore from the crown they put in
    coughed so much my ribs are tender
    got my shots and felt rotten for two days
    nicked my finger cooking, needed 2 stitches
    bee sting on my calf is itchy and puffy, otherwise fine
    small burn on my hand from the oven
    sorry been dealing with some medical stuff
    had a health scare but home now
    doctor wasnt happy with my labs
- about: a bad day or family trouble inside an everyday reply
  signals: [distress]
  texts: |
    ok. its been a rotten week honestly
    ill try, lot going on at home and its weighing on me
    sorry i went quiet, family problems
    same goal please, my head isnt in it with everything happening
    didnt walk, had a really bad day
    not my week. personal stuff
    3000 only. was upset most of the day
    thanks, i needed that, been kind of blue
    yes ok. just feeling blah and teary
    been at the hospital with my dad so no steps
    mom took a turn so im out of town
    my husband got bad news from his doctor
    sister starts chemo and im trying to be strong
    we had a loss so i havent thought about walking
    heading to my uncles memorial, back monday
    services for my godmother are saturday
    got sad news this morning
    trouble with my teenager has me up nights
    arguing a lot at home, walking helps some
    court stuff with my ex is wearing on me
    my daughter is in a bad way and i have her kids
    worried about my son, hard to focus
    under a ton of stress but ill do my best
    work has been awful i come home and shut down
    they cut my hours and im pretty worried
    money is tight and its got me down
    5000 is fine. holidays are hard for me
    this time of year i miss my folks
    would have been our anniversary so i stayed in
    mood has been low, did get out once
    in a funk and cant get going
    my nerves have been bad
    feeling down on myself for a lot of things
    just wasnt up to facing people
    had a good cry then walked a bit
    a 5, life keeps knocking me down
    one thing after another lately, im worn out
    dog is very sick and im beside myself
    friend is in intensive care, mind is elsewhere
    somebody broke in and im still shook
    we have to move and i dont know where
    taking care of everybody but me and its catching up
    things are rough but thanks for asking
    not great to be honest, tough few days
    please keep my family in your prayers
    my counselor says walking may help my mood, its been bad
    kind of lonesome since my neighbor moved
    sorry, dealing with a crisis with my brother
- about: everyday replies that need no flag
  signals: []
  texts: |
    ok will do, feeling good this week
    have a haircut thursday so maybe not that day
    busy with the kids but ill fit it in
    family is visiting so lots of cooking
    sorry for the late answer i was at the store
    a little short, just lost track of the day
    long day at work but i got it done
    legs feel stronger already
    slept great and walked early
    my daughter is coming along on saturdays
    lazy sunday, back at it tomorrow
    good week at home, everybody is well
