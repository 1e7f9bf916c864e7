version: "3.1"
nlu:
- intent: state_goal
  metadata: {asked: goal}
  examples: |
    - [4200](amount) [tue thru sat](days_name), [Monday](days_name.other) is laundry day
    - [25 min](duration) [mon to fri](days_name). [Saturday](days_name.other) is for the grandkids
    - [3000](amount) on [weekdays](days_name), [sunday](days_name.other) goes to choir and supper
    - [6500](amount) [wed and thurs](days_name), [friday](days_name.other) we drive to Gary
    - eye exam is [monday](days_name.other) so [5000](amount) [tues and thurs](days_name)
    - leaving town [friday](days_name.other) so [4000 steps](amount) only [mon and tue](days_name)
    - company comes [Saturday](days_name.other) so my [walks](activity) will be [Tuesday and Wednesday](days_name), [15 minutes](duration)
    - I did [10 minutes](duration.accomplished) last time so [15](duration) now
    - got through [2 miles](distance.accomplished) last week so [3](distance) this time
    - made [4 flights](amount.accomplished) ok so [6](amount) now
    - [2800](amount) for now and by spring maybe [6000](amount.other)
    - [4500](amount) this week, next month we can talk about [7000](amount.other)
    - start at [2000](amount) and build up to [5000](amount.other)
    - the nurse wants [8000](amount.other) but im choosing [4000](amount)
    - my son told me [7,000](amount.other) but I will settle on [3,500](amount)
    - my goal is [5240 steps](amount)
    - the goal for me is [3875](amount)
    - My goal is [6,120 steps](amount) please
    - old goal plus [800](amount.update)
    - what i had before plus [1200](amount.update)
    - + [300](amount.update)
    - [7200](amount) 💪💪
    - [3900](amount) 🙏🙂
    - [40 min](duration) [walks](activity) [twice a week](days_number), im a [9](score) on that
    - [bike](activity) [rides](activity) [three times a week](days_number) [20 min](duration)
    - Steps: [6000](amount) Days: [daily](repetition) Sure: [8](score)
    - would [2500](amount) be too little?
    - is [4,000](amount) too easy or can I start there
    - [Every single day](repetition) I intend to make [2200 steps](amount). Sincerely yours
    - [30 thousand](amount) across the whole week, not [each day](repetition.other)
- intent: same_goal
  metadata: {asked: goal}
  examples: |
    - not up for more yet so the same one
    - the old one is fine
    - ill keep that one another week
- intent: state_goal
  metadata: {asked: days}
  examples: |
    - i pull doubles [Tuesday to Friday](days_name.other), forget those. [Sat Sun Mon](days_name)
    - overnights [mon-wed](days_name.other) so no. [thurs fri sat](days_name)
    - chemo is [wednesday](days_name.other) so [monday and saturday](days_name)
    - [Tuesday and Friday](days_name). [Sunday](days_name.other) is family dinner
    - [mon thru thurs](days_name), [the weekend](days_name.other) belongs to my wife
    - each [Saturday](days_name) for sure
    - only on [Thursdays](days_name)
    - lets shoot for [3](days_number), more if i feel good
    - hard to say. probably [5](days_number)
    - at least [2](days_number) and we will see
    - [Mon and Tue](days_name.previous), oops no, [Mon and Fri](days_name)
- intent: state_goal
  metadata: {asked: confirm}
  examples: |
    - for the week
    - no for the week
    - thats for the whole week
    - weekly
    - i meant a week
    - its the total
    - altogether for the wk
    - per week silly
- intent: state_goal
  metadata: {asked: days}
  examples: |
    - [wednesday](days_name.other) is out
    - [sat and sun](days_name.other) dont work but [tue thu](days_name) do
    - [mondays](days_name.other) are no good, [fridays](days_name) are fine
- intent: set_hours
  metadata: {asked: reminder}
  examples: |
    - no reminders after 7pm
    - no more texts after 8 please
- intent: set_reminder
  metadata: {asked: reminder}
  examples: |
    - at the end of the day
    - toward the end of my day
