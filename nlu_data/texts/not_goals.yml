version: "3.1"
# Texts that hold a number or a day, and must leave the goal alone.
nlu:
- intent: state_barrier
  metadata: {asked: goal, barrier: work}
  examples: |
    - i have to work [thursday](days_name.other)
    - im working [wed and fri](days_name.other)
    - they got me on the schedule [mon thru sat](days_name.other)
    - i work [5 days](days_number.other) this wk
    - pulling [12 hour](duration.other) shifts all this week
    - i sit at a desk [8 hours](duration.other) [a day](repetition.other)
    - my commute is [45 min](duration.other) each way
- intent: state_barrier
  metadata: {asked: confirm, barrier: work}
  examples: |
    - well i work [monday](days_name.other)
    - hmm I got a double on [friday](days_name.other)
    - i work [weekends](days_name.other) tho
    - i dont get home til [7pm](time.other)
- intent: state_barrier
  metadata: {asked: days, barrier: time}
  examples: |
    - i have the dentist [wednesday](days_name.other)
    - [thursday](days_name.other) im busy
    - got a funeral to go to on [sat](days_name.other)
    - [mondays](days_name.other) are crazy for me
    - i have class [tues and thurs](days_name.other)
- intent: state_barrier
  metadata: {barrier: weather}
  examples: |
    - its gonna snow [tuesday and wednesday](days_name.other)
    - only 15 out there with the wind
    - rain for the next [3 days](days_number.other)
    - we got 8 inches overnight
- intent: deny
  metadata: {asked: confirm}
  examples: |
    - theres no way im getting to [9000](amount.other)
    - [7500](amount.other) is more than i can handle
    - i dont think [6 days](days_number.other) is happening
    - [45 minutes](duration.other)?? no maam
    - i never said [8000](amount.other)
    - i could never [walk](activity.other) [3 miles](distance.other)
    - [10000](amount.other) would kill me
    - who said anything about [7000](amount.other)
    - i cant be out there [every day](repetition.other)
    - [6500](amount.other) wont work
    - nah [5 days](days_number.other) is pushing it
    - im not up for [8k](amount.other) yet
    - [9000](amount.other) is out of the question
    - i doubt i can reach [7000](amount.other)
- intent: chat
  metadata: {asked: goal}
  examples: |
    - my coworker is always over [12000](amount.other)
    - the lady next door [walks](activity.other) [4 miles](distance.other) [every morning](time.other)
    - on tv they said everybody needs [10000 steps](amount.other)
    - back in my 30s i could do [15000](amount.other) no problem
    - some day id love to get to [10k](amount.other)
    - if i was younger id say [9000](amount.other)
    - wish i could do [8000](amount.other) like before
    - my daughters goal is [11000](amount.other)
    - i just turned 67
    - scale said 243 this morning
    - im down to 198
    - my sugar was 140 today
    - rent went up to 1200
    - my new number ends in 4400
    - i live at 3500 west madison
    - been at this job since 2009
    - i ate about 1800 yesterday
    - the bill came to 2500
    - pressure was 130 over 85
    - your code is 4821
    - call me on 555 0142
    - born in 1958
    - the store is [2 miles](distance.other) from here
    - be there in [20 min](duration.other)
- intent: ask_other
  examples: |
    - how far is [6000 steps](amount.other)
    - how many calories does [5000 steps](amount.other) burn
    - is it true you need [10000](amount.other) [a day](repetition.other)
    - how long does it take to [walk](activity.other) [2 miles](distance.other)
    - how many [steps](activity.other) is [30 minutes](duration.other)
    - should i stay under 1500 calories
    - is my appointment [tuesday](days_name.other) [at 3](time.other)
    - what happens if i dont get to [5000](amount.other)
