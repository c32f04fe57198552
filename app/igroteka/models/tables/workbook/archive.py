"""Unpacks the XML files of an .xlsx or .ods workbook, within the limits of size."""

import io
import zipfile
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from igroteka.models.tables.refusal import Cause, Unreadable
from igroteka.models.tables.workbook.sheet import MOST_UNPACKED

_MOST_FILES = 1000
_MOST_ELEMENTS = 300_000


class Archive:
    def __init__(self, data: bytes) -> None:
        self._files: dict[str, bytes] = {}
        self._names: dict[str, str] = {}
        self._elements = 0
        room = MOST_UNPACKED
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if len(archive.infolist()) > _MOST_FILES:
                raise Unreadable(Cause.FILE_TOO_LARGE)
            for info in archive.infolist():
                if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise Unreadable(Cause.NOT_TEXT)
                with archive.open(info) as file:
                    content = file.read(room + 1)
                room -= len(content)
                if room < 0:
                    raise Unreadable(Cause.FILE_TOO_LARGE)
                name = info.filename.replace("\\", "/")
                self._files[name.lower()], self._names[name.lower()] = content, name

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._files

    def tree(self, name: str, *, is_required: bool = False) -> Element:
        """Parse a file, and drop the prefixes of its names. A missing file counts as empty."""
        if name not in self and not is_required:
            return Element("")
        builder, parser = TreeBuilder(), expat.ParserCreate()

        def start(tag: str, attributes: dict[str, str]) -> None:
            self._elements += 1
            if self._elements > _MOST_ELEMENTS:
                raise Unreadable(Cause.FILE_TOO_LARGE)
            builder.start(_local(tag), {_local(key): text for key, text in attributes.items()})

        def refuse_entities(*_: object) -> None:
            raise Unreadable(Cause.NOT_TEXT)

        parser.StartElementHandler = start
        parser.EndElementHandler = lambda tag: builder.end(_local(tag))
        parser.CharacterDataHandler = builder.data
        parser.EntityDeclHandler = refuse_entities
        parser.Parse(self._files[name.lower()], True)
        return builder.close()

    def repacked(self) -> bytes:
        """Return a new archive of what was measured here, as a zip's own sizes can be false."""
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, content in self._files.items():
                archive.writestr(self._names[name], content)
        return packed.getvalue()


def _local(name: str) -> str:
    return name.rpartition(":")[2]
