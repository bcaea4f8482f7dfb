"""Registers the environment with Gymnasium, whichever of the two packages is imported first.

Importing Gymnasium from here would be simpler, but would slow every start of the `kibitzer` command.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import ModuleType


def register() -> None:
    if sys.modules.get("gymnasium") is not None:
        _register_with(sys.modules["gymnasium"])
    else:
        sys.meta_path.insert(0, _Finder())


def _register_with(gymnasium: ModuleType) -> None:
    if "kibitzer/Chess-v0" not in gymnasium.registry:
        gymnasium.register("kibitzer/Chess-v0", entry_point="kibitzer.gymnasium_env:ChessEnv")


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name != "gymnasium":
            return None
        others = (finder for finder in sys.meta_path if not isinstance(finder, _Finder))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path)
        return spec


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _register_with(module)
