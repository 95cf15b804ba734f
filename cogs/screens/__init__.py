"""From a table, or from records, to a `Screen`. Pure functions: nothing is sent from here."""
