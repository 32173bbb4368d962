"""Zip files, read in memory and within limits. No member is ever written to disk."""

import io
import lzma
import zipfile
import zlib

from quizgen.errors import QuizgenError
from quizgen.files import MIB

MAX_UNPACKED_BYTES = 256 * MIB
MAX_MEMBERS = 100_000

_BROKEN = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, RuntimeError, ValueError)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Archive:
    """Only what is read counts against the limit, so unused sound and video cost nothing."""

    def __init__(self, data: bytes, where: str, limit: int = MAX_UNPACKED_BYTES) -> None:
        self._where = where
        self._limit = self._left = limit
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _BROKEN as error:
            raise QuizgenError(f"{where} is a damaged zip file ({error}). Save or export it again.") from None
        members = self._zip.infolist()
        if len(members) > MAX_MEMBERS:
            raise QuizgenError(f"{where} holds more than {MAX_MEMBERS:,} files, which is the limit.")
        self._members = {
            member.filename.replace("\\", "/"): member
            for member in members
            if member.filename and not member.is_dir() and not member.filename.startswith("__MACOSX/")
        }
        self.names = self._members.keys()

    def read(self, name: str) -> bytes:
        member = self._members[name]
        self.spend(member.file_size)
        # Other methods are unpacked a whole block at once, whatever size the member declares.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise QuizgenError(f"{self._where}: {name} is not packed in the ordinary way (deflate).")
        try:
            with self._zip.open(member) as stream:
                return stream.read(member.file_size)
        except _BROKEN as error:
            raise QuizgenError(f"{self._where}: {name} cannot be unpacked ({error}).") from None

    def spend(self, size: int) -> None:
        """Count unpacked bytes against the limit, including those of a member that is packed twice."""
        self._left -= size
        if self._left < 0:
            raise QuizgenError(
                f"{self._where} unpacks to more than {self._limit // MIB} MiB, which is the limit. "
                "Split it into smaller files."
            )
