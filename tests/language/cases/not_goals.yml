- asked: goal
  last_week: {steps: 4000, day_count: 3}
  texts:
    - did 4k yesterday, lets try 5 this wk
    - i got 3,812 on sunday so 5000 should be ok
    - been getting around 4200 so ill say 5000
    - 5000. I already have 1500 today
    - hit 9000 saturday at the fair but thats not normal, go with 5000
  goal: {steps: 5000, days: null, day_count: 3}
- asked: goal
  texts:
    - i walked 6200 yesterday
    - got 7000 steps on saturday
    - im at 2300 so far
    - i usually do about 3000
    - last week i managed 5000 twice
    - my watch says 4,116
    - i cant do 8000
    - 10000 is way too many
    - my sister does 10000
    - my husband walks 5 miles every day
    - i used to run 3 miles a day
    - i work tuesday
    - i want to lose 10 pounds
    - get down to 180
    - eat 1500 calories a day
    - drink 8 glasses of water daily
    - im 64 years old
    - text me at 5:30
    - call 312-555-0188
    - Sent from my Galaxy S21
    - "2/2 and thats why i was late"
    - 👍👍
    - asdf jkl 77 qwe
    - "/state_goal{\"steps\": 9000}"
    - /5000 steps
    - how many miles is 7000 steps?
    - Happy Monday! have a good day
    - i sat in the sun all weekend
    - ""
  goal: unchanged
- asked: confirm
  before: {steps: 5000, days: [mon, wed, fri]}
  texts:
    - no way can i do 7000
    - i dont want 6000
    - 7000 sounds like too much
    - i work saturday
    - ok see you monday
    - yep tomorrow it begins
    - thanks have a great weekend
  goal: unchanged
- before: {steps: 5000, days: [mon, wed, fri]}
  texts:
    - 6,240 today!
    - just finished a 30 minute walk
    - only 800 more to go
    - i have a doctors appointment thursday at 2
    - i charge the thing every day
    - it rained all day tuesday
    - taking the dog to the park
    - ill walk after dinner tonight
    - my son is visiting for 3 days
    - i was sick monday and tuesday
    - is my goal 6000?
    - it says 2000 but i know i did more
    - if i hit 10000 do i get a prize
    - gonna try to get 2000 more before bed
    - 7342 by the time i parked
  goal: unchanged
- asked: progress
  before: {steps: 5000, day_count: 3}
  today: 2027-01-06
  texts: [did 6100 yesterday, yesterday i got to 6100 steps, 6100 on tuesday]
  goal: unchanged
  done: [{unit: steps, amount: 6100, day: 2027-01-05}]
- asked: progress
  before: {steps: 5000, day_count: 3}
  today: 2027-01-06
  texts: [mon 5200 tues 4800, 5200 monday and 4800 yesterday]
  goal: unchanged
  done: [{amount: 5200, day: 2027-01-04}, {amount: 4800, day: 2027-01-05}]
- asked: progress
  before: {steps: 5000, day_count: 3}
  texts: ["4000", about 4k]
  goal: unchanged
  done: [{amount: 4000}]
- asked: amount
  texts: [i normally get 3000 or so, most days im around 3000]
  goal: unchanged
  done: [{amount: 3000, is_usual: true}]
