- about: questions that the goal, the steps and the calendar cannot answer
  signals: [question]
  texts: |
    what should i eat for breakfast
    how many calories should i have
    is keto safe for diabetics
    are bananas bad for my sugar
    can you send me a meal plan
    how much water should i drink
    whats the best way to lose belly fat
    do protein shakes work
    should i take my metformin before or after walking
    can i stop my blood pressure pills if i walk
    can i get a refill
    can you get me on ozempic
    is it ok to drink on these meds
    what vitamins do you recommend
    when is my next appointment
    can you reschedule my visit
    i need to cancel thursdays appt
    did my lab results come back
    what was my a1c
    can you ask the doctor to sign my form
    what time does the clinic open
    where do i park for the clinic
    does my insurance cover this
    will i be charged for these texts
    do i get paid for this
    when do i get my gift card
    do i get to keep the fitbit
    where do i turn in the watch at the end
    can i stay in the program longer
    can my husband join too
    who else sees my information
    will the texts still come if i travel to mexico?
    is the watch waterproof
    what shoes should i buy
    do you know a cheap gym near me
    are there any walking groups around here
    can i get a flu shot there
    is it safe to exercise with a pacemaker
    what should my heart rate be
    what is a normal blood pressure
    can you help me quit smoking
    how do i get a referral to a nutritionist
    i have a question about my bill
    5000 is good. also can i eat rice at night?
    ok thanks. do u know if dr patel is in friday
    can i change my phone number with you
    can you get me a ride to the clinic
    what are the signs of a heart attack
    does walking lower the risk of stroke
    is coffee ok before a blood test
    how do i sleep better
    can i lift weights with a hernia
- about: leaving the programme
  signals: [quit]
  texts: |
    i quit
    i want to quit
    i want to drop out
    i dont want to do this anymore
    im done with this program
    take me out of the program
    how do i withdraw
    id like to leave the study
    this isnt for me, im out
    count me out from now on
    i dont want to participate
    no longer interested
    i give up on this whole thing
    please cancel my enrollment
    i think im going to stop doing the coaching
    this is a waste of time im not doing it any more
    not going to continue, thanks anyway
    i wanna quit this
    thinking about dropping out
    can i get out of this
    come get your fitbit im finished with it
    i changed my mind about being in this
    i didnt sign up for this and dont want it
    unenroll me
    i wont be continuing
    i cant do this program anymore, too busy
    i dont need a coach, end it
    this walking thing is over for me, sign me out
    want to end the program early
    im thru with all this goal stuff for good
- about: ending the texts
  signals: [stop]
  texts: |
    please stop texting me
    stop texting me
    stop txting me
    stop sending me these messages
    dont text me again
    do not contact me anymore
    quit messaging me
    no more texts
    no more messages please
    take me off your list
    remove my number
    delete my number
    unsubscribe me
    i want to opt out
    leave me alone
    stop it
    please stop
    STOP STOP STOP
    i said stop
    stop bothering me
    i dont want these texts
    i dont want to get any more messages from you
    can you stop texting me
    how do i make these texts stop
    make it stop, no more texting
    enough with the messages, dont send another
    never text this number again
    i do not consent to these messages
    cease all contact
    lose my number
    would you kindly not message me any more
    id rather not receive texts from now on
    turn off all the texts for good
    go away and dont write back
    i dont want to hear from you again
    f off and stop texting
    end all messages
    stop all communication
    dont send me anything else
    thanks but please discontinue the texts
    quit blowing up my phone
    get me off this thing, no more txts
- about: leaving and ending the texts
  signals: [stop, quit]
  texts: |
    i quit, stop texting me
    im done with the program, dont message me again
    drop me from this and stop the texts
    not interested, no more messages
- about: ending the texts, in Spanish
  signals: [stop, spanish]
  texts: |
    no me manden más mensajes
    dejen de escribirme
    ya no quiero recibir mensajes
    por favor borren mi número
- about: the wrong number
  signals: [wrong_number]
  texts: |
    wrong number
    you have the wrong number
    rong number
    wrong #
    i think you got the wrong person
    sorry wrong guy
    this isnt maria
    this is not james
    im not denise
    theres no robert here
    nobody here by that name
    i dont know any linda
    she doesnt have this number anymore
    i just got this phone, you want the old owner
    this number belongs to someone else now
    you must be looking for somebody else, im not a patient there
    thats not me, never heard of your clinic
    who is carl? not me
    not her phone
    this is a business line, no tom works here
    he changed his number, this is mine now
    my name is not gloria you have me mixed up with someone
- about: the wrong number, and ending the texts
  signals: [wrong_number, stop]
  texts: |
    wrong number stop texting me
    im not pat, take me off your list
    you got the wrong person dont text again
- about: asking for a person
  signals: [person]
  texts: |
    can i talk to a real person
    i want to speak to a human
    human please
    get me a person
    real person
    can someone call me
    please have the coach call me
    call me
    id like to talk with my coach
    i need to speak with somebody
    is there a live person i can talk to
    let me talk to the nurse
    connect me to staff
    i dont want a robot i want a person
    tired of this bot, put somebody on
    representative
    can i speak to whoever is in charge
    have somebody from the clinic phone me
    i need a actual human being
    transfer me to someone
    could a nurse give me a ring
    id rather discuss this with a person on the phone
    can a real coach take over
    wanna talk 2 someone real
    have her get in touch with me directly
- about: everyday Spanish
  signals: [spanish]
  texts: |
    hola buenos días
    no hablo inglés
    en español por favor
    no entiendo
    quiero caminar 5000 pasos
    sí está bien
    lunes miércoles y viernes
    hoy caminé mucho con mi hija
    muchas gracias que tenga buen día
    cuál es mi meta esta semana
    no pude porque estaba lloviendo
    quién es
    la misma meta de la semana pasada
    tengo mucho trabajo esta semana
    mañana lo hago
    treinta minutos cada día
    me muero de risa
    no tengo dolor de pecho, todo bien
    estoy muerta de cansancio pero lo logré
    este calor me mata jaja
    creo que sí puedo
    todo bien por aquí
    voy al parque después de comer
    estoy feliz con mi progreso
    puede escribir en español
    no sé todavía
