version: "3.1"
nlu:
- intent: affirm
  metadata: {asked: confirm}
  examples: |
    - yes
    - Yes.
    - yeah
    - yep
    - yup
    - ya
    - y
    - ok
    - okay
    - k
    - kk
    - sure
    - correct
    - thats right
    - thats it
    - exactly
    - sounds good
    - sounds like a plan
    - works for me
    - deal
    - lets do it
    - alright
    - fine
    - perfect
    - you got it
    - yes maam
    - yes sir
    - YES THAT IS CORRECT
    - si
    - yes is ok
    - yess
    - yea thats fine
    - ok ill try that
    - ill give it a shot
    - i guess so
    - sure why not
    - absolutely
    - agreed
    - yes thank you
    - ok sounds good thanks
    - Good morning, yes that all looks right to me
    - sorry was driving. yes
    - i can do that
    - go ahead
    - uh huh
    - bet
    - okie dokie
    - yse
    - thats doable
    - ok you talked me into it
    - fine by me lets go with your number
    - 10-4
    - 👍 yes
- intent: affirm
  metadata: {asked: reminder}
  examples: |
    - yes please
    - sure that would help
    - that would be great
    - ok yes
    - please do
    - yeah i need it
    - if you dont mind
    - couldnt hurt
- intent: affirm
  metadata: {asked: other}
  examples: |
    - yes this is her
    - yes its me
    - speaking
    - i am
    - i do
    - of course
    - yes i agree
    - im in
    - i did yes
- intent: affirm
  metadata: {asked: solution}
  examples: |
    - good idea
    - that could work
    - ok i can try
    - yeah that might help
- intent: affirm
  examples: |
    - will do
    - got it
    - understood
    - ok coach
- intent: deny
  metadata: {asked: confirm}
  examples: |
    - no
    - No.
    - nope
    - nah
    - n
    - not really
    - no thats not right
    - wrong
    - thats not what i said
    - incorrect
    - i dont think so
    - no thanks
    - no thank you
    - id rather not
    - not that
    - no way
    - NO MAAM
    - naw
    - noo
    - that wont work
    - that dont work for me
    - you got it wrong
    - not quite
    - i dont want that
    - absolutely not
    - no sorry
    - I no want
    - I appreciate it but no
    - uh uh
    - thats not my goal
    - i never said that
    - negative
    - hmm no
- intent: deny
  metadata: {asked: reminder}
  examples: |
    - no im good
    - nah im ok
    - no need
    - not necessary
    - thats ok no
    - ill pass
- intent: deny
  metadata: {asked: solution}
  examples: |
    - none of those
    - that wouldnt help
    - tried that already didnt work
    - not for me
    - i dont like those ideas
    - neither
- intent: deny
  metadata: {asked: other}
  examples: |
    - no i dont
    - no i have not
    - never
    - no to all
    - no i am not
    - not at this time
    - no none of that applies to me
- intent: dont_know
  metadata: {asked: goal}
  examples: |
    - i dont know
    - idk
    - not sure
    - no idea
    - you pick
    - you tell me
    - what do you suggest
    - what should i do
    - whatever you think
    - up to you
    - dunno
    - I DONT KNOW WHAT TO PUT
    - i never did this before so i have no clue
    - can you give me a goal
    - help me choose
    - Hello, I am really not sure what would be good for someone like me. What do you recommend
    - I no know
    - your the coach lol
    - surprise me
    - give me some options
    - i cant decide
- intent: dont_know
  metadata: {asked: amount}
  examples: |
    - no clue how many
    - whats a good number
    - how many should i do
    - i dont know how many [steps](activity) is normal
    - whatever is realistic
    - what do most people start with
    - beats me
    - you decide the number
    - never counted before
    - is there a recommended amount for me
- intent: dont_know
  metadata: {asked: days}
  examples: |
    - dont matter
    - any
    - whichever
    - not sure which days
    - you choose the days
    - hard to say
- intent: dont_know
  metadata: {asked: time}
  examples: |
    - whenever
    - no set time
    - it varies
    - i couldnt tell you
