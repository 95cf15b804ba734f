"""Print the public surface of the checkout that this runs in, as JSON with one thing a line.

`released.json` is the output for the release. To make it, from the top of a full clone:

    git worktree add ../released a35c4b7
    cp -r tests/compat ../released/tests/
    (cd ../released && uv run python -m tests.compat.surface) > tests/compat/released.json
"""

import json

from tests.compat.surface import library, operating, slash

if __name__ == "__main__":
    surface = {**library.described(), **slash.described(), **operating.described()}
    lines = [f"{json.dumps(name)}: {json.dumps(surface[name])}" for name in sorted(surface)]
    print("{\n" + ",\n".join(lines) + "\n}")
