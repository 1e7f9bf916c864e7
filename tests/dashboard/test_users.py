import re
import subprocess
import sys

import pyotp
import pytest

from bot.clock import real_clock
from bot.dashboard.credentials import authenticate
from bot.dashboard.site import Site
from bot.errors import UserError
from bot.service.context import open_service

PASSWORD = "plum kettle harbour"


def users(*arguments, typed=""):
    command = [sys.executable, "-m", "bot", "users", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=60)


def test_the_first_user_is_an_administrator_who_needs_their_password_and_code(tmp_path, monkeypatch):
    monkeypatch.setenv("STRIDECOACH_HOME", str(tmp_path))
    monkeypatch.delenv("STRIDECOACH_DATABASE_URL", raising=False)
    assert "from 12" in users("add", "ada", typed="short\n").stderr
    added = users("add", "Ada", "--name", "Ada Admin", typed=f"{PASSWORD}\n").stdout
    assert "Added ada as an administrator" in added
    site, code = Site(open_service()), pyotp.TOTP(re.search(r"Key: (\w+)", added)[1]).at(real_clock())
    with pytest.raises(UserError):
        authenticate(site, "ada", PASSWORD, "", "127.0.0.1")
    assert authenticate(site, "ada", PASSWORD, code, "127.0.0.1") == 1
    assert "at least one administrator" in users("disable", "ada").stderr
    site.service.database.close()
