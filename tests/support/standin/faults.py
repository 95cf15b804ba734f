"""Things to go wrong with the bot's requests."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

from tests.support.standin.model import Channel, Code


@dataclass(slots=True)
class Call:
    """One request, as the stand-in's log keeps it."""

    at: float
    route: str
    channel: Channel | None
    public: bool
    """Whether it is about a message that everyone in the channel sees."""
    size: int
    status: int | None = None
    """None until it is answered, and for good if the answer is lost."""
    code: int | None = None
    lost: bool = False
    late: bool = False
    """Whether it was carried out after the bot had hung up, and so perhaps after a newer one."""
    has_files: bool = False

    @property
    def failed(self):
        """False while it is still under way."""
        return self.lost or (self.status or 0) >= 400


@dataclass(eq=False)
class Fault:
    """Append one to `StandIn.faults`. The first that matches a request strikes it."""

    routes: str = "callback|token_.*|channel_.*"
    """A pattern for the names in `routes.ROUTES`."""
    channel: Channel | None = None
    when: Callable[[Call], bool] = lambda call: True
    times: float = math.inf
    chance: float = 1.0

    delay: float = 0.0
    status: int | None = None
    code: Code | None = None
    retry_after: float = 0.3
    drop: bool = False
    """Cut the connection without an answer."""
    silent: bool = False
    """Keep the connection, and never answer."""
    after: bool = False
    """Carry the request out first, so that only its answer suffers."""

    struck: int = 0

    def strikes(self, call, rng):
        hit = (
            self.struck < self.times
            and self.channel in (None, call.channel)
            and re.fullmatch(self.routes, call.route) is not None
            and self.when(call)
            and rng.random() < self.chance
        )
        self.struck += hit
        return hit
