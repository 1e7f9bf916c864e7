"""The files that make up an export, whether loose, in folders or zipped."""

import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import IO

from bot.errors import UserError
from bot.tables import MAX_TABLE_BYTES

MAX_EXPORT_BYTES = 20 * 10**9
MAX_FILES = 200_000
# Real exports shrink 10 to 50 times in a zip. Only padding comes near deflate's best, about 1,000.
MAX_COMPRESSION = 500
CHUNK_BYTES = 1 << 20
_READABLE = (".xml", ".json", ".csv", ".tsv", ".xlsx")

# Told how many more bytes have been read.
Advance = Callable[[int], None]


@dataclass(frozen=True)
class Member:
    path: str  # As errors show it.
    size: int
    open: Callable[[], IO[bytes]]
    is_chosen: bool = False  # Named by the user, not merely found in a folder or zip.

    @property
    def name(self) -> str:
        return PurePath(self.path).name.lower()

    def chunks(self, advance: Advance) -> Iterator[bytes]:
        with _reading(self.path), self.open() as file:
            while chunk := file.read(CHUNK_BYTES):
                advance(len(chunk))
                yield chunk

    def head(self) -> bytes:
        with _reading(self.path), self.open() as file:
            return file.read(4096).removeprefix(b"\xef\xbb\xbf").lstrip()

    def read(self, advance: Advance) -> bytes:
        if self.size > MAX_TABLE_BYTES:
            raise UserError(f"{self.path}: is over the limit of {MAX_TABLE_BYTES // 10**6} MB for a table.")
        return b"".join(self.chunks(advance))


@contextmanager
def open_members(paths: Sequence[Path]) -> Iterator[list[Member]]:
    with ExitStack() as archives:
        members = []
        for path in paths:
            with _reading(str(path)):
                found = _members(path, archives)
            if sum(member.size for member in found) > MAX_EXPORT_BYTES:
                raise UserError(f"{path}: is over the limit of {MAX_EXPORT_BYTES // 10**9} GB, unpacked.")
            members += found
        yield members


def _members(path: Path, archives: ExitStack) -> list[Member]:
    if path.is_dir():
        return [_loose(file) for file in sorted(path.rglob("*")) if _may_hold_data(file) and file.is_file()]
    chosen = _loose(path, is_chosen=True)
    if not path.is_file():
        raise UserError(f"{path}: is not a file or folder. Save the export first, then name it.")
    if not chosen.head().startswith(b"PK\x03\x04"):
        return [chosen]
    archive = archives.enter_context(zipfile.ZipFile(path))
    return [chosen] if "xl/workbook.xml" in archive.namelist() else _zipped(archive, path)


def _loose(path: Path, is_chosen: bool = False) -> Member:
    return Member(str(path), path.stat().st_size, lambda: path.open("rb"), is_chosen)


def _zipped(archive: zipfile.ZipFile, path: Path) -> list[Member]:
    if len(archive.filelist) > MAX_FILES:
        raise UserError(f"{path}: holds more than the limit of {MAX_FILES:,} files.")
    entries = [entry for entry in archive.filelist if _may_hold_data(PurePath(entry.filename))]
    unpacked = sum(entry.file_size for entry in entries)
    if unpacked > max(MAX_TABLE_BYTES, MAX_COMPRESSION * path.stat().st_size):
        raise UserError(f"{path}: unpacks to more than the limit of {MAX_COMPRESSION} times its size.")
    # Python holds only these two methods to the size that an entry declares.
    plain = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if any(entry.compress_type not in plain or entry.flag_bits & 1 for entry in entries):
        raise UserError(f"{path}: has a password or an unusual compression. Unzip it and name the folder.")
    return [
        Member(f"{path}/{entry.filename}", entry.file_size, partial(archive.open, entry)) for entry in entries
    ]


def _may_hold_data(path: PurePath) -> bool:
    return path.suffix.lower() in _READABLE and not path.name.startswith((".", "~$"))


@contextmanager
def _reading(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{path}: cannot be read ({error.strerror}).") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise UserError(f"{path}: the zip is damaged or cut short. Download it again.") from error
