version: "3.1"

responses:
  # Sent by the service, with or without the dialogue.
  utter_emergency:
    - text: "This could be an emergency. Call {emergency_number} now. Do not wait for a text back. I am an automated coach and cannot send help. I have alerted our staff."
  utter_crisis:
    - text: "I am so sorry you feel this way. You matter. Please call or text {crisis_number} now to talk with someone. If you are in danger, call {emergency_number}. I am automated, and I have alerted our staff."
  utter_spanish:
    - text: "Soy un sistema automatico y solo leo inglés. Una persona leera su mensaje. En una emergencia, llame al {emergency_number} ahora. En una crisis, llame al {crisis_number}."
  utter_paused_for_safety:
    - text: "Thank you. Coaching is paused until our staff have talked with you. If you need help now, call {emergency_number}."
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
