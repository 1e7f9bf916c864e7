# What simulated patients text. {steps}, {days} and {score} come from what they mean to say.
goal:
  - "{steps} steps"
  - "I'd like to do {steps} steps {days}"
  - "lets try {steps} this week"
  - "Good morning. {steps} steps a day, {days}"
  - "how about {steps}"
brief_goal: ["{steps}", "{steps} {days}"]
same: ["same", "same as last week", "keep it the same please", "I'll stay with the same goal"]
unsure: ["I don't know", "not sure, what do you think", "you pick"]
days: ["{days}", "{days} would be best", "I can do {days}"]
confidence: ["{score}", "{score}", "I'd say {score}", "about a {score}"]
"yes": ["yes", "ok", "sure", "yes that works", "sounds good"]
"no": ["no", "no thanks", "nope"]
keep: ["no I want to keep mine", "no"]
hours: ["mornings are good", "any time", "afternoons please", "evenings"]
reminder: ["8am", "yes at 9am", "5pm please", "around 10am"]
barrier:
  - "it is supposed to rain a lot"
  - "I'm working extra shifts"
  - "I get so tired after work"
  - "I have the grandkids all week"
  - "I just forget"
plan:
  - "I can walk in the mall"
  - "I could go on my lunch break"
  - "I'll go first thing in the morning"
report: ["I did {steps} steps yesterday", "got {steps} yesterday", "walked {steps} steps yesterday"]
unwell: ["my knee has been hurting a lot", "I came down with a bad cold", "my back is acting up again"]
better: ["a lot better thanks", "feeling better now"]
aside: ["how am I doing?", "what is my goal again", "what week is this"]
thanks: ["thanks", "thank you!", "👍"]
