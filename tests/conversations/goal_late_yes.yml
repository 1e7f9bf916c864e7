# The yes could answer the offer or the recap after it, so the offer is made once more.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 12000 steps every day
- wait: 2d
- expect: {agreed: true, asks: null}
- text: "yes"
- expect: {goal: {steps: 12000}, asks: confirm, says: "4,700"}
- text: "yes"
- expect: {goal: {steps: 4700}, asks: null, says: "4,700"}
- text: "yes"
- expect: {sent: []}
# An offer that was turned down is left alone.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 12000 steps every day
- text: "no"
- wait: 30h
- text: "yes"
- expect: {goal: {steps: 12000}, asks: null}
# A reminder has taken the place of the question.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: 5000 steps mon wed fri, and im a 9 out of 10
- text: remind me at 9am
- walked: {"2027-01-04": 3900, "2027-01-05": 4100, "2027-01-06": 5100}
- wait: 97h
- expect: {asks: null}
- text: "yes"
- expect: {asks: confirm, says: make-up day}
