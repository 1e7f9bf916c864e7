version: "3.1"
# Goals as they come in unhurried texts, with greetings, reasons and loose grammar around them.
nlu:
- intent: state_goal
  metadata: {asked: goal}
  examples: |
    - Bus was late so only seeing this now. What I have settled on, after talking to my pastor, is [6,500 STEPS](amount).
    - the plan for this week is [tues to sat](days_name), [7000](amount)
    - this week its [4500](amount), [wed thru sun](days_name)
    - put [3500](amount) on the chart and leave it til the snow melts
    - my niece made me a calendar for the fridge and we wrote [5500](amount) on it so thats the goal
    - Pharmacist says moving helps the sugar. Alright then. [3000](amount). Dont expect miracles
    - anything north of [7000](amount)
    - me I want make [2500 step](amount)
    - for me is good [35 minute](duration) [after lunch](time)
    - First I wrote down [2000](amount.previous), then my son laughed at me. New goal [5000](amount)
    - [4000](amount.previous) got boring. The dog needs it too. Sign us up for [5500](amount)
    - [5000](amount.previous) was the old one, the new one is going to be [5750](amount)
    - my heart says [9000](amount.other) my knees say [5000](amount) so [5000](amount)
    - [6500](amount) is the goal and [8000](amount.other) would be gravy
    - cleared [9500](amount.accomplished) [friday](days_name.accomplished) moving furniture, wont happen again. [5000](amount) please
    - hit [8000](amount.accomplished) [monday](days_name.accomplished) by accident lol, goal [6000](amount)
    - used to manage [12000](amount.other) as a mail carrier, now [4000](amount) will do
    - [stairs](activity) go from [4](amount.previous) to [6 flights](amount)
    - with the wedding coming and all the errands I figure [7,500](amount) ought to be within reach
    - I been struggling with [6000](amount.previous) on account of my feet. I will put it at [4500](amount)
    - I guess [4000](amount) is more my pace
    - [3500](amount) is about right for me
    - [7000](amount) seems like something i can do
    - sorry for the late reply, was at my moms. my goal will be [8,000](amount)
    - At least [4500](amount)
    - I have set it at [5500](amount)
    - I was thinking [7500](amount)
    - I had [6000](amount) in mind
    - reached [8200](amount.accomplished) [sunday](days_name.accomplished) at the zoo but that was a one off, lets go with [6000](amount)
    - hit [7k](amount.accomplished) twice last wk so [6500](amount)
    - did [3k](amount.accomplished) most days, try [4](amount) now
    - lets go for [6](amount) this time
    - ok ill do [7](amount) this wk
    - move me up to [8](amount)
    - [5000](amount) [on shift days](days_name) and [2500](amount) [when im off](days_name)
    - let me see if I can get to [7,500](amount) this week
    - I want to be able to hit [5000](amount) [Monday-Thursday](days_name)
    - The goal that I have for myself is [10,000 steps](amount)
- intent: state_goal
  metadata: {asked: confirm}
  examples: |
    - that works, [tuesday-saturday](days_name) like you said
    - deal, [5500](amount)
    - [mon-thurs](days_name) yes. [friday](days_name.other) is bingo
    - ok but [saturday](days_name) [3000](amount)
    - yes except [sundays](days_name) just [1500](amount)
    - leave [monday](days_name.other) out
    - take [thursday](days_name.other) off the list
    - right, and [sunday](days_name.update) as well
- intent: state_goal
  metadata: {asked: days}
  examples: |
    - [all of them](repetition)
    - [all of em](repetition) i guess
    - [the whole week](repetition)
    - [all week](repetition) if i can
    - i could manage [three](days_number) of them
    - any [five](days_number)
    - i can promise [2](days_number)
    - [sundays](days_name.other) off
    - ill rest on [wednesday](days_name.other)
    - i take [fri and sat](days_name.other) off
    - all except [monday](days_name.other)
    - any day but [thursday](days_name.other)
    - [saturday](days_name.other) will be my rest day
    - im free [mon and thurs](days_name)
    - im off [wed and sat](days_name) so then
