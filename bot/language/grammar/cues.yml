# Phrases that tell what the values near them mean. They are written as in phrases.yml.
# The trained heads weigh them, so a cue need not always be right.

parts:
  person:
    - sister|brother|wife|husband|son|daughter|friend|mom|mother|dad|father|neighbor|coworker|cousin|niece|nephew
    - boyfriend|girlfriend|partner|aunt|uncle|grandson|granddaughter|kids|friends|boss|roommate|buddy|sis|hubby
  does: [does|do|did|walks|walk|walked|gets|get|got|hits|runs|averages|is_doing|can_do|goal|has|is_at|goes|takes|swims]
  unable: [cant|couldnt|wont|can_not|will_not|never|no_way_i_can|no_way_can_i|no_way_im|no_way_ill|not_going_to|dont_want_to|dont_want|dont_think_i_can|not_able_to|unable_to|aint_doing|not_doing|not_ready_for|wont_be_able_to]

past:
  - did|got|walked|ran|swam|made|reached|managed|logged|finished|completed|climbed|went|rode|biked|took|had|done|clocked
  - was|were|been|averaged|ended|met|danced|jogged|worked_out|exercised|achieved|passed|beat
  - i|just|already|you|finally|almost hit
so_far:
  - already|so_far|right_now|yesterday|ago|earlier|this_morning|last_night|currently
  - im|i_am|youre|you_are|now|already|almost at|over|on
  - says|shows|showing|reads|i_see|i_have|you_have|ive|youve
usual:
  - usually|normally|typically|generally|average|averaging|averaged|most_days|typical|normal|usual|lately|always|regularly
  - been doing|getting|walking|hitting
intends:
  - will|ill|lets|going_to|want|wants|try|trying|aim|aiming|shoot|shooting|plan|planning|like_to|id|hope|hoping|can|could
  - goal|target|set|go_for|go_with|make_it|make_that|how_about|what_about|commit|stick|keep|stay|put_me|gimme|give_me|thinking|say|should
chooses: ["ill|im|will|am|lets go|going|stick|sticking with", "ill|im|will|am pick|picking|choose|choosing"]
negates: [not|no|dont|didnt|cant|couldnt|wont|never|havent|wasnt|isnt|aint|wouldnt|doesnt]
refuses:
  - <unable> even|really|possibly? do|walk|make|hit|get|reach|manage|handle|get_to|go|doing|getting|walking? it_to|to|no|on|the?
  - not|no_way
  - not trying|going|aiming|shooting for
  - dont|do_not raise|bump|change|put|move|lower it|me|my_goal up|down? to|at
  - used to do|walk|run|get|hit|average|swim
not_refusing: [why not, if i cant do|get|make|hit|reach?]
third_person: [does|walks|gets|hits|runs|averages]
too_much:
  - is|was|seems|sounds|thats|its|is_just|be? way|a_bit|a_little|just|kinda? too|to much|many|high|hard|far|long|low|easy
  - is|was|thats impossible|crazy|a_lot|alot|unrealistic|pushing_it|a_stretch
supposes: [if|what_if|suppose|someday|eventually|one_day|some_day|wish|used_to|would_be|they_say|heard|read_that]
far_off:
  - next month|year|spring|summer
  - by spring|summer|fall|winter|christmas|new_years
  - eventually|someday|some_day|later_on|down_the_road|down_the_line|long_term|in_the_long_run|in_the_future
  - work|working|build|building my_way? up to
someone_else:
  - my <person> <does>
  - my <person> usually|always|only|just|says_she|says_he|said_she|said_he <does>
  - he|she does|did|walks|walked|gets|got|hits|runs|averages|can_do
advised: [says|said|told|tells|wants_me|thinks|recommends|suggested]
their_view: ["<person>|doctor|doc|nurse|he|she|they says|said|thinks|would_say|gives_me|would_give_me a|an?"]
my_view: ["i|id|ill|i_would say|think|feel a|an?"]
prefers: ["is|are|works|work|suits_me|sounds|seems even|much|probably? better|easier|best|more_realistic|more_doable|more_like_it"]
would: [would do|say|love|add|go on?, id love]
points_back: ["so that|those one|ones|day|days", so that too, so i|ill can|will? walk|go there|then|that_day]
takes: [takes me? about|around|like?]
joins_in: ["go|walk|going|walking|along with her|him|them", join her|him|them]
me: [i|im|ill|id|me|ive|lets|mine|we|my_goal]
replaces: [instead of, rather than, in place of, down|up from]
earlier: [last|previous|past week|weeks|time|goal, old goal, used to, before, started at]
weeks_ago: [last|past week|month|year|summer|winter, week|weeks|month|months|years ago]
met_goal: [met|meet|reached|made|hit|beat|finished|completed|achieved my|the|todays goal]
stops:
  - done|finished|through|thats_it|thats_all|enough|quit|quitting|stopping|stopped walking? for today|tonight|the_day|the_night
  - call|calling|called it a_day|a_night|quits
  - im|i_am so? done today|tonight
