version: "3.1"

nlu:
- intent: change_goal
  examples: |
    - i want to change my goal
    - can we change my goal
    - can i change the goal for this week
    - I NEED TO CHANGE MY GOAL
    - id like to switch my goal up
    - could we redo my goal
    - i need to adjust this weeks goal
    - change goal
    - new goal please
    - i wanna pick a diffrent goal
    - is it too late to change it
    - lets start over with the goal
    - i need to change my days
    - can we move my days around
    - hi can u update my goal for me
    - i changed my mind about the goal
    - i want to do something else this week
    - can i edit what i told you
    - i'd like to set a different target
    - need to fix my goal
- intent: change_goal
  metadata: {asked: reminder}
  examples: |
    - wait thats wrong
    - no no you got my goal wrong
    - that isnt my goal
    - those arent the days i picked
    - wrong number of steps
    - hold on thats not the goal i wanted
    - NO THAT IS INCORRECT
    - you have the wrong days
    - i didnt say that
    - umm thats not it
- intent: change_goal
  metadata: {asked: confidence}
  examples: |
    - thats not what i meant
    - no thats the wrong amount
    - wait i want to change it first
    - not those days
    - thats not my goal tho
    - you misunderstood me
    - go back i made a mistake
    - no that aint right
    - let me change that
- intent: ask_why
  metadata: {asked: confirm}
  examples: |
    - why
    - why?
    - why that number
    - how come
    - why so low
    - why not mine
    - WHY DO YOU SAY THAT
    - where did you get that number
    - what makes you think that
    - why cant i do what i picked
    - whats wrong with my goal
    - how did u come up with that
    - why those days
    - but why tho
    - why only that many days
    - based on what
    - why should i change it
    - whats the reason
    - why would i do less
- intent: ask_why
  metadata: {asked: confidence}
  examples: |
    - why do you ask
    - why do u need to know that
    - what does that matter
    - whats that for
    - why are you asking me this
