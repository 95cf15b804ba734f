"""For the few tests outside a feature's own test folders that cannot do without the feature."""

import pytest

from bot.client import FEATURES


def needs_features(*names):
    missing = sorted(set(names) - set(FEATURES))
    return pytest.mark.skipif(bool(missing), reason=f"needs the features {missing}")
