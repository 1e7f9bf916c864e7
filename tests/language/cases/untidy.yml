- asked: goal
  last_week: {steps: 6000, days: [mon, tue, wed]}
  texts:
    - aight bet 7k
    - Lord willing and the creek dont rise, 7,000
    - "Dear Coach, I should like to attempt seven thousand steps. Regards, Walter"
    - 6000 was a breeze gimme 7000
    - i averaged 6800 so 7000
    - 7000steps.thanks
    - 7ooo
    - wanna push it to 7
    - maybe 7 thou?
    - i was gonna say 8000 but lets be real, 7000
    - my dr said 10000 but im starting with 7000
    - 7000 and i turn 59 on friday!
    - "7000\n~*Blessed & Highly Favored 24/7*~"
    - up it by 1000 please
    - a thousand more than what i been doing
    - 7000 because 8000 was too hard last time
    - sorry was at work till 6. 7000
    - quiero 7000 pasos
    - cant do 9000, 7000 tops
    - 7,000 - 7,500
    - steps 7000
    - I walked 9,112 Saturday!! so i think i can handle 7000
    - is 7000 ok?
    - can i do 7000
    - why not 7000
    - no more than 7000
    - no less than 7000
    - lets see if i cant get 7000
  goal: {steps: 7000, days: [mon, tue, wed]}
- asked: goal
  last_week: {steps: 6000, days: [mon, tue, wed]}
  texts:
    - 6000 was too hard
    - i never made it to 6000
    - didnt even get 3000 most days
    - what was it last week 6000?
    - a little more
    - something easier
    - my friend at church does 12000 every single day
    - they say you should get 10000
    - i barely got 2000 yesterday
    - i have 3 doctor visits this week
    - give me 5 minutes im driving
    - i was in bed for 2 days
    - my a1c is 7.2
    - bp 140/90
    - i owe 4000 on my car
    - its 100 degrees out
    - i want to be 150 by june
    - see you at 10
    - 8 hours of sleep
    - wrong number
    - "1234567890"
    - "-500000000"
    - 0 steps
  goal: unchanged
- asked: days
  before: {steps: 5000}
  texts:
    - tue, thur + sat
    - Tuesday Thursday Saterday
    - tues/thurs/sat
    - tu th sa
    - i guess tomorrow, thurs and then saturday
    - cant monday. tues thurs sat
    - not mon or wed but tue thu sat is good
    - "Tuesday\nThursday\nSaturday"
    - 3 days tue thu sat
    - i have dialysis mon wed fri so tue thu sat
    - tue wed sat sorry i mean tue thu sat
  goal: {steps: 5000, days: [tue, thu, sat]}
- asked: days
  before: {steps: 5000}
  texts: [five, lets go w 5, 5 days a wk, prob 5, mayb 5 of the 7, 5 days not sure which yet, 5x/week, i did 3 last week so 5]
  goal: {steps: 5000, days: null, day_count: 5}
- asked: days
  before: {steps: 5000}
  texts: [yes, whichever, depends on the weather, not sure yet i get my schedule tomorrow, i work monday, i walked tuesday]
  goal: unchanged
- asked: days
  before: {steps: 5000}
  texts: [im off tuesday and thursday, my days off are sat and sun]
  unsure: true
- asked: days
  before: {steps: 5000}
  texts: [the days i work, work days]
  goal: {day_kind: work days}
- asked: confidence
  before: {steps: 5000, day_count: 3}
  texts:
    - 7ish
    - seven i think
    - between 7 and 8
    - 7 outta 10
    - prolly a 7 bc i work 3 doubles
    - not a 10 but a 7
    - 70 percent sure
    - i would have said 9 but with the rain 7
    - 7. i did 4,800 yesterday
    - Confidence level:7
    - for 5000? 7
    - 6 no 7
  goal: {steps: 5000, day_count: 3, confidence: 7}
- asked: barrier
  before: {steps: 5000, days: [mon, wed, fri]}
  texts: [tuesday, just my 12 hour shifts, rain on thursday, the stairs at my building, i get tired after 2000 steps, driving 40 miles to work]
  goal: unchanged
- asked: solution
  before: {steps: 5000, days: [mon, wed, fri]}
  texts: [walk at the mall, use the treadmill, ill do 10 min at lunch, park 2 blocks away, split it into 2 walks, go up and down the stairs]
  goal: unchanged
- asked: confirm
  before: {steps: 5000, days: [mon, wed, fri]}
  texts: [yes 5000 is right, "100%", 10 4, yep all 3 days, ok 👍, yes and thanks for the 2 reminders]
  goal: {steps: 5000, days: [mon, wed, fri], confidence: null}
- asked: goal
  texts: ["20 minutes after work at the park on tues and thurs, im about a 9"]
  goal: {minutes: 20, time: after work, location: at the park, days: [tue, thu], confidence: 9}
