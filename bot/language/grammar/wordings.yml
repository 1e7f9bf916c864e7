# The wordings that the reader's rules look for, written as in phrases.yml.
# The trained heads never see them, and a rule acts on each as it stands. So unlike a cue, it must be right.

parts:
  yes_word: [yes|yeah|yep|ok|okay|good|fine|sure]

# Which words are days.
no_day_letters: [wtf|wth|tf|ths|wt|wts|mth|mts|ms|mr|mt|ts|rs|fs|ss]
letter_joiner: [",|/|-|.|+|and|to|through|or"]
before_ordinary_day: [i|just|we|he|she|they|ive|have|been|baby|mostly saturday, the|hot|no|some|much|in|more|of sunday]
after_ordinary_day: [down|around|all|out|comes|goes]

# Where a list of days goes on, and where it ends.
day_joiner: [",|/|-|--|+|.|and|to|through|until|or|also|then|on|plus|the|either"]
time_joiner: [",|and|or|like"]
range_word: ["-|--|to|through|until"]
dashed_list: ["- DAY -"]
ends_list: ["and|to|through|-"]
extends_list: ["and|or|to|through|-"]
remark_subject: [i|im|ill|we|my|are|off]
no_subject: [thanks|plus|pls]
still_listing: [think|guess|hope|can|could]
refusal: [not|cant|except|no]
taking_back: [not|scratch|skip|drop]
hesitation: [wait|oh|no|sorry|oops|actually]
not_one_but_another: ["not DAY , DAY"]
apology: [sorry|wait|oops]

# Days that are chosen.
lead_in: [on|for|the]
answer_opener: ["on|just|only|every|ok|yes|,|what|how|about|maybe"]
around_bare_days: [either|on]
description: [is|are|im|i|my|DAY]
vouching: [definitely|probably]
those_days: [then|those]
suits:
  - good|fine|ok|okay|best|better|great|perfect|easy|easiest|doable|cool|alright
  - open|free|day|days|it|that|mine|one|pick|choice|answer|in
yes_verdict: [<yes_word>]
no_verdict: [no|nope|nah]
approval: [<yes_word>, are|is|all|and|but|so|just|work|works|great|will|do|ill]
remark_tail: [that|then|those|day|one|and]

# Days that are ruled out, or only talked about.
all_days: [all|day|days|everyday|daily|week|weekdays|anything]
firm_no: [but|just no]
resting: [rest|resting]
having_off: [have|got|get|of]
taking_off: [take|taking]
conclusion: [so|those|then|them|because]
not_working: [off|of|free|non|dont|not]
aside_opener: [",|(|-|which"]
aside_verb: [which|is|are]
for_no_named_day: [for it|that|yesterday]
about_the_goal: [goal|week|change]
perhaps: [maybe|possibly|perhaps|hopefully]
perhaps_joiner: [",|.|and|even|on|also"]
own_subject: [i|im|my|we]
dating: [is on?]
filler:
  - on|for|and|but|just|only|every|each|about|at|least|like|maybe|down|to|cut|drop|lower|go|walk
  - so|ok|okay|also|then|say|probably|i|think|guess|please|thanks|lol|this|week|a|the|do|yes
