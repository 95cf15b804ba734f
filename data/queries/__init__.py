"""The queries. Each is a plain function of a connection, and serves both databases."""
