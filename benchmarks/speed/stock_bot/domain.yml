version: "3.1"

intents: [state_goal, give_days, give_confidence, greet, thank]
entities: [amount, day, score]

slots:
  amount: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: amount}]}
  days: {type: list, influence_conversation: false, mappings: [{type: from_entity, entity: day}]}
  confidence: {type: text, influence_conversation: false, mappings: [{type: from_entity, entity: score}]}

forms:
  goal_form:
    required_slots: [amount, days, confidence]

actions: [validate_goal_form, action_recap]

responses:
  utter_ask_amount: [{text: "How many steps a day?"}]
  utter_ask_days: [{text: "Which days?"}]
  utter_ask_confidence: [{text: "How sure are you, from 1 to 10?"}]
  utter_greet: [{text: "Hello. What is your goal this week?"}]
  utter_welcome: [{text: "You are welcome."}]
  utter_default: [{text: "Sorry, I did not follow that."}]
