"""Encryption at rest.

The clinic's key stays outside the database and unlocks the keys inside it. Each sealed value names the
key that sealed it, so a newer one can take over while older values stay readable.
"""

import base64
import hmac
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from bot.errors import UserError
from bot.settings import Settings

KEY_FILE = "key"
NEXT_KEY_FILE = "key.next"  # only while a rotation is under way
KEY_BYTES = 32
LOOKUP_KEY_ID = 0  # hashes phone numbers; it never seals
_ID_BYTES = 2
_NONCE_BYTES = 12


class WrongKeyError(UserError):
    pass


@dataclass(frozen=True)
class ClinicKey:
    secret: bytes = field(repr=False)
    source: str  # for an error to name

    def unlock(self, wrapped: Mapping[int, bytes], what: str = "this database") -> "Keyring":
        try:
            return Keyring({key_id: _decrypt(AESGCM(self.secret), key) for key_id, key in wrapped.items()})
        except InvalidTag:
            raise WrongKeyError(f"{self.source} is not the key that {what} was encrypted with.") from None


class Keyring:
    def __init__(self, keys: Mapping[int, bytes]) -> None:
        self._keys = keys
        self._ciphers = {key_id.to_bytes(_ID_BYTES, "big"): AESGCM(key) for key_id, key in keys.items()}
        self._newest = max(self._ciphers)

    def seal(self, plain: bytes) -> bytes:
        return self._newest + _encrypt(self._ciphers[self._newest], plain)

    def unseal(self, sealed: bytes) -> bytes:
        return _decrypt(self._ciphers[sealed[:_ID_BYTES]], sealed[_ID_BYTES:])

    def digest(self, text: str) -> bytes:
        """Lets a row be found by a value that is not stored in the clear."""
        return hmac.digest(self._keys[LOOKUP_KEY_ID], text.encode(), "sha256")

    def digests_like(self, other: "Keyring") -> bool:
        return self.digest("") == other.digest("")

    def renewed(self) -> "Keyring":
        return Keyring({**self._keys, max(self._keys) + 1: os.urandom(KEY_BYTES)})

    def wrapped_by(self, clinic_key: ClinicKey) -> dict[int, bytes]:
        return {key_id: _encrypt(AESGCM(clinic_key.secret), key) for key_id, key in self._keys.items()}

    def resealer(self, other: "Keyring") -> Callable[[bytes], bytes]:
        """Passes our values to the other's newest key. A damaged one stays as it is."""

        def reseal(sealed: bytes) -> bytes:
            try:
                return other.seal(self.unseal(sealed))
            except (InvalidTag, KeyError, ValueError):
                return sealed

        return reseal


def new_keyring() -> Keyring:
    return Keyring({LOOKUP_KEY_ID: os.urandom(KEY_BYTES)}).renewed()


def new_key() -> ClinicKey:
    return ClinicKey(os.urandom(KEY_BYTES), "The new key")


def find_key(settings: Settings) -> ClinicKey | None:
    if settings.key:
        return _parse(settings.key, "STRIDECOACH_KEY")
    path = settings.home / KEY_FILE
    return read_key(path) if path.exists() else None


def read_key(path: Path) -> ClinicKey:
    return _parse(path.read_bytes(), str(path))


def write_key(path: Path, key: ClinicKey) -> None:
    """The key is whole and on the disk before anything is encrypted with it."""
    draft = path.with_name(f"{path.name}.draft")
    draft.touch(mode=0o600)
    draft.write_bytes(base64.urlsafe_b64encode(key.secret) + b"\n")
    flush(draft)
    draft.rename(path)
    flush(path.parent)


def flush(path: Path) -> None:
    """Waits until a file's contents, or a folder's names, would outlast a power cut."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _parse(text: str | bytes, source: str) -> ClinicKey:
    try:
        if len(secret := base64.urlsafe_b64decode(text)) == KEY_BYTES:
            return ClinicKey(secret, source)
    except ValueError:
        pass
    raise UserError(f"{source} is not a key: it must be {KEY_BYTES} bytes in base64.")


def _encrypt(cipher: AESGCM, plain: bytes) -> bytes:
    nonce = os.urandom(_NONCE_BYTES)
    return nonce + cipher.encrypt(nonce, plain, None)


def _decrypt(cipher: AESGCM, sealed: bytes) -> bytes:
    return cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None)
