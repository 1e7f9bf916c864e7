"""The clinic's data as CSV files, with what identifies a person removed."""
