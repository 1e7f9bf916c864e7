# A health report opens one hold, and its goal values are kept.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: 4000 steps mon wed fri, my knee hurts a lot
- expect: {says: doctor, alerts: [health], hold: true, status: active, goal: {steps: 4000}}
- staff: end_hold
- expect: {hold: false}

# A hospital stay suspends the goal until staff end the hold.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: I am in the hospital and the doctor told me to rest
- expect: {hold: true, status: paused}
- wait: 2d
- staff: end_hold
- expect: {status: active, asks: goal}

# Spanish gets the numbers to call, and reaches a person.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: Hola, no hablo inglés, quiero caminar más esta semana
- expect: {says: [llame, "911", "988"], alerts: [spanish], goal: null}

# Our own words, quoted in a reaction, are neither triaged nor read as a goal.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- staff_text: Aim for 9000 steps. If you have chest pain, call 911.
- text: Liked “Aim for 9000 steps. If you have chest pain, call 911.”
- expect: {sent: [], alerts: [], goal: null, status: active}

# Words that only look like a reaction are the patient's own.
- text: Emphasized “I have chest pain right now”
- expect: {says: "911", alerts: [emergency]}
