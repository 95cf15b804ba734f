"""Computer players against each other, to measure how well they play."""
