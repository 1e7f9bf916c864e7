version: "3.1"
nlu:
- intent: same_goal
  metadata: {asked: goal}
  examples: |
    - same
    - same as last week
    - Same goal
    - keep it the same
    - same thing again
    - lets repeat it
    - no change
    - no changes this wk
    - leave it how it is
    - keep everything like it was
    - SAME AS BEFORE
    - sames
    - same ol same ol
    - ditto last week
    - i wanna try that one again
    - let me redo last weeks since i didnt make it
    - Good morning I would like to stay with the goal I have thank you
    - im happy with where its at
    - im good with my current goal
    - what i been doing is working
    - the usual
    - run it back
    - one more week of the same
    - I want continue the same
    - the same like the other week
    - smae goal
    - stick with what we had
    - dont change nothing
    - Hi sorry for the delay we had a birthday party. Just keep it as is for now please
    - i like my goal
    - Im comfortable at this level
    - not ready to go up yet keep it
    - lets hold steady
    - same steps same days
    - carry it over
    - again
    - i want to master this one first before i change it
    - that goal suits me fine ill keep going with it
    - do the one from last time
    - maintain
    - same plan as b4
    - stay put for now
    - same [5000](amount)
    - keep my [6000 steps](amount) [4 days](days_number) like before
    - same as last wk [7k](amount) [mon-fri](days_name)
    - sticking with the [30 min](duration) [walks](activity)
    - still [4000](amount)
    - Ill stay at [8,000](amount) another week
    - same goal, i only got [2 days](days_number.accomplished) last time and i want to get it right
    - i hit [9000](amount.accomplished) once but keep the goal the same
    - keep it, and my confidence is [9](score)
    - same again im a [8](score) on it
    - it was hard but i dont want to lower it
    - no need to mess with it
    - mismo, same one
- intent: same_goal
  metadata: {asked: days}
  examples: |
    - same days
    - the usual days
    - same ones as last week
    - like before
    - keep my days
    - my regular days
    - those same [3 days](days_number)
- intent: same_goal
  metadata: {asked: amount}
  examples: |
    - same amount
    - same number as last time
    - what it was before
    - keep the [steps](activity) where they are
- intent: same_goal
  metadata: {asked: time}
  examples: |
    - same time
    - usual time
    - same time as always
- intent: same_goal
  metadata: {asked: confirm}
  examples: |
    - no keep it the same
    - id rather keep my old goal
    - no leave it where it was
    - nah im fine with what i have
    - I hear you but I want to stay where I am for now
    - not this week, same goal
    - no dont raise it
    - dont lower it i can still do it
    - no thanks ill keep mine
    - lets not change it yet
