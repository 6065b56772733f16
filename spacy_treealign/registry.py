"""Parts that plug in by name: formats, features, word evidence and parsers."""

from importlib import import_module
from pkgutil import iter_modules

import catalogue

from .errors import unknown


class Registry[T]:
    """One kind of part, kept in the catalogue that spaCy's own registries use.

    Args:
        name: The table's name. Other packages add to it by entry points in `spacy_<name>`.
        what: What a part is called in messages.
        package: A package whose modules register the built-in parts, so a new one is one file.
    """

    def __init__(self, name: str, what: str, package: str | None = None) -> None:
        self._table = catalogue.Registry(("spacy", name))
        self._what, self._package, self._complete = what, package, False
        self._all: dict[str, T] | None = None

    def add(self, name: str, part: T) -> T:
        """Register a part, in the place of any that has this name."""
        self._table.register(name, func=part)
        self._all = None
        return part

    def find(self, name: str) -> T | None:
        """The part of this name, if there is one."""
        self._discover()
        return self._table.get(name) if name in self._table else None

    def get(self, name: str) -> T:
        """The part of this name. The error for an unknown one suggests the nearest."""
        if (part := self.find(name)) is None:
            raise unknown(self._what, name, self.all())
        return part

    def all(self) -> dict[str, T]:
        """Every part, by its name."""
        self._discover()
        if self._all is None:  # the catalogue looks through all of spaCy's parts for these
            self._all = self._table.get_all()
        return self._all

    def _discover(self) -> None:
        if self._complete:
            return
        self._complete = True
        for module in iter_modules(import_module(self._package).__path__) if self._package else ():
            import_module(f"{self._package}.{module.name}")
        for name, part in self._table.get_entry_points().items():
            if name not in self._table:  # unless its module has registered it
                self.add(name, part)
