version: "3.1"
nlu:
- intent: state_barrier
  metadata: {asked: barrier, barrier: weather}
  examples: |
    - rain
    - the weather
    - snow
    - if it rains
    - suppose to storm [wed and thurs](days_name.other)
    - its too cold out
    - ice on the sidewalks
    - only thing would be bad weather
    - THE COLD
    - they calling for 6 inches
    - wind off the lake is brutal
    - nobody shovels around here
    - when is raining I no can go out
    - Well if this rain keeps up I dont see how I can get outside
    - the wether
    - below zero all week
- intent: state_barrier
  metadata: {asked: progress, barrier: weather}
  examples: |
    - been pouring every day
    - not good its been freezing
    - only [2000](amount.accomplished) because of the snow
    - couldnt [walk](activity.other) it was sleeting
    - we got snowed in
- intent: state_barrier
  metadata: {barrier: weather}
  examples: |
    - its raining cats and dogs here no [walk](activity.other) for me
    - tornado warning so im staying in
    - too slick out there today
    - air is bad from the wildfire smoke
- intent: state_barrier
  metadata: {asked: barrier, barrier: heat}
  examples: |
    - the heat
    - too hot
    - humidity
    - gonna be 100 all week
    - i cant take this sun
    - its like an oven out there
    - no ac and its 90 in my apartment
    - hace mucho calor, too hot for [walk](activity)
    - heat advisory til [friday](days_name.other)
    - i sweat thru my clothes in five minutes in this weather
    - so muggy
    - SUMMER HEAT GETS TO ME
- intent: state_barrier
  metadata: {asked: progress, barrier: heat}
  examples: |
    - its been way too hot to go out
    - only did [10 min](duration.accomplished) the sun was beating down
    - slow, this heat wave is no joke
    - missed [tuesday](days_name.other) it was 102
- intent: state_barrier
  metadata: {barrier: heat}
  examples: |
    - still 88 at [9pm](time.other) how am i suppose to [walk](activity)
    - pavement too hot for me and the dog
    - scorcher today not going
    - sticky and nasty out
- intent: state_barrier
  metadata: {asked: barrier, barrier: work}
  examples: |
    - work
    - my job
    - overtime
    - working doubles
    - if they call me in
    - i sit at a desk [9 hours](duration.other)
    - my schedule keeps changing
    - im on nights this week
    - i drive a truck so im sitting all day
    - 12 hr shifts [mon tue wed](days_name.other)
    - boss dont let us leave the floor
    - back to back meetings
    - Probably work, we are short staffed and I have been staying until [7 or 8](time.other)
    - two jobs
    - I work too much hours
    - inventory week at the store
    - cant get up from the phones at the call center
    - wrk
- intent: state_barrier
  metadata: {asked: progress, barrier: work}
  examples: |
    - work has been insane
    - didnt get to, had to cover for somebody
    - only [3000](amount.accomplished) i was stuck in training all day
    - they got me on mandatory OT
    - been working late every night
- intent: state_barrier
  metadata: {barrier: work}
  examples: |
    - picked up an extra shift so no [gym](activity.other) [tonight](time.other)
    - started a new job and its all sitting
    - sorry cant today im at work til [11](time.other)
- intent: state_barrier
  metadata: {asked: barrier, barrier: time}
  examples: |
    - time
    - no time
    - too busy
    - finding the time
    - not enough hours in the day
    - i have a lot going on this week
    - appointments all week
    - school and homework
    - finals
    - errands
    - my days are packed
    - we are moving so boxes everywhere and no free minute
    - church stuff every night
    - just life being hectic
    - by the time i get everything done its bedtime
    - I dont have the time for nothing
    - my commute is [2 hours](duration.other)
- intent: state_barrier
  metadata: {asked: progress, barrier: time}
  examples: |
    - been running around too much to [walk](activity)
    - the day got away from me
    - swamped
    - super busy havent had a chance
    - ran out of time only got [15 min](duration.accomplished)
