import zipfile

import pytest

from bot.activity.files import read_export
from bot.coaching.goal import Unit


@pytest.fixture
def saved(tmp_path):
    """Saves a text as a file, or a mapping of names to texts as a zip."""

    def save(content, name="export"):
        path = tmp_path / name
        if isinstance(content, str):
            path.write_text(content, encoding="utf-8")
            return path
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for member, text in content.items():
                archive.writestr(member, text)
        return path

    return save


@pytest.fixture
def steps_in(saved):
    def read(content, name="export", **options):
        (days,) = read_export([saved(content, name)], **options).people.values()
        return {day.isoformat(): amounts.get(Unit.STEPS) for day, amounts in days.items()}

    return read