- intent: dont_know
  metadata: {asked: confidence}
  examples: |
    - i really dont know
    - cant say
    - who knows
    - we'll see
    - maybe
    - 🤷
- intent: dont_know
  metadata: {asked: solution}
  examples: |
    - i dont know what to do about it
    - any ideas?
    - im out of ideas
    - got any tips
    - cant think of a way
    - what would you do
- intent: dont_know
  metadata: {asked: barrier}
  examples: |
    - not sure what could come up
    - dont know yet
- intent: dont_know
  metadata: {asked: progress}
  examples: |
    - not sure i havent looked
    - i havent been keeping track
- intent: later
  metadata: {asked: goal}
  examples: |
    - ill tell you later
    - let me think about it
    - ill get back to you
    - later
    - not now
    - give me a minute
    - can i let you know tomorrow
    - ask me tonight
    - im at work ill text after
    - driving
    - in a meeting
    - busy right now
    - hold on
    - one sec
    - brb
    - let me sleep on it
    - I WILL ANSWER WHEN I GET HOME
    - Good morning, I am at the doctor with my mother, I will send my goal this afternoon
    - later I tell you
    - need some time to think
    - text me back in an hour
    - cant talk rn
    - ill have a number for you by [6](time.other)
    - havent decided ill let u know
    - gimme til tuesday
    - check back with me in a bit
    - at church ttyl
    - phone about to die will reply later
    - let me talk to my wife first
    - l8r
    - can we do this after dinner
- intent: later
  metadata: {asked: days}
  examples: |
    - let me check my schedule
    - i get my hours tomorrow ill tell you then
    - have to look at my calendar first
    - will let you know which days
    - wait til i hear from my sitter
- intent: later
  metadata: {asked: progress}
  examples: |
    - ill check when i get home
    - let me look and get back to you
    - ill send it tonight
    - cooking right now tell you after
- intent: later
  metadata: {asked: confirm}
  examples: |
    - let me think on that
    - maybe ask me again tomorrow
    - ill decide later today
    - i need a day to consider it
- intent: later
  metadata: {asked: amount}
  examples: |
    - let me see what i get today then ill say
    - hang on let me look at the watch
- intent: later
  examples: |
    - sorry cant text now
    - got your message will respond soon
    - I'm driving with Do Not Disturb on. I'll see your message when I get where I'm going.
    - Can't talk right now, call you back
    - with a customer
- intent: confused
  examples: |
    - what
    - huh
    - ?
    - ???
    - what do you mean
    - i dont understand
    - i dont get it
    - come again
    - say that again
    - can you repeat that
    - im confused
    - im lost
    - that makes no sense
    - what are you asking
    - wdym
    - WHAT DOES THAT MEAN
    - no entiendo
    - I no understand the question
    - can you say it simpler
    - sorry my english not good, explain please
    - your message got cut off
    - i only got half of that
    - was that meant for me
    - what was the question
    - not following
    - eh?
    - Im sorry I read it three times and I still do not know what you want me to answer
    - what are you talking about
- intent: confused
  metadata: {asked: confidence}
  examples: |
    - confident about what
    - what scale
    - is 10 good or bad
    - 1 to 10 what
    - what number do you want
    - what is mean confident
- intent: confused
  metadata: {asked: barrier}
  examples: |
    - whats a barrier
    - get in the way of what
    - what do you mean by challenges
    - like what
- intent: confused
  metadata: {asked: goal}
  examples: |
    - goal for what
    - what kind of goal
    - do you mean this week or next
- intent: confused
  metadata: {asked: amount}
  examples: |
    - how many what
    - per day or for the week?
- intent: confused
  metadata: {asked: days}
  examples: |
    - days for what
    - you mean how many or which ones
- intent: confused
  metadata: {asked: confirm}
  examples: |
    - is what right
    - where did that number come from
    - yes or no to what
- intent: confused
  metadata: {asked: time}
  examples: |
    - time for what