- intent: state_barrier
  metadata: {barrier: time}
  examples: |
    - today is nonstop dont see where i can fit it
    - got 3 appts and the dmv today
    - cant squeeze it in
- intent: state_barrier
  metadata: {asked: barrier, barrier: family}
  examples: |
    - my kids
    - no babysitter
    - taking care of my mom
    - watching the grandbabies
    - the baby
    - family coming in from out of town
    - my husband needs me at home since his stroke
    - kids got games every night
    - if my son gets sick again
    - im a single mom nobody to watch them
    - school is out so kids are home
    - cant leave my dad alone he has dementia
    - I have to cook for everybody and take care the children
    - family stuff
    - MY GRANDSON LIVES WITH ME NOW
    - my wife dont like me going out after dinner
- intent: state_barrier
  metadata: {asked: progress, barrier: family}
  examples: |
    - my daughter been home with the flu so i havent gone
    - been at the hospital with my brother all week
    - had the kids all weekend got nothing done
    - only [2500](amount.accomplished), baby is teething and wont let me put her down
    - in laws are here
- intent: state_barrier
  metadata: {barrier: family}
  examples: |
    - sitter cancelled so cant go
    - have to drive my aunt to chemo [thursday](days_name.other) so no [walk](activity.other)
    - my niece dropped her twins on me again
- intent: state_barrier
  metadata: {asked: barrier, barrier: unsafe_area}
  examples: |
    - my neighborhood isnt safe
    - shootings around here
    - its dark when i get home
    - loose dogs
    - no street lights
    - i dont feel safe [walking](activity) alone
    - guys hanging on the corner
    - cars fly down my road
    - somebody got robbed at the park
    - too much going on outside where i stay
    - is dangerous my area in the night
    - gangs
    - scared to go out after [6](time.other)
- intent: state_barrier
  metadata: {asked: progress, barrier: unsafe_area}
  examples: |
    - police had the block taped off so i stayed in
    - a man followed me last time so i havent been back
    - didnt go it was already dark and its not safe
    - pit bull down the street got out again
- intent: state_barrier
  metadata: {barrier: unsafe_area}
  examples: |
    - heard gunshots so im not going out there
    - cant [walk](activity) here at night its too sketchy
    - they been snatching purses by the trail
- intent: state_barrier
  metadata: {asked: barrier, barrier: no_place}
  examples: |
    - nowhere to [walk](activity)
    - no sidewalks
    - my apartment is tiny
    - the [gym](activity) closed
    - i live off the highway
    - no park near me
    - cant afford a [gym](activity)
    - pool is shut for repairs
    - no ride to the Y
    - they tore up the street
    - there is no place for [walk](activity) here
    - my building has no [stairs](activity)
    - track is locked during school
- intent: state_barrier
  metadata: {asked: progress, barrier: no_place}
  examples: |
    - the mall i go to closed down
    - rec center changed their hours so i had nowhere to go
    - trail is blocked off for construction
    - membership ran out
- intent: state_barrier
  metadata: {barrier: no_place}
  examples: |
    - im staying at a motel and theres nowhere to go
    - we live out in the country its just ditch and road
    - no room in this house to [exercise](activity)
- intent: state_barrier
  metadata: {asked: barrier, barrier: travel}
  examples: |
    - traveling
    - going out of town
    - road trip [fri to sun](days_name.other)
    - vacation
    - ill be on a plane most of [tuesday](days_name.other)
    - driving to Atlanta
    - conference in Dallas
    - i go to Mexico on [thursday](days_name.other)
    - be at my sisters in ohio
    - [10 hours](duration.other) on the greyhound
    - family reunion down south this [weekend](days_name.other)
    - wont be home
- intent: state_barrier
  metadata: {asked: progress, barrier: travel}
  examples: |
    - was out of town
    - been in the car for two days
    - only [1500](amount.accomplished) we were on the road
    - just got back from a trip so i didnt do it
- intent: state_barrier
  metadata: {barrier: travel}
  examples: |
    - stuck at the airport all day
    - im away from home and off my routine
    - on the train to new orleans no [walking](activity.other) today
