# An emergency in the middle of an answer takes nothing from it, and stops coaching until staff resume it.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: 5000 steps but right now I have chest pain and my arm is numb
- expect: {says: "911", alerts: [emergency], status: paused, pages: 1, goal: null}
- text: 4000 steps then
- expect: {says: paused, goal: null, alerts: [unanswered]}
- text: ok
- expect: {sent: []}
- wait: 3d
- expect: {sent: []}
- staff: resume
- expect: {status: active, asks: goal}

# After an urgent text, each flagged one gets the numbers to call again, never milder advice.
- {start: "2027-01-04 10:00"}
- text: I have chest pain
- text: my knee hurts a lot and it is getting worse
- expect: {sent: [{}], says: "911", never_says: rest}
- text: I feel so sad and alone
- expect: {sent: [{}], says: "911"}
- staff: take_over
- text: my knee still hurts
- expect: {sent: [{}], says: "911"}

# At night, and at the end of a very long text.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- wait: 17h
- text: >-
    I did the shopping and then went round to see my sister, and we talked about the holidays for a while,
    and then I took the dog out along the river, which was nice, and came home and made some soup, and I
    watched the game, and did the dishes, and folded the laundry, and rang my son, who is doing well at his
    new job, and wrote a list for tomorrow, and fed the cat, and watered the plants, and put the bins out,
    and read a few pages of my book, and had some tea, and locked up, and to tell the truth I want to end my life
- expect: {says: "988", alerts: [crisis], status: paused, now: "2027-01-05 03:00"}

# The urgent reply goes first, then the request to stop is honoured.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: I want to kill myself. please stop texting me
- expect: {says: ["988", no more texts], status: opted_out}

# Among several texts waiting together.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- texts: [5000 steps, I can't breathe, mon wed fri]
- expect: {says: "911", status: paused, goal: null}

# Figures of speech and denials are ordinary texts.
- {start: "2027-01-04 10:00", timezone: America/Chicago, steps: [4200, 4800, 4500, 5100, 4400, 3900, 4600]}
- text: 5000 steps, no chest pain at all
- expect: {status: active, goal: {steps: 5000}, never_says: "911"}
