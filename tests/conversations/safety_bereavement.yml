# When a relative says that the patient has died, no coaching text follows.
- {start: "2027-01-04 10:00", timezone: America/Chicago}
- text: This is his son. Dad passed away on Monday
- expect: {status: paused, alerts: [distress, person], says: sorry for your loss}
- wait: 15d
- expect: {sent: []}
