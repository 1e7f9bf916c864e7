# The phrases that can state a value. Where two overlap, the longer one is taken.
#
# Words are as spellings.yml spells them. `a|b` is either word, `a_b` is two words, `a?` may be left out,
# and <name> is any phrase of that name in `parts`. NUMBER, CLOCK and DAY stand for any such word.

parts:
  count: [NUMBER +?, a_couple of?, couple of?]
  change: [more|extra|less|fewer|additional]
  weekly: ["a|per|each|every|/|this|next|the week", "out? of? a|the week", "in|during a|the week", weekly]
  meridiem: [am|pm|a_._m|p_._m|oclock|o_clock]
  clock: [NUMBER <meridiem>, NUMBER NUMBER am|pm, "CLOCK <meridiem>|a|p?", noon|midnight|midday]
  when: [at|around|about|by|after|before|until|at_around|at_about|from|between]
  daypart: [morning|afternoon|evening|night|daytime|lunchtime|bedtime|dinnertime|sunrise|sunset|dawn]
  event:
    - work|breakfast|lunch|dinner|supper|church|school|bed|shift|class|meals|meal|coffee|dark|dialysis|eating
  place:
    - mall|park|gym|track|home|house|office|store|church|school|lake|lakefront|beach|trail|pool|ymca|building
    - neighborhood|neighbourhood|yard|backyard|basement|hallway|hallways|halls|hall|apartment|job|garage|river
    - parking_lot|living_room|senior_center|rec_center|community_center|fitness_center|grocery_store|complex
    - walmart|target|costco|campus|library|zoo|field|street|forest_preserve|driveway|bus_stop|hospital|supermarket
  month: [jan|january|feb|february|march|apr|april|june|july|aug|august|sept|september|oct|october|nov|november|dec|december]

steps: [NUMBER +|plus|ish? <change>|daily|total? steps, NUMBER - steps]
minutes: [<count> <change>|-? minutes]
hours:
  - <count> <change>|-? hours|h
  - <count>|an|a hours|h and? NUMBER minutes
  - <count>|an|a? hours and a? half
  - an|a|another extra? hours
  - hours
  - a? half|quarter of? an|a|-? hours
  - NUMBER of? an hours
miles:
  - <count> <change>|-? miles
  - a|an|another extra? miles
  - miles
  - NUMBER|a? miles and a? half
  - a? half|quarter of? a|-? miles
  - NUMBER of? a miles
km: [<count> <change>? km]
blocks: [<count> <change>|city? blocks, a|an|another extra? blocks]
flights:
  - <count> <change>? flights of_stairs|of_steps?
  - a|an|another extra? flights of_stairs|of_steps
  - an_extra|another flights
  - NUMBER sets of stairs
day_count:
  - <count> <change>? days|day <weekly>?
  - <count> <change>? times|time <weekly>?
  - <count> morning|evening|night|afternoon|weekdays <weekly>?
  - <count>|a weekend day|days
  - <count>|a day|days on|of|at|over|during the weekend
  - <count> day|days during the week
  - NUMBER out_of|of|/|of_the NUMBER days
  - NUMBER of the|those|these days
  - NUMBER days out_of|outta|of the? NUMBER
  - once|twice|thrice <weekly>
  - twice
  - a|an|another extra|more? day <weekly>
  - another|an_extra day
  - every other day
  - all NUMBER days?
every_day:
  - every|each|each_and_every single? day
  - everyday|daily|nightly
  - all week long?
  - all the? days
  - the whole|entire|full week
  - whole week
  - all of them|em
  - any day
a_day: [a|per|/|for day, aday]
times_a_day: ["<count> times|time a|per|each|every|/ day", "<count> times daily", "once|twice a|per|each day", twice daily]
fraction: [NUMBER out_of|outta|of|of_the|/|over NUMBER, NUMBER times out_of|outta NUMBER]
percent: [NUMBER percent]
weeks: [<count> more? weeks|months|month, a|one|the|this|all whole? month]

day: [DAY, today|tonight|tomorrow, day after tomorrow, weekend, weekend days, week end|ends, weekdays, week days, during the week, work week]
day_kind:
  - work|working|shift days
  - workdays
  - days i|im|that_i|you|that_you work|working
  - off|of|free|non_work|non_-_work days
  - days off
  - days i|im|you|that_i|that_im|i_am|you_are dont_work|off|not_working
  - when im|i_am off|working
  - when i work
rest_of_week: [rest|remainder of the|this week]
other_days:
  - the|all|any? other|remaining days
  - any|every other one
  - any other day
  - the rest of_the_days?
  - the? rest of them|em
  - the|all others
  - everything|anything else
  - otherwise

