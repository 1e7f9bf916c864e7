- speaker: coach
  texts:
    - To sum up, you'll aim for 6,000 steps on Tuesday and Thursday.
    - Last week's goal was 5000. This week it is 6000 steps, Tues and Thurs!
    - You logged 7,412 on Sunday, wow. So we have 6000 steps Tuesday & Thursday, which is about 3 miles.
  goal: {steps: 6000, days: [tue, thu], miles: null}
- speaker: coach
  texts:
    - I can see 8,120 steps for Wednesday, well done!
    - Just 600 steps left for today.
    - Happy Friday! This is week 4 of 8.
    - Rate it from 1 to 10, where 10 is totally sure and 1 is not sure at all.
    - I'll text again on Thursday at 3pm.
  goal: unchanged
- {speaker: coach, texts: ["Fresh week! What goal are you picking?"], act: open_week, asks: goal}
- {speaker: coach, texts: ["Nice. Which days will you go for it?"], asks: days, slots_asked: [days_name]}
- {speaker: coach, texts: ["Out of 10, how confident are you feeling?"], asks: confidence, slots_asked: [score]}
- {speaker: coach, texts: ["Could we try 4500 instead, to start?"], act: propose, asks: confirm}
- {speaker: coach, texts: ["That is a steep climb from your usual numbers."], judges_realism: true, asks: null}
- {speaker: coach, texts: [Figure that it takes around 15 minutes for 1500 steps.], goal: unchanged}
