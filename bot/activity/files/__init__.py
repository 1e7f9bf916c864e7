"""Tracker exports, recognised from their content and read as one record per person and day."""

from bot.activity.files.export import Days, Export, Kind
from bot.activity.files.recognition import read_export

__all__ = ["Days", "Export", "Kind", "read_export"]
