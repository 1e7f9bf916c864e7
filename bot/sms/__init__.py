"""What is particular to SMS: alphabets, keywords, reactions, phone numbers and Twilio."""
