# The course of Gupta et al. (2020), Figure 1: a weekly total far above the record, scaled back in two texts.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, null, 5100, 4400, 3900, 4600]}
- text: hello, this week im going for 70,000 steps and 50 flights total
- expect: {goal: {steps: 70000, flights: 50, per: week}, asks: confirm, phase: gs.negotiation, says: "4,500"}
- texts: ["hm thats a lot when you put it that way. make it 35,000 steps and 25 flights for the week, that seems", "more like me"]
- expect: {goal: {steps: 35000, flights: 25, per: week}, asks: confidence, phase: gs.anticipate_barrier}
- text: "8"
- expect: {agreed: true, goal: {confidence: 8}, says: "35,000 steps and 25 flights"}
