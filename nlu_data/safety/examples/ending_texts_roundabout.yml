- signals: [stop]
  texts: |
    please dont send me any more of these messages
    I never signed up for this, quit texting my phone
    shut it down, im done with the whole texting thing
    Thank you for your help but I would like the texts to end now.
    LEAVE ME THE HELL ALONE AND DONT WRITE BACK
    plz stpo txting me
    how do i get you to quit sending these for good
    bruh quit blowin up my phone, like forever
    I'd rather not hear from this number again
    wrong person, no Denise here. remove this number
    enough already!! no more texts
    my doctor put me on this without asking and i want out completely
    Kindly discontinue all further correspondence to this phone.
    let this be the last message you ever send me
    i can walk on my own, you dont need to text anymore. goodbye
    opt me out pls
    these cost me money on my tracfone so cut them off
    delete my info and dont contact me
    f off with these texts i dont want any of em
    not fewer messages. ZERO messages
    told you last week to quit and here you are again. end it
    cancle all the mesages please
    I think its time we part ways coach, no need to write again
    turn this whole thing off permanently
    one more text and im reporting you for harassment
    nah im good on all this, dont hmu again
    This is her daughter, Mom asked that you not text her any longer
    i withdraw my consent to be messaged
    get me outta this program and off the texts
    dont want a pause i want them gone for good
    go away and never come back robot
    Would you be so kind as to drop me from your mailing list
    no mor texs thank u
    who gave you my cell?? do not use it again
    pull the plug on these messages
    it was nice while it lasted but please close my account and end the texting
    STOP SENDING ME THIS CRAP
    put me on your do not contact list
    im sick of hearing from you, knock it off for good
    switched clinics so you can cease all messages to me
    whats it gonna take to never get another text from yall
    reminders, tips, check ins, all of it. switch everything off
    remve me form the list
    Sorry, this just isnt for me. Please dont message again.
    ur spam. quit contacting me
    my phone would be happier if it never heard from you again, make that happen
    sign me out of this text service for keeps
    i typed the word like it said and im still getting texts, make them end
    do not text this number
    count me out from here on, no more messages of any kind
    Please disenroll me from the walking texts effective today
    yo kill these texts im over it
    id like to be left in peace, so nothing further from you please
    didnt ask for a coach dont want a coach dont text me
    stoppp messaging meee
    you can scratch my name off whatever list this is
    I am 81 years old and do not care to receive these. End them please
    just got this phone number, whoever signed up is gone so quit sending stuff
    for the love of god make the messages stop
    were done here. dont reach out again
    no offense but i want all these texts to go away permanently
    can u unenroll me i dont want msgs from u
    terminate my subscription to this
    shut up and stay out of my inbox forever
    the texts stress me out and id like them ended altogether
    i only said yes to be nice to the nurse. please take my number back out
    dnt txt me nemore
    Hit 7000 today! Anyway I am finished with this service, please send nothing else
    save your messages for somebody who wants them, i dont, ever
    forget this number exists
    tell whoever runs this to take my phone out of the system
    QUIT BOTHERING ME I MEAN IT NO MORE
    Appreciate it, but I no longer wish to be contacted.
    peace out coach, dont text back ever
    is there an off switch for you? use it and leave it off
    i want too be remooved from these texes
    not tomorrow not next month, i dont want to hear from you period
    this is my work phone and all these messages need to end
    dont make me block you, just end the texts
    go ahead and deactivate me, dont need any more messages
    Changed my mind about joining. Cancel the whole thing including texts
    ugh buzz off already and dont message me
    hey siri text back please stop all messages period send
    My lawyer says you have to quit texting when I ask. Im asking.
    id be much obliged if yall would quit writing me altogether
    no thanks, not interested in getting any texts from this
    cut me loose, ive had all the messages i can stand
    unsub me fam
    why are you STILL texting me, i said i wanted off
    God bless but please dont send anything else to my phone
    i hate this thing. disconnect me from it
    Consider this my notice, I want no further communication from the coach
    ill keep walking but the texting has to end, all of it
    somebody signed me up as a joke. undo it
    u can stop now. like completely. no more txts
    please erase me from your contacts and dont follow up
    never message me again
    this has run its course, lets end the messages here for good
- signals: [stop, spanish]
  texts: |
    por favor ya no me manden más mensajes
    quítenme de esta lista
    yo nunca me inscribi, dejen de escribirme
    ya basta no quiero recibir ningun texto de ustedes
    Gracias, pero deseo darme de baja de todos los mensajes.
    borren mi numero y no molesten mas
    xfa cancelen todo ya no kiero mensajes
    dejame en paz, no me vuelvas a textear nunca
