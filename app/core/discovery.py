"""Finding what the modules of a package declare, so that adding one needs no list to be edited."""

import importlib
import pkgutil
from types import ModuleType
from typing import Any


def declared_in(package: ModuleType, name: str) -> list[Any]:
    found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    modules = (importlib.import_module(module.name) for module in found)
    return [getattr(module, name) for module in modules if hasattr(module, name)]
