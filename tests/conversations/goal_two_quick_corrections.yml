- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 4800 steps every day
- text: "9"
- text: no thanks
- texts: ["make it 4900 steps", "make it 5000 steps"]
- expect: {goal: {steps: 5000}, agreed: true}
# While the second is being checked, the first is not stored.
- texts: ["make it 4700 steps", "make it 46000 steps"]
- expect: {goal: {steps: 5000}, asks: confirm}
- text: "no"
- expect: {goal: {steps: 5000}}
# Nor is a bare second amount taken for today's count.
- texts: ["make it 4700 steps", "4600 steps"]
- expect: {goal: {steps: 5000}, asks: confirm}
- text: "yes"
- expect: {goal: {steps: 4600}}
