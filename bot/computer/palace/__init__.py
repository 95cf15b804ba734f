"""Palace's computer players."""

from bot.computer.brain import Brain
from bot.computer.palace.partners import thumb

BRAIN = Brain(normal=thumb, partners={"thumb": thumb})
