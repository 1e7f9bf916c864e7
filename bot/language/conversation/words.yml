# The few fixed words by which one text shows that it leans on another.

units: [step, steps, min, mins, minute, minutes, hr, hrs, hour, hours, mile, miles, block, blocks, flight,
  flights, floors]
directions: [more, less, fewer, extra]
halves_of_day: [am, pm]
# With the three lists above, words that say nothing without a number before them.
after_a_number: [k, thousand, hundred, day, days, times, x, total, a day, per day, a week, per week, a wk]

# A text that starts or ends with one of these is part of a longer one.
linking: [and, n, "&", "+", or, plus, also, but, except, to, thru, through, til, till, until]
# So is a text that ends with one of these.
hanging: [",", a, about, add, an, around, at, by, did, do, every, for, from, got, like, maybe, my, of, "on",
  the, try, up, walked]
# Two pieces that spell one of these, or a word from the first four lists, were cut mid-word.
whole: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, weekday, weekdays, weekend, weekends,
  everyday, daily, today, tomorrow, yesterday, week, walk, walking, walked, stairs, morning, mornings,
  afternoon, evening, evenings, three, four, five, seven, eight, nine, twelve, fifteen, twenty, thirty, forty,
  fifty, sixty, same, instead]

# These mark a correction only where the text does not answer the open question.
hesitations: [sorry, sry, srry, oops, opps, woops, whoops, wait, "no", oh, ugh, lol, actually, my bad, i mean,
  make that, make it]
# These always mark one.
retractions: [i meant, meant, i ment, ment, i meant to say, meant to say, i ment to say, i meant to type,
  meant to type, i meant to put, meant to put, typo, correction, scratch that, should be, should say,
  that should be, that should say, it should be, it should say, should have been, that should have been,
  supposed to be, that was supposed to be, it was supposed to be, supposed to say]

# Words that tell nothing of a text's topic.
common: [a, an, and, are, at, be, but, can, did, do, for, have, i, if, in, is, it, me, my, name, of, ok, okay,
  "on", or, so, that, the, this, to, was, we, will, with, would, you, your]

# A text made only of these two kinds of word says no more than thanks, or yes.
courtesies: [thanks, thank, thx, ty, you, u, so, very, much, again, too, to, hi, hello, hey, good, morning,
  lol, haha, oh]
assents: [ok, okay, k, "yes", yeah, yea, ya, yep, sure, alright, will, do, i, sounds, right, correct, fine]

# How a text starts.
question_words: [what, whats, how, when, where, why, who, which, can, could, do, does, did, is, are, should]
greetings: [hi, hello, hey, hiya, good, morning, afternoon, evening, happy, dear]
reactions: [ok, okay, great, awesome, perfect, oh, "no", "yes", yeah, yep, sure, thanks, thank, thats, that,
  got, sounds, alright, wow, ha, haha, lol, hmm, glad, sorry, wonderful, excellent, nice, yay, understood]
continuations: [and, also, but, or, so, because, plus, then, especially]

# How a coach stands to the goal values in a sentence.
goal_verbs: [is, will be, would be, stays, remains, becomes, is going to be]
hedges: [could, maybe, perhaps, might, how about, what about, suggest, recommend, we can, you can always,
  you can also, up to you]
looking_back: [last week, past week, was, were, did, met, made, got, reached, walked, went, been, already,
  yesterday, great job, good job, well done]
looking_far: [long term, long-term, eventually, some day, someday, ultimate, ultimately]
open_questions: [what, which, how, when, where]
# After "or", these offer no second choice.
no_alternatives: [more, so, later, above, better, higher than that]

# With one of these, a patient's remark on something else still changes the goal.
changing: [goal, instead, change, switch, lower, raise, drop, make it, make that, lets, "let's", go with]
going_back: [last week, last weeks, same goal]
