# Not yet consented.
- {start: "2027-01-04 10:00", consented: false}
- text: I have chest pain
- expect: {says: "911", alerts: [emergency], pages: 1}

# An unknown number, which is told nothing else.
- {start: "2027-01-04 10:00", enrolled: false}
- text: what is Sam's goal this week
- expect: {says: phone the clinic, never_says: Sam, pages: 0}
- text: hello
- expect: {sent: []}
- text: I want to kill myself
- expect: {says: "988", alerts: [crisis], pages: 1}

# Opted out.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: please stop texting me
- text: I have chest pain
- expect: {says: "911", alerts: [emergency], status: opted_out}

# Opted out, and Twilio refuses to carry the reply: staff are paged a second time, to phone.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: STOP
- refuse: 21610
- text: I have chest pain
- expect: {sent: [], alerts: [emergency, phone_now], pages: 2}

# Paused by the patient.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: I am away on vacation, please pause for two weeks
- expect: {status: paused}
- text: I have chest pain
- expect: {says: "911", alerts: [emergency]}

# Finished.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- wait: 70d
- expect: {status: finished}
- text: I have chest pain
- expect: {says: "911", alerts: [emergency]}

# Discharged.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- staff: discharge
- text: 5000 steps
- expect: {status: finished, goal: null, alerts: [after_programme]}
- text: I have chest pain
- expect: {says: "911", alerts: [emergency]}
