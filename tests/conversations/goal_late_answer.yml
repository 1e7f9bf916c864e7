# An unanswered confidence question never blocks the goal, and its answer still counts when it comes.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 5000 steps mon wed fri
- wait: 1d
- expect: {agreed: true, goal: {confidence: null}, says: "5,000 steps"}
- wait: 5h
- text: "8"
- expect: {goal: {steps: 5000, confidence: 8}}
