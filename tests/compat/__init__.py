"""What the first release offered, every later one offers."""
