"""Tableside: the rules, the computer players, the tables and their wiring."""
