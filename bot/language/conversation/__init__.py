"""What spans more than one text: reply links, split thoughts, corrections, phases and the goal."""
