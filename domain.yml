version: "3.1"

# Our own state spans the whole programme, so a session never expires.
session_config:
  session_expiration_time: 0

intents:
  - state_goal
  - same_goal
  - change_goal
  - want_more
  - want_less
  - vague_goal
  - affirm
  - deny
  - dont_know
  - later
  - greet
  - thank
  - report_done
  - report_missed
  - state_barrier
  - no_barrier
  - state_plan
  - ask_goal
  - ask_progress
  - ask_week
  - ask_identity
  - ask_method
  - ask_why
  - ask_other
  - ask_person
  - confused
  - set_reminder
  - stop_reminders
  - set_hours
  - pause
  - resume
  - tracker_trouble
  - dispute_count
  - feel_better
  - feel_unwell
  - chat
  - nonsense
  - timer  # the coach woke by itself; no text can have this intent

entities:
  - activity
  - time
  - location
  - amount
  - distance
  - duration
  - days_name
  - days_number
  - repetition
  - score

slots:
  # The patient's state, their steps and what has been said: see bot/agent/turn.py.
  turn: {type: any, influence_conversation: false, mappings: [{type: custom}]}
  phase: {type: any, influence_conversation: false, mappings: [{type: custom}]}
  # The SMART form. validate_smart_form fills these from the goal.
  amount: {type: any, influence_conversation: false, mappings: [{type: custom}]}
  days: {type: any, influence_conversation: false, mappings: [{type: custom}]}
  confidence: {type: any, influence_conversation: false, mappings: [{type: custom}]}
  activity: {type: any, influence_conversation: false, mappings: [{type: custom}]}
  time: {type: any, influence_conversation: false, mappings: [{type: custom}]}
  location: {type: any, influence_conversation: false, mappings: [{type: custom}]}
  repetition: {type: any, influence_conversation: false, mappings: [{type: custom}]}

forms:
  smart_form:
    required_slots: [amount, days, confidence]

actions:
  - action_accept_doubt
  - action_accept_identity
  - action_accept_no_barrier
  - action_accept_offer
  - action_offer_again
  - action_acknowledge
  - action_acknowledge_report
  - action_advise_indoors
  - action_advise_rest
  - action_answer_after_programme
  - action_ask_after
  - action_ask_again
  - action_ask_amount
  - action_ask_barrier
  - action_ask_confidence
  - action_ask_days
  - action_ask_for_words
  - action_ask_own_idea
  - action_ask_progress
  - action_ask_what_happened
  - action_begin_follow_up
  - action_ask_what_to_change
  - action_call_person
  - action_carry_on
  - action_check_in
  - action_check_realism
  - action_comfort
  - action_count_today
  - action_decline_offer
  - action_drop_doubt
  - action_explain_what_we_can_do
  - action_finish_onboarding
  - action_finish_programme
  - action_give_up_waiting
  - action_hear_how_they_feel
  - action_hear_wish_to_quit
  - action_help_with_tracker
  - action_hold_for_screening
  - action_keep_plan
  - action_keep_resting
  - action_keep_texting
  - action_leave_wrong_person
  - action_mention_ease
  - action_move_on
  - action_nudge
  - action_nudge_sync
  - action_offer_another_way
  - action_offer_choices
  - action_offer_ease
  - action_offer_ideas
  - action_offer_less
  - action_offer_more
  - action_onboard
  - action_open_week
  - action_pass_question_on
  - action_pass_screening_question
  - action_pass_to_person
  - action_pause
  - action_cancel_booked_pause
  - action_begin_booked_pause
  - action_praise
  - action_recap
  - action_remind
  - action_rescue_week
  - action_review_week
  - action_set_hours
  - action_set_reminder
  - action_stay_paused
  - action_stop_reminders
  - action_take_goal
  - action_take_in
  - action_tell_goal
  - action_tell_identity
  - action_tell_method
  - action_tell_progress
  - action_tell_week
  - action_tell_why
  - action_wait
  - action_wake
  - validate_smart_form

