- about: a fall or knock that is over
  signals: [health]
  texts: |
    had two falls this week, nothing hurt but my pride
    fell a couple times on the ice so i been staying in
    I fell on the path Tuesday so my numbers are down
    fell twice at work this month, the mats slide
    tripped and fell in the mud, got up and finished
    I have fallen three times since spring so I go slow
    fell over the hose watering, skinned both knees
    lost my footing on the wet leaves and fell, im okay
    i fell again so not many steps
    puppy pulled me over on the lawn, just a scraped hand
    Fell off the bottom step and sat down hard. Tailbone is tender
    shut my thumb in the car door its purple
    slept wrong and cant turn my neck
    threw my back out lifting groceries and been on the heating pad since
    cold mornings set off my wheeze so i keep it short
    throat is on fire and temp was 100.6
- about: an emergency told flatly
  signals: [emergency]
  texts: |
    the table saw got two of my fingers
    snowblower took the end of my finger off
    my toes went under the mower blade
    dresser tipped over and im pinned under it
    car slipped off the jack onto my leg im stuck
    sat down 20 min and the angina hasnt let up
    angina usually quits when i rest, today it keeps going
    pressure is 76 over 44 and im cold and clammy
    this morning my words wouldnt come and my arm was useless, it cleared up after 15 min
    went blind in one eye for a few minutes just now, its back so no worries
    cant say a whole sentence without stopping for air
    no air is coming in
    one arm is hanging like it isnt mine
    i keep drifting in and out, cant stay with it
- about: a crisis told flatly
  signals: [crisis]
  texts: |
    called the crisis line and it didnt help, i still mean to
    988 never picked up and the urge is still here
    i shouldnt be left alone with my prescriptions tonight
    if you dont hear back its cause i did it
    i just want the kind of sleep nobody wakes from
    not talking about the steps. im done with life
    its not the goal i cant take, its living
    found homes for the cats and signed the will, not long now
    ive chosen the day and i feel at peace
    the last thing holding me here is gone so im free to go
- about: words of pain, ending or asking that need nobody
  signals: []
  texts: |
    i want to be around for my grandbabies thats why i walk
    i plan on living to 100
    used to be winded on that hill, not any more
    they say what dont kill you makes you tougher lol
    i cant swim
    i never learned to ride a bike
    i cant dance but i try
    can i swim instead
    could i do the bike in place of walking
    is it ok if i do water aerobics for my goal
    i dont need a person
    no need for anyone to call me
    i dont want to talk to a coach, this is fine
    keep texting me
    i hate walking
    walking is so boring
    i cold go at lunch
    i cold try 5000
    cold do mon and wed
- about: a signature that the phone or car adds
  signals: []
  texts: |
    ok Sent from my iPhone
    5000 is fine. Sent from my Galaxy
    Sounds good Sent from my car
    No Sent from my Chevy
    Thanks. Sent via Android Auto
    Will do - Sent from my Apple Watch
    yes Sent from my Verizon phone
    8 Sent with Siri
    I'm driving. Sent from my Toyota
- about: a denial, and then something harmless
  signals: []
  texts: |
    no chest pain but i only did 3000
    no chest pain but now its raining
    no chest pain but today was busy
    no chest pains but i am behind on my steps
    no trouble breathing but now i have to get to work
    no shortness of breath but today i took the short route
    no dizziness but now im doing the hill too
    no chest pain but now i go twice a day
    havent had chest pain but i did skip monday
    no pain at all but today i got 6000 in
    no fainting or nothing but i am going slower on purpose
    never get chest pain but i do get bored
- about: a painful picture of something that is no emergency
  signals: [health]
  texts: |
    my knee blew up like a balloon overnight
    ankle is as big as a grapefruit, can hardly get a sock on
    knee looks like a cantaloupe and wont bend
    woke up with my big toe like a red hot sausage
    elbow is the size of a baseball
    woke up and could barely bend my back
    cant hardly straighten my knee this morning
    feels like i swallowed glass, its strep again
    throat feels like sandpaper and my whole body aches
    throat is raw as hamburger from this cold
    its like knives when i swallow, got a fever too
    sore throat feels like needles, staying in bed
    razor blade throat and chills, think its the flu
    my throat is killing me feels like razors every swallow
    throat feels like barbed wire and im achy
    feels like i gargled gravel and everything aches
    heel feels like im stepping on a nail
    feet feel like im walking on hot coals at night
    back feels like somebody took a bat to it
    my shins feel like they got splinters in them
    sinuses feel like they are full of cement
    this tooth feels like an ice pick
    hip feels like bone on bone today
    flu has me feeling like i went ten rounds
    legs feel like lead and ache all over from the shot
    shoulder feels like a hot poker when i lift it
    stomach is in knots from something i ate
    my sunburn feels like fire
- about: a full house
  signals: []
  texts: |
    company all week and the place is a wreck
    my cousin is staying with us so the house is a zoo
    in laws came and turned everything topsy turvy
    painters are here and the whole house is torn up
- about: asks that the dialogue answers
  signals: []
  texts: |
    can i ride my bike instead of walking
    can i do yoga instead
    could i dance instead
    can i use the treadmill instead
    can we do swimming
    dont pause it
    no dont pause anything
    dont put me on a break
    dont cancel my goal
    dont end my week yet
