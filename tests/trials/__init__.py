"""Trials of the real process under faults. The tests run short forms, `benchmarks` long ones."""
