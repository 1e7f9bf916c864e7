"""Rasa SDK actions. Each is a function from one `Turn` to the next, and writes nothing."""
