"""Runs the drive's files with their own imports, so that every boot starts from nothing."""

import __future__

import builtins
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from fifty_tools.bundle import payload

SHARED_WITH_HOST = (
    "array",
    "binascii",
    "collections",
    "errno",
    "math",
    "struct",
    "warnings",
    "__future__",
)
_PATH_AT_START = ("", "/", ".frozen", "/lib")


@cache
def _compiled(path: Path) -> CodeType:
    # As on the board, annotations are never evaluated.
    return compile(path.read_bytes(), str(path), "exec", __future__.annotations.compiler_flag)


class Interpreter:
    def __init__(
        self, built_in: dict[str, Any], functions: dict[str, Any], missing: tuple[str, ...] = ()
    ) -> None:
        self.files = {
            payload.on_drive(name): path
            for name, path in payload.sources().items()
            if name not in missing
        }
        self.path = [f"/{payload.FOLDER}"]  # for a module that is loaded with no program
        self.modules = dict(built_in)
        self.modules["sys"] = SimpleNamespace(modules=self.modules, path=self.path)
        self.imported: list[Path] = []
        self.builtins = vars(builtins) | functions | {"__import__": self._import}

    def run(self, file: str) -> None:
        self.path[:] = _PATH_AT_START
        self._execute(ModuleType("__main__"), self.files[file])

    def load(self, name: str) -> Any:
        if name in SHARED_WITH_HOST:
            return __import__(name)
        if name in self.modules:
            return self.modules[name]
        parent_name, _, child = name.rpartition(".")
        parent = self.load(parent_name) if parent_name else None
        if name not in self.modules:  # a package may have imported it meanwhile
            path = self._find(name)
            module = self.modules[name] = ModuleType(name)
            try:
                self._execute(module, path)
            except BaseException:
                del self.modules[name]
                raise
            if parent:
                setattr(parent, child, module)
        return self.modules[name]

    def _execute(self, module: ModuleType, path: Path) -> None:
        self.imported.append(path)
        vars(module).update(__builtins__=self.builtins)
        exec(_compiled(path), vars(module))

    def _import(
        self, name: str, _globals: Any = None, _locals: Any = None, names: Any = (), _level: int = 0
    ) -> Any:
        module = self.load(name)
        if not names:
            return self.load(name.partition(".")[0])
        for attribute in names:
            if not hasattr(module, attribute):
                self.load(f"{name}.{attribute}")
        return module

    def _find(self, name: str) -> Path:
        stem = name.replace(".", "/")
        for place in (f"{folder}/{stem}".lstrip("/") for folder in self.path):
            for file in (f"{place}/__init__.py", f"{place}.py"):
                if file in self.files:
                    return self.files[file]
        raise ImportError(f"no module named '{name}'")
