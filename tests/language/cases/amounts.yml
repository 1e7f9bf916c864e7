- asked: goal
  texts:
    - "5000"
    - 5k
    - 5 K steps
    - 5,ooo
    - 5000steps
    - five thousand
    - 5 thousand stpes
    - "5.000"
    - 5, 000 steps please
    - 5-6k
    - somewhere from 5 to 6 thousand
    - between 5000 and 5500
    - 5000 or 6000 i guess
    - Im gonna shoot for 5000 this go round
    - OK PUT ME AT 5,000 THANKS
    - hmm would 5000 be alright
    - i reckon five thousnd is about my speed
    - 5000 👍
    - "5000\n\nSent from my iPhone 12"
    - 1/2 good morning I'd like to work toward 5000 steps and I also wanted to ask
    - 4000 no wait 5000
    - 5000 at least, maybe even 7000 on a good day
    - my knee is acting up so only 5000
    - i cant do 8000 but i can do 5000
    - Doctor told me to get moving so I'm going with 5000
    - Im 71 and 240 lbs so 5000 is plenty
    - not 6000, 5000
  goal: {steps: 5000, per: day, days: null, day_count: null, confidence: null}
- asked: goal
  texts: [4.5k, forty five hundred, 45 hundred steps, four thousand five hundred, four and a half thousand, 4 thousand 500]
  goal: {steps: 4500}
- asked: goal
  texts: [half an hour, 1/2 hour walk, 30mins, walk thirty minutes, 30-45 min of walking, a half hr on foot each day]
  goal: {minutes: 30, steps: null}
- asked: goal
  texts: [an hour and a half, 1.5 hrs, 1 hr 30 min, 1 1/2 hours]
  goal: {minutes: 90}
- asked: goal
  texts: [2 miles, two mi walk, a couple miles, gonna walk 2miles]
  goal: {miles: 2, steps: null}
- asked: goal
  texts: [5 km, walk 5km]
  goal: {miles: 3.1}
- asked: goal
  texts: [6 blocks, I can walk six blocks]
  goal: {blocks: 6}
- asked: goal
  texts: [10 flights, take the stairs ten floors, 10 flights of steps]
  goal: {flights: 10, activity: stairs, steps: null}
- asked: goal
  texts: [35000 steps a week, 35k total for the week, "35,000 by the end of the week", 35000 for the week]
  goal: {steps: 35000, per: week}
- asked: goal
  texts: [6000 for the week, 6000 steps this week, 6000 a day all week]
  goal: {steps: 6000, per: day}
- asked: goal
  texts: [150 minutes a week, 150 min of exercise per week]
  goal: {minutes: 150, per: week}
- asked: goal
  texts: [50000 steps a day]
  goal: {steps: 50000, per: day}
- asked: goal
  last_week: {steps: 4000, day_count: 3}
  texts:
    - lets try 5
    - 1000 more
    - add a thousand
    - go up by 1k
    - an extra 1000 steps over last wk
    - raise it 1000
    - 5000 instead of 4000
    - going from 4000 to 5000
    - bump 4000 to 5000
    - last week was 4000 so now 5000
  goal: {steps: 5000, day_count: 3}
- asked: goal
  last_week: {steps: 4000, day_count: 3}
  texts: [500 less, drop it by 500, knock 500 off, five hundred fewer steps, lower it to 3500, come down 500]
  goal: {steps: 3500}
- asked: goal
  last_week: {minutes: 20, day_count: 3}
  texts: ["30", lets do 30 this time, 10 more minutes, add ten min]
  goal: {minutes: 30, steps: null}
- asked: goal
  last_week: {steps: 4000, days: [mon, thu]}
  texts:
    - same
    - same as last wk
    - lets not change anything
    - keep it how it is
    - im comfortable where im at
    - do that one over again
    - Ill stay put for now thanks
  goal: {steps: 4000, days: [mon, thu]}
- asked: goal
  last_week: {steps: 4000, days: [mon, thu]}
  texts: [same days but 4500, 4500 on the same days]
  goal: {steps: 4500, days: [mon, thu]}
