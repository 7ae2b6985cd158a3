"""Gives our modules' private names short ones before they are compiled.

The board keeps every distinct name in RAM for good, in a table that doubles as it fills. Reusing a
few names across files saves about 14 KB there, much of it one block that a busy heap cannot spare.
"""

import ast
import re

_PRIVATE = re.compile(r"\b_[A-Za-z]\w*")


def shorten(sources: dict[str, str]) -> dict[str, str]:
    """A name is changed only within the file that defines it, and never if it may be inherited."""
    trees = {name: ast.parse(text, name) for name, text in sources.items()}
    inherited = {name for tree in trees.values() for name in _foreign_bases(tree)}
    shared = {
        private
        for name, tree in trees.items()
        if inherited & _classes(tree)
        for private in _PRIVATE.findall(sources[name])
    }
    return {name: _renamed(text, _own(trees[name]) - shared) for name, text in sources.items()}


def _classes(tree: ast.Module) -> set[str]:
    return {node.name for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}


def _foreign_bases(tree: ast.Module) -> set[str]:
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    bases = {ast.unparse(base).split(".")[-1] for node in classes for base in node.bases}
    return bases - _classes(tree)


def _own(tree: ast.Module) -> set[str]:
    """The names that a file defines, less any that it also has in a string."""
    defined, quoted = set(), set()
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                defined.add(name)
            case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()):
                defined.add(name)
            case ast.Constant(value=str(text)):
                quoted |= set(_PRIVATE.findall(text))
    return {name for name in defined - quoted if _PRIVATE.fullmatch(name)}


def _renamed(text: str, names: set[str]) -> str:
    short = {name: f"_{number}" for number, name in enumerate(sorted(names))}
    return _PRIVATE.sub(lambda match: short.get(match[0], match[0]), text)
