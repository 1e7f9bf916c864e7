"""Column types. Queries read and write plain Python values; sealing happens here."""

from datetime import datetime, timezone
from enum import Enum
from typing import Any

import msgspec
from cryptography.exceptions import InvalidTag
from sqlalchemy import BigInteger, DateTime, Integer, LargeBinary, MetaData, String, Text
from sqlalchemy.types import TypeDecorator

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

BigId = BigInteger().with_variant(Integer(), "sqlite")  # SQLite numbers only INTEGER keys by itself


class Moment(TypeDecorator):
    """An aware datetime, stored as UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Any) -> datetime | None:
        if value and not value.tzinfo:
            raise ValueError("A stored time needs a zone.")
        return value and value.astimezone(timezone.utc).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Any) -> datetime | None:
        return value and value.replace(tzinfo=timezone.utc)


class Choice(TypeDecorator):
    """An enum, stored as its value. A new member needs no migration."""

    impl = String
    cache_ok = True

    def __init__(self, choices: type[Enum]) -> None:
        super().__init__()
        self.choices = choices

    def process_bind_param(self, value: Any, dialect: Any) -> str | None:
        return None if value is None else self.choices(value).value

    def process_result_value(self, value: str | None, dialect: Any) -> Enum | None:
        return None if value is None else self.choices(value)


class Json(TypeDecorator):
    impl = Text
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.shape = shape

    def process_bind_param(self, value: Any, dialect: Any) -> str | None:
        return None if value is None else msgspec.json.encode(value).decode()

    def process_result_value(self, value: str | None, dialect: Any) -> Any:
        return None if value is None else msgspec.json.decode(value, type=self.shape)


class Sealed(TypeDecorator):
    """A value of `shape`, encrypted. SQL can neither search nor sort it."""

    impl = LargeBinary
    cache_ok = True

    def __init__(self, shape: Any = str) -> None:
        super().__init__()
        self.shape = shape

    def process_bind_param(self, value: Any, dialect: Any) -> bytes | None:
        return None if value is None else dialect.keyring.seal(msgspec.json.encode(value))

    def process_result_value(self, value: bytes | None, dialect: Any) -> Any:
        return None if value is None else msgspec.json.decode(dialect.keyring.unseal(value), type=self.shape)


class SealedOrLost(Sealed):
    """Reads a damaged value as None, for queries in which one bad row must not fail the rest."""

    cache_ok = True

    def process_result_value(self, value: bytes | None, dialect: Any) -> Any:
        try:
            return super().process_result_value(value, dialect)
        except (InvalidTag, KeyError, ValueError):
            return None


class Digest(TypeDecorator):
    """A keyed hash. Write and compare it as the plain text; it reads back as the hash."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Any) -> bytes | None:
        return None if value is None else dialect.keyring.digest(value)

    def coerce_compared_value(self, op: Any, value: Any) -> "Digest":
        return self
