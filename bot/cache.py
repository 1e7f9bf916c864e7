"""Builds a trained file once, and again only when the files that it is made from change."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock

from bot.paths import cache_folder


def fingerprint(sources: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for source in sources:
        for file in sorted(source.rglob("*")) if source.is_dir() else [source]:
            if file.is_file() and file.suffix != ".pyc":
                digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def cached_path(name: str, sources: Iterable[Path], folder: Path | None = None) -> Path:
    return (folder or cache_folder()) / f"{fingerprint(sources)}-{name}"


def built(
    name: str, sources: Iterable[Path], build: Callable[[Path], object], folder: Path | None = None
) -> Path:
    """The cached file called `name`, first written by `build` if these sources have none yet."""
    path = cached_path(name, sources, folder)
    if path.exists():
        return path
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{path}.lock"):
        if not path.exists():
            partial = path.with_name(f"partial-{path.name}")
            build(partial)
            partial.replace(path)
    return path
