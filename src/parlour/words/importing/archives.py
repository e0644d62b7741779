"""Unpacking a zipped or gzipped list, without ever holding more than the limit."""

import gzip
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from parlour.words.importing.source import Source, read_within, too_large

_MOST_MEMBERS = 2000
_PAPERWORK = re.compile(
    r"readme|licen[cs]e|copying|copyright|changelog|authors|hyph_", re.IGNORECASE
)


def is_gzip(source: Source) -> bool:
    return source.content.startswith(b"\x1f\x8b")


def is_zip(source: Source) -> bool:
    return source.content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def gunzip(source: Source, max_bytes: int) -> Source:
    with _unpacking(source, "gzip"), gzip.open(BytesIO(source.content)) as file:
        inner = Source(source.name, file.read(max_bytes + 1))
    if len(inner.content) > max_bytes:
        raise too_large(source, max_bytes, " once unpacked")
    if inner.content[257:262] == b"ustar":
        raise source.fault("is a tar archive. Unpack it, and import the list itself.")
    return inner


def unzip(source: Source, max_bytes: int) -> dict[PurePosixPath, Source]:
    """Every file in it. A member that is larger than it says fails its checksum."""
    with _unpacking(source, "zip"), ZipFile(BytesIO(source.content)) as archive:
        named = (each for each in archive.infolist() if PurePosixPath(each.filename).name)
        members = [each for each in named if not each.is_dir()]
        if len(members) > _MOST_MEMBERS or sum(each.file_size for each in members) > max_bytes:
            raise too_large(source, max_bytes, " once unpacked")
        files = {}
        for member in members:
            if member.flag_bits & 1:
                raise source.fault("is locked with a password. Unpack it first.")
            # Python unpacks the other methods a whole block at a time, however much that makes.
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise source.fault("is packed in an unusual way. Unpack it first.")
            with archive.open(member) as file:
                name = f"{member.filename[:80]!r} in {source.name}"
                files[PurePosixPath(member.filename)] = read_within(name, file, max_bytes)
        return files


def the_list_in(source: Source, files: dict[PurePosixPath, Source]) -> PurePosixPath:
    """Raises `WordListError` unless just one file is more than paperwork."""
    lists = [
        path
        for path in files
        if not (_PAPERWORK.match(path.name) or path.name.startswith(".") or path.suffix == ".aff")
    ]
    lists = [path for path in lists if path.with_suffix(".aff") in files] or lists
    if not lists:
        raise source.fault("has no word list in it.")
    if len(lists) > 1:
        names = ", ".join(repr(path.name[:40]) for path in lists[:5])
        raise source.fault(f"holds several files ({names}). Unpack it, and import one of them.")
    return lists[0]


@contextmanager
def _unpacking(source: Source, kind: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, EOFError, NotImplementedError, OSError, ValueError, zlib.error) as error:
        raise source.fault(f"is a broken {kind} archive, or was cut short.") from error
