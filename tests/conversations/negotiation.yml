- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 12000 steps every day
- expect: {goal: {steps: 12000}, asks: confirm, phase: gs.negotiation, says: "about 4,500 steps"}
- text: ok
- expect: {goal: {steps: 4700, day_count: 3}, asks: confidence}
# The patient decides, and is challenged only once.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 12000 steps every day
- text: no i want to keep mine
- expect: {goal: {steps: 12000, day_count: 7}, asks: confidence}
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 12000 steps every day
- text: how about 8000
- expect: {goal: {steps: 8000, day_count: 7}, asks: confidence}
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 1500 steps 3 days a week
- expect: {goal: {steps: 1500}, asks: confirm, says: already walk}
# An offer that gets no answer is never the goal.
- wait: 1d
- expect: {goal: {steps: 1500}, agreed: true}