- {asked: confirm, before: {steps: 5000, day_count: 3}, texts: ["8"], unsure: true}
- {asked: days, before: {steps: 5000}, texts: ["8"], goal: unchanged}
- {asked: confidence, before: {steps: 5000}, texts: [6 on mon and tues], goal: {steps: 5000, confidence: 6}}
- {asked: confidence, before: {steps: 5000}, texts: ["6, not sure about the weather"], goal: {confidence: 6}}
- {asked: goal, last_week: {steps: 5000, days: [mon, wed, fri]}, texts: [same but no friday], goal: {days: [mon, wed]}}
- {asked: days, before: {steps: 5000}, texts: [i cant do mon or tue], goal: {day_count: 5}, unsure: true}
- {asked: reminder, before: {steps: 5000, days: [mon]}, texts: [no i wanted tue and thu], goal: {days: [tue, thu]}}
- {texts: [last week i did 7000 one day!], goal: unchanged, done: [{amount: 7000, is_earlier: true}]}
- {asked: other, texts: [2 weeks], intents: [pause], until: 2027-01-18}
- {texts: [Sent from my iPhone], intents: [chat]}
- {asked: goal, texts: [yoga 2 times and 6000 steps], goal: {parts: [{steps: 6000}, {activity: yoga, day_count: 2}]}}
- {asked: days, before: {steps: 5000}, texts: [daily and put me down as a 9], goal: {day_count: 7, confidence: 9}}
- {asked: days, before: {steps: 5000}, texts: [tue to sat assuming the watch behaves], goal: {day_count: 5}}
- {asked: goal, last_week: {steps: 5000, day_count: 3}, texts: [not the same as last week, i was away for two days], goal: unchanged}
- {asked: confidence, before: {steps: 5000}, texts: [thats too low], goal: unchanged}
- {asked: confidence, before: {steps: 5000}, texts: ["9\nheading into the store now"], goal: {confidence: 9}}
- {asked: time, before: {steps: 5000, day_count: 7}, texts: [any time but not sundays], goal: unchanged}
- {asked: reminder, texts: [yes 8], clock: "08:00"}
- {texts: [it says 300 but i did about 5000], done: [{amount: 5000}]}
- {texts: [please pause ill be away thursday and friday], until: 2027-01-09}
- {asked: progress, texts: [it was a bad week], barrier: null}
- {speaker: coach, texts: ['So 5000 steps, and you called it an "8".'], goal: {steps: 5000, confidence: 8}}
- before: {steps: 5000, days: [mon, wed, fri]}
  texts: [change friday to 5500]
  goal: {parts: [{steps: 5000, days: [mon, wed]}, {steps: 5500, days: [fri]}]}
- {asked: goal, texts: [5k5, "was thinking 6000 but with the snow 5500 is more realistic"], goal: {steps: 5500}}
- {asked: goal, texts: [5k5x a week, 5000 on 5 of the days], goal: {steps: 5000, day_count: 5}}
- asked: goal
  texts:
    - eventually 9000 but this week 5000
    - not trying for 6000 again, 5000 is good
    - wow its monday already. 5000
    - ugh mondays. 5000 i guess
    - 5000. see you thursday
    - ive told you 3 times, 5000
    - my back aches daily but ill do 5000
    - 5000 steps takes me about 45 min
    - i live 2 miles from the park. 5000 steps
  goal: {steps: 5000, day_count: null, miles: null, minutes: null}
- {asked: goal, texts: [mile a day, "2 miles. who am i kidding, 1 mile"], goal: {miles: 1}}
- {asked: goal, last_week: {steps: 4500, day_count: 3}, texts: [add 100 and walk mon thru fri], goal: {steps: 4600}}
- asked: days
  before: {steps: 5000}
  texts:
    - wed and fri and maybe sat
    - wednesday and friday and maybe saturday too
    - definitely wednesday. probably friday
    - wed is bingo so ill walk there, and fri
    - wed n fri, would do sat but im busy
    - not today, wed and fri
    - cant do mon. wed and fri
    - i like tuesday but wed and fri are easier
    - my days off which are wed and fri
    - my neighbor walks wed and fri so ill go with her
    - wednesday is when i shop so that one, and friday
  goal: {days: [wed, fri]}
- {asked: days, before: {steps: 5000}, texts: [both weekend days and friday], goal: {days: [fri, sat, sun]}}
- {asked: days, before: {steps: 5000}, texts: [mon to thu but wed], goal: {days: [mon, tue, thu]}}
- asked: confidence
  before: {steps: 5000, days: [mon, fri]}
  texts: ["wait not friday, saturday. 8"]
  goal: {days: [mon, sat], confidence: 8}
- asked: confidence
  before: {steps: 5000}
  texts: [my wife says 5 but i say 8, id say 8 but my wife says 5]
  goal: {confidence: 8}
- {texts: [dont pause, cancel the break, no need to pause], intents: [resume]}
- {asked: days, before: {steps: 5000}, texts: [mon wed fri but monday is best], goal: {days: [mon, wed, fri]}}
- {asked: goal, last_week: {steps: 4500, day_count: 3}, texts: [raise by 100, increase by one hundred], goal: {steps: 4600}}
- {asked: goal, texts: [20 minutes at the mall. Either wed or fri], goal: {minutes: 20, day_count: 1}}
- asked: confidence
  before: {steps: 5000, days: [mon, wed, fri]}
  texts: ["8 for mon and wed, friday is iffy", "8, friday might be hard"]
  goal: {days: [mon, wed, fri], confidence: 8}
- asked: days
  before: {steps: 5000}
  texts: [mon and wed and either sat or sun, "mon, wed or thu, and sat"]
  goal: {days: null, day_count: 3}
