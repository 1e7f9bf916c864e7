- texts: [please dont text before 10, no messages until 10am, i sleep till 10 so text after that, only text me after 10 am]
  intents: [set_hours]
  text_after: "10:00"
  text_before: null
- texts: [no texts after 8, dont message me past 8pm, i go to bed at 8 so dont text later]
  intents: [set_hours]
  text_after: null
  text_before: "20:00"
- texts: [only text between 11 and 6, you can text me from 11am to 6pm]
  text_after: "11:00"
  text_before: "18:00"
- texts: [i cant text from 8 to 4 im at work, i work 8-4 and cant have my phone]
  text_after: "16:00"
- texts: [dont text me in the mornings]
  text_after: "12:00"
- texts: [pause for 2 weeks, i need a couple weeks off from this, can we take a break until the 18th, hold my texts til jan 18, pause until 1/18]
  intents: [pause]
  until: 2027-01-18
- texts: [im away until friday please pause, take a break till fri]
  intents: [pause]
  until: 2027-01-08
- asked: goal
  texts: [ill let you know tomorrow, ask me tmrw]
  intents: [later]
  until: 2027-01-05
  goal: unchanged
- texts: [can u remind me at 4pm, send my reminder at 4 instead of 9]
  intents: [set_reminder]
  clock: "16:00"
  goal: unchanged
- {asked: barrier, texts: [supposed to storm most of the week, the ice on the sidewalks], barrier: weather}
- {asked: barrier, texts: [they have me doing overtime, long shifts], barrier: work}
- {asked: barrier, texts: [my hip when it flares up], barrier: pain}
- {asked: barrier, texts: [watching my grandbabies], barrier: family}
- {asked: barrier, texts: [nothing i can think of, nope all clear, "no"], intents: [no_barrier]}
- {asked: confirm, texts: [yep thats right, sounds like a plan, k], intents: [affirm]}
- {asked: confirm, texts: [no thats wrong, id rather not], intents: [deny]}
- {asked: goal, texts: [no clue you pick, i really dont know what to put], intents: [dont_know]}
- {asked: days, texts: [wait whats my goal again], intents: [ask_goal]}
- {texts: [how many steps do i have so far], intents: [ask_progress]}
- {texts: [can i speak with a real person], intents: [ask_person]}
- {texts: [my fitbit wont hold a charge], intents: [tracker_trouble]}
- {asked: time, texts: [afternoons], text_after: "12:00", text_before: "17:00"}
- {asked: time, texts: [mornings are best], text_after: null, text_before: "12:00"}
- {asked: time, texts: [evenings], text_after: "17:00", text_before: null}
- {asked: time, texts: [any time], text_after: null, text_before: null}
- texts: [dont stop texting me, no need to stop the reminders, never cancel my reminders, dont forget to remind me]
  intents: [resume]
  refused: [stop_reminders]
- texts: [why dont you stop the reminders, you never stop texting me, dont pause just stop the reminders]
  intents: [stop_reminders]
- texts: ["dont pause now, pause next week"]
  intents: [pause]
  since: 2027-01-11
- {texts: [dont lower it, do not raise my goal, please dont change my goal], intents: [same_goal]}
- {texts: [dont lower it too much], intents: [want_less]}
- {texts: [i hate walking, walking is just not my thing, im sick of walking], barrier: dislike}
- {texts: [Nothing I do works. I hate walking, nothing works for me], barrier: discouraged}
- {texts: [i hate walking in the cold], barrier: weather}
- {texts: [my fitbit wont sync and nothing i try works], intents: [tracker_trouble]}
- asked: goal
  texts: ["i hate walking, ill swim 20 minutes"]
  goal: {activity: swim, minutes: 20}
- asked: goal
  before: {steps: 5000, day_count: 3}
  texts: [i hate swimming too]
  goal: unchanged
