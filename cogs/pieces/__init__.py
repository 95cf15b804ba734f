"""What the other layers are built from: screens, taps, replies, tokens and faults."""
