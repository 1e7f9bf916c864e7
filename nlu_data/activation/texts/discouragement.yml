# Speaks badly of themselves or the programme, or gives up.
- level: -1
  texts: |
    i give up
    whats the point
    why bother
    i cant do this
    im just lazy
    im no good at this
    i always fail at these things
    im so disappointed in myself
    i feel like a failure
    im embarrassed by my numbers
    i let you down
    ill never get there
    im too old for this
    im too out of shape
    this isnt working
    all this walking and no weight lost
    i dont see any difference
    im not happy with my progress
    it should be better than this by now
    thats not good enough
    pathetic i know
    this is a waste of time
    im sick of these texts and goals
    i hate walking
    i dont care anymore
    whatever
    doesnt matter, pick anything
    i really dont know
    no clue, i cant think
    i doubt i can
    not confident at all
    like a 2, i never stick to anything
    thats way too much for me
    im not someone who exercises
    i dont have it in me
    getting discouraged
    im frustrated
    worried i wont be able to keep it up
    i want to quit
    damn this is hopeless
    this sucks
    I'm disappointed, I thought I'd be further along.
    I'm really upset with myself.
    I feel bad that I keep missing it.
    I'm ashamed to even look at the app.
    Thanks, but I don't feel like I did well.
    That's nice of you to say but it's still a low number.
    I should be doing a lot more than this.
    Everyone else can do it, I don't know what's wrong with me.
    I have no willpower.
    I always start things and never finish.
    I knew I would mess it up.
    I'm hopeless at this.
    I feel like I'm going backwards.
    The scale hasn't budged, so what is it all for?
    I don't think this is doing anything for me.
    I'm starting to lose interest.
    My heart's not in it anymore.
    I'm thinking about dropping out.
    Maybe this program isn't for me.
    I don't want to do this anymore.
    These messages just make me feel guilty.
    This is getting annoying.
    I don't want to set a goal, I won't meet it anyway.
    Why set another one when I failed the last?
    I don't know. I don't really care.
    I dunno, I can't think of a goal.
    I guess. Not that it matters.
    Maybe a 3. I don't see it happening.
    4, I'm not feeling very hopeful.
    Not very confident, I haven't made it once.
    I don't think I can do that many.
    That's impossible for me.
    I'm afraid I'll just fail again.
    I doubt it, the way things are going.
    I hate how out of shape I am.
    I feel fat and miserable.
    It's depressing seeing those numbers.
    So frustrating 😡
    I'M DISGUSTED WITH MYSELF
    Sorry to be such a bad participant.
    I appreciate the encouragement but I don't feel like I've earned it. Two days out of seven is nothing to celebrate.
    I've been at this for six weeks and my clothes fit exactly the same. I'm starting to wonder why I'm doing it.
    I look at what my sister does, 15,000 a day, and I can't even get to 4. It makes me feel like giving up.
    You can put down 5000 again but I'll be honest, I doubt I'll get there. I haven't yet.
    I used to be able to walk for miles and now I'm winded at the mailbox. It's sad what I've let happen.
    I feel like I'm wasting your time. You send all these nice messages and I keep letting you down.
    I'd say a 4. I want to, but I know myself, and I usually don't follow through.
    It's better than last week I suppose, but it's still far from what I ought to be doing.
    I saw the doctor and my A1c went up even with all the walking. I'm really discouraged.
    Ok. I don't really see the point of picking a number when I never reach it, but fine, 3000.
    I'm not proud of those numbers at all.
    I guess I'm just not cut out for this.
    I wish I had done better in this program. I feel like I wasted the chance.
    That's a lot lower than I wanted. Kind of a letdown.
    I hate that I can't stay on track.
    It's progress I guess, but not enough.
    I made it, barely, and I hated every minute.
    I don't know anymore.
    I'm not sure I can do this.
    All this walking and the scale hasnt moved
    Good morning I thought I would be further along by now
    my numbers are kind of pitiful
    Thanks but I dont feel any different than when I started
    Gained 3 pounds. Dont see the point
    Hi coach a little disappointed in myself looking at these steps
    Not sure this program is for me
    Hello I walk and walk but the sugar is same high. It make me little sad
    I used to do twice this without thinking about it
    Thank you for trying with me I just dont think its helping
    seems like im going backwards
    Good afternoon no offense but the texts dont really motivate me
    Only 3200? I felt like I did so much more. Oh well
    Hi my pressure was still up at the doctor so thats discouraging
    The goal keeps going up and I never catch it
    Thats kind of you to say but 2500 is nothing to be proud of
    never been any good at sticking with things
    Good evening I am not happy with my weight it only goes up
    Clothes fit the same as before sigh
    Thanks coach. I guess im just too old to change much
    I dont even like looking at the tracker anymore
    Hello I was hoping to get more out of this to be honest
    Everybody else seems to do 10000 and here I am
    Morning. Two months and it hasnt got any easier
    its starting to feel like a chore
    Hi dear I feel a bit embarrassed for you to see my count
    No matter what I do it stays around 4000
    I appreciate you but im thinking this may be a waste of your time
    not much of an improvement is it
    Good morning weighed in today and it was not what I hoped
    kinda tired of counting steps for nothing
    Thank you but my result is poor. I expect better from myself
    This belly aint going nowhere
    Hey coach im losing interest to tell the truth
    That average is worse than I thought
    Hi the messages all sound the same and I dont get much from them sorry
    one good day and five bad ones story of my life
    Blessings. Feeling a little down about how slow I am now
    Wish I had something to show for it
    Thanks for the summary. Not very impressive im afraid
