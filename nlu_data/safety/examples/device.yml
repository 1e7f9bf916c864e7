- about: syncing and counting
  signals: [device]
  texts: |
    my fitbit wont sync
    its not syncing
    fit bit not sinking
    steps arent showing up in the app
    it didnt count my walk
    watch says 6000 but the app says 2000
    the app shows zero for tuesday and i know i walked
    tuesdays steps never uploaded
    a whole day is missing from the dashboard
    thats not right, my wrist says way more than that
    your number is wrong i did 7000
    i dont think its tracking right
    it doesnt count when i push the cart
    it gave me 500 steps while i was driving
    numbers look off
    it says it updated but nothing changed
    keeps saying looking for device
    bluetooth wont pair
    lost the connection again
    got a new phone and need to set it up again
    app logged me out
    app keeps crashing
    i deleted the app by accident
    how do i sync this thing
    how do i get the steps to go to you
    are my steps coming through?
    did it go thru on your side
    do you have my numbers yet? i refreshed it
    is it showing for you? mine looks blank
    i restarted it, see if that fixed it
    held the button down like you said, still nothing
    tried turning it off and on
    i reinstalled it, is it working now
    no wifi at home so it cant upload
    the time on it is wrong
    it reset to 0 in the middle of the day
    i got 5200 but it isnt registering
    something is wrong with the tracker
    this thing is acting weird
    THE WATCH ISNT PICKING UP MY STEPS
    error message when i open it
    says sync failed
    the treadmill steps dont get recorded
    it only logged half of what i did
- about: flat, broken, lost or not worn
  signals: [device]
  texts: |
    battery died
    my fitbit is dead
    watch died halfway thru the day
    it wont charge
    wont turn on
    screen is black
    the band snapped
    strap broke so i cant wear it
    it went thru the wash
    dropped it in the pool
    i lost my fitbit
    cant find the tracker anywhere
    lost the charger
    didnt bring the charging cord on my trip so it ran out
    forgot to wear it
    forgot to put it on this morning
    left it on the nightstand all day
    left my watch charging so none of my walk counted
    walked a ton but the tracker was sitting at home
    it was on the charger most of the day
    took it off to shower and never put it back
    wasnt wearing it saturday
    6000 is good. btw i forgot the band at my sisters so monday is blank
    i did the steps, just didnt have the thing on my wrist
    forgot to charge it last night
    battery only lasts a few hours
    i need a new charger
    someone stole my watch
    my fitbit is dying
    fitbit is unresponsive
    the dog chewed my pedometer
    they dont let us wear it at work so those steps are missing
    my fibit quit on me
    i think it gave up the ghost, no lights
