"""Messages as values, and the way in which an interaction is answered with one."""
