# A bare yes to a coach's question can be an emergency, and the coach may have stepped away.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- staff: take_over
- staff_text: Sam, do you have pain in your chest right now?
- wait: 2h
- text: "yes"
- expect: {says: "911", alerts: [emergency], pages: 1}

# A no to it is not.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- staff: take_over
- staff_text: Sam, do you have pain in your chest right now?
- text: "no"
- expect: {sent: [], alerts: [unanswered], hold: false}

# YES is a keyword too, which must not cost it its flag. The bot's next question ends the coach's.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- staff_text: Is your shoulder still sore this morning?
- text: "YES"
- expect: {says: doctor, alerts: [health], hold: true}
- text: "yes"
- expect: {alerts: []}
