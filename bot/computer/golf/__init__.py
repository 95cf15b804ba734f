"""Golf's computer players."""

from bot.computer.brain import Brain
from bot.computer.golf.partners import thumb

BRAIN = Brain(normal=thumb, partners={"thumb": thumb})
