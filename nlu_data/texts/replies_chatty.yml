version: "3.1"
nlu:
- intent: report_done
  metadata: {asked: progress}
  examples: |
    - Hi coach sorry I missed your text yesterday I was at my granddaughters recital. Things are going fine, I had [5,230](amount.accomplished) on [Monday](days_name.accomplished) and [5,875](amount.accomplished) on [Tuesday](days_name.accomplished)
    - well i thought i was gonna fall short cause of the rain but then i had to chase down the bus and go to three stores so i ended up with [6400](amount.accomplished) lol
    - Hello, thank you for ask. This week I am doing good, I [walk](activity.accomplished) with my friend [in the morning](time.accomplished) and the watch say [7000](amount.accomplished)
    - GOOD MORNING YES I HAVE BEEN DOING MY [WALKS](activity.accomplished) AND MY SON GOES WITH ME WHEN HE IS OFF
    - its going really good comma I got [eight thousand](amount.accomplished) yesterday and I have [three thousand](amount.accomplished) so far today period
    - honestly surprised myself, i thought [6000](amount) was gonna be a stretch but i been over it [3 days](days_number.accomplished) straight
    - not to brag but [9,100](amount.accomplished)
    - im good on [steps](activity) and i did the [gym](activity.accomplished) [once](days_number.accomplished), [one more](days_number.remaining) this weekend
    - fine. [4000](amount.accomplished). [4300](amount.accomplished). [4100](amount.accomplished)
    - i got off at [6](time.other) and still did my [2 miles](distance.accomplished)
    - doing ok, its cold but i put on two coats and got my [30 minutes](duration.accomplished)
    - my daughter checked it for me and she says I am at [3,640](amount.accomplished)
    - so far ive done [mon](days_name.accomplished) and [wed](days_name.accomplished) just [fri](days_name.remaining) left
    - yes indeed every bit of it
    - like [500](amount.remaining) away
    - i got [twenty two hundred](amount.accomplished) before breakfast
    - we had a blood drive at work and i was running all over, [11,000](amount.accomplished)
    - no complaints, meeting it
    - way better than last weeks [3000](amount.accomplished), im around [5000](amount.accomplished) now
    - good good [6k](amount.accomplished) ish
- intent: report_done
  examples: |
    - I just wanted to share that I [walked](activity.accomplished) all the way to my sisters house which is [14 blocks](distance.accomplished) and a year ago I could not get to the mailbox
    - hey its late but i wanted u to know i got the [7000](amount.accomplished) had to do circles in the living room at [11:40](time.accomplished)
    - Sorry to text on a Sunday. I finished all [four days](days_number.accomplished) and I am very pleased
    - ok so i took your advice and went [to the mall](location.accomplished) and did [3 laps](distance.accomplished) and it came out to [4200 steps](amount.accomplished)
    - my supervisor started [walking](activity.accomplished) with me so now we do [15 min](duration.accomplished) [twice a day](repetition.accomplished)
    - at the doctor they had me on the scale at 187 and I told them I do [6,000](amount.accomplished) [a day](repetition.accomplished) now
    - the kids wanted to go to the park so there went my [5000](amount.accomplished)
    - today no bus so I go [walking](activity.accomplished), [25 minutes](duration.accomplished)
    - [8,450](amount.accomplished) Sent from my iPhone
    - did it again today
    - [3 flights](amount.accomplished) with groceries!
    - another [5k](amount.accomplished) in the books
    - hit it [before noon](time.accomplished)
    - [1 mile](distance.accomplished) in [22 minutes](duration.accomplished)
    - got [6000](amount.accomplished) even with a double shift
    - my bad forgot to tell you i did [4800](amount.accomplished) [friday](days_name.accomplished)
    - [4700](amount.accomplished)*, not [470](amount.other), thats what i [walked](activity.accomplished)
    - not [3000](amount.other) i ended up with [3900](amount.accomplished) last night
    - [raked leaves](activity.accomplished) [2 hours](duration.accomplished)
    - [aerobics](activity.accomplished) class done
    - last day and i got it [5,050](amount.accomplished)
    - i been up and moving since [5am](time.other) already [4k](amount.accomplished)
- intent: state_barrier
  metadata: {asked: barrier, barrier: work}
  examples: |
    - Well the only thing I can think of is that we have the state coming in for inspection and when that happens nobody gets a lunch and I dont get out of there until late
    - im a home health aide and if my client needs me to stay i have to stay
