"""Carrying entities and other spans over to a translation, in Docs or from file to file."""

from .docs import Projection, project
from .files import project_file

__all__ = ["Projection", "project", "project_file"]
