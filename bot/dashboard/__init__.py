"""The coaches' web app. `gate.py` shows what every request passes through."""
