"""What a patient's consent gives us."""

from dataclasses import dataclass, field
from datetime import datetime

ACTIVITY_SCOPE = "https://www.googleapis.com/auth/googlehealth.activity_and_fitness.readonly"
DEVICES_SCOPE = "https://www.googleapis.com/auth/googlehealth.settings.readonly"


@dataclass(frozen=True)
class Tokens:
    access: str = field(repr=False)
    refresh: str = field(repr=False)
    renew_at: datetime
    scopes: tuple[str, ...]  # The patient can untick any of those asked for.
