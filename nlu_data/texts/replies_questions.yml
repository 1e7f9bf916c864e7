version: "3.1"
nlu:
- intent: ask_goal
  examples: |
    - whats my goal
    - what is my goal this week
    - what was my goal again
    - i forgot my goal
    - remind me what i said
    - how many [steps](activity) am i suppose to do
    - what days did i pick
    - is today one of my days
    - do i [walk](activity) today
    - what did we agree on
    - wat my goal
    - WHAT IS MY STEP GOAL
    - goal?
    - can you send my goal again
    - i deleted the text what was the number
    - was it [5000](amount.other) or [6000](amount.other)
    - is my goal still [4k](amount.other)
    - did i say [3 days](days_number.other) or [4](days_number.other)
    - am i supposed to go [tomorrow](days_name.other)
    - how many minutes did i say
    - how far did i say id go
    - what time did i say i would [walk](activity)
    - which is my goal for this week please
    - Hi sorry to bother you but I cant remember what I set for this week, could you tell me
    - whats the target
    - what am i shooting for
    - what do you have me down for
    - did i set a goal yet
    - did my goal get changed
    - what was last weeks goal
    - how many days do i have to do
    - tell me my plan
    - whats on for today
    - is [saturday](days_name.other) a goal day
    - I dont remember how many step I promise
    - did you get my goal
    - what number do i need to hit
    - recap please
- intent: ask_goal
  metadata: {asked: goal}
  examples: |
    - what was it last time
    - what did i do for a goal last week
    - remind me what the old one was first
- intent: ask_goal
  metadata: {asked: progress}
  examples: |
    - what was i suppose to be doing again
    - depends, whats my goal lol
- intent: ask_goal
  metadata: {asked: confidence}
  examples: |
    - wait whats the goal again
- intent: ask_goal
  metadata: {asked: days}
  examples: |
    - which days did i have before
- intent: ask_goal
  metadata: {asked: confirm}
  examples: |
    - can you read it back to me
- intent: ask_progress
  examples: |
    - how am i doing
    - how many [steps](activity) do i have
    - how many so far
    - whats my count today
    - did i make it
    - did i hit my goal yesterday
    - am i on track
    - how many more do i need
    - how many days have i met
    - whats my average
    - how did i do last week
    - what were my [steps](activity) on [monday](days_name.other)
    - can you see my [steps](activity)
    - what have you got recorded for me
    - steps?
    - HOW MANY STEPS I GOT
    - how i am doing this week
    - how much step I have today
    - am i close
    - am i behind
    - whats my total for the week
    - whats my best day
    - am i improving
    - am i doing better than when i started
    - did i get to [5000](amount)
    - did [tuesday](days_name.other) count
    - how many days left to hit it
    - give me my numbers
    - progress report please
    - Good evening, I left my glasses at work and cant read the watch. Could you tell me where I am at for today
    - hows my week looking
    - did i pass
    - what did i end up with yesterday
    - how far have i walked
    - have i been over [6k](amount.other) at all
    - how short was i
    - hw many steps
    - show me my stats
- intent: ask_progress
  metadata: {asked: goal}
  examples: |
    - what did i average last week
    - first tell me how i did
    - how many have i been getting
- intent: ask_progress
  metadata: {asked: amount}
  examples: |
    - what do i usually get
    - what does my fitbit say i do
- intent: ask_progress
  metadata: {asked: progress}
  examples: |
    - you tell me, what do you see
    - you have my numbers how does it look
    - not sure, did i make it?
- intent: ask_week
  examples: |
    - what week is this
    - what week am i on
    - which week are we in
    - how many weeks left
    - how much longer is this program
    - when does this end
    - is this the last week
    - is this week 4
    - are we halfway
    - when am i done
    - how long have i been doing this
    - when did i start
    - how many more weeks
    - wat week
    - WHAT WEEK ARE WE ON
    - week?
    - when is my last day
    - is the program over
    - am i almost finished
    - how many weeks have i done
    - in which week I am
    - when finish the program
    - i lost count of the weeks
    - is it week 6 or 7
    - Hi, my daughter was asking how much longer I have in this and I didnt know what to tell her
    - do i have 2 weeks to go
    - when do i graduate lol
    - does this go thru december
    - how far along am i in the program
    - whats my end date
    - when does the new week start
    - is today the start of a new week
    - what day does my week end
    - has it been a month yet
    - are we done after this week
    - how long do i keep getting these
    - how many weeks total
    - am i still in the first month
    - is this my 3rd week
    - will this be over before my trip in june
    - where am i in the 8 weeks
    - time left in program?
- intent: ask_week
  metadata: {asked: goal}
  examples: |
    - what week is this one
    - is this the final goal
    - how many more of these weeks do we have
- intent: ask_identity
  examples: |
    - who is this
    - who dis
    - whos this
    - who are you
    - who is texting me
    - new phone who is this
    - WHO IS THIS PLEASE
    - do i know you
    - are you a real person
    - is this a bot
    - am i talking to a computer
    - are you human
    - is this automated
    - r u a robot
    - is this AI
    - whats your name
    - what do i call you
    - is this the clinic
    - is this dr patels office
    - are you a nurse
    - are you my coach
    - is this the lady i met at the clinic
    - where are you texting from
    - how did you get my number
    - what company is this
    - is this a scam
    - quien es
    - who is the person that write me
    - Hello, I dont have this number saved. May I ask who I am speaking with
    - is somebody actually reading these
    - you sound like a machine
    - is this the fitbit people
    - is this the walking program
    - man or woman?
    - who am i talking to
    - real or fake
    - are you the same one as last week
    - who sent this
    - whose number is this
    - is this chatgpt
    - are u a doctor
    - is this Angela
