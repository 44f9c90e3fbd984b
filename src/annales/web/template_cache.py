"""Compiled templates, kept between runs: compiling the home page's takes a tenth of the start."""

from contextlib import suppress
from pathlib import Path

from jinja2.bccache import Bucket, FileSystemBytecodeCache


class TemplateCache(FileSystemBytecodeCache):
    """A damaged file or a full disk only means compiling again.

    `settings` is whatever else the compiled code depends on, besides its template.
    """

    def __init__(self, folder: Path, settings: str) -> None:
        super().__init__(str(folder))
        self._settings = settings

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(self._settings + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # unpickling a damaged file can raise almost anything
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(mode=0o700, exist_ok=True)
            super().dump_bytecode(bucket)
