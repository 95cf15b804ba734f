"""Rate limits, with the headers that Discord sends."""

import time

# Requests, and the seconds in which they may be made. Discord publishes only the first.
OVERALL = (50, 1.0)
A_CHANNEL = (5, 5.0)
A_TOKEN = (5, 2.0)
FOLLOW_UPS_IN_A_CHANNEL = (30, 60.0)


class TooFast(Exception):
    def __init__(self, retry_after, headers, *, overall=False):
        self.body = {
            "message": "You are being rate limited.",
            "retry_after": retry_after,
            "global": overall,
        }
        self.headers = headers | {
            "Retry-After": str(int(retry_after) + 1),
            "X-RateLimit-Scope": "global" if overall else "user",
        }
        if overall:
            self.headers["X-RateLimit-Global"] = "true"


class RateLimits:
    def __init__(self):
        self._windows = {}

    def spend_overall(self):
        left, reset_after = self._spend("overall", *OVERALL)
        if left < 0:
            raise TooFast(reset_after, {}, overall=True)

    def spend_follow_up(self, channel):
        """All tokens share this one, private posts too, and no header warns of it."""
        left, reset_after = self._spend(("follow-ups", channel.id), *FOLLOW_UPS_IN_A_CHANNEL)
        if left < 0:
            raise TooFast(reset_after, {})

    def spend(self, bucket, owner, limit):
        """Count a request in the bucket of one channel or token, and return its headers."""
        left, reset_after = self._spend((bucket, owner), *limit)
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(limit[0]),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{time.time() + reset_after:.3f}",
            "X-RateLimit-Reset-After": f"{reset_after:.3f}",
        }
        if left < 0:
            raise TooFast(reset_after, headers)
        return headers

    def _spend(self, key, requests, seconds):
        now = time.monotonic()
        ends, used = self._windows.get(key, (now, 0))
        if now >= ends:
            ends, used = now + seconds, 0
        self._windows[key] = ends, used + 1
        return requests - used - 1, round(ends - now + 0.001, 3)
