"""The tools that every picture is drawn with.

Smooth edges are slow to draw and full colour is slow to encode. So each small thing (a card, a
word, a corner) is sketched once at four times its size, reduced to a sprite in one shared
palette, and kept in a bounded cache. A picture is then a few dozen pastes of one byte a pixel.
"""
