"""The service's speed, start-up and memory. See `__main__`."""