- asked: goal
  last_week: {steps: 4000, day_count: 3}
  texts: [same steps but four days, one more day than before, same plus an extra day]
  goal: {steps: 4000, day_count: 4}
- asked: goal
  texts: [6000 steps a day for the next 3 weeks, 6k for three weeks]
  goal: {steps: 6000, weeks: 3}
- asked: goal
  texts: [5000 this week and 6000 next week, "this week 5000, next week 6000", 5k for now then 6k next wk]
  goal: {steps: 5000}
  next_week: {steps: 6000}
- before: {steps: 5000, day_count: 3}
  texts: [next week i wanna go for 6000, put me down for 6k next wk]
  goal: unchanged
  next_week: {steps: 6000}
- asked: confirm
  before: {steps: 8000, day_count: 3}
  texts: ["no, make it 4000", nah 4k, thats too high how bout 4000, "*4000", i meant 4000, no i only want 4000]
  goal: {steps: 4000, day_count: 3}
- before: {steps: 8000, day_count: 3}
  texts: [can we lower my goal to 4000, change it to 4000 please, i need to cut back to 4k, actually 4000]
  goal: {steps: 4000, day_count: 3}
- asked: goal
  texts: ["10,00 steps", "6"]
  unsure: true
- asked: goal
  texts:
    - 3400🚶🚶
    - how would 3400 be
    - is 3400 too low?
    - 3400 for now and next month maybe 6000
    - 3400 steps. my new cell is 555-0177
    - 3400 ~proud grandma of 5~
    - my wife says 9000 but im going with 3400
  goal: {steps: 3400}
- asked: goal
  texts: [my goal is 4870 steps]
  goal: {steps: 4870}
- asked: goal
  texts: [42000 for the entire week, "42,000 over the whole week"]
  goal: {steps: 42000, per: week, day_count: null}
- asked: goal
  before: {steps: 4000}
  texts: ["+1500", "what it was plus 1,500"]
  goal: {steps: 5500}
- asked: goal
  texts: [hour and a half on saturday]
  goal: {minutes: 90}
- asked: goal
  texts: [how many miles is 5000 steps, "how far is 6000 steps?"]
  goal: unchanged
- before: {steps: 5000, day_count: 3}
  texts: [met my goal of 25 min at the gym, reached my goal to walk 25 minutes]
  goal: unchanged
  done: [{unit: minutes, amount: 25}]
- asked: goal
  texts: [4000 steps every day between now and next monday]
  goal: {steps: 4000, day_count: 7}
- asked: goal
  texts: [3 400 steps, "3400 to start, 7000 by summer"]
  goal: {steps: 3400}
- asked: goal
  texts: [call me at 312 555 6000, text me on 555 5200 instead, i get off at 1530]
  goal: unchanged
- asked: goal
  texts: [hoping for 15000 by end of week]
  goal: {steps: 15000, per: week}
- asked: goal
  texts: [my son said try 7000 but idk]
  unsure: true
- {asked: goal, texts: [15 min in the am and 15 in the pm], goal: {minutes: 30}}
- {asked: goal, texts: ["5, 500 steps", "lets do 5, 500"], goal: {steps: 5500, confidence: null}}
- asked: goal
  texts: ["5,5k", "5,5 thousand steps"]
  goal: {steps: 5500, day_count: null}
  unsure: true
- asked: goal
  texts: ["2,5 miles"]
  goal: {miles: 2.5}
  unsure: true
- asked: goal
  last_week: {steps: 5000, days: [mon, tue, thu]}
  texts: [plus 400 on mon and thurs, 400 more steps on monday and thursday]
  goal: {parts: [{steps: 5000, days: [tue]}, {steps: 5400, days: [mon, thu]}]}
- asked: goal
  texts: ["5000 steps mon tues thurs, 400 more on mon and thurs"]
  goal: {parts: [{steps: 5000, days: [tue]}, {steps: 5400, days: [mon, thu]}]}
  unsure: true
- asked: goal
  texts: [5000 steps every day and 500 less on sunday]
  goal: {parts: [{steps: 5000, day_count: 6}, {steps: 4500, days: [sun]}]}
  unsure: true
