"""Real steps: the files that people export, and Google Health."""
