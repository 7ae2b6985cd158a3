"""Joins modules that are always loaded together into one, before they are compiled.

CircuitPython ends every import with a collection of garbage, which at power-on costs more than
loading the code. Joining them here leaves the source free to be cut by subject.
"""

import ast
import builtins
import re
from collections.abc import Iterator

from fifty_tools.errors import UserError

# The module whose file holds them all, and those that go before it, each after any that it uses
# as it loads. In a group in late.py, that module is best the first.
JOINED = {
    "fifty": ".events .reach .rules .record .position .mending .game .hints",
    "fifty.odds": ".survival .race",
    "fifty.save": ".log .records .contents .store",
    "fifty.save.reader": "fifty.save.scan",
    "scorekeeper": ".keys .late .panel",
    "scorekeeper.boards": "scorekeeper.presses",
    "scorekeeper.loop": (
        "scorekeeper.feedback scorekeeper.words scorekeeper.flow.parts scorekeeper.flow.home"
    ),
    "scorekeeper.screens.play": "scorekeeper.views.table scorekeeper.ui.scoreboard",
    "scorekeeper.screens.history": (
        "scorekeeper.screens.scores scorekeeper.screens.win scorekeeper.flow.ending"
    ),
    "scorekeeper.views.bars": (
        "scorekeeper.screens.chances scorekeeper.screens.doubles scorekeeper.flow.pages"
    ),
}
_ITSELF = "sys.modules[__name__]"
_FOR_TYPES_ONLY = re.compile(r"^TYPE_CHECKING = False\s+if TYPE_CHECKING:", re.MULTILINE)


def module_name(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def join(sources: dict[str, str], joined: dict[str, str] = JOINED) -> dict[str, str]:
    """Sources by their paths on the drive. Every module can still be imported by its own name."""
    paths = {module_name(path): path for path in sources}
    # The compiler leaves out the body of an `if False`, and with it the names that it holds.
    sources = {path: _FOR_TYPES_ONLY.sub("if False:", text) for path, text in sources.items()}
    for host, names in joined.items():
        guests = [host + name if name[0] == "." else name for name in names.split()]
        members = {*guests, host}
        texts = {
            name: _without_imports_of(members, sources[paths[name]]) for name in (*guests, host)
        }
        for name in names.split():
            if name[0] == ".":  # as importing it would have done
                texts[host] += f"\n{name[1:]} = {_ITSELF}"
        _check_names(texts, {name for name in paths if name not in members})
        aliases = [f"sys.modules[{guest!r}] = {_ITSELF}" for guest in guests]
        sources[paths[host]] = "\n".join(["import sys", *texts.values(), *aliases])
        sources |= {paths[guest]: f"from {host} import *" for guest in guests}
    return sources


def _without_imports_of(modules: set[str], text: str) -> str:
    """What these define is now in the same file, and each of them is that file."""
    lines = text.split("\n")
    for node in reversed(ast.parse(text).body):
        if isinstance(node, ast.ImportFrom):
            kept = []
            for alias in node.names:
                local = alias.asname or alias.name
                if f"{node.module}.{alias.name}" in modules:
                    kept.append(f"{local} = {_ITSELF}")
                elif node.module not in modules:
                    break
                elif alias.asname:
                    kept.append(f"{local} = {alias.name}")
            else:
                lines[node.lineno - 1 : node.end_lineno] = kept
    return "\n".join(lines)


def _check_names(texts: dict[str, str], other_modules: set[str]) -> None:
    """Joined modules share their global names, so each name must mean one thing in all of them."""
    meanings = dict.fromkeys(vars(builtins), ("Python", "built in"))
    for module in other_modules:  # importing one sets its name in its package
        package, _, name = module.rpartition(".")
        if package in texts:
            meanings[name] = (package, f"import {module}")
    for module, text in texts.items():
        for name, meaning in _globals(module, ast.parse(text)):
            owner, known = meanings.setdefault(name, (module, meaning))
            if known != meaning and owner != module:
                raise UserError(
                    f"{module} and {owner} both use the name {name}, and are compiled as one file: "
                    "rename it, or use deploy --source"
                )


def _globals(module: str, node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name that is set, and what it stands for."""
    match node:
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in aliases:
                yield alias.asname or alias.name, f"import {package}{alias.name}"
        case ast.Assign(targets=[ast.Name(id=name)], value=value) if ast.unparse(value) == _ITSELF:
            yield name, _ITSELF
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            yield name, module
        case ast.Name(id=name, ctx=ast.Store()):
            yield name, module
        case ast.If(test=ast.Constant(value=False), orelse=statements):
            for statement in statements:
                yield from _globals(module, statement)
        case ast.comprehension():
            pass  # its names are its own
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _globals(module, child)
