"""Studying the labels: labelled files, agreement, descriptive tables, corrections and exports."""
