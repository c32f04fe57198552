"""A question's picture is a PNG or a JPEG, and goes by an id that is made from its bytes."""

import re
import struct
from collections.abc import Callable, Iterator
from enum import Enum, auto
from hashlib import sha256

MOST_BYTES = 300_000
MOST_BYTES_IN_A_LESSON = 20_000_000
LONGEST_SIDE = 1280
"""A picture is scaled down to this many pixels, which fill its place on any projector."""
MOST_SOURCE_BYTES, MOST_SOURCE_PIXELS = 30_000_000, 65_000_000
"""These limit a picture before it is scaled down. Qt itself refuses 67 million pixels."""

PNG, JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
"""The files begin with these bytes."""
_SEGMENT = re.compile(rb"\xff++([^\0])(..)", re.DOTALL)
_FRAMES, _SCAN, _END = b"\xc0\xc1\xc2", b"\xda", b"\xff\xd9"
"""These are JPEG's markers for the frames that Qt can read, for the pixels, and for the end."""
_OF_THE_PIXELS = _FRAMES + _SCAN + b"\xc4\xdb"
_PLAIN_JFIF = JPEG + b"\xe0\0\x10JFIF"
_MOST_SEGMENTS = 1000
_PNG_RGB = 2

FindPicture = Callable[[str], bytes | None]
"""This returns the picture with that id, or None if there is none."""


def id_of(picture: bytes) -> str:
    return sha256(picture).hexdigest()[:32]


class PictureFault(Enum):
    MISSING = auto()
    WRONG_ID = auto()
    DAMAGED = auto()
    HEIC = auto()
    WEBP = auto()
    OTHER_FORMAT = auto()
    TOO_LARGE_TO_KEEP = auto()
    SOURCE_TOO_LARGE = auto()
    TOO_MANY_PIXELS = auto()


class BadPicture(ValueError):
    def __init__(self, fault: PictureFault) -> None:
        super().__init__(fault.name)
        self.fault = fault


def check(picture_id: str, picture: bytes | None) -> None:
    """Raise `BadPicture` unless a lesson may hold this picture under that id."""
    if picture is None:
        raise BadPicture(PictureFault.MISSING)
    if id_of(picture) != picture_id:
        raise BadPicture(PictureFault.WRONG_ID)
    if len(picture) > MOST_BYTES or max(size_of(picture)) > LONGEST_SIDE:
        raise BadPicture(PictureFault.TOO_LARGE_TO_KEEP)


def is_bare(picture: bytes) -> bool:
    """Return whether a PNG or a JPEG is within the limits, opaque, and holds only its pixels."""
    if len(picture) > MOST_BYTES or max(size_of(picture)) > LONGEST_SIDE:
        return False
    if picture.startswith(JPEG):
        segments = list(_segments(picture))
        has_only_jfif = picture.startswith(_PLAIN_JFIF) and all(
            each[1] in _OF_THE_PIXELS for each in segments[1:]
        )
        return has_only_jfif and picture.find(_END, segments[-1].end()) == len(picture) - len(_END)
    at, chunks = len(PNG), set()
    while at < len(picture):
        chunks.add(picture[at + 4 : at + 8])
        at += 12 + int.from_bytes(picture[at : at + 4])
    return picture[25] == _PNG_RGB and chunks <= {b"IHDR", b"pHYs", b"IDAT", b"IEND"}


def size_of(picture: bytes) -> tuple[int, int]:
    """Return the width and the height without decoding a pixel, or raise `BadPicture`."""
    if not picture.startswith((PNG, JPEG)):
        is_heic = re.match(rb"....ftyp(he[iv].|m[is]f1)", picture, re.DOTALL)
        other = PictureFault.WEBP if picture[8:12] == b"WEBP" else PictureFault.OTHER_FORMAT
        raise BadPicture(PictureFault.HEIC if is_heic else other)
    width, height = _png_size(picture) if picture.startswith(PNG) else _jpeg_size(picture)
    if not (width and height):
        raise BadPicture(PictureFault.DAMAGED)
    return width, height


def _png_size(picture: bytes) -> tuple[int, int]:
    is_whole = picture[12:16] == b"IHDR" and picture.rfind(b"IEND") > picture.find(b"IDAT", 24) > 0
    return struct.unpack(">II", picture[16:24]) if is_whole else (0, 0)


def _jpeg_size(picture: bytes) -> tuple[int, int]:
    size = 0, 0
    for segment in _segments(picture):
        if segment[1] in _FRAMES:
            frame = picture[segment.end() : segment.end() + 5]
            size = int.from_bytes(frame[3:]), int.from_bytes(frame[1:3])
        # Qt would show a photo that is cut off, with its lower part grey.
        elif segment[1] == _SCAN and picture.find(_END, segment.end()) > 0:
            return size
    return 0, 0


def _segments(jpeg: bytes) -> Iterator[re.Match[bytes]]:
    """Walk up to the pixels. A search would find the frame and the end of a camera's thumbnail."""
    at = 2
    for _ in range(_MOST_SEGMENTS):
        if not (segment := _SEGMENT.match(jpeg, at)):
            return
        yield segment
        if segment[1] == _SCAN:
            return
        at = segment.start(2) + int.from_bytes(segment[2])
