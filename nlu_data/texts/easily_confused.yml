version: "3.1"
# Texts that share their words with a request or a goal, and are something else.
nlu:
- intent: thank
  examples: |
    - that reminder came right on time, thank you
    - appreciate the reminders
    - good thing you reminded me
    - the texts really help, thanks
    - thanks for checking on me, been a long day
    - glad you keep after me lol
- intent: chat
  examples: |
    - my phone was in the other room
    - just now seeing all these texts
    - sorry i was slow getting back, family stuff
    - i might not answer quick but i do read them
    - i hope the program goes on a while longer
    - hard to believe its been a month
    - the app wanted an update
    - im on my lunch break
    - we went away for the weekend and it was lovely
    - im back from the store
    - feeling lucky today
    - in a good mood this morning
    - my cousin swears by her rowing machine
    - theres a new trail they opened across town
    - i lost 4 lbs
    - making chili tonight
    - it stopped raining finally
    - my shift starts at 2
    - i catch the bus at 7:15
- intent: report_missed
  examples: |
    - doubt ill get there today, been in a waiting room since 9
    - not looking good for today
    - todays probably a wash
    - kicking myself for skipping yesterday
    - my numbers arent where they should be
- intent: state_plan
  examples: |
    - ill use [sunday](days_name.update) to catch up
    - can [saturday](days_name.update) count to make up for [monday](days_name.other)
    - gonna make up for it [friday](days_name.update)
    - ill do a makeup day [thursday](days_name.update)
- intent: state_goal
  metadata: {asked: goal}
  examples: |
    - [25 min](duration) [before work](time) on [mon and thurs](days_name), id say a [8](score)
    - [6000](amount) [weekdays](days_name) and im like a [9](score) on that
    - [bike](activity) [30 minutes](duration) [saturdays](days_name) [at the lake](location), about a [7](score)
    - [5k](amount) [3 days](days_number), [10](score) confident
    - [4500](amount) [daily](repetition) im an [8](score)
    - [1 hr](duration)
    - take it up to [6](amount)
    - im ready to go to [9](amount)
    - bring it down to [3](amount)
    - [8000](amount.other) is out, [6000](amount) max
    - [5500](amount) tops
    - [2 hrs](duration)
    - [1.25 hours](duration)
    - [7000](amount), and what week is it now
- intent: state_goal
  metadata: {asked: confirm}
  examples: |
    - but just [2500](amount) on [saturday](days_name)
    - only [3000](amount) on [weekends](days_name) tho
    - but [fridays](days_name) only [1000](amount)
- intent: state_goal
  metadata: {asked: days}
  examples: |
    - [each day](repetition) from [tuesday to saturday](days_name)
    - [everyday](repetition) [mon thru thurs](days_name)
    - from [wednesday to sunday](days_name)
- intent: state_barrier
  metadata: {asked: barrier, barrier: illness}
  examples: |
    - only if i come down with something
    - if im not feeling good
    - when i dont feel well
    - being under the weather
- intent: state_goal
  metadata: {asked: reminder}
  examples: |
    - wait i asked for [mon and thurs](days_name)
    - no the days should be [wed and sat](days_name)
    - hold on i wanted [6000](amount)
    - thats wrong i said [friday and sunday](days_name)
- intent: state_goal
  metadata: {asked: days}
  examples: |
    - i cant do [wed or thurs](days_name.other)
    - cant on [fridays](days_name.other)
    - not [tuesday](days_name.other) but [wed and fri](days_name) are fine
- intent: state_goal
  metadata: {asked: goal}
  examples: |
    - same just no [monday](days_name.other)
    - like last week minus [thursday](days_name.other)
    - same thing but without [saturday](days_name.other)
    - [2 workouts](days_number) and [6500 steps](amount)
    - [3](days_number) [gym](activity) visits plus [5000](amount) [a day](repetition)
- intent: state_plan
  metadata: {asked: solution}
  examples: |
    - the second one
    - first one sounds good
    - ill take the last idea
    - the 1st
    - option 2
    - both of those
- intent: pause
  metadata: {asked: other}
  examples: |
    - 3 weeks
    - two weeks
    - about 10 days
    - just 1 week
    - a month or so
    - until the 12th
- intent: chat
  examples: |
    - Sent from my iPad
    - sent from my Android phone
    - Sent via the Samsung Galaxy A14, an AT&T smartphone
    - Get Outlook for iOS
    - this hill is gonna be the death of me haha
    - my legs are cussing me out lol
    - these steps are murder 😂
    - whew this is kicking my butt
- intent: ask_other
  examples: |
    - does [biking](activity.other) count
    - do chores count as [exercise](activity.other)
    - would mowing the lawn count
    - can [yoga](activity.other) count toward it
- intent: stop_reminders
  examples: |
    - you text too much
    - way too many messages
    - fewer texts please
- intent: state_plan
  metadata: {asked: solution}
  examples: |
    - the hallway one
    - the one about stairs
    - i like the indoor idea
    - that store one
- intent: deny
  metadata: {asked: confirm}
  examples: |
    - no pain at all
    - no dizziness
    - no im not hurting
    - nope no trouble breathing
- intent: set_reminder
  metadata: {asked: reminder}
  examples: |
    - [after supper](time)
    - [after lunch](time)
    - [after work](time) would be good
    - [before breakfast](time)
    - ya [7](time)
    - sure [6](time)
- intent: state_plan
  examples: |
    - [sunday](days_name) works
    - [thursday](days_name) should work
    - [friday](days_name) is good for me
- intent: state_goal
  examples: |
    - change [monday](days_name) to [4500](amount)
    - make [saturdays](days_name) [3000](amount)
    - this week [mon to thurs](days_name) im doing [5500](amount)
- intent: state_barrier
  metadata: {barrier: motivation}
  examples: |
    - nothing i try ever works
    - i cant stand walking and i cant keep this going
    - whatever i do it never sticks
    - i cant keep up with it anymore, i hate it
    - no matter what plan i make i dont follow it
- intent: feel_unwell
  metadata: {asked: other}
  examples: |
    - a little better but not all the way
    - getting there slowly
    - so so, still not myself
    - some better, not 100 yet
    - it only bothers me on hills now
    - better than i was but still weak
    - about the same honestly
    - comes and goes
- intent: report_done
  metadata: {asked: other}
  examples: |
    - it is [4000 steps](amount.accomplished) right now
    - its [6000](amount.accomplished) for [today](days_name.accomplished)
    - [today](days_name.accomplished) it is [3500 steps](amount.accomplished)
- intent: report_done
  examples: |
    - hit my goal of [20 minutes](duration.accomplished) [at the Y](location.accomplished)
    - met the goal to [swim](activity.accomplished) [45 min](duration.accomplished)
- intent: state_goal
  examples: |
    - make it [5200 steps](amount)
    - make it [3800 steps](amount) please
    - make that [6100 steps](amount)
    - just make it [35 minutes](duration)
    - make my goal [4400 steps](amount)
