"""The conditions in the table of moves. Each reads a turn and changes nothing."""
