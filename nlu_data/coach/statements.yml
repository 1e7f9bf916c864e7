# Whole texts from a coach, by what they mainly do.
coach:
- act: recap
  examples: |
    - On your chart it now says [4,500 steps](amount), [today, Thursday and Saturday](days_name).
    - Written down: [35 minutes](duration) [after supper](time), [Tuesday - Sunday](days_name), confidence [9](score).
    - Two targets then, [6500](amount) for [work days](days_name), [3000](amount) for [days off](days_name).
    - The old [4000](amount.previous) retires and [4500](amount) takes its place.
    - We're agreed on [6,000](amount) for [Monday through Thursday](days_name), beginning next week.
    - I have you at [5500 steps](amount), or near [2.5 miles](distance.other) if you like distances better.
    - Locked in: [9,000](amount), [Wed - Sun](days_name), with a [10](score) for confidence.
    - Wonderful, so for week 4 you'll reach [7,000 steps](amount) [every day](repetition) [Mon - Fri](days_name).
    - Okay! Your goal for the coming week is at least [3500 steps](amount) [daily](repetition). Anything more is a bonus.
- act: open_week
  examples: |
    - New week! You began at [3000](amount.previous) and last week's goal was [5500](amount.previous). Time to choose the next one.
- act: open_week
  asks: goal
  examples: |
    - The card from last week reads [6,000](amount.previous), [Monday to Friday](days_name.previous). What goes on the new card?
    - Your best day was Friday with [7,902](amount.accomplished). Where to from here?
    - Happy Monday! You topped [9,000](amount.accomplished) on Saturday. What's the goal for week 6?
    - Your goal was [4000](amount.previous) [a day](repetition.previous) and you beat it. Want to keep it or go higher?
- act: propose
  asks: confirm
  examples: |
    - With the move coming up, would [3500](amount) be kinder than [6000](amount.previous)?
    - Halfway between would be [5500](amount). Deal?
    - Let's begin with [3 days](days_number) rather than [every day](repetition.previous), okay?
- act: remind
  examples: |
    - Shoes by the door? [6500](amount) is waiting for you.
    - The mall opens at nine, in case you want your [20 minutes](duration) out of the wind.
    - It's a goal day: [4,000 steps](amount), any way you like.
    - [One day](days_number.remaining) stands between you and a full week at [5000](amount).
- act: feedback
  examples: |
    - The dashboard has [8,640 steps](amount.accomplished) for Tuesday, a personal best.
    - Your tracker reported [5,230](amount.accomplished) for Monday. Well done!
    - There's a [7,115](amount.accomplished) next to your name this morning.
    - I see [6,480 steps](amount.accomplished) on Thursday, good going.
    - The farmers market paid off: [11000](amount.accomplished), close to [5 miles](distance.accomplished).
    - One lap of the store would cover the [700](amount.remaining) still missing from your [5000](amount).
    - That makes [4 days](days_number.accomplished) running above [6000](amount.accomplished).
    - You came [300](amount.remaining) short of [6000](amount) on Wednesday, so close.
- act: inform
  examples: |
    - A city block is somewhere near [200 steps](amount.other).
    - Guidelines talk about [150 minutes](duration.other) a week, but we build up to that.
    - The clinic is closed for 2 days over the holiday.
    - A 10 means you're certain, and 1 means no way.
    - I'm out on Friday, so we'll set the next goal on Monday.
    - We like goals to be an 8 or above, so that you succeed.
