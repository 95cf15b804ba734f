"""Each class in delivery is the only one to write its own fields."""

import ast
from pathlib import Path

import pytest

import cogs.delivery

MUTATORS = {"add", "append", "clear", "discard", "extend", "pop", "remove", "setdefault", "update"}


def foreign_writes(source):
    """The fields that are assigned to, or changed in place, other than through `self`."""
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            target = node.value if isinstance(node, ast.Subscript) else node
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", None) in MUTATORS:
            target = node.func.value
        else:
            continue
        if isinstance(target, ast.Attribute) and ast.unparse(target.value) != "self":
            found.append(ast.unparse(target))
    return found


def test_the_check_sees_each_way_of_writing():
    source = "a.b = 1\nself.c.d += 1\ndel e.f[0]\ng.h.add(1)\nself.i = 1\nself.j.add(1)"
    assert sorted(foreign_writes(source)) == ["a.b", "e.f", "g.h", "self.c.d"]


@pytest.mark.parametrize(
    "path", sorted(Path(cogs.delivery.__file__).parent.glob("*.py")), ids=lambda path: path.name
)
def test_no_class_writes_anothers_fields(path):
    assert foreign_writes(path.read_text(encoding="utf-8")) == []
