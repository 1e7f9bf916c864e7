"""Fitbit data through the Google Health API v4: linking an account, and keeping its days up to date."""
