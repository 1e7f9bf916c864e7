version: "3.1"
nlu:
- intent: state_barrier
  metadata: {asked: barrier, barrier: pain}
  examples: |
    - my knees
    - back pain
    - my feet hurt
    - arthritis
    - if my hip acts up
    - sciatica
    - plantar fasciitis
    - my legs ache after [10 min](duration.other)
    - bad ankle
    - neuropathy in my feet
    - the pain
    - gout flare
    - blisters
    - Just my knee, it is bone on bone and some days it dont cooperate
    - I have pain in the back when I [walk](activity) much
    - shin splints
    - fibro
    - my bunion
- intent: state_barrier
  metadata: {asked: progress, barrier: pain}
  examples: |
    - knee been bothering me so not much
    - had to stop at [2000](amount.accomplished) my back locked up
    - heel is too sore to [walk](activity) far
    - slow going with this hip
    - couldnt do the [stairs](activity.other) my knees were screaming
- intent: state_barrier
  metadata: {barrier: pain}
  examples: |
    - cant [walk](activity.other) today my foot is throbbing
    - skipping the [gym](activity.other) my shoulder hurts
    - so sore from yesterday i cant do it again
- intent: state_barrier
  metadata: {asked: barrier, barrier: illness}
  examples: |
    - i have a cold
    - my asthma
    - getting over the flu
    - allergies
    - if my sugar drops
    - migraines
    - dialysis days wipe me out
    - having a procedure [thursday](days_name.other)
    - this cough
    - my copd
    - stomach problems i need to be near a bathroom
    - lupus flares
    - being sick
    - sinus infection
    - my new pills make me queasy
- intent: state_barrier
  metadata: {asked: progress, barrier: illness}
  examples: |
    - been sick so i havent [walked](activity.other)
    - had covid all week no [steps](activity.other)
    - missed [mon and tues](days_name.other) with a stomach bug
    - only [1000](amount.accomplished) i was in bed with fever
    - bronchitis set me back
- intent: state_barrier
  metadata: {barrier: illness}
  examples: |
    - cant do my [walk](activity.other) i caught what the kids had
    - no [exercise](activity.other) today got a tooth pulled
    - I have the gripa so no [walking](activity.other)
- intent: state_barrier
  metadata: {asked: barrier, barrier: tiredness}
  examples: |
    - tired
    - being tired
    - no energy
    - too exhausted after work
    - i dont sleep good
    - im wiped out by evening
    - fatigue
    - getting up early is hard
    - i just wanna sleep when i get home
    - always drained
    - my meds make me drowsy
    - I am very tire in the night
    - i keep hitting snooze
    - worn out
- intent: state_barrier
  metadata: {asked: progress, barrier: tiredness}
  examples: |
    - been too tired to do anything
    - fell asleep on the couch instead
    - only [2200](amount.accomplished) i was dragging all day
    - overslept both days
    - running on 4 hours sleep so no
- intent: state_barrier
  metadata: {barrier: tiredness}
  examples: |
    - im beat not going tonight
    - dead tired cant do it today
    - up all night so i got nothing left
- intent: state_barrier
  metadata: {asked: barrier, barrier: mood}
  examples: |
    - my depression
    - stress
    - anxiety
    - when i get down i dont wanna leave the house
    - my mood
    - feeling overwhelmed
    - i get nervous around people
    - im self conscious people stare
    - just been in a funk
    - grief, its the anniversary of my moms passing
    - too much on my mind
    - my nerves
    - winter blues
- intent: state_barrier
  metadata: {asked: progress, barrier: mood}
  examples: |
    - been too depressed to go out
    - stressed out so i havent done it
    - not in a good headspace for [walking](activity)
    - been sad and staying in bed
    - had a rough week emotionally so no [steps](activity.other)
- intent: state_barrier
  metadata: {barrier: mood}
  examples: |
    - too upset to [walk](activity) today
    - my anxiety wont let me go to the [gym](activity.other)
    - I feel too much sad for go outside
- intent: state_barrier
  metadata: {asked: barrier, barrier: motivation}
  examples: |
    - laziness
    - me
    - myself lol
    - just being lazy
    - motivation
    - not feeling like it
    - i get bored
    - netflix
    - procrastinating
    - no willpower
    - hate [walking](activity) alone
    - i start and then quit
    - i talk myself out of it
    - once i sit down thats it
    - I AM MY OWN WORST ENEMY
    - dont have nobody to push me
    - scale isnt moving so why bother
- intent: state_barrier
  metadata: {asked: progress, barrier: motivation}
  examples: |
    - just havent felt like it
    - cant get myself going
    - no excuse just lazy
    - lost my drive
    - keep saying ill do it tomorrow
- intent: state_barrier
  metadata: {barrier: motivation}
  examples: |
    - i really dont wanna today
    - [walking](activity) is so boring
    - the couch is winning
- intent: state_barrier
  metadata: {asked: barrier, barrier: forgetting}
  examples: |
    - i forget
    - forgetting
    - remembering to do it
    - my memory
    - it slips my mind
    - i lose track of time and dont think of it
    - forget to check my [steps](activity) til its too late
    - i might forget which days
    - I no remember to go
    - scatterbrained
    - forgeting to put the watch on
- intent: state_barrier
  metadata: {asked: progress, barrier: forgetting}
  examples: |
    - totally forgot
    - oops forgot all about it
    - i forgot today was one of my days
    - didnt remember til i was in bed
    - it slipped my mind [monday](days_name.other)
- intent: state_barrier
  metadata: {barrier: forgetting}
  examples: |
    - i keep forgetting to [walk](activity) [at lunch](time)
    - shoot i was suppose to go yesterday and never thought of it
    - i never remember on [weekends](days_name.other)
- intent: state_barrier
  metadata: {asked: goal, barrier: pain}
  examples: |
    - well my knee is the problem
- intent: state_barrier
  metadata: {asked: confidence, barrier: pain}
  examples: |
    - all depends on my back
- intent: state_barrier
  metadata: {asked: solution, barrier: tiredness}
  examples: |
    - mornings wont work im too tired
- intent: state_barrier
  metadata: {asked: confirm, barrier: pain}
  examples: |
    - i dont think my feet can take that
