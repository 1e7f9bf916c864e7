version: "3.1"

rules:
  - rule: Start the form
    steps:
      - intent: state_goal
      - action: goal_form
      - active_loop: goal_form

  - rule: Recap the goal once the form is filled
    condition:
      - active_loop: goal_form
    steps:
      - action: goal_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_recap

stories:
  - story: Greet, set a goal and thank
    steps:
      - intent: greet
      - action: utter_greet
      - intent: state_goal
      - action: goal_form
      - active_loop: goal_form
      - active_loop: null
      - action: action_recap
      - intent: thank
      - action: utter_welcome