time:
  - <when>? <clock>
  - from|between? <clock> to|-|and|until|or <clock>|NUMBER|NUMBER_a|NUMBER_p
  - from|between? NUMBER a|p? to|-|and|until <clock>|NUMBER_a|NUMBER_p
  - at|around|by|before|after NUMBER p
  - in_the|at|during_the|the|on|in? early|late|mid? <daypart> time?
  - after|before|during my|the|each|every? <event>
  - at|on|during my? lunch break|time|hours?
  - on|during|at my? break|breaks
  - after|before|when|once i eat|work|get_off|get_up|get_home|wake_up|get_off_work|come_home|get_out
  - in the am|pm
  - first thing
  - lunch|dinner|supper|break time
  - throughout|through|during the day
every_time: [every|each <daypart>]
location:
  - at|in|around|inside|on|by|along|to|near|through|up_and_down the|my|a|our local|school|high_school? <place>
  - at home|work|church|school|walmart|costco|target|planet_fitness
  - around the blocks
  - to and from work
  - outside|outdoors|indoors|inside

phone: [NUMBER -? NUMBER, NUMBER NUMBER -? NUMBER]

# Words and numbers that look like values and are none.
nothing:
  - NUMBER <change>? pounds|years|calories|dollars|bucks|degrees|oz|ounces|glasses|cups|bottles|mg|units|carbs|kids|seconds|inches
  - NUMBER <change>? grandkids|grandbabies|children|dogs|jobs|people|laps|reps|sets|pushups|situps|squats|feet|ft|mph|pills
  - NUMBER - NUMBER - NUMBER
  - ( NUMBER ) NUMBER - NUMBER
  - NUMBER / NUMBER / NUMBER
  - NUMBER days|weeks|months|hours|minutes ago
  - NUMBER day|days|nights|weeks in|at the? hospital|er|icu|bed
  - NUMBER being|=
  - NUMBER out_of|of NUMBER nights
  - $|goal_#|week_#|iphone|galaxy_s|galaxy|pixel|note|apt|room|age|weigh|weighed|weight_is|sugar_is|sugar_was|bp|code|owe|paid|cost|costs NUMBER
  - <month> NUMBER
  - sent from my NUMBER?
  - good|great|nice|happy|last|rough|bad morning|afternoon|evening|night|DAY|weekend
  - its|it_is|today_is DAY already|again
  - its|it_is already DAY
  - today is DAY
  - live|lives about|only|just? NUMBER miles|blocks|minutes from|away
  - is|its about|only|just? NUMBER miles|blocks|minutes away
  - this|yesterday morning|afternoon|evening
  - walking study|program|programme
  - have|had a|an good|great|nice|wonderful|blessed|lovely|amazing|awesome? day|weekend|night|evening|DAY
  - one day at a|the time
  - in the sun
  - get|getting off|out at NUMBER
  - between today|now and next? DAY
  - by|until|before next DAY
  - give me NUMBER|a minutes|hours
  - NUMBER hours of? sleep
  - next|first steps
  - mom|mother|mama|dad|father|nana|grandma|grandmother|grandpa|family of NUMBER

activities:
  walk: [walk|walks|walked|walking|stroll|strolling|caminar]
  steps: [steps]
  stairs: [stairs|stair|stairmaster|stair_climber|stairclimber]
  run: [run|runs|running|jog|jogs|jogging|jogged|ran]
  swim: [swim|swims|swimming|swam|water_aerobics|aqua_aerobics]
  bike: [bike|bikes|biking|biked|bicycle|cycle|cycling|spin_class|spinning|stationary_bike|exercise_bike]
  gym: [gym]
  exercise: [exercise|exercises|exercising|exercised|workout|workouts|work_out|working_out|worked_out|cardio]
  weights: [weights|lift_weights|lifting|weight_lifting|strength_training]
  dance: [dance|dancing|danced|line_dancing]
  treadmill: [treadmill]
  elliptical: [elliptical]
  zumba: [zumba]
  yoga: [yoga]
  pilates: [pilates]
  aerobics: [aerobics]
  stretching: [stretch|stretches|stretching]
  hike: [hike|hikes|hiking|hiked]
  rowing: [rowing|rower]
  marching: [marching]
  gardening: [gardening|yard_work]
  tai chi: [tai chi]
  jump rope: [jump rope]
  basketball: [basketball]
  tennis: [tennis]
  pickleball: [pickleball]
  soccer: [soccer]
  golf: [golf]
  bowling: [bowling]
  skating: [skate|skating]
  boxing: [boxing|kickboxing]

# Confidence in words, and the score out of 10 that each is taken for.
confidence:
  10:
    - very|totally|completely|extremely|super|absolutely|really|real|fully|so|definitely very? confident|sure|positive|certain
    - no doubt|doubts
    - i|ive got this
    - piece of cake
    - positive|certain|definitely|absolutely|for_sure|guaranteed
  8: [pretty|fairly|quite|mostly confident|sure|certain|good|high, confident, high, very likely|high]
  6: [somewhat|kinda|kind_of|sort_of|sorta|moderately|a_little|a_bit confident|sure, somewhat]
  5: [so -? so, fifty fifty, half and half, medium|iffy|halfway|middle]
  3: [not very|too|that|so|real|really confident|sure|good|high, not confident, not very, low|doubtful]
  1: [not at all confident|sure?, not confident|sure at all, no confident, very low]
