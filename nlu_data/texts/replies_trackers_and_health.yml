version: "3.1"
nlu:
- intent: tracker_trouble
  examples: |
    - my fitbit died
    - battery is dead
    - it wont charge
    - lost my charger
    - i lost the fitbit
    - cant find my watch
    - left it at home
    - forgot to wear it today
    - it was on the charger all day
    - its not syncing
    - wont connect to my phone
    - app logged me out
    - forgot my fitbit password
    - screen is black
    - band broke
    - it went through the wash
    - dog chewed it
    - got a new phone how do i hook it up
    - it keeps saying no device found
    - stuck on the logo
    - time is wrong on it
    - how do i sync
    - how do i charge this thing
    - the strap gives me a rash
    - they dont let us wear watches at work
    - MY FIT BIT IS NOT WORKING
    - the clock no turn on
    - Good morning, I am sorry but I think I left the tracker at my sons house in Indiana and he wont be able to mail it until Friday
    - no wifi so it hasnt uploaded
    - bluetooth keeps dropping
    - fitbit froze at [1,204](amount.other)
    - somebody stole it out my locker
    - can i get a replacement
    - i deleted the app by accident
    - fit bet wont sink
    - it only holds a charge for a few hours
    - dropped it and the glass cracked
- intent: tracker_trouble
  metadata: {asked: progress}
  examples: |
    - dont know my watch is dead
    - i been [walking](activity.accomplished) but the thing wont sync
    - cant tell the app wont open
    - havent had it on since [monday](days_name.other)
    - no idea it stopped working [tuesday](days_name.other)
    - i went but forgot the tracker
    - its showing nothing
- intent: tracker_trouble
  metadata: {asked: barrier}
  examples: |
    - just this fitbit it keeps dying
    - if the watch acts up again
- intent: tracker_trouble
  metadata: {asked: goal}
  examples: |
    - cant do a step goal my tracker is broke
    - need to find my fitbit first
- intent: dispute_count
  examples: |
    - thats not right i [walked](activity.accomplished) more than that
    - your numbers are wrong
    - i did way more
    - my watch says [6200](amount.accomplished)
    - mine shows [5,400](amount.accomplished) not [3,100](amount.other)
    - you said [2000](amount.other) but i had [4500](amount.accomplished)
    - no i did [4 days](days_number.accomplished) not [2](days_number.other)
    - i did make it on [tuesday](days_name.accomplished)
    - you missed [saturday](days_name.accomplished)
    - thats off by like [1000](amount.other)
    - it didnt count my [walk](activity.accomplished)
    - it dont count when i push the cart
    - it doesnt pick up the [treadmill](activity.accomplished)
    - my phone has more steps than the fitbit
    - no way thats all i did
    - that cant be right i was on my feet all day
    - check again
    - i definitely hit my goal
    - why does it say i missed
    - where are my steps from yesterday, i had [7k](amount.accomplished)
    - THAT IS WRONG I GOT [8000](amount.accomplished)
    - is not correct, I walk more
    - Excuse me but I believe there is a mistake. I wrote it down and I had [5,120](amount.accomplished) on [Wednesday](days_name.accomplished)
    - you shorted me
    - [900](amount.other)?? i [walked](activity.accomplished) [2 miles](distance.accomplished)
    - thats too high i didnt do [12000](amount.other)
    - it counts steps when im driving
    - it gave me [500 steps](amount.other) for folding laundry lol thats not real
    - those arent my numbers
    - your a day behind
    - the app says i met it
    - i should get credit for [monday](days_name.accomplished)
    - my [bike](activity.accomplished) ride isnt in there
    - count seems low
    - i was over not under
    - it was [3](days_number.accomplished) days you only counted [1](days_number.other)
    - we have different totals
    - i dont think this thing is accurate
- intent: dispute_count
  metadata: {asked: progress}
  examples: |
    - better than what you have, i got [6000](amount.accomplished)
    - your count is off i made it both days
    - not [2,300](amount.other), it was [4,300](amount.accomplished)
- intent: dispute_count
  metadata: {asked: goal}
  examples: |
    - hold on i did meet last weeks goal
    - my average is higher than [3000](amount.other)
    - last week was [5 days](days_number.accomplished) not [3](days_number.other)
- intent: dispute_count
  metadata: {asked: confirm}
  examples: |
    - i dont only walk [2500](amount.other) thats wrong
    - i do more than that it just wasnt counting
- intent: feel_better
  examples: |
    - feeling better
    - much better today
    - im better now
    - knee is a lot better
    - back to normal
    - on the mend
    - the pain is gone
    - fever broke
    - over my cold finally
    - getting my strength back
    - i feel like myself again
    - swelling went down
    - my back loosened up
    - foot doesnt hurt anymore
    - no more dizziness
    - slept good and feel great
    - all healed up
    - the medicine is working
    - doc says im fine now
    - IM FEELING MUCH BETTER THANK YOU
    - I am more better today
    - Hi just wanted to let you know the antibiotics kicked in and I am up and around again
    - in better spirits
    - my mood is up this week
    - cough is almost gone
    - tested negative and feel ok
    - ankle held up fine today
- intent: feel_better
  metadata: {asked: other}
  examples: |
    - better
    - a little better
    - better thanks for asking
    - lots better
    - getting there
    - improving every day
    - almost 100%
    - about 80 percent
    - still a bit sore but way better
    - its easing up
    - not as bad as it was
    - all good now
    - im ok now it passed
    - rest helped
    - good as new
    - bettr
    - yes it cleared up
    - fine now it was just a cramp
    - doing better, taking it one day at a time since the funeral
    - ya mejor, better
- intent: feel_better
  metadata: {asked: progress}
  examples: |
    - feeling better so i should be back at it soon
    - finally over that bug
- intent: feel_unwell
  examples: |
    - im sick
    - not feeling good
    - i feel awful
    - i have the flu
    - got covid
    - been throwing up all night
    - i have a fever
    - bad headache
    - my throat is killing me
    - i hurt my back
    - twisted my ankle
    - my knee is swollen
    - i fell yesterday
    - slipped on the ice and bruised my hip
    - feeling dizzy today
    - my sugar has been high and i feel off
    - pressure is up and i dont feel right
    - pulled a muscle
    - i was in the ER last night
    - just got out the hospital
    - dr told me to stay off my foot
    - i have a sore on my toe that wont heal
    - under the weather
    - I DONT FEEL WELL TODAY
    - I have much pain in the stomach
    - Good morning, sorry I have been quiet. I came down with something Saturday and I can hardly get out of bed
    - feeling really down
    - ive been crying all day
    - my mom passed away
    - im so stressed i cant eat
    - having a hard time lately
    - im lonely
    - my anxiety is bad today
    - everything aches
    - got lightheaded after [10 min](duration.accomplished)
    - my calf has been hurting since the [walk](activity.accomplished)
    - think im coming down with something
    - im sik
- intent: feel_unwell
  metadata: {asked: other}
  examples: |
    - still sick
    - worse
    - not any better
    - still hurts
    - about the same still sore
    - no it got worse overnight
    - still in bed
    - still pretty low
    - cant shake this cough
- intent: feel_unwell
  metadata: {asked: progress}
  examples: |
    - honestly i feel terrible
    - not well, my legs are swelling
    - did [3000](amount.accomplished) and now my hip is really hurting
- intent: feel_unwell
  metadata: {asked: goal}
  examples: |
    - im too sick to think about it
    - just had surgery friday and im in a lot of pain
