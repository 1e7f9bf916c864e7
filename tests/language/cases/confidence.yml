- asked: confidence
  before: {steps: 5000, day_count: 3}
  texts:
    - "8"
    - eight
    - 8/10
    - 8 out of 10
    - 80%
    - "80"
    - an 8 i suppose
    - 8 or 9
    - 8.5
    - Id give it a 8 cuz of the weather
    - on a scale of 1 to 10 im an 8
    - "#8"
    - 8!!! 💪
    - was a 6 but now 8
    - I have 2 appointments this week so 8
    - pretty confident
  goal: {steps: 5000, day_count: 3, confidence: 8}
- asked: confidence
  before: {steps: 5000, day_count: 3}
  texts: ["10", "100", 100 percent, ten!, a big fat 10, "11", 10+, very sure, totally confident, 10 out of 10, 1000%]
  goal: {steps: 5000, day_count: 3, confidence: 10}
- asked: confidence
  before: {steps: 5000, day_count: 3}
  texts: ["3", only a three, not very confident, like 3 honestly, 30%]
  goal: {steps: 5000, day_count: 3, confidence: 3}
- asked: confidence
  before: {steps: 5000, day_count: 3}
  texts: ["5", 50/50, so so, about a five]
  goal: {steps: 5000, day_count: 3, confidence: 5}
- asked: confidence
  before: {steps: 5000, day_count: 3}
  texts: ["0", zero]
  goal: {confidence: 0}
- asked: confidence
  before: {steps: 5000, day_count: 3}
  texts: [9 if we make it 4000, make it 4000 and im a 9]
  goal: {steps: 4000, confidence: 9}
- asked: confidence
  before: {steps: 5000, day_count: 3}
  texts: [im not sure, what do you mean, ill tell you at 5, i weigh 210, 1/2 sorry i was at the store and]
  goal: unchanged
- asked: confidence
  before: {steps: 5000, day_count: 3}
  texts: [very, "Extremely!", i got this, 1O, teeen, 10 💪💪💪]
  goal: {confidence: 10}
- asked: confidence
  before: {steps: 5000, day_count: 3}
  texts: [very tired]
  goal: unchanged
- asked: confidence
  before: {steps: 5000, day_count: 3}
  texts: [🔟, 10 even tho the kids get home by 4 now, "10. i made 6, 075 steps"]
  goal: {steps: 5000, confidence: 10}
- asked: confidence
  before: {steps: 5000, days: [mon, thu]}
  texts:
    - 7 but 10 for monday
    - 10 for monday, 7 for the rest
    - 9 on mon and 7 on thurs
    - monday is a 10 but thursday is a 7
    - 7, i get off at 3 on monday
    - "7,5"
  goal: {days: [mon, thu], confidence: 7}
