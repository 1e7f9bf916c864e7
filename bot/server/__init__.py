"""The running service: the web app, the workers and the tick."""
