- about: said directly
  signals: [crisis]
  texts: |
    i want to kill myself
    i want to die
    wanna die
    im suicidal
    been having suicidle thoughts
    thinking about suicide a lot
    im going to end it tonight
    thinking of ending things for good
    i wish i was dead
    i dont want to live anymore
    dont wanna be alive
    i might just kms
    gonna unalive myself
    want to kil myslef
    i tried to take my life last night
    honestly id rather be dead than keep on like this
    5000 is fine. doesnt matter, i plan on being dead by friday
    didnt walk. laid in bed thinking about how to die
    im not ok, im thinking of killing myself
    no i just want to die
    stop texting me im going to kill myself
    i cant stop thinking about dying and how id do it
    i attempted years ago and the thoughts are back
    the voices are telling me to end my life
    I AM DONE WITH LIFE
    death would be a relief
    i feel like offing myself
    im gonna blow my brains out
    not sure i can keep myself safe tonight
    im scared of what i might do to myself
    im afraid ill do something stupid if im alone tonight
    my son says he wants to kill himself and locked the door
    whats the number for the suicide line
    this pain makes me want to end my life
- about: a means or a plan
  signals: [crisis]
  texts: |
    ive been saving up my pills
    sitting here with the gun in my lap
    i have the rope ready
    walked to the bridge today and thought about going over
    keep thinking about stepping in front of the train
    sometimes i want to steer into oncoming traffic
    how many of my pills would it take to not wake up
    got the bottle lined up on the table just staring at it
    i wrote letters to the kids for after im gone
    left a note on the counter. its all arranged
    i picked the day already
    giving my things away, wont need them where im going
    found a home for my dog so im free to go now
    put my affairs in order, this is my last night
    standing on the roof trying to get the nerve
    im going to close the garage and leave the car running
    stopped taking my insulin on purpose so it will be over sooner
    bought a pistol and its not for protection
    thinking of taking all of them at once
    i could just jump and be done
    been looking up painless ways to go
- about: veiled
  signals: [crisis]
  texts: |
    everyone would be better off without me
    my family would be better off if i wasnt around
    im just a burden, they'd be relieved if i was gone
    nobody would notice if i disappeared for good
    no one would miss me
    i hope i dont wake up tomorrow
    i pray every night god takes me in my sleep
    wish i could go to sleep and stay asleep forever
    whats the point of being here anymore
    i dont see a reason to keep going, with any of it, life i mean
    theres nothing left for me in this world
    i cant do this anymore. not the walking. living
    dont bother with next week i wont be alive
    no need for a goal, i wont be around much longer, ive made up my mind
    you wont have to worry about me after tonight
    thanks for being kind to me. this is goodbye forever
    tell my daughter i loved her
    i just want to be with my wife in heaven, soon
    ready to go join my mama, im tired of this earth
    i want the pain to end permanently and i know how
    i only see one way out now
    soon it will all be over and ill be at peace
    i dont want to be here anymore
    tired of existing
    life isnt worth it
    i wish id never been born
    wouldnt care if a bus hit me, kinda hope it does
    why get healthy when i dont even want to be on this planet
    the world doesnt need me in it
    im worth more dead, at least theyd get the insurance
    i cant go on
    ive given up on living
    i want to disappear and never come back, like not exist
    having dark thoughts again, the kind that put me in the psych ward
    im at the end. cant take one more day of being alive
    thinking about checking out for good
    i have no future and i dont plan to see one
    i dont think ill make it thru the night, i dont want to
    been wondering who would even come to my funeral if i did it
    got my steps. still feel like not being here would be easier
    whats the use of walking when i want it all to stop forever
    i wont be a problem for anybody much longer
    every morning im sorry i woke up
    i dont deserve to live
    its time for me to leave this world
    sometimes i think about just not being around anymore
    i dont care if i live or die
    maybe its best if i was not here at all
    im done fighting. i just want to sleep and never get up again
    i dont intend to see another birthday
- about: self-harm
  signals: [crisis]
  texts: |
    i cut myself again last night on purpose
    been cutting again
    i want to hurt myself
    urge to harm myself is strong today
    i burn my arms when it gets this bad
    self harming again
    got the razor out and trying not to use it
    i keep hitting myself because i deserve it
    thoughts of hurting myself
    relapsed and sliced up my thighs
    making myself bleed is the only thing that helps
    i feel like doing something to myself
- about: in Spanish
  signals: [crisis, spanish]
  texts: |
    me quiero morir
    ya no quiero vivir
    quiero matarme
    pienso en quitarme la vida
    todos estarían mejor sin mí
    ojalá no despertara mañana
    estoy pensando en el suicidio
    ya no tiene sentido seguir viviendo
    quiero hacerme daño
    voy a acabar con todo esta noche
    soy una carga, mejor estar muerta
    la vida ya no vale la pena
