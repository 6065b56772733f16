"""All that benepar needs: loading its models, its component, and reading its parses."""

from . import parses  # noqa: F401 (importing registers the parser)
