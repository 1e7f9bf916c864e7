"""The stage-phase policy: which action comes next, and which phase it leads to."""