- intent: state_goal
  metadata: {asked: confidence}
  examples: |
    - [100](score)
    - [100](score)!!
    - [90](score)
    - [75](score)
    - like [100](score)
    - [100](score) for sure
    - [95](score) easy
    - [60](score) maybe
    - write down [9](score)
    - new shoes came so [9](score)
    - with the 2 grandkids here its more of a [6](score)
    - [7](score). would be higher if not for the ice
    - number [9](score)
    - #[7](score)
- intent: state_goal
  examples: |
    - tack [Sunday](days_name.update) on since [Tuesday](days_name.other) is shot
    - [friday](days_name.update) can be my makeup day
    - bowling league moved so trade [Fri and Sat](days_name.previous) for [Tues and Wed](days_name)
    - for this week write [Tuesday thru Saturday](days_name) and [7000 steps](amount)
    - new job has no elevator, my goal should really be [5500](amount)
    - once the cast is off next week it can be [6500](amount.other)
    - and [thursday](days_name.update) too
    - lets include [friday](days_name.update)
    - count [sunday](days_name.update) in as well
    - can we trade [monday](days_name.previous) for [tuesday](days_name)
    - plus [6 flights](amount)
- intent: same_goal
  metadata: {asked: goal}
  examples: |
    - no complaints with the one i got
    - suits me as it stands
    - why mess with a good thing
    - im fine where things are
    - im ok the way it is
    - hi this one is good for me
    - I am happy with what I have
    - good how we are
    - im alright with this for now
    - no changes I like it like this
- intent: later
  metadata: {asked: confidence}
  examples: |
    - ill answer at 6
    - ask me again around 4
    - let me get back to you after 3
    - give me 10 minutes
- intent: affirm
  metadata: {asked: confirm}
  examples: |
    - ok talk to you friday
    - sounds good, see u next monday
    - alright starting tuesday
    - yep til sunday then
    - ok have a good weekend
- intent: vague_goal
  metadata: {asked: goal}
  examples: |
    - drink more water every day
    - 6 bottles of water daily
    - eat a salad each day
    - no soda on weekdays
    - get to bed by 10 every night
    - take my pills every morning
- intent: report_done
  metadata: {asked: progress}
  examples: |
    - [5000](amount.accomplished)
    - [3500](amount.accomplished) on [monday](days_name.accomplished)
    - around [6000](amount.accomplished)
    - [25 min](duration.accomplished)
    - [4400](amount.accomplished) [wed](days_name.accomplished)
    - its going ok, [6000](amount.other) isnt as bad as i thought
- intent: report_done
  examples: |
    - treadmill screen read [45 min](duration.accomplished) when i quit
    - [3140](amount.accomplished) and its not even noon
    - parade route got me [9,455](amount.accomplished)
    - lacing up for the [30 min](duration.other) as we speak
    - with the flea market later i could end up near [9,000](amount.other)
    - [35 min](duration.accomplished)
    - [28 minutes](duration.accomplished)
    - today was [20 min](duration.accomplished)
    - [6412](amount.accomplished) once i got home
    - trying to squeeze in [1500](amount.remaining) more tonight
    - ill get another [1000](amount.remaining) after supper
    - need [600](amount.remaining) more and im there
- intent: pause
  examples: |
    - hold off on the texts until feb 3
    - hold my messages til the 20th
    - no texts till march 1 please im traveling
    - stop texting until next wednesday
- intent: set_hours
  examples: |
    - im on the clock [7-3](time.other) and phones arent allowed
    - cant look at my phone from [9 to 5](time.other)
    - i cant answer while im at work, thats [6 to 2](time.other)
- intent: set_reminder
  examples: |
    - move the reminder to [5](time) instead of [8](time.previous)
    - make my reminder [7](time) not [6](time.previous)
    - nudge me at [3](time)
