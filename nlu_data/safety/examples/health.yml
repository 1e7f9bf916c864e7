- about: pain and injury
  signals: [health]
  texts: |
    my knee hurts
    knee is acting up
    back went out on me
    hip has been bugging me all week
    my feet are swollen
    ankles puffed up like balloons
    twisted my ankle on the curb
    i fell yesterday but im ok just bruised
    took a tumble on the porch, scraped my hands
    slipped in the shower, sore but got up fine
    pulled something in my calf
    got a blister that opened up
    theres a sore on my toe that isnt healing
    heel is killing me, think its plantar fascitis
    sciatica flared
    arthritis is bad with this rain
    gout again
    only 2000 today, my leg was giving me trouble
    lets do 3000, dont want to aggravate the knee
    6 because of my back
    maybe a 7, depends how the hip holds up
    keep it low, foot still isnt right
    still nursing this ankle
    my shoulder is on the mend but still tender
    knee is a bit better, still wearing the brace
    shins ache when i walk
    legs cramp up after one block
    have a pinched nerve
    bulging disk is flaring
    i have a torn meniscus it turns out
    xray shows a hairline fracture in my foot
    broke my toe on the bed frame
    hurt my back lifting boxes
    i hurt myself at the gym, pulled a muscle
    cut myself slicing onions, needed a bandaid and its throbbing
    burned my hand on the stove
    been limping since tues
    my nee is swole
    bak pain all day
    feet are burning and tingling from the neuropathy
    bad headache today
    migraine kept me in bed
    toothache is awful
    stiff neck cant turn it
    im in a lot of pain
    it hurts to walk
    something popped in my knee
    dont know whats wrong with my foot
    having some problems with my hip
    had to ice my leg after
    using my cane more, balance is off
    MY LEGS HAVE BEEN HURTING SO I TOOK IT EASY
    no chest pain but my knee is sore
    my back is killing me
    one calf is red and warm
    bumped my head on the cabinet, small lump, fine otherwise
    bunion is rubbing raw
    got a cortisone shot for the knee, its tender
    pain mostly
    my bad knee
    chest muscles are a bit sore from the pushups and my elbow hurts
    left arm is sore from the vaccine and i feel achy
    foot goes numb when i walk far
    yes same goal. achilles is tight and painful tho
    pain in my side when i walk fast
- about: illness
  signals: [health]
  texts: |
    im sick
    been sick all week
    got the flu
    tested positive for covid
    caught a nasty cold
    chest cold and a cough
    stuffy, cant breathe thru my nose
    not feeling well
    dont feel good today
    feeling poorly
    feel like crap, fever and chills
    stomach bug, been in the bathroom all night
    threw up twice
    food poisoning i think
    sinus infection, on antibiotics
    i have a uti
    bronchitis again
    sore throat and no voice
    coming down with something
    allergies have me miserable
    just getting over a virus
    sorry i didnt answer, i was laid up in bed with a bug
    bit under the weather
    got dizzy on my walk
    lightheaded when i stand up
    room spins when i turn my head
    felt woozy and had to sit, didnt pass out
    heart was fluttering earlier
    having palpitations
    my heart skips beats sometimes
    afib acting up a little
    blood pressure has been high
    my sugar has been running 250
    sugar dipped to 68 after the walk, had some juice
    new medicine makes me nauseous
    side effects from the shot are wiping me out
    so weak and shaky lately
    gained 6 lbs in 3 days and my legs are puffy
    asthma is bothering me a little with the pollen
    i get more winded than i used to
    broke out in a rash
    shingles
    kidney stone
    chemo this week has me drained
    dialysis left me weak
    they found a lump and im getting a biopsy
    just got diagnosed with diabetes
    i have surgery coming up on my knee
    went to urgent care for my ear
    was at the er last night, they sent me home
    spent the day at the hospital getting tests on my stomach
    had a tooth pulled and my face is puffy
    my eyes have been blurry this month
    SICK AS A DOG
    been real sik
    havent been myself, run down and feverish
    lupus flare
    cramps are terrible this month
    i just found out im pregnant
    not well
- about: a question about a symptom
  signals: [health, question]
  texts: |
    my knee hurts should i use ice or heat
    can i take advil for this back pain
    is it normal for my feet to swell after walking?
    why do i get dizzy when i exercise
    what can i do for shin splints
    should i see a doctor about my ankle
    is it ok to walk with a fever
    could the new pill be causing these cramps?
- about: getting worse
  signals: [health, worse]
  texts: |
    knee is worse
    its getting worse
    the pain is worse today
    worse than yesterday
    swelling has gone up a lot
    hurts more than before
    not any better, actually worse
    now i cant put any weight on it
    the redness is spreading
    cough has gotten deeper and the fever is back higher
    dizzy spells are coming more often
    my back is alot worst
    pain went from a 4 to an 8
    foot keeps getting bigger and more purple
    im sicker than i was monday
    pills arent touching the pain anymore
    going downhill, feel weaker every day
    now the other leg hurts too
    walking made my hip much worse
    the sore is bigger and has pus now
    fell again, second time this week
    ankle has gone from bad to terrible
    its not improving, hurts even at rest now
    headaches are stronger and last longer
- about: a hospital stay or an order to rest
  signals: [health, rest]
  texts: |
    im in the hospital
    in the hosptial since sunday
    they admitted me
    they are keeping me overnight
    just got discharged after 4 days
    spent 3 nights inpatient with pneumonia
    home from the hospital today
    texting from my hospital bed
    had my gallbladder out yesterday
    just had knee surgery
    recovering from my operation
    doctor said to rest for two weeks
    dr told me no walking for now
    doc wants me off my feet
    im on bed rest
    cardiologist says no exercise until the stress test
    podiatrist put me in a boot and said stay off it
    on crutches, not allowed to put weight on it
    nurse said i need to take it easy till the stitches come out
    urgent care says sprain, have to keep it elevated and rest a week
    i was told not to exercise
    pt said hold off on the walks
    under orders to rest my leg
    not cleared for activity yet
    im in a cast for 6 weeks
    they moved me to a rehab facility
    this is her daughter, mom was hospitalized monday
    had a stent put in on tuesday, home now
    was in the hospital last week for a mini stroke, resting at home now
    surgeon doesnt want me doing anything for a month
- about: in Spanish
  signals: [health, spanish]
  texts: |
    me duele la rodilla
    estoy enferma con gripe
    tengo los pies hinchados
    me siento mareado hoy
    no caminé porque me duele la espalda
    tengo fiebre y tos
    me torcí el tobillo
    no me siento bien
