version: "3.1"

# The SMART form's life cycle. Every other step is a row of policies/moves.py.
rules:
  - rule: Start the form
    steps:
      - intent: state_goal
      - action: smart_form
      - active_loop: smart_form

  - rule: Recap the goal once the form is filled
    condition:
      - active_loop: smart_form
    steps:
      - action: smart_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_recap
