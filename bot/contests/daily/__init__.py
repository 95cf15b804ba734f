"""The daily deal: the same three holes of Golf for everyone in a server, once each.

`day` says which day it is, `deal` what is played, `days` takes people's tries, and `boards` ranks
them. See docs/daily.md.
"""
