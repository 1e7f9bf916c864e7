"""Finds the words, clauses and candidate values of a text. Nothing here is trained."""