- intent: ask_identity
  metadata: {asked: goal}
  examples: |
    - first who is this
    - sorry who is asking
- intent: ask_identity
  metadata: {asked: other}
  examples: |
    - depends who wants to know
    - who r u
- intent: ask_method
  examples: |
    - how does this work
    - whats a smart goal
    - what does SMART stand for
    - what is this program
    - what am i supposed to do
    - how do i set a goal
    - explain the program
    - what is this for
    - do i have to text you every day
    - do i send you my [steps](activity) or do you see them
    - how do you know my [steps](activity)
    - how often will you text
    - what happens if i miss my goal
    - do i get in trouble if i dont make it
    - can i change my goal in the middle of the week
    - does it have to be [walking](activity.other)
    - does [swimming](activity.other) count
    - does housework count
    - do the days have to be in a row
    - can my goal be minutes
    - why do i need a goal every week
    - why do you ask how confident i am
    - whats the point of this
    - how do you come up with the number
    - what does measurable mean
    - what do you mean by specific
    - give me an example of a goal
    - HOW DO I DO THIS
    - how is work this program
    - I am new to this and not good with phones. Can you explain what I need to do each week
    - what can you help with
    - what can i text you
    - do i have to do all the steps at once
    - do extra [steps](activity) roll over
    - is the goal per day or per week usually
    - what are the rules
    - who sees my texts
    - do i pick or do you
    - how do make up days work
    - why steps
    - smart goal?
- intent: ask_method
  metadata: {asked: goal}
  examples: |
    - what makes a good goal
    - how should i write it
    - what is smart
    - how does the goal thing work again
- intent: ask_method
  metadata: {asked: confidence}
  examples: |
    - why does that matter
- intent: ask_other
  examples: |
    - what should i eat
    - is keto ok for me
    - how many calories should i have
    - are bananas bad for diabetics
    - can i drink coffee before i [walk](activity)
    - how much water should i drink
    - do protein shakes work
    - can i take ibuprofen with my pressure pills
    - should i take my metformin before or after
    - i need a refill
    - can i get ozempic
    - what are the side effects of lisinopril
    - when is my next appointment
    - can you reschedule my appt
    - i need to cancel tuesday with the doctor
    - are my labs back
    - what time does the clinic open
    - do you take medicaid
    - why did i get a bill for 85 dollars
    - can i get a note for work
    - do i get paid for this
    - when do i get my gift card
    - do i keep the fitbit after
    - can my husband join
    - is 140/90 high
    - is it safe to [exercise](activity) with a hernia
    - can i [walk](activity) if im pregnant
    - what shoes should i buy
    - how do i lose belly fat
    - why am i not losing weight
    - do i need a flu shot
    - can you send a referral for the foot doctor
    - whats a normal heart rate
    - is there parking at the clinic
    - can someone give me a ride to my visit
    - WHERE DO I GET MY BLOOD DRAWN
    - I can eat tortilla or no
    - Hi quick question, my insurance changed on the first and I want to know if I have to bring the new card in
    - does insurance cover a gym
    - what vitamins are good for energy
    - is fasting healthy
    - how do i get in the patient portal
    - do you know a food pantry
    - whats the pharmacy number
    - can i have a beer with these meds
    - how many carbs in rice
    - is it going to rain tomorrow
- intent: ask_other
  metadata: {asked: goal}
  examples: |
    - can you give me a meal plan too
- intent: ask_other
  metadata: {asked: barrier}
  examples: |
    - what can i take for my knee
- intent: ask_person
  examples: |
    - i want to talk to a person
    - real person please
    - human
    - can i speak to someone
    - get me a live person
    - agent
    - representative
    - operator
    - call me
    - can somebody call me
    - please have my coach call
    - i need to talk to my coach
    - let me talk to a nurse
    - can i talk to a human being
    - i dont want to talk to a machine
    - im tired of this robot get me someone
    - I WANT A REAL PERSON
    - is there someone i can call
    - whats a number where i can reach somebody
    - connect me to staff
    - transfer me
    - can a real coach text me
    - id rather explain this on the phone
    - have someone from the clinic reach out
    - I need speak with somebody
    - somebody who speak spanish can call me
    - can i meet with someone in person
    - Hello, no offense but this is hard to do by text. Would it be possible for one of the ladies to phone me this afternoon
    - your not understanding me i need a human
    - put a person on
    - i have something private to discuss with the coach
    - tell maria to call me
    - can the person who signed me up contact me
    - who can i talk to about this
    - i want your supervisor
    - talk to coach
    - need a call back
    - pls have sum1 call me
    - call me after [3](time.other) i need to talk to somebody
    - no more bot. person
    - can i get an actual human to look at this
    - forward this to my coach
    - i would like to speak with whoever is in charge
- intent: ask_person
  metadata: {asked: goal}
  examples: |
    - id like to go over it with a real coach first
    - can someone call and help me pick
- intent: ask_person
  metadata: {asked: other}
  examples: |
    - yes have a person contact me
- intent: ask_person
  metadata: {asked: confirm}
  examples: |
    - no. get me a human