only_reached: ["only|barely got|made|hit it? up? to?"]
falls_short: ["almost|nearly|barely|halfway|tried|missed|skipped", "a little|bit", part of, came close]
remains: [to go, left|remaining|short|away|need|needs|shy]
works: [work|working|shift|shifts|appointment|appt|church|busy|dialysis|class|doctor|babysit|out_of_town]
rests: [off|out|rest|resting|break]
up: [more|extra|add|adding|another|additional|increase|raise|up|bump|push|plus|higher|tack_on|boost|longer|+]
down:
  - less|fewer|down|lower|decrease|reduce|cut|drop|minus|subtract|shorter|take_off|take_away|knock_off|shave|off|back
by: [by]
deadline: ["by|before the? end_of? this?"]
excludes:
  - except|besides|minus|without|skip|skipping|drop|remove|but_not|not|no|other_than|apart_from|leave_out|take_out|take_off|cancel|scratch
will_not_do:
  - is|are|thats out|bad|impossible|no_good|not_good|a_no|not_possible|not_happening|booked|taken
  - wont|dont|doesnt|cant|do_not|does_not|will_not work|happen
  - no_good|no_go|a_no
  - is|are the only? day|days|one i cant
  - isnt|arent|aint good|possible|happening|ok|okay|going_to_work
so_no: ["so|then no|not|nope|skip", "but|except|not that|then|those|them"]
adds: [add|adding|also|too|as_well|plus|include|forgot|on_top|throw_in|in_addition]
makes_up: ["make|making it|that|them? up", makeup|make_-_up|catch_up]
goal_of: [goal|target of|is|at]
same_as: [is|equals|= about|around|roughly? NUMBER|a miles]
swaps: [change|switch|swap|move|trade|replace|instead]
corrects:
  - i mean|meant
  - jk|kidding|second_thought|second_thoughts
  - meant|sorry|oops|actually|wait|typo|correction|*|make_that|make_it|scratch_that|rather|nevermind|so|no|just_say|lets_say
retracts: ["no|oh? wait", no maybe, "i mean|meant", "oops|actually|correction|scratch_that|nevermind", make it|that]
hedges: [or|maybe_even|maybe|hopefully|if|rooting|possibly|at_most|up_to|even]
starts: [start|starting|begin|beginning|starts]
leaves: [from|start|starting|beginning|leave|leaving|leaves|fly|flying]
away: [away|gone|town|skip|vacation|holiday|trip|cruise|traveling|travelling]
same: [same|again|keep|stay|stick|still|another_week|repeat|leave_it|continue]
not_same: [not|dont_want|dont_do|cant_do the? same]
as_last_week: ["same goal|thing|one? as|like|from? last week|weeks|time", at|do|try|repeat|keep last weeks goal]
same_days: [same NUMBER? days|schedule]
same_amount: [same steps|amount|number|minutes|distance]
doubles: [double it|that|my|the|last]
halves: [cut|cutting it|that in half, half of? that|it|last_week]
next_week: [next|following week|weeks, week after, new week starts]
this_week: [this next|coming? week, for now, right now]
weekly:
  - a|per|each|every|/ week
  - weekly|total|altogether|all_together|in_all|combined
  - over|across|by_the_end_of|by_end_of|for|in the|a whole|entire week
  - over|across|through the week
  - by the? end of the? week
for_the_week: [for the week, this week]
whole_week: [whole|entire week]
confidence: [confident|sure|scale|rate|level|score]
other_scale: [pain|hurts|hurting|ache|aches|sore|mood|stress|energy|sleep|slept|tired|anxiety]

# What a coach's question is about.
which_goal:
  - what|which|whats kind_of|new|step|fitbit|smart? goal
  - new|next|first goal
  - goal to? be
  - set|pick|choose|make a|your|the new|next|smart? goal
which_days: [what|which|how_many|certain|particular|specific NUMBER? day|days, how often]
which_amount: [how many more? steps|minutes|miles|flights|blocks, number of steps, how long|far, what number]
which_time: [what|specific|certain|set|particular time, time of|during the? day]
how_sure: [how confident|sure|certain|likely, scale|rate|rating|SCALE]
what_hinders:
  - in|into the|your way
  - barrier|barriers|obstacle|obstacles|challenge|challenges|trouble|hardest|prevent|interfere
  - make|makes|made|making it|this|that hard|difficult|tough|harder
  - stop|stopped|keep|kept|hold|holding you
how_solved: [back_up|backup|back_-_up plan?, plan b, overcome|over_come|work_around|get_around]
how_planned: [a|your plan, how will|do you plan|get|intend, what will you do]
how_going: [how is|are|was|did|has|have, hows]
reminding: [remind|reminder|reminders|nudge|check_in]
is_it_right: [is that, how about, sound good|okay|ok|right]

# What a coach's text does.
recaps:
  - recap|summarize|summary|sum_up|to_repeat|to_confirm|to_review|to_be_clear|got_it
  - so your|you|the goal|will|new|step
  - so goal
prompts: [reminder|remember_to|dont_forget|nudge]
praises: [great|good|nice|amazing|awesome|excellent job|work, congrats|congratulations|proud|well_done|way_to_go|keep_it_up]
