- asked: days
  before: {steps: 5000}
  texts:
    - mon wed fri
    - m w f
    - MWF
    - M/W/F
    - m-w-f
    - Mon. Wed. Fri.
    - mondy wensday n firday
    - Mondays, Wednesdays & Fridays work for me
    - today weds and friday
    - i work tue and thu so mon wed fri
    - probly monday wendsday friday if the weather holds
  goal: {steps: 5000, days: [mon, wed, fri], day_count: 3}
- asked: days
  before: {steps: 5000}
  texts:
    - weekdays
    - M-F
    - monday thru firday
    - mon to fri
    - just during the week
    - daily from monday to friday
    - every day but the weekend
    - not on weekends
    - everyday except sat and sun
    - today till friday
    - weekends off
    - i rest saturday and sunday
  goal: {days: [mon, tue, wed, thu, fri], day_count: 5}
- asked: days
  before: {steps: 5000}
  texts: [tues thurs, t th, TTh, tomorrow and thrusday, teusday & thurdsay, "im off tues and thurs so those days"]
  goal: {days: [tue, thu]}
- asked: days
  before: {steps: 5000}
  texts: [the weekend, sat n sun, wknds only, saterday sunday]
  goal: {days: [sat, sun]}
- asked: days
  before: {steps: 5000}
  texts: [all but sunday, any day except sun, mon-sat, daily but not sundays, ill take sunday off]
  goal: {days: [mon, tue, wed, thu, fri, sat]}
- asked: days
  before: {steps: 5000}
  texts: [fri thru mon]
  goal: {days: [mon, fri, sat, sun]}
- asked: days
  today: 2027-01-07
  before: {steps: 5000}
  texts: [the rest of the week, today through sunday]
  goal: {days: [thu, fri, sat, sun]}
- asked: days
  before: {steps: 5000}
  texts: [every day, evryday, all 7, daily, all week long, 7 days a week, all of them, each and every day, mon-sun]
  goal: {steps: 5000, days: null, day_count: 7}
- asked: days
  before: {steps: 5000}
  texts: ["4", four, 4 days, 4x, 4 times a wk, 4 or 5 days, i can commit to four of them, 4 out of 7, at least 4days]
  goal: {steps: 5000, days: null, day_count: 4}
- asked: days
  before: {steps: 5000}
  texts: [tuesday or thursday]
  goal: {days: null, day_count: 1}
- asked: days
  before: {steps: 5000}
  last_week: {steps: 4000, days: [tue, sat]}
  texts: [same days, same as last week, the same ones]
  goal: {steps: 5000, days: [tue, sat]}
- before: {steps: 5000, days: [mon, wed, fri]}
  texts: [can i swap wed for thurs, thursday instead of wednesday, move wednesdays walk to thursday, thurs not wed]
  goal: {days: [mon, thu, fri]}
- before: {steps: 5000, days: [mon, wed, fri]}
  texts: [add saturday, and sat too, can we include saturday]
  goal: {days: [mon, wed, fri, sat]}
- asked: confirm
  before: {steps: 5000, days: [mon, wed, fri]}
  texts: [not friday, take friday out, drop fri, yes but skip friday]
  goal: {days: [mon, wed]}
- before: {steps: 5000, days: [mon, wed, fri]}
  texts: [saturday can be a make up day, can i do saturday to make up for it, ill make up for wed on sat]
  goal: {days: [mon, wed, fri, sat]}
  intents: [state_plan]
- asked: days
  before: {steps: 5000}
  texts: [Mo We Fr, "mon we'd and fri", MonWedFri, "tue and sat, sorry no, mon wed and fri"]
  goal: {days: [mon, wed, fri]}
- asked: days
  before: {steps: 5000}
  texts: [thirsty and saturday, thirsty and sat *thursday, the foot doctor is wednesday so thursday and saturday]
  goal: {days: [thu, sat]}
- asked: days
  before: {steps: 5000}
  texts: [monday to monday, "mon-,sun", each and every day]
  goal: {day_count: 7}
- asked: days
  before: {steps: 5000}
  texts: [4 days out of 7, "hmm maybe try for 4, more if i can"]
  goal: {day_count: 4}
- asked: days
  before: {steps: 5000}
  texts: [friday plus the weekend, friday through the weekend]
  goal: {days: [fri, sat, sun]}
- asked: goal
  texts:
    - 4000 mon thru fri and rest on the weekend
    - 4000 monday to friday, saturday goes to the kids
    - "4000 stepsMonday to Friday"
    - I will try 4000. Just weekdays
  goal: {steps: 4000, days: [mon, tue, wed, thu, fri]}
- asked: days
  before: {steps: 5000}
  texts:
    - tue 2 thu
    - how about tuesday wednesday thursday
    - im off work tue wed and thu so ill go then
    - "Tue Wed and Fri. Wait I cant that day, Tue Wed and Thu"
  goal: {days: [tue, wed, thu]}
- asked: days
  before: {steps: 5000}
  texts: [sunday funday]
  goal: {days: [sun]}
- asked: days
  before: {steps: 5000}
  texts: [tuesday is out, tuesday wont work, tuesdays are no good]
  goal: {days: [mon, wed, thu, fri, sat, sun]}
  unsure: true
- asked: days
  before: {steps: 5000}
  texts: ["fri and sat dont work, mon tue do", "mon and tue, my birthday is saturday"]
  goal: {days: [mon, tue]}
- asked: days
  before: {steps: 5000}
  texts: [saturday is my birthday, the wedding is on saturday]
  goal: unchanged
- asked: days
  before: {steps: 5000}
  texts: [saturday is best, my only free day is saturday]
  goal: {days: [sat]}
- asked: goal
  before: {steps: 5000, days: [mon, wed, fri]}
  texts: [swap wed for thurs, thurs instead of wed]
  goal: {days: [mon, thu, fri]}
- asked: confidence
  before: {steps: 5000, days: [mon, wed, fri]}
  texts: [friday wont work]
  goal: {days: [mon, wed]}
- asked: days
  before: {steps: 5000}
  texts:
    - this afternoon and again thursday
    - thursday and this evening
    - this morning, thurs
    - today and then again on thursday
  goal: {days: [mon, thu]}
- asked: days
  before: {steps: 5000}
  texts:
    - tomorrow morning and thursday evening
    - tomorrow after work and again on thursday
    - im busy this afternoon, tue and thu
  goal: {days: [tue, thu]}
- asked: confidence
  before: {steps: 5000, days: [mon, tue, thu]}
  texts: ["wed instead of tues, and friday", wed instead of tues and friday too, wed and fri instead of tues]
  goal: {days: [mon, wed, thu, fri]}
- asked: confidence
  before: {steps: 5000, days: [mon, tue, fri]}
  texts: [wed instead of tues and friday]
  goal: {days: [mon, wed]}
  unsure: true
- asked: goal
  last_week: {steps: 5000, days: [mon, thu]}
  texts: [one weekend day and tuesday, tuesday plus a weekend day, 6000 on tuesday and sat or sun]
  goal: {days: null, day_count: 2}
- asked: days
  before: {steps: 5000}
  texts: [3 weekdays and a weekend day, mon wed fri and one day on the weekend, three days during the week and sunday]
  goal: {days: null, day_count: 4}
- asked: days
  before: {steps: 5000}
  texts: ["one weekend day, saturday"]
  goal: {days: [sat]}
