"""What the pages read. Each takes the same number of queries however many rows there are."""
