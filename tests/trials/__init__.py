"""Trials of the real process under faults. Tests run them small, and `benchmarks` large."""
