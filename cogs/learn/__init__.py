"""The lessons, which teach each game in a private panel."""
