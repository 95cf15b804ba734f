"""The open tables of a running bot: the registry, the commit, the clock and outages."""
