"""Encryption at rest.

The clinic's key stays outside the database and unlocks the keys inside it. Each sealed value names the
key that sealed it, so a newer one can take over while older values stay readable.
"""

import base64
import hmac
import os
from collections.abc import Mapping
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from bot.errors import UserError

KEY_BYTES = 32
LOOKUP_KEY_ID = 0  # hashes phone numbers; it never seals
_ID_BYTES = 2
_NONCE_BYTES = 12


class Keyring:
    def __init__(self, keys: Mapping[int, bytes]) -> None:
        self._lookup_key = keys[LOOKUP_KEY_ID]
        self._ciphers = {key_id.to_bytes(_ID_BYTES, "big"): AESGCM(key) for key_id, key in keys.items()}
        self._newest = max(self._ciphers)

    def seal(self, plain: bytes) -> bytes:
        return self._newest + _encrypt(self._ciphers[self._newest], plain)

    def unseal(self, sealed: bytes) -> bytes:
        return _decrypt(self._ciphers[sealed[:_ID_BYTES]], sealed[_ID_BYTES:])

    def digest(self, text: str) -> bytes:
        """Lets a row be found by a value that is not stored in the clear."""
        return hmac.digest(self._lookup_key, text.encode(), "sha256")


def wrap(clinic_key: bytes, key: bytes) -> bytes:
    return _encrypt(AESGCM(clinic_key), key)


def unwrap(clinic_key: bytes, wrapped: bytes, source: str) -> bytes:
    try:
        return _decrypt(AESGCM(clinic_key), wrapped)
    except InvalidTag:
        raise UserError(f"{source} is not the key that this database was encrypted with.") from None


def parse_key(text: str | bytes, source: str) -> bytes:
    try:
        if len(key := base64.urlsafe_b64decode(text)) == KEY_BYTES:
            return key
    except ValueError:
        pass
    raise UserError(f"{source} is not a key: it must be {KEY_BYTES} bytes in base64.")


def write_new_key(path: Path) -> None:
    """The key is whole and on the disk before anything is encrypted with it."""
    draft = path.with_suffix(".new")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
        file.write(base64.urlsafe_b64encode(os.urandom(KEY_BYTES)) + b"\n")
        file.flush()
        os.fsync(file.fileno())
    draft.rename(path)


def _encrypt(cipher: AESGCM, plain: bytes) -> bytes:
    nonce = os.urandom(_NONCE_BYTES)
    return nonce + cipher.encrypt(nonce, plain, None)


def _decrypt(cipher: AESGCM, sealed: bytes) -> bytes:
    return cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None)
