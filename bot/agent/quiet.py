"""Imports Rasa so that it reports nothing to its makers and logs nothing about a patient.

Import this before any other module that imports Rasa.
"""

import logging
import os
import warnings

os.environ.update(
    RASA_TELEMETRY_ENABLED="false", TF_CPP_MIN_LOG_LEVEL="3", SQLALCHEMY_SILENCE_UBER_WARNING="1"
)

with warnings.catch_warnings(record=True):
    import rasa.core.agent  # noqa: F401
    import structlog

# Rasa's debug events hold message text, and structlog prints every level unless told otherwise.
if not structlog.is_configured():
    structlog.configure(
        wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING),
        logger_factory=structlog.stdlib.LoggerFactory(),
        cache_logger_on_first_use=True,
    )
logging.getLogger("rasa").setLevel(logging.ERROR)
warnings.filterwarnings("ignore", module="rasa")
warnings.filterwarnings("ignore", message=".*pkg_resources.*")
