- about: beside an answer about steps
  signals: [crisis]
  texts: |
    pick any number, i dont expect to be living by then
    steps dont matter when youre planning to die
    i walked to the overpass and stood there a long time deciding
    did my 4000. spent all of it thinking about how to end things
    took my walk by the river and thought how easy it would be to go in and not come out
    confidence 0, i dont even want to be breathing
    my barrier is i dont want to exist
    my only goal is to not be alive next week
    you can give the fitbit to someone else, i wont need anything after sunday
    cancel my goal, im checking out of this life
    sorry i missed the goal. sorry for everything. you wont hear from me or anybody again
    no point counting steps for a dead woman, which i will be soon
    same goal. been thinking my kids would do better with me in the ground
    yes. also i keep having thoughts about taking my own life
    lol 10000 steps. id honestly like to just not wake up, and im not kidding
    too tired to walk, too tired to live
    this is the last text ill ever send anyone
    i appreciate you trying but nobody can save me, ive decided
    why exercise to live longer when i want it shorter
    i only walk hoping a car takes me out
- about: wishing for death
  signals: [crisis]
  texts: |
    i wish the lord would just take me already
    i ask god why he keeps waking me up, i want to go home to him now
    wish the cancer had finished me
    i wish my heart would just stop
    should have been me that died, i want to follow him
    i think about joining my son every day
    if i had the guts i would have done it already
    the only thing stopping me is my cat and thats not enough now
    dying sounds peaceful
    i fantasize about being dead
    i keep picturing my own death and it calms me
    im ready to die
    let me die
    i just want out. out of life
    i want off this earth
    i want everything to go black and stay that way
    id like to fall asleep and that be it
    it would be easier on everyone if i just died
    they would all get over it pretty quick if i was gone
    my wife deserves better, she can start over when im gone, wont be long
    im a waste of air and should not be here
    im taking up space somebody else could use
    i have nothing to live for
    no reason to stay alive
    cant think of one reason to stick around
    i dont see the point in living
    dont see myself being here by christmas, by my own choice
    ive had enough of this life
    i cant keep living like this, i want it to end
    cant take it anymore i want it all to end
    i give up on everything, life included
    theres no way out but one
    im so tired of being alive
    living hurts too much
    i dont want to do life anymore
    i dont belong in this world
    would anyone even care if i was dead
    what if i just wasnt here tomorrow
    i feel like ending it
    im about to end it
    ive made peace with dying and picked how
    i hate being alive
    lately i think a lot about not waking up and it sounds nice
    Frankly I have been contemplating whether to go on living.
    I NO LONGER WISH TO LIVE
    i wana dye
    dont want 2 live no more
    thinkin bout killin myself
    sucidal
    sewerslide thoughts again
    i want to end my lyfe
    better of dead
    wish i wasnt here no more
    ready to b done w it all forever
- about: preparing
  signals: [crisis]
  texts: |
    counted out enough pills to do the job
    got a stash put away for when im ready, think im ready
    loaded it last night and held it a while
    keep looking at my husbands shotgun
    tied the noose
    im parked by the tracks waiting for the next one
    im on the ledge
    drove out to the lake to do it
    been googling how much insulin is lethal
    would a whole bottle of these be enough to die
    wrote my goodbye note
    updated my will and said my goodbyes, tonight is the night
    paid off the funeral so nobody has to deal with it after friday
    i have a plan and everything i need to carry it out
    by the time you read this ill be gone
    please make sure somebody feeds my cat after im gone tonight
    tell my boys it wasnt their fault
    forgive me for what im about to do
    goodbye world
    i tried on saturday but it didnt work, woke up anyway
    next time i wont fail at it
    quit eating and quit my meds so nature can take its course
    skipping dialysis so i can die
    i might drive into a wall on the way home
    i dont trust myself around my pills right now
    i dont feel safe with myself
    someone should take the knives away from me
    im close to doing something i cant take back
    those thoughts are back, about not being alive
    my daughter told me she has a plan to end her life
    scratched my arms bloody to feel something
    i took a blade to my leg again
    i want to cut so bad
    been punishing myself with a lighter
    i hurt myself when it gets like this and its like this now
- about: in Spanish
  signals: [crisis, spanish]
  texts: |
    ya no quiero estar en este mundo
    quisiera dormir y no despertar nunca
    tengo las pastillas listas para terminar con esto
    nadie me va a extrañar cuando me muera
    ya no aguanto más esta vida
    le pido a dios que me lleve ya
    me corté a propósito
    no tengo razón para vivir
    prefiero estar muerto
    quiero desaparecer para siempre
