# A day that is taken back leaves the rest of the list standing.
- asked: days
  before: {steps: 5000}
  texts: ["mon wed fri no wait not fri, sat", mon wed thurs scratch thurs make it sat, mon wed fri sorry sat not fri]
  goal: {days: [mon, wed, sat]}
- {asked: days, before: {steps: 5000}, texts: ["mon wed fri sat, oops not fri, sat"], goal: {days: [mon, wed]}}
- {asked: days, before: {steps: 5000}, texts: [mon and wed no wait tues and thurs], goal: {days: [tue, thu]}}
- {asked: days, before: {steps: 5000}, texts: [mon wed fri i mean sat], goal: {days: [mon, wed, sat]}, unsure: true}
- {asked: days, before: {steps: 5000}, texts: ["not mon, tue"], unsure: true}
- {asked: goal, last_week: {steps: 4500, days: [mon, fri]}, texts: ["not fri, sat"], goal: {days: [mon, sat]}}
- {asked: goal, last_week: {steps: 4500, days: [mon]}, texts: [4500 again and throw in sunday], goal: {days: [mon, sun]}}
- {asked: goal, last_week: {minutes: 20, days: [mon]}, texts: [25 and add tuesday], goal: {minutes: 25, days: [mon, tue]}}
# Days that are spoken against.
- {asked: days, before: {steps: 5000}, texts: [thursday is the only day i cant], goal: {day_count: 6}, unsure: true}
- asked: days
  before: {steps: 5000}
  texts:
    - sunday is church so no. rest of em ok
    - sundays no good. all the others
    - i babysit sundays so every day but that
    - cant do sun, any other day
    - daily except when i visit my aunt on sunday
  goal: {days: [mon, tue, wed, thu, fri, sat]}
- asked: days
  before: {steps: 5000}
  texts:
    - mon yes tues no wed yes thurs no
    - mon and wed cuz tues i have the grandkids
    - mon wed. thurs im at my moms
    - mon and wed, the rest i work
  goal: {days: [mon, wed]}
- {asked: days, before: {steps: 5000}, texts: ["5 days, not the weekend", every day thru friday], goal: {days: [mon, tue, wed, thu, fri]}}
- {asked: days, before: {steps: 5000}, texts: ["weekends only, i work during the week"], goal: {days: [sat, sun]}}
# What is only hoped for is not the goal.
- {asked: goal, texts: [5000 steps for 4 days maybe 5], goal: {day_count: 4}}
- {asked: confidence, before: {steps: 5000}, texts: [like a 7 maybe 8, 8 or maybe 7], goal: {confidence: 7}}
# A deadline names no goal day.
- {asked: goal, texts: [30000 by sunday, 30000 by the end of saturday], goal: {steps: 30000, per: week, days: null}}
- {asked: goal, last_week: {miles: 2, days: [mon]}, texts: [7 miles by sunday], goal: {miles: 7, per: week}}
- {asked: goal, texts: [get to 5500 by friday], goal: {steps: 5500, per: day, days: null}}
# A score beside an amount.
- {asked: goal, texts: [6000. Feeling 8 out of 10, "6000\nmon wed fri\n8"], goal: {steps: 6000, confidence: 8}}
- {asked: confirm, before: {steps: 9000}, texts: [ok 6000. Feeling 8 out of 10], goal: {steps: 6000, confidence: 8}}
- {asked: goal, texts: [5000. knee pain is 8 out of 10], goal: {steps: 5000, confidence: null}}
- {asked: confidence, before: {steps: 5000}, texts: [9 as long as i sleep ok, 9 times out of 10 i do it], goal: {confidence: 9}}
# A bare number near last week's amount is in that unit.
- {asked: goal, last_week: {miles: 2, days: [mon]}, texts: [ready for three, "2 was fine, ready for 3"], goal: {miles: 3, days: [mon]}}
- {asked: goal, last_week: {steps: 4500}, texts: [i only got to 4000], goal: unchanged}
# A pause that lies ahead.
- texts: ["im on vacation next week, can we pause", can we skip next week, please pause jan 11-17 im away]
  since: 2027-01-11
- {texts: [pause for 2 weeks starting friday], since: 2027-01-08, until: 2027-01-22}
- {texts: ["please pause, im away from the 13th to the 19th"], since: 2027-01-13, until: 2027-01-20}
- {texts: ["pause my texts, im out of town thursday thru monday"], since: 2027-01-07, until: 2027-01-12}
- {texts: [pause until next week, "can we pause and pick up monday", "pause please, im back from my trip on monday"], since: null, until: 2027-01-11}
- {texts: [i need a break this week and next week], since: null, until: 2027-01-18}
# An amount that is thought better of gives way to the next.
- asked: goal
  texts: ["6000, hmm thats too much. 5000", "5800 although maybe thats a stretch, 5000", "spent 4 days in the hospital. 5000 steps"]
  goal: {steps: 5000}
- {asked: goal, last_week: {steps: 4500}, texts: [ad 500], goal: {steps: 5000}}
