- asked: goal
  texts:
    - 6k steps tue thu sat after dinner, confidence 9
    - Tues Thurs and Sat I will walk 6000 steps after dinner and im a 9 out of 10
  goal: {steps: 6000, days: [tue, thu, sat], time: after dinner, confidence: 9}
- asked: goal
  texts: [walk 20 min at the mall 3x a week, three days a week at the mall for 20 minutes]
  goal: {minutes: 20, day_count: 3, location: at the mall, per: day}
- asked: goal
  texts: [10 minutes twice a day, 2 times a day for ten min]
  goal: {minutes: 10, repetition: 2, day_count: null}
- asked: goal
  texts: [swim 40 min on saturdays, saturday ill go swimming for 40 minutes]
  goal: {activity: swim, minutes: 40, days: [sat]}
- asked: goal
  texts: [45 min at the gym 2 days]
  goal: {activity: gym, minutes: 45, day_count: 2}
- asked: goal
  texts: [7000 steps and 8 flights of stairs]
  goal: {steps: 7000, flights: 8}
- asked: goal
  texts:
    - 6000 on weekdays and 3000 on weekends
    - mon-fri 6000 sat and sun 3000
    - 6k monday thru friday, 3k the other days
    - weekdays 6000 steps, weekends just 3000
  goal: {parts: [{steps: 6000, days: [mon, tue, wed, thu, fri]}, {steps: 3000, days: [sat, sun]}]}
- asked: goal
  texts:
    - 7000 on work days and 3500 on my days off
    - 7000 when i work 3500 when im off
    - workdays 7k, off days 3500
    - 7000 at work and 3500 days im off
  goal: {parts: [{steps: 7000, day_kind: work days}, {steps: 3500, day_kind: days off}]}
- asked: goal
  texts:
    - 5000 steps daily and bike 20 min on sunday
    - walk 5k every day plus ride my bike sunday for 20 minutes
  goal: {parts: [{steps: 5000, day_count: 7}, {activity: bike, minutes: 20, days: [sun]}]}
- asked: goal
  texts: [5000 steps every day and zumba twice a week]
  goal: {parts: [{steps: 5000, day_count: 7}, {activity: zumba, day_count: 2}]}
- asked: confirm
  before: {steps: 5000, day_count: 7}
  texts: [but only 2000 on sunday, yes but sunday 2000]
  goal: {parts: [{steps: 5000, day_count: 6}, {steps: 2000, days: [sun]}]}
- before: {steps: 5000, day_count: 3}
  texts: [also 5 flights of stairs, and add 5 flights]
  goal: {steps: 5000, flights: 5}
- asked: days
  before: {steps: 5000}
  texts: [make it 5500 and mon thru thurs]
  goal: {steps: 5500, days: [mon, tue, wed, thu]}
- asked: goal
  texts: ["6000. what week are we on?", 6000 steps what week is this anyway]
  goal: {steps: 6000}
  intents: [state_goal, ask_week]
- asked: confirm
  before: {steps: 6000}
  texts: ["no, make it 4500", no 4500]
  intents: [deny, state_goal]
- asked: time
  before: {steps: 5000, day_count: 3}
  texts: [6:30pm, around 630 in the evening, 6.30 pm, i get off at 5 so 6:30]
  clock: "18:30"
  goal: {steps: 5000, day_count: 3}
- asked: time
  before: {steps: 5000, day_count: 3}
  texts: [7am, 7 in the morning, "7", 7 a.m., between 7 and 8 am]
  clock: "07:00"
  goal: {steps: 5000, day_count: 3}
- asked: time
  texts: [mornings]
  clock: "09:00"
- asked: goal
  texts: [35 min walks twice a week]
  goal: {minutes: 35, day_count: 2}