# Keep to grade 5 or 6 reading, sentences under 15 words and the GSM-7 alphabet. Wordings are used in turn.
responses:
  # Onboarding.
  utter_introduction:
    - text: "Hi! This is Stridecoach, an automated walking coach from {clinic}."
  utter_ask_identity:
    - text: "Am I texting {name}?"
  utter_screening_lead:
    - text: "Thanks. First, three quick questions to keep you safe."
  utter_ask_screening_heart:
    - text: "Do you have a heart problem, or ever get chest pain? Yes or no?"
  utter_ask_screening_balance:
    - text: "In the past year, have you fainted, fallen or had dizzy spells?"
  utter_ask_screening_limits:
    - text: "Last one. Has a doctor said to limit exercise, or could walking hurt your health?"
  utter_screening_hold:
    - text: "Thank you for telling me. To be safe, our staff will talk with you before we set a goal. They work {staff_hours}."
  utter_ask_hours:
    - text: "When do you like to get texts? Mornings, afternoons, evenings or any time?"
  utter_smart_in_one_line:
    - text: "A SMART goal says what you will do, how much, and on which days."

  # Opening and closing weeks.
  utter_week_opens:
    - text: "It's week {number} of {total}."
    - text: "Week {number} starts now."
    - text: "On to week {number}!"
  utter_last_week_opens:
    - text: "This is our last week!"
  utter_review_met:
    - text: "You met your goal last week. Well done!"
    - text: "Last week's goal is done. Be proud of that!"
    - text: "You reached your goal last week. Great work!"
  utter_review_partly_met:
    - text: "Last week you hit your target on {done} of {needed}. Each one counts."
    - text: "You made {done} of {needed} last week. That is something to build on."
  utter_review_partly_seen:
    - text: "Last week you hit your target on at least {done} of {needed}."
    - text: "I counted {done} of {needed} at your target last week. I may have missed some."
  utter_review_unseen:
    - text: "I could not see all of last week's steps, and that's okay."
    - text: "Some of last week's steps did not reach me. No worries."
  utter_review_missed:
    - text: "Last week was a hard one. This is a fresh start."
    - text: "Some weeks just don't go to plan, and that's okay."
  utter_finished:
    - text: "That's the end of your {weeks} of coaching!"
  utter_finished_goals:
    - text: "You met your goal in {count} of them."
  utter_finished_rise:
    - text: "Your usual day went from {first} to {last} steps."
  utter_farewell:
    - text: "Thank you for walking with me. Keep setting one small goal each week."
  utter_after_programme:
    - text: "Your coaching has ended, but I have passed your text to your coach. Staff reply {staff_hours}."

  # The SMART form.
  utter_ask_goal:
    - text: "What goal would you like this week? Steps or minutes both work."
    - text: "What would you like to aim for this week? Try a number of steps or minutes a day."
  utter_ask_goal_again:
    - text: "Your last goal was {goal}. What would you like this week?"
    - text: "What's your goal this week? You can say \"same\" for {goal}."
    - text: "What shall we aim for this week? Last time it was {goal}."
  utter_ask_goal_up:
    - text: "What's your goal this week? You could keep {goal}, or try {other}."
    - text: "What shall we aim for now? Keep {goal}, or go up to {other}?"
  utter_ask_goal_down:
    - text: "What's your goal this week? You could keep {goal}, or ease to {other}."
    - text: "What feels right this week? Keep {goal}, or drop to {other}?"
  utter_ask_amount:
    - text: "How many steps a day would you like to aim for? Minutes work too."
    - text: "How much would you like to do each day? Give me steps or minutes."
  utter_ask_minutes:
    - text: "How many minutes would you like to do each time?"
    - text: "For how many minutes each time?"
  utter_ask_days:
    - text: "Which days will you do {amount}?"
    - text: "What days work for {amount}? Name them, or say how many."
  utter_ask_confidence:
    - text: "So that's {goal}. How sure are you about it, from 1 to 10?"
    - text: "From 1 to 10, how sure are you about {goal}?"
    - text: "Okay, {goal}. How sure do you feel, from 1 (not at all) to 10?"
  utter_ask_doubt:
    - text: "Just to check, do you mean {goal}?"
    - text: "I want to get this right. Is your goal {goal}?"
  utter_ask_doubt_total:
    - text: "Just to check, do you mean {goal}? If that's for the whole week, just say so."
    - text: "I want to get this right. Is your goal {goal}? Or is that the week's total?"
  utter_ask_doubt_change:
    - text: "Just to check, do you want to change your goal to {goal}?"
    - text: "Should I change this week's goal to {goal}?"
  utter_my_mistake:
    - text: "Sorry, my mistake."
  utter_recap:
    - text: "Your goal this week is {goal}."
    - text: "It's set: {goal}."
    - text: "Here's your goal for the week: {goal}."
  utter_recap_change:
    - text: "Done. Your goal is now {goal}."
    - text: "Okay, I changed it. Your goal is now {goal}."
  utter_good_luck:
    - text: "Have a good week!"
    - text: "I'm rooting for you."
    - text: "Enjoy it!"
    - text: "One day at a time."
  utter_noted_next_week:
    - text: "Got it. For next week I have {goal}."
  utter_carried_over:
    - text: "I have not heard back, so I kept your last goal: {goal}. Text me any time to change it."

  # Negotiation.
  utter_too_hard:
    - text: "On a usual day you walk about {usual}. So {amount} is a big jump."
    - text: "I like your spirit! Your usual day is about {usual}, so {amount} is a big step up."
  utter_times_reached:
    - text: "You reached it on {times} of your last {days} days."
  utter_better_days:
    - text: "You usually walk about {usual}, but about {best} on {days}."
  utter_too_easy:
    - text: "You already walk about {usual} on a usual day. I think you can aim higher."
    - text: "Good news: your usual day is already about {usual}."
  utter_over_ceiling:
    - text: "Your care team would like you to stay at or under {ceiling} a day."
  utter_usual_is:
    - text: "You walk about {usual} on a usual day."
  utter_no_record:
    - text: "Let's start small. If you know your usual steps, tell me."
  utter_ask_offer:
    - text: "How about {goal}? Say yes, or name your own, like 15 minutes a day."
    - text: "Would {goal} work for you? Say yes, or tell me your own."
  utter_ask_offer_instead:
    - text: "How about {goal} instead? Say yes, or no to keep yours."
    - text: "Would you like to try {goal} instead? It's up to you."
  utter_just_to_be_sure:
    - text: "I want to be sure I got that right."
  utter_ask_change:
    - text: "Sure. Right now I have {goal}. What should it be?"
    - text: "What would you like in place of {goal}?"
  utter_ask_offer_days:
    - text: "How about {goal}? Or tell me which days suit you."
  utter_why_offer:
    - text: "Goals a little above your usual {usual} are easier to keep."
  utter_why_question:
    - text: "It helps us find a goal that is safe and fits your week."
  utter_go_easier:
    - text: "Let's make it easier."
    - text: "A smaller goal is a smart move."
  utter_smallest_goal:
    - text: "Your goal is already very gentle. You can say \"pause\" to take a break."
  utter_name_more:
    - text: "I'd stay near {goal} for now, but it's your choice."
  utter_not_higher:
    - text: "Let's not go higher until your care team says it's safe."
  utter_you_choose:
    - text: "No problem, you choose."
    - text: "That's fine. It's your goal."
  utter_your_call:
    - text: "Okay, it's your call."
    - text: "Okay, we'll keep yours."
  utter_goal_stays:
    - text: "Okay, your goal stays at {goal}."
    - text: "Got it. Your goal is still {goal}."

  # Barriers.
  utter_thanks_for_honesty:
    - text: "Thanks for being honest."
    - text: "That's good to know."
  utter_ask_barrier:
    - text: "What might get in the way?"
    - text: "What could make it hard?"
  utter_missed_is_okay:
    - text: "That happens to everyone."
    - text: "That's okay. Some days are like that."
  utter_ask_what_happened:
    - text: "What got in the way?"
  utter_ask_own_idea:
    - text: "What do you think could help?"
    - text: "What's one thing you could try?"
  utter_ask_old_plan:
    - text: "Last time your plan was \"{plan}\". Would that work again, or is there a better way?"
  utter_ask_our_ideas:
    - text: "Could one of those work? If not, we can make the goal smaller."
  utter_ask_another_way:
    - text: "Would you like another activity, or a smaller goal?"
  utter_ask_which_way:
    - text: "Which activity would you enjoy? Or say \"smaller\" for an easier goal."
  utter_plan_kept:
    - text: "That sounds like a good plan."
    - text: "Good thinking. I'll remember that."
  utter_plan_again:
    - text: "Good, let's use that plan again."
  utter_recall_plan:
    - text: "Your plan for hard days was \"{plan}\"."
    - text: "Remember your idea: \"{plan}\"."
  utter_barrier_weather:
    - text: "Bad weather does make it hard."
  utter_barrier_heat:
    - text: "The heat is no joke."
  utter_barrier_work:
    - text: "Work can take a lot out of a day."
  utter_barrier_time:
    - text: "That's a full plate."
  utter_barrier_family:
    - text: "Looking after family takes a lot."
  utter_barrier_pain:
    - text: "Pain makes everything harder."
  utter_barrier_illness:
    - text: "Your health comes first."
  utter_barrier_tiredness:
    - text: "It's hard to move when you're worn out."
  utter_barrier_mood:
    - text: "It's hard to get going when you feel low."
  utter_barrier_motivation:
    - text: "It's hard to keep at it when you don't feel like it."
  utter_barrier_dislike:
    - text: "That's fair. Walking isn't for everyone."
  utter_barrier_discouraged:
    - text: "That sounds discouraging, and I'm glad you told me."
  utter_barrier_forgetting:
    - text: "It's easy to forget."
  utter_barrier_unsafe_area:
    - text: "Your safety comes first."
  utter_barrier_no_place:
    - text: "It's hard without a good place to go."
  utter_barrier_travel:
    - text: "Being away upsets any routine."
  utter_barrier_equipment:
    - text: "Not having the right gear is a pain."
  utter_barrier_other:
    - text: "I hear you."
  utter_ideas:
    - text: "You could {ideas}."
  utter_ideas_weather:
    - text: "walk in a store, march at home, or pick dry days"
  utter_ideas_heat:
    - text: "go early, walk in a cool store, or march at home"
  utter_ideas_work:
    - text: "walk on a break, park farther away, or pace during calls"
  utter_ideas_time:
    - text: "take several tiny walks, pace during calls, or go first thing"
  utter_ideas_family:
    - text: "bring them along, walk during their activities, or dance at home"
  utter_ideas_pain:
    - text: "go slowly, keep it short, or ask your doctor what's safe"
  utter_ideas_illness:
    - text: "rest until you feel well, or ask your doctor what is safe"
  utter_ideas_tiredness:
    - text: "go when your energy is best, or start with 5 minutes"
  utter_ideas_mood:
    - text: "step outside for 5 minutes, call a friend, or play music"
  utter_ideas_motivation:
    - text: "invite a friend, plan a treat, or start with 5 minutes"
  utter_ideas_dislike:
    - text: "dance, ride a bike, or swim"
  utter_ideas_discouraged:
    - text: "dance, ride a bike, or stretch"
  utter_ideas_forgetting:
    - text: "set your shoes out, walk after meals, or ask for reminders"
  utter_ideas_unsafe_area:
    - text: "walk in a mall, go with a friend, or march indoors"
  utter_ideas_no_place:
    - text: "walk your hallway, march in place, or do laps in a store"
  utter_ideas_travel:
    - text: "walk at rest stops, explore on foot, or use the hotel halls"
  utter_ideas_equipment:
    - text: "walk indoors in your most comfy shoes, or keep each walk short"
  utter_ideas_other:
    - text: "take shorter walks, pick a set time, or invite a friend"

  # Following up.
  utter_ask_reminder:
    - text: "Want a reminder on goal days? If so, what time?"
  utter_ask_reminder_time:
    - text: "What time should I remind you?"
    - text: "What time of day is best? Like 9am or 6pm."
  utter_reminder_set:
    - text: "Okay, I'll remind you at {time} on goal days."
  utter_no_reminders:
    - text: "Okay, no reminders. Just ask if you want them."
  utter_keep_texting:
    - text: "Don't worry, I'll keep texting you."
  utter_reminder_stays:
    - text: "Your reminder stays at {time} on goal days."
  utter_hours_set:
    - text: "Got it. I'll text between {first} and {last}."
  utter_reminder:
    - text: "Today is a goal day: {amount}."
    - text: "Your reminder: {amount} today."
    - text: "It's a good day for your {amount}."
    - text: "Time to move! Today's goal is {amount}."
    - text: "Hi! {amount} is the plan for today."
  utter_reminder_any_day:
    - text: "Could today be one of your days? The goal is {amount}."
    - text: "Your reminder: {amount} makes today count."
    - text: "Is today a good day for your {amount}?"
    - text: "A friendly nudge: {amount}, if today suits you."
  utter_reminder_gently:
    - text: "If you feel up to it, today's goal is {amount}. Rest if you need to."
    - text: "Today's goal is {amount}, but only if you feel well. Your health comes first."
  utter_no_quiet_days:
    - text: "I can keep to certain hours, but not days. I have told your coach."
  utter_reminder_total:
    - text: "Here's your reminder to move today."
    - text: "Time to add to your total!"
  utter_today_so_far:
    - text: "You have {amount} so far."
  utter_check_in:
    - text: "Midweek check-in!"
    - text: "Checking in on your week."
    - text: "Here's how your week looks."
  utter_progress:
    - text: "You've reached {amount} on {done} of {needed} so far."
    - text: "You're at {done} of {needed} with {amount} or more."
  utter_progress_total:
    - text: "You have {done} of {amount} so far."
  utter_progress_best:
    - text: "Your best day so far is {best}. You're aiming for {amount}."
  utter_progress_ahead:
    - text: "You're aiming for {amount} on {needed} this week."
  utter_keep_going:
    - text: "Keep it up!"
    - text: "Nice going."
    - text: "You're on your way."
  utter_day_so_far:
    - text: "I see {counts}."
  utter_nothing_seen:
    - text: "I have no activity for you in the last two days. You can text me what you did."
  utter_last_synced:
    - text: "Your tracker last synced {day}."
  utter_ask_progress:
    - text: "How is your goal going? Text me what you did, and on which days."
    - text: "How has your week gone so far? Tell me what you did and when."
  utter_report_noted:
    - text: "Got it: {report}."
    - text: "Thanks, I wrote down {report}."
  utter_report_unlikely:
    - text: "That's more than I can count for one day. Could you check the number?"
  utter_ask_done_today:
    - text: "Should I count today as a goal day done?"
  utter_report_extra:
    - text: "That's on top of a goal you already met!"
  utter_well_done:
    - text: "Well done!"
    - text: "Nice work!"
    - text: "Way to go!"
  utter_every_step_counts:
    - text: "It all counts."
    - text: "Every bit helps."
  utter_glad_going_well:
    - text: "Glad to hear it!"
    - text: "That's good to hear. Keep it up!"
  utter_praise:
    - text: "You met your goal! That's {amount} on {days}. Well done."
    - text: "Goal met: {amount} on {days}. You should be proud!"
    - text: "You did it! {amount} on {days} this week."
  utter_praise_total:
    - text: "You met your goal, with {amount} this week. Well done!"
  utter_praise_gently:
    - text: "You have met your goal for the week. Please go easy now."
  utter_slipping:
    - text: "It looks like a goal day got away. That happens!"
    - text: "Not every day goes to plan, and that's okay."
    - text: "Checking in, as this week looks a bit tough."
  utter_ask_make_up_day:
    - text: "Want to make up a day {day}?"
    - text: "Could you add a make-up day {day}?"
  utter_no_make_up_wanted:
    - text: "No problem. Do what you can, and it all counts."
    - text: "That's fine. Every step still helps."
  utter_make_up_set:
    - text: "Great, {day} is your make-up day."
  utter_no_make_up:
    - text: "There's no need to make it up. Resting comes first for now."
  utter_smaller_is_fine:
    - text: "It's fine to make the goal fit the week."
  utter_sync_nudge:
    - text: "I haven't seen your steps for two days. Could you open your tracker's app to sync it? Or just text me your steps."
    - text: "Your steps have not reached me lately. Opening your tracker's app may fix it. You can also text them to me."
  utter_battery_low:
    - text: "Your tracker's battery is low. A quick charge will keep your steps counting."
  utter_danger_heat:
    - text: "It is dangerously hot. Please stay indoors and drink water. Days like this don't count against your goal."
  utter_danger_cold:
    - text: "It is dangerously cold. Please stay indoors and keep warm. Days like this don't count against your goal."

  # Care.
  utter_health_again:
    - text: "Thank you for telling me. Your coach will see this."
    - text: "I'm sorry. Please go gently. I've passed this on too."
  utter_ask_ease:
    - text: "Would you like an easier goal? Or say \"pause\" to take a break."
  utter_ease_in_passing:
    - text: "We can ease or pause your goal any time."
  utter_goal_suspended:
    - text: "Your goal is on hold until our staff clear it. For now, just look after yourself."
  utter_ask_health:
    - text: "I've been thinking of you. How are you feeling now?"
    - text: "Just checking on you. How are you feeling today?"
  utter_still_unwell:
    - text: "I'm sorry you're not feeling well. Please call your doctor if it goes on. I have told your coach."
  utter_glad_better:
    - text: "I'm glad to hear that. Take it gently."
  utter_quit:
    - text: "I'm sorry it's not working for you. I have told your coach. Reply STOP if you want no more texts."
  utter_person_called:
    - text: "Of course. I have asked a person to text you. Staff reply {staff_hours}. In an emergency, call {emergency_number}."

  # Pauses.
  utter_paused:
    - text: "Okay, we're taking a break. I'll text you again {day}. Say \"I'm back\" to start sooner."
  utter_pause_booked:
    - text: "Okay. Your break starts {first}, and we pick up again {back}. Say \"I'm back\" if plans change."
  utter_pause_cancelled:
    - text: "Okay, the break is off. We carry on as usual."
  utter_paused_for_good:
    - text: "Coaching is paused. Say \"I'm back\" to start again."
  utter_still_paused:
    - text: "We're on a break, and I'll text you again {day}. Say \"I'm back\" to start sooner."
  utter_welcome_back:
    - text: "Welcome back!"
  utter_bot_again:
    - text: "Hi, it's your automated coach again."

  # Asides.
  utter_goal_is:
    - text: "Your goal this week is {goal}."
  utter_goal_so_far:
    - text: "So far we have {goal}."
  utter_no_goal_yet:
    - text: "We have not set this week's goal yet."
  utter_week_is:
    - text: "This is week {number} of {total}."
  utter_identity:
    - text: "I'm Stridecoach, an automated walking coach from {clinic}. You can ask for a person any time."
  utter_cannot_answer:
    - text: "I can't answer that, so I have passed it to your coach. Staff reply {staff_hours}."
  utter_no_pictures:
    - text: "I can't see pictures. Could you tell me in words?"
  utter_tracker_trouble:
    - text: "Sorry about the tracker. Missing steps won't count against you. I have told your coach."
  utter_tracker_tips:
    - text: "If it won't sync, try opening its app. You can also text me what you did."
  utter_believe_you:
    - text: "I believe you. Trackers miss steps."
  utter_believe_you_tell_me:
    - text: "I believe you. Trackers miss steps. Text me the right number and the day, and I'll use it."
  utter_good_plan:
    - text: "Sounds like a good plan."
    - text: "That works. Go for it!"
  utter_hello:
    - text: "Hi! I'm here if you want to share your steps or change your goal."
  utter_noted:
    - text: "Thanks for letting me know."
    - text: "Got it, thanks."
  utter_okay:
    - text: "Okay. I'm here if that changes."
    - text: "All right. Just text me if you need anything."

  # When there is no answer, or we cannot read it.
  utter_not_understood:
    - text: "Sorry, I didn't catch that."
    - text: "Sorry, I didn't follow."
  utter_let_me_rephrase:
    - text: "Let me try again."
  utter_what_i_can_do:
    - text: "You can tell me your steps, change your goal, or ask for a person."
  utter_passed_on:
    - text: "Sorry, I'm not getting this right. I have asked a person to help. Staff reply {staff_hours}."
  utter_later:
    - text: "No rush. Text me when you're ready."
    - text: "That's fine. I'll be here."
  utter_nudge:
    - text: "Hi again!"
    - text: "Just checking back."

  # Sent by the service, with or without the dialogue.
  utter_emergency:
    - text: "This could be an emergency. Call {emergency_number} now. Do not wait for a text back. I am an automated coach and cannot send help. I have alerted our staff."
  utter_crisis:
    - text: "I am so sorry you feel this way. You matter. Please call or text {crisis_number} now to talk with someone. If you are in danger, call {emergency_number}. I am automated, and I have alerted our staff."
  utter_spanish:
    - text: "Soy un sistema automatico y solo leo inglés. Una persona leera su mensaje. En una emergencia, llame al {emergency_number} ahora. En una crisis, llame al {crisis_number}."
  utter_paused_for_safety:
    - text: "Coaching is paused. Our staff will see this, but do not wait for them. If you are unwell or in danger, call {emergency_number} now. To talk with someone, call or text {crisis_number}."
  utter_apology:
    - text: "Sorry, something went wrong on our side. Your text is saved, and a person will read it."
  utter_invitation:
    - text: "This is Stridecoach, an automated walking coach from {clinic}. Want weekly coaching by text? Texts are not private: others with your phone could read them. Msg and data rates may apply. Reply YES to join, or STOP for no more texts."
  utter_not_joined:
    - text: "You have not joined yet. Reply YES to join, or STOP for no more texts. In an emergency, call {emergency_number}."
  utter_unknown_number:
    - text: "This is an automated line for {clinic}. Please phone the clinic for help. In an emergency, call {emergency_number}."
  utter_help:
    - text: "Stridecoach is an automated walking coach from {clinic}. Ask for a person any time. Staff reply {staff_hours}. In an emergency, call {emergency_number}. Reply STOP to stop."
  utter_stopped:
    - text: "Okay. You will get no more texts from us. Reply START if you change your mind."
  utter_wrong_number:
    - text: "Sorry to bother you. We will not text this number again."
  utter_tracker_link:
    - text: "To share your Fitbit steps with {clinic}, open this link. It works once. {link}"
  utter_tracker_relink:
    - text: "I can no longer see your Fitbit steps. To share them again, open this link. {link}"
  utter_tracker_linked:
    - text: "Your Fitbit is linked. I can now see your steps."
  utter_page:
    - text: "Stridecoach: a patient needs you now. Open the alert: {link}"
  utter_page_to_phone:
    - text: "Stridecoach: a patient needs a phone call now, as texts cannot reach them. Open the alert: {link}"
  utter_page_overdue:
    - text: "Stridecoach: an alert has waited a working day. Open it: {link}"
  utter_page_test:
    - text: "Stridecoach: this is a test page. You need do nothing."
  utter_health_advice:
    - text: "I'm sorry to hear that. Please rest, and contact your doctor about it. I have told your coach."
  utter_distress:
    - text: "I'm so sorry. That sounds really hard. I have told your coach."
    - text: "I'm sorry things are so hard right now. Your coach will see this."
  utter_condolences:
    - text: "I am so sorry for your loss. These automated texts have stopped, and I have told our staff."