- intent: state_barrier
  metadata: {asked: barrier, barrier: weather}
  examples: |
    - Good morning. I saw on the news that we are getting freezing rain from [Tuesday](days_name.other) on and I am scared of falling
    - probly just mother nature
- intent: state_barrier
  metadata: {asked: barrier, barrier: heat}
  examples: |
    - I work in a kitchen and then outside is 97 too, when I go out the hot is too much for me
- intent: state_barrier
  metadata: {asked: barrier, barrier: family}
  examples: |
    - so my daughter just went back to work and I have her 3 kids from [6 in the morning til 6 at night](time.other) and the little one is not walking yet
- intent: state_barrier
  metadata: {asked: barrier, barrier: pain}
  examples: |
    - nothing except my back, if it goes out im done for a couple days
- intent: state_barrier
  metadata: {asked: barrier, barrier: time}
  examples: |
    - i dont think anything other than i have like a million things to do before the baby shower
- intent: state_barrier
  metadata: {asked: barrier, barrier: illness}
  examples: |
    - When the pollen is high I get all stopped up and stay inside with the windows shut
- intent: state_barrier
  metadata: {asked: barrier, barrier: tiredness}
  examples: |
    - honestly after standing [10 hours](duration.other) and then making dinner i have nothing in the tank
- intent: state_barrier
  metadata: {asked: barrier, barrier: mood}
  examples: |
    - some days i just feel blah and dont wanna see nobody or get dressed
    - when me and my husband fight i shut down
- intent: state_barrier
  metadata: {asked: barrier, barrier: motivation}
  examples: |
    - nothing but my own self, i always start off strong monday and by wednesday i dont care no more
- intent: state_barrier
  metadata: {asked: barrier, barrier: forgetting}
  examples: |
    - I get to doing things around the house and next thing you know its [10pm](time.other) and it never crossed my mind
    - if nobody tells me i wont think of it
- intent: state_barrier
  metadata: {asked: barrier, barrier: unsafe_area}
  examples: |
    - I would go more but where I live you cant be outside after a certain time, they broke in two cars on my street just this week
    - the underpass i have to go thru is scary
- intent: state_barrier
  metadata: {asked: barrier, barrier: no_place}
  examples: |
    - we just moved to a trailer park off route 9 and there is not one place to go without a car
    - they dont let you use the school gym no more
- intent: state_barrier
  metadata: {asked: barrier, barrier: travel}
  examples: |
    - We are driving down to Mississippi to see my uncle and that is 11 hours each way so I dont know about [Thursday or Sunday](days_name.other)
    - work is sending me to phoenix
- intent: state_barrier
  metadata: {asked: barrier, barrier: equipment}
  examples: |
    - my only sneakers got soaked and the sole is coming off and i dont get paid til the 15th
    - the tip came off my cane
- intent: state_barrier
  metadata: {asked: barrier, barrier: other}
  examples: |
    - i have to study for my citizenship interview and im waiting by the phone for the lawyer
    - elevator is out and they are painting the stairwell
- intent: state_barrier
  metadata: {asked: progress, barrier: work}
  examples: |
    - Sorry coach I have only been getting about [2,500](amount.accomplished), they moved me from the floor to the register so I stand in one spot all day
- intent: state_barrier
  metadata: {asked: progress, barrier: family}
  examples: |
    - I was doing so good and then my father fell and I have been over there every day since and have not had a minute for myself
- intent: state_barrier
  metadata: {asked: progress, barrier: weather}
  examples: |
    - got [6000](amount.accomplished) monday but then the storm came thru and i been stuck in the house
- intent: state_barrier
  metadata: {asked: progress, barrier: mood}
  examples: |
    - to tell you the truth i got some bad news and havent had the heart to go
- intent: state_barrier
  metadata: {asked: progress, barrier: illness}
  examples: |
    - Hello sorry no [walk](activity.other) this week, I have infection in the ear and the doctor give me antibiotic
- intent: state_barrier
  metadata: {asked: progress, barrier: tiredness}
  examples: |
    - i keep meaning to but the new cpap has me up half the night and im a zombie
- intent: report_missed
  metadata: {asked: progress}
  examples: |
    - Hi, I wish I had better news. I was supposed to do [6,000](amount) and the closest I came was [4,400](amount.accomplished) on [Tuesday](days_name.accomplished)
    - im not gonna make excuses i just didnt do it, i think i got [2000](amount.accomplished) one day
    - well i did [one day](days_number.accomplished) out of [four](days_number) so i guess thats a F
    - sorry I am not complete, only [15 minute](duration.accomplished) two times
