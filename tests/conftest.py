import math
import os
import uuid
from dataclasses import replace
from datetime import datetime, timezone

import pytest
from sqlalchemy import create_engine, text
from sqlalchemy.engine import make_url

from bot.settings import Settings
from bot.simulator.clinic import AFTER_HOURS_PHONE, Clinic
from bot.store.database import open_database

POSTGRESQL = os.environ.get("STRIDECOACH_TEST_DATABASE_URL")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has PostgreSQL and a browser, so there a skipped test is a fault."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped in CI. {report.longrepr[-1]}"
    return report


@pytest.fixture(
    params=["sqlite", "postgresql"] if POSTGRESQL or os.environ.get("CI") == "true" else ["sqlite"]
)
def settings(request, tmp_path, monkeypatch):
    """Settings for an empty database of each kind that this run can reach."""
    monkeypatch.setenv("STRIDECOACH_HOME", str(tmp_path / "home"))
    on_sqlite = Settings(home=tmp_path / "home")
    if request.param == "sqlite":
        yield on_sqlite
        return
    if not POSTGRESQL:
        pytest.skip("STRIDECOACH_TEST_DATABASE_URL is not set.")
    schema = f"test_{uuid.uuid4().hex}"
    server = create_engine(POSTGRESQL, future=True, isolation_level="AUTOCOMMIT")
    with server.connect() as conn:
        conn.execute(text(f"CREATE SCHEMA {schema}"))
        url = make_url(POSTGRESQL).update_query_dict({"options": f"-csearch_path={schema}"})
        yield replace(on_sqlite, database_url=url.render_as_string(hide_password=False))
        conn.execute(text(f"DROP SCHEMA {schema} CASCADE"))
    server.dispose()


@pytest.fixture
def database(settings):
    database = open_database(settings, is_disposable=True)
    yield database
    database.close()


@pytest.fixture(scope="session")
def coach():
    """The real dialogue, loaded once for the whole run."""
    from bot.agent.coach import load_coach

    return load_coach()


@pytest.fixture
def clinic(settings, coach):
    """An empty simulated clinic, on a Monday at 10:00 in Chicago."""
    simulated = replace(settings, send_rate=math.inf, after_hours_phone=AFTER_HOURS_PHONE)
    clinic = Clinic(simulated, coach, datetime(2027, 1, 4, 16, tzinfo=timezone.utc))
    yield clinic
    clinic.service.database.close()
