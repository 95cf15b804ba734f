"""From a table to what its messages show. Pure functions: nothing is sent from here."""
