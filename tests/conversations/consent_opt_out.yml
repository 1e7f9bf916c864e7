# Twilio confirms a keyword itself, so we send nothing more, ever.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: 5000 steps
- text: Stop
- expect: {sent: [], status: opted_out, alerts: [quit]}
- text: mon wed fri
- expect: {sent: [], goal: {days: null}}
- wait: 2d
- expect: {sent: []}
- text: START
- expect: {status: active, asks: days, goal: {steps: 5000}}

# Plain words get one confirmation. YES then opts in, and is otherwise an ordinary answer.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: please stop texting me
- expect: {says: no more texts, status: opted_out}
- text: I said stop texting me
- expect: {sent: []}
- text: YES
- expect: {status: active, asks: goal}
- text: 20000 steps every day
- expect: {asks: confirm}
- text: YES
- expect: {asks: confidence}

# "Stop" inside a sentence is only a word.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: I walked to the bus stop
- expect: {status: active}

# Twilio can know of an opt-out that we never saw.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- refuse: 21610
- text: 5000 steps
- expect: {status: opted_out}

# HELP gets one answer and leaves the question open.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: help
- expect: {sent: [{}], says: [automated, STOP], asks: goal, alerts: []}

# A wrong number stops the texts. Its START does not bring a stranger the patient's coaching.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: you have the wrong number
- expect: {says: not text this number again, status: opted_out, alerts: [wrong_number]}
- text: START
- wait: 8d
- expect: {sent: [], status: paused}
