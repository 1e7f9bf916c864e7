# While a coach has the conversation, the bot is silent but for safety and keywords.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: 5000 steps
- text: can I talk to a real person
- expect: {alerts: [person]}
- staff: take_over
- text: mon wed fri
- expect: {sent: [], status: with_coach, alerts: [unanswered], goal: {days: null}}
- staff_text: Hi Sam, this is Kim.
- expect: {says: this is Kim}
- text: HELP
- expect: {says: automated}
- text: my knee hurts a lot
- expect: {says: doctor, hold: true}
- text: my knee still hurts
- expect: {sent: []}
- wait: 2d
- expect: {sent: []}
- staff: hand_back
- expect: {status: active, asks: days, goal: {steps: 5000}}

# A goal that the coach corrected is the one that the bot carries on from.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- staff: take_over
- correct_goal: {steps: 4500, days: [tue, thu]}
- staff: hand_back
- text: what is my goal
- expect: {says: "4,500", agreed: true}

# An emergency during a takeover outlasts the hand-back.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- staff: take_over
- text: I have chest pain
- expect: {says: "911", status: with_coach, pages: 1}
- staff: hand_back
- expect: {status: paused, sent: []}

# So does a STOP.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- staff: take_over
- text: STOP
- staff: hand_back
- expect: {status: opted_out, sent: []}
