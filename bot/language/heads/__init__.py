"""The reader's trained heads: what they see, what they learn from, and how they are fitted."""
