# Single sentences from a coach: which slot each asks about, or whether it judges how realistic a goal is.
coach:
- topic: activity
  asks: other
  examples: |
    - What kind of [exercise](activity) do you enjoy?
    - Which activity would you pick?
    - Would that be [walking](activity) or something else?
    - What would you like to do to get moving?
    - Is it [swimming](activity) or the [bike](activity) this time?
    - What sort of movement do you have in mind?
    - And what will you be doing for those minutes?
    - Do you prefer [stairs](activity) or a [walk](activity)?
    - What type of activity sounds fun?
    - Which kind of [workout](activity) is it?
- topic: time
  asks: time
  examples: |
    - What time of day suits you?
    - When in the day will you fit it in?
    - Are you a morning person or an evening person?
    - Would [before work](time) or [after work](time) be easier?
    - Around what time?
    - What hour do you plan to head out?
    - Is there a part of the day that is usually free?
    - When do you think you will go, early or late?
    - What time should I expect you to be out [walking](activity)?
    - Could you go [at lunch](time)?
    - And at what time on those days?
- topic: location
  asks: other
  examples: |
    - Where will you [walk](activity)?
    - Do you have a place in mind?
    - Will that be [indoors](location) or [outside](location)?
    - Where could you go if it rains?
    - Is there a park or a mall near you?
    - Could you do it [at home](location)?
    - Which route will you take?
    - Where do you feel safe going?
    - And where would that be?
    - Is there somewhere inside you could use?
- topic: amount
  asks: amount
  examples: |
    - How many [steps](activity) are you aiming for?
    - What number feels right?
    - How many flights could you manage?
    - Can you put a number on it?
    - What step count shall I write down?
    - How many more would you add?
    - So how many [steps](activity) [a day](repetition)?
    - How high do you want to go with the count?
    - Do you want more [steps](activity) or fewer?
    - What daily total did you have in mind?
    - How many on those days?
- topic: distance
  asks: amount
  examples: |
    - How far will you go?
    - How many miles is that?
    - How many blocks could you do?
    - What distance are you thinking of?
    - About how far is the loop?
    - Roughly how many miles [a day](repetition)?
    - How far do you want to [walk](activity) each time?
- topic: duration
  asks: amount
  examples: |
    - For how long?
    - How many minutes each time?
    - How long will each [walk](activity) be?
    - How much time can you give it?
    - How many minutes feel manageable?
    - How long do you plan to stay on the [bike](activity)?
    - And how long will you keep going for?
- topic: days_name
  asks: days
  examples: |
    - Which days work best?
    - What days are you picking?
    - On which days of the week?
    - Same days as before?
    - Which three days will those be?
    - Are you counting [the weekend](days_name)?
    - Tell me the days you have in mind.
    - Is that [weekdays](days_name) only?
    - What days shall I put down for the [5000 steps](amount)?
    - Any particular days?
    - Do you know which days you are free?
- topic: days_number
  asks: days
  examples: |
    - How many days this week?
    - How many times a week?
    - On how many days could you do that?
    - How often during the week?
    - What number of days sounds right?
    - Would that be [3 days](days_number) or [4 days](days_number)?
    - How many days do you want to aim for [6000](amount)?
    - Could you add [one more day](days_number.update)?
    - And how many days out of the seven?
- topic: repetition
  asks: other
  examples: |
    - How many times [a day](repetition)?
    - All at once, or split over the day?
    - Is that [once a day](repetition) or [twice a day](repetition)?
    - Will you break it into shorter [walks](activity)?
    - How many rounds in one day?
    - One long session or a few short ones?
    - How often in the day would you climb them?
- topic: score
  asks: confidence
  examples: |
    - From 0 to 10, how sure do you feel?
    - How confident do you feel about it?
    - What is your confidence, out of ten?
    - Give me a number from 1 to 10 for how likely it is.
    - How would you score your chances?
    - Still an [8](score)?
    - How certain are you that you can hit [7000](amount)?
    - Rate how doable it feels, 1 to 10.
    - Where is your confidence now?
    - How sure are you about the new plan?
    - Would you call that a [9](score)?
- topic: realism
  examples: |
    - That looks well within reach for you.
    - That is a big jump from where you are now.
    - You average [6200](amount.accomplished), so this should be very doable.
    - I worry that may be too much too soon.
    - That seems a realistic target.
    - It might be a stretch, given last week.
    - You already beat that most days, so it may be too easy.
    - That is nearly three times what you usually [walk](activity).
    - Going by your numbers, you can manage that.
    - Sounds ambitious!
    - That is a sensible step up.
    - [12000](amount.other) is a lot for a first week.
    - I think that goal is too low for you.
    - Your tracker says this is achievable.
    - That feels like a reasonable goal given your schedule.
    - It may be hard to reach with your knee as it is.
    - A very manageable goal, since you did it twice last week.
    - That would be quite a leap.
