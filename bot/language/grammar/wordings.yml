# The wordings that the reader's rules look for, written as in phrases.yml.
# The trained heads never see them, and a rule acts on each as it stands. So unlike a cue, it must be right.

parts:
  dont:
    - dont|do_not|never|lets_not|no_need_to|id_rather_not
    - i? dont|do_not|wont want|need you? to
    - i dont want
    - you dont have|need to
    - im? not going|trying|asking|ready to
  need_no: ["i? dont|do_not|wont|no_longer need|want", no need for]
  texts: ["the|my|your|these|those? text|reminder|reminders", reminding|sending|checking|coaching, them]
  goal: ["it|that|anything", "my|the|this goal|steps|number|minutes"]
  disliking: [hate|hated|dislike|detest|despise|cant_stand, dont|do_not|never really|even? like|liked|enjoy|enjoyed]
  walking: [walking|to_walk|walks|these_walks|the_walks|going_for_walks]
  yes_word: [yes|yeah|yep|ok|okay|good|fine|sure]

# Which words are days.
no_day_letters: [wtf|wth|tf|ths|wt|wts|mth|mts|ms|mr|mt|ts|rs|fs|ss]
letter_joiner: [",|/|-|.|+|and|to|through|or"]
before_ordinary_day: [i|just|we|he|she|they|ive|have|been|baby|mostly saturday, the|hot|no|some|much|in|more|of sunday]
after_ordinary_day: [down|around|all|out|comes|goes]
part_of_today: [this morning|afternoon|evening]
and_then: [",? and|plus then? again|also? on?", ",? then again? on?"]

# Where a list of days goes on, and where it ends.
day_joiner: [",|/|-|--|+|.|and|to|through|until|or|also|then|again|on|plus|the|either"]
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
giving_way: [instead_of|rather_than|in_place_of on?]
afterthought: [",|. and|plus|also then|also|on?", and? plus|also on?]
as_well: [too|also|as_well]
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
from_the_weekend: [weekend]
from_the_weekdays: [weekdays, during the week]
and_also: [and|plus|+]
applying_to: [on|for]
changed_on: [more|extra|less|fewer? a_day? but? just|only? on|for]
rated_as: [is|are|a|an|only|more|like]
before_a_score: [",|.|but|and|only|a|an|like|maybe|about|more_like"]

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

# Requests that the patient asks us not to act on, each with the words that would make that request.
no_stopping:
  - <dont> ever? stop|cancel|end|quit|drop|pause|turn_off|shut_off|take_away <texts>
  - <dont> turn|shut <texts> off
  - dont|do_not|no_need_to stop now|on_me
  - <dont> give up on me
  - dont|do_not forget to_remind|to_text|my_reminder|my_reminders|the_reminders
  - i? didnt|never say|said|ask|asked|mean|meant you? to? stop|cancel <texts>
stopping: [stop|cancel|off|no_more]
no_pausing:
  - <dont> pause|take_a_break|put_me_on_hold
  - <need_no> a|the|that|my pause|break
  - cancel|forget|undo|call_off|scratch|nevermind|never_mind the|my|that pause|break
  - i dont want to quit|give_up|drop_out the_program|this?
pausing: [pause|break]
no_lowering:
  - <dont> lower|reduce|decrease|cut <goal>
  - <dont> make <goal> any? easier|lower|smaller
  - <dont> go any? lower
  - <need_no> a|an easier|lower|smaller goal|one
lowering: [lower|reduce|decrease|easier|smaller]
no_raising:
  - <dont> raise|increase|up|bump <goal>
  - <dont> make <goal> any? harder|higher|bigger
  - <dont> go any? higher
  - <need_no> a harder|higher|bigger goal|one
raising: [raise|increase|harder|higher|bigger]
no_changing: [<dont> change|touch <goal>]
changing: [change]
no_person:
  - <need_no> to_talk_to|to_speak_to|to_speak_with? a real? person|human
  - <dont> get|call|bother a real? person|human
person: [person|human]
# Around these, the same words refuse nothing: "if you dont stop the texts", "dont lower it too much".
supposing: [if|why|unless|when]
describing: [you|they|it|we|i|text|reminders|these|that just|still|really?]
by_degree: ["too|so|that|very much|far|fast|high|low", by NUMBER, much|a_lot|alot]
instead: [just|only|instead]
softener: [please|pls|plz|but|and|just|so|oh|wait|actually|i|im|said|theres|there|is]

# Losing heart.
disliking: [<disliking> to|the?]
dislikes_walking:
  - <disliking> <walking>
  - sick|tired|bored|fed_up of|with all_this|all_the? walking
  - walking is|gets just|so|too|really? boring|a_chore|no_fun
  - walking just? isnt|is_not|is_just_not|aint|not for_me|my_thing|fun
  - walking sucks|bores_me
only_sometimes: [in|on|at|when|after|before|alone|by|with|without|around|outside|outdoors|uphill|up|the|my|there|that|far]
nothing_works:
  - nothing i do|try|tried ever? works|helps|worked|matters|seems_to_work|is_working|makes_a_difference
  - nothing ive tried|done has? works|worked|helps|helped
  - nothing ever? works|is_working|seems_to_work for me
  - nothing ever works|helps
  - no matter what i do|try ,? i|it|nothing fail|never|cant|doesnt|works|changes
  - whatever i do|try ,? it never|doesnt
  - this|walking is just|so|all? pointless|useless|a_waste_of_time
  - i always|keep fail|failing
  - im|and|but get|getting nowhere
not_so: [dont|not|never|didnt|no_longer|used_to|if really|even|i?, husband|wife|kids|they|people]
device: [tracker|fitbit|watch|app|phone|sync|syncing|charge|charger|battery|pedometer]