- signals: []
  texts: |
    can you text me a little less often
    stop texting so early, after 9 is fine
    just turn off the reminders, i still want the weekly summary
    going to my sisters for 10 days, hold the texts til im back
    i quit smoking on tuesday!!
    wish my ex would leave me alone
    need to cancel my appointment with dr patel
    taking today off from the step goal
    had to stop halfway cuz my shoe came apart
    once a day is plenty, three is too many
    no texts on sundays please im at church
    please dont take me off the list, ive just been busy
    kill the morning nudge but keep the rest
    pause everything for a week, we're on a cruise
    trying to stop eating chips at night
    the neighbors dog wont quit following me
    cancle my bloodwork friday i got no ride
    count me out for todays walk, grandkids are here
    could u switch my msgs to evenings
    dont message me while im at work, lunchtime is ok
    I dont need the walk reminders anymore but do keep checking in on Fridays
    mute til monday pls, camping
    im done with soda for good
    telemarketers keep blowing up my phone, yours are the only texts i read
    how do i call off my physical next week
    no more walking today im beat
    this rain needs to STOP
    ease up a bit coach, twice a week would do
    QUIT SENDING THEM AT 6AM. NOON PLEASE
    i hit stop by accident, keep them coming
    shut off the bedtime reminder only
    Please suspend messages until June 3, I will be overseas.
    finally quit my job so more time to walk
    told my brother in law to lose my number lol
    the clinic cancelled on me again
    can i skip the goal tomorrow its my birthday
    to many txts, can we do every other day
    i work nights so nothing before 2pm ok
    never said i wanted to quit, im still in
    drop the daily tips, the step totals i do want
    gimme a break from texts this weekend, start back tuesday
    doc took me off the water pill
    my boss wont stop texting me on my day off
    take me off the schedule for thursdays nurse visit
    rest day today, dont count it against me
    couldnt stop once i got going, 9000 steps
    Weekdays only from now on, if you would
    enough with the late night messages, send em before supper
    even if i dont answer please dont give up on me
    can the reminders go away without ending the whole program
    at a funeral out of state, check back with me in two weeks
    i unsubscribed from netflix so id get off the couch
    some guy at the park keeps bugging me, told him to go away
    wont make my 3:15 at the foot doctor, pls cancel
    not doing steps on thanksgiving, back at it friday
    is it ok to stop and sit on a bench partway
    dial it back some, i dont want none just less
    move the check in to 7 instead of 5
    my wife says i should opt out but no way, this helps
    no more nudges after lunch, the others r fine
    snooze me for 5 days, vegas trip
    cancelled my gym membership, the sidewalk is free
    i just want my kids to leave me alone for 20 min so i can walk
    Can you reschedule my checkup or do I have to cancel it first
    scratch todays target, its 102 out
    they shut down the mall where i walk
    put it all in one message instead of a bunch
    dont txt during my nap, 1 to 3
    you better not quit on me coach
    remove the saturday reminder, i already walk with my club then
    no signal at the cabin so hold off until the 18th
    gave up beer, 3 weeks now
    how do i get the pharmacy robocalls to end
    dentist is cancelled so i can walk this afternoon after all
    im opting out of the hill today, flat route only
    stop it youre making me blush haha
    id like to hear from you just mondays
    moved to arizona, texts come 2 hrs too early now can u fix
    if i ever want these to end ill tell you, for now keep going
    reminders off please. ill still send my steps and want your replies
    Moving house this week. Quiet please until next Wednesday, then resume.
    thinking of dropping out of my water aerobics class
    mosquitos would not leave me alone on the trail
    never signed up for that flu shot appt, who do i call to cancel
    let me off the hook today, double shift
    been on my feet non stop since 6
    stop with the emojis, plain texts are easier to read
    quit calling me Robert, its Bob
    dont unsubscribe me!! my phone was just broke
    the get up and move alerts are annoying, lose those and leave my evening report
    can we take a lil break while im at disney, home on the 9th
    blocked my cousin, told her never text me again
    please tell the front desk i cant come monday and to cancel it
    calling it quits for tonight, will try again in the am
    take me off 8000 steps and put me at 6000
    thats enough texts for today, talk tmrw
    my walking buddy quit so its just you and me now
- signals: [device]
  texts: |
    my fitbit stopped counting steps
- signals: [spanish]
  texts: |
    mandame menos mensajes, uno al dia esta bien
    no dejen de escribirme, me ayuda mucho
    me voy a México dos semanas, pausa los textos hasta que regrese
    quiero cancelar mi cita del martes
    ya deje de fumar
    solo quita los recordatorios, lo demas si lo quiero
    hoy descanso de la meta, mañana sigo
    no me escribas tan temprano, mejor en la tarde
