"""The real service with a simulated clock, phones and trackers."""
