- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 5000 steps mon wed fri, and im a 9 out of 10
- text: no, you have my goal wrong
- expect: {asks: goal, goal: {steps: 5000}}
- text: "4500"
- expect: {goal: {steps: 4500, days: [mon, wed, fri]}, agreed: true, says: "4,500"}
# Only a clear yes takes an offer.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 10000 steps every day
- text: why though?
- expect: {goal: {steps: 10000}, asks: confirm, says: easier to keep}
# A small number is thousands of steps only where we asked for an amount.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 5000 steps
- text: "8"
- expect: {goal: {steps: 5000}}
# Low confidence is taken up even when it comes late.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 5000 steps mon wed fri
- wait: 28h
- text: "4"
- expect: {goal: {confidence: 4}, asks: barrier}
# A swap of days loses nothing that comes with it.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 5000 steps mon wed fri
- text: 8, and can we do thurs instead of fri
- expect: {goal: {days: [mon, wed, thu], confidence: 8}, agreed: true}
# A rise for only some of the days is checked.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600], last_goal: {steps: 5000, days: [mon, tue, thu]}}
- text: plus 400 on mon and thurs
- expect: {goal: null, asks: confirm}
- text: "yes"
- expect: {goal: {parts: [{steps: 5000, days: [tue]}, {steps: 5400, days: [mon, thu]}]}}