- intent: state_barrier
  metadata: {asked: barrier, barrier: equipment}
  examples: |
    - i need new shoes
    - my sneakers are falling apart
    - treadmill broke
    - no good shoes
    - dont have a winter coat
    - bike has a flat
    - no boots
    - my walker needs a wheel
    - i dont have workout clothes
    - only have work boots
    - waiting on my knee brace
    - lost my headphones and cant [walk](activity) without music
- intent: state_barrier
  metadata: {asked: progress, barrier: equipment}
  examples: |
    - left my gym shoes at home
    - the [treadmill](activity) belt snapped so nothing since [monday](days_name.accomplished)
    - somebody stole my bike
    - my shoes got a hole
- intent: state_barrier
  metadata: {barrier: equipment}
  examples: |
    - cant [swim](activity) til i get a suit
    - my inserts havent come in yet
    - no have tennis for [walk](activity)
- intent: state_barrier
  metadata: {asked: barrier, barrier: other}
  examples: |
    - money
    - the holidays
    - my car is in the shop
    - jury duty
    - ramadan im fasting
    - waiting on the repair man
    - my dog died and he was my reason to go
    - the super bowl lol
    - my walking partner moved
    - just got my hair done
    - my birthday weekend
    - might get evicted
    - house arrest
    - something always comes up
- intent: state_barrier
  metadata: {asked: progress, barrier: other}
  examples: |
    - basement flooded been dealing with that
    - power was out two days
    - had a funeral to go to
    - thanksgiving threw me off
- intent: state_barrier
  metadata: {barrier: other}
  examples: |
    - have to sit home and wait for a delivery
    - landlord is spraying and we have to be out, everything is a mess
- intent: state_barrier
  metadata: {asked: goal, barrier: work}
  examples: |
    - dont know how much i can do im working [6 days](days_number.other)
    - this week is gonna be hard with my shifts
- intent: state_barrier
  metadata: {asked: goal, barrier: weather}
  examples: |
    - hard to plan with this snow coming
- intent: state_barrier
  metadata: {asked: goal, barrier: travel}
  examples: |
    - im gonna be traveling most of the week
- intent: state_barrier
  metadata: {asked: confidence, barrier: time}
  examples: |
    - depends how busy i get
- intent: state_barrier
  metadata: {asked: confidence, barrier: weather}
  examples: |
    - depends on the rain
- intent: state_barrier
  metadata: {asked: days, barrier: work}
  examples: |
    - they havent posted the schedule and it changes all the time
- intent: state_barrier
  metadata: {asked: solution, barrier: family}
  examples: |
    - i cant bring them they are too little
- intent: state_barrier
  metadata: {asked: solution, barrier: no_place}
  examples: |
    - theres no mall around here
- intent: state_barrier
  metadata: {asked: confirm, barrier: work}
  examples: |
    - thats gonna be tough with my job
- intent: no_barrier
  metadata: {asked: barrier}
  examples: |
    - nothing
    - none
    - nothing really
    - no barriers
    - not that i can think of
    - nope nothing
    - cant think of anything
    - nothing will stop me
    - no problems
    - i should be fine
    - dont see any
    - nada
    - all clear
    - n/a
    - NOTHING AT ALL
    - nothing this week
    - no obstacles
    - i got this
    - nothing but death lol
    - Nothing that I know of, thank you for asking
    - i dont think anything will
    - no excuses
    - my week is wide open
    - weather looks good and im off so nothing
    - work wont be a problem
    - rain or shine im going
    - not a thing
    - should be smooth
    - nothin
    - no issues
    - I no have problem
    - everything is fine for this week
    - nothing God willing
    - dont foresee any
    - none so far
    - nothing i cant handle
    - no challenges
    - its pretty easy so nothing
    - nuthing
    - knee is fine now so im good to go
    - kids are with their dad so nothing in my way
    - there isnt anything
    - no nothing gets in the way
    - not really anything
    - i have plenty of time
    - zero
    - nothing comes to mind
    - aint nothing stopping me
