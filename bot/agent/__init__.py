"""The seam to Rasa. Importing this package, or `exchange`, does not load it."""
