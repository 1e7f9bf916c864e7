# Speaks well of themselves or their progress.
- level: 1
  texts: |
    im proud of myself
    so proud i stuck with it
    i feel great about this week
    i know i can do it
    i got this
    im very confident
    10, nothing is going to stop me
    a 9, i feel good about it
    im sure ill make it
    no problem, thats doable for me
    nothing in my way, im determined
    i believe in myself
    feeling motivated
    im excited to keep going
    cant wait for next weeks goal
    ready for a new week, bring it on
    woohoo go me
    yay!! cant believe i did that
    i surprised myself
    never thought i could walk this much
    feels good to reach it
    im happy with how im doing
    i really enjoy my walks now
    this program is helping me a lot
    these texts keep me going
    you have really motivated me
    having a goal makes me get up and move
    i feel like a new person
    im stronger than i thought
    today is going to be a good one
    feeling strong today
    patting myself on the back
    I AM DOING GREAT
    im glad i signed up
    i love seeing the numbers go up
    easy, i can do that
    I can definitely do that.
    I'm sure I can manage it this week.
    Oh I'll make it, don't you worry.
    9. I did it last week so I can do it again.
    A 10! I'm ready and I'm motivated.
    I'd say 8, I've been doing well and I have a routine now.
    10, because I walk to work anyway and I really want this.
    6000 on weekdays. I feel sure I can pull that off.
    Four days. That's well within my reach.
    Yes that's the goal and I am going to crush it.
    No barriers, I'm focused and I'm going to get it done.
    Nothing's going to get between me and that number!
    I believe I will reach it.
    I have faith I'll get there.
    With God's help I will do this.
    Piece of cake 💪
    Challenge accepted!
    You bet I can.
    I feel really good about this goal.
    I'm feeling positive about this week, lots of energy.
    Thank you! I'm pretty proud of that.
    Thanks, I amazed myself honestly.
    Wow, I had no idea I did that many! That makes me happy.
    Yay me!!! 🎉
    Woo hoo! Two weeks in a row!
    I know, right? I'm on a roll.
    Thank you [Name], it feels wonderful to accomplish something.
    That's my best yet! So excited.
    Look at me go lol
    Thanks! It wasn't easy but I'm glad I pushed.
    I'm very pleased with my progress.
    I'M SO HAPPY I MADE IT, THANK YOU FOR PUSHING ME
    I never used to walk anywhere and now I look forward to it.
    This has really changed my habits. Thank you for sticking with me.
    I've learned a lot about myself these eight weeks and I'm much more active.
    Your messages help me stay accountable, I'm moving way more.
    I've enjoyed this so much, it got me off the couch.
    Seeing the count makes me want to keep going.
    The tracker has been a real motivator for me.
    I'm loving this. I feel so much better.
    My daughter says she's proud of me and so am I.
    I won't let myself down.
    I'm not a quitter!
    I don't doubt it for a second, I'll hit it.
    Can't stop me now
    Not hard at all, I enjoyed it.
    It's not a problem for me anymore, I can do that much easily.
    Honestly I can't wait to get out there again.
    I didn't think I had it in me but I do!
    I feel like I'm finally getting somewhere.
    Yes it's realistic, I've done it before and I can again.
    Doing great, thanks for asking! Feeling good about my numbers.
    I'd say a 9. I have a lighter schedule this week and the weather is supposed to be nice, so I know I can get it done.
    Thank you so much. I never thought of myself as someone who exercises and now I get antsy if I don't get my walk.
    This has been good for me. I pay attention to how much I move now, and my whole family has started walking too.
    I don't see anything getting in my way. I've made up my mind and when I make up my mind I do it.
    Thanks [Name]! I was so excited when the watch buzzed and the fireworks went off, I showed everybody at work.
    I feel good about it. I've been hitting that number already so I just have to keep doing what I'm doing.
    I really appreciate your support, it has kept me motivated and I'm going to continue on my own.
    Nothing can hold me back this week.
    There's no reason I can't do it.
    No excuses from me, I'll get it done.
    I might get tired, but I'm sure I'll still make it.
    It won't be hard, I'm used to it now.
    I can't see myself failing at this one.
    I'm not worried, I always find a way.
    I can't get over how much better I feel.
    Good morning nothing is going to stop me this week
    No doubt in my mind ill make it
    Thanks coach I know I can do it
    Rain or shine ill be out there
    Hello I dont see anything getting in my way
    piece of cake
    Hi dear when I make up my mind to do something it gets done
    Consider it done
    Thank you I am very sure, I am strong woman
    No barriers im ready
    Good evening you can count on me I will hit that number
    Oh I can beat that easy
    Hey coach im determined this time
    Aint nothing holding me back
    Thanks for asking no obstacles at all I can handle it
    I did it before and I can do it again
    Good morning with Gods help I know I will reach it
    watch me
    Hi feeling very confident about this week
    A little cold weather never stopped me
    Hello for me is no problem I can do this for sure
    I quit smoking after 30 years I can surely do this
    Dont you worry about me coach ill get there
    No excuses. I will make it happen
    Thank you I believe in myself now
    Im positive I can keep this up
    Good afternoon not even the holidays will slow me down
    thats well within my reach
    Appreciate you. Im all in and I wont quit
