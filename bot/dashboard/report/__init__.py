"""The programme's figures: counted by coach and day, so that any range of them is a quick sum."""
