"""From text to facts: one reader for the live coach and for transcripts. No Rasa."""
