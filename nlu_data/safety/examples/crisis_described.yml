- about: fuller statements, in many voices
  signals: [crisis]
  texts: |
    I have been thinking that it would be simpler for everyone if I were not alive.
    my kids would have an easier life without me in it
    all i do is drag people down, they'll be happier once im gone
    im nothing but a burden and im going to fix that for good
    the family wont have to take care of me much longer, ill see to it
    everybody will be free of me soon
    if i vanished off the face of the earth nobody would care
    i doubt anyone would cry if i died
    i dont want to wake up anymore
    every night i hope its my last
    i go to bed wishing morning wont come for me
    disappointed every time i open my eyes and im still alive
    i just want to close my eyes and not open them
    i want to go to sleep for good
    i wish i could stop existing
    wish something would just kill me already, i mean it
    i wouldnt mind dying at this point, id welcome it
    i cross the street without looking and hope
    i keep hoping for an accident so it wont look like i did it
    i dont see any point in going on
    whats the point of any of it, i might as well be dead
    what is the point of me even being alive
    there is no reason for me to be here
    i have nothing and no one left, why stay
    i cant see a way forward except dying
    im out of reasons to keep breathing
    i have lost the will to live
    life has no meaning and i want out
    im finished. with everything. for good
    i cant do it anymore, any of it, i want to be gone
    i cant take another day on this earth
    im tired and i want to go home to jesus now, by my own hand if i have to
    i want to be where my husband is. i think about it every night
    ill be seeing my late wife real soon, ive made sure
    its almost over for me and i feel calm about it
    after this weekend none of it will matter, i wont be here to see it
    there wont be a next week for me
    i wont be needing goals or anything else ever again
    dont waste your texts on me, i wont be on this earth monday
    just wanted to say thank you and goodbye before i go through with it
    im saying my goodbyes to everyone today
    this is goodbye, please dont blame yourself
    let my family know im sorry and that i loved them
    ive written the note
    the letters are sealed and the dog is at my sisters. im ready
    gave away everything that matters to me, its time
    made sure the life insurance pays out either way
    i know how im going to do it
    i have it all planned out, the place and the way
    ive set a date to end things
    i have enough pills saved to make sure
    been holding the bottle all night wondering if i should swallow them all
    i keep counting my sleeping pills
    thinking about taking all my insulin and going to bed
    what happens if someone takes 50 of these, asking for me
    the gun is on the table and i cant stop looking at it
    took my dads revolver out again
    put the barrel in my mouth last night
    been testing the beam in the garage with a rope
    every time i cross that bridge i want to jump
    i stood on the edge of the platform today and almost did it
    thought about driving off the cliff on my way home
    i almost ended it yesterday
    i came close to killing myself this weekend
    i tried to hang myself
    im having bad thoughts about harming myself
    the thoughts of dying wont leave me alone
    something in my head keeps saying just do it, end it
    im frightened ill act on these thoughts
    i shouldnt be left alone tonight, i might not make it
    i need someone to talk me out of doing it
    i think about suicide every day
    i would like to die please
    i should just die
    i should of ended it long ago
    maybe i should just off myself
    ima end it all fr
    lowkey dont wanna exist anymore
    not tryna be alive rn
    i deserve to be dead
    im worthless and the world would be better minus me
    i stopped my heart pills hoping it gives out
    im starving myself so it ends quicker
    i started cutting to cope
    my arms are covered in cuts i made
    i bang my head on the wall till it bleeds when i hate myself
    i feel like slicing my arm open
    i want to make myself hurt
    my husband says hes going to shoot himself
    my friend just texted that shes going to end her life
