# One invitation, and no coaching before a yes.
- {start: "2027-01-04 10:00", consented: false}
- says: [not private, STOP]
- wait: 14d
- expect: {sent: []}
- text: 5000 steps every day
- expect: {says: not joined, goal: null}
- text: Yes please
- expect: {says: Am I texting Sam, asks: confirm}

# A yes before the invitation is not consent.
- {start: "2027-01-04 23:00", consented: false}
- expect: {sent: []}
- text: yes
- expect: {says: not private, asks: null}
- wait: 2d
- expect: {sent: []}

# A no ends the texts.
- {start: "2027-01-04 10:00", consented: false}
- text: no thanks
- expect: {status: opted_out, says: no more texts}

# Consent and screening at the clinic open the first week.
- {start: "2027-01-04 10:00", consented: false}
- staff: record_screening
- expect: {sent: []}
- staff: record_consent
- expect: {asks: goal}
