"""A question's picture is a PNG or a JPEG, and goes by an id that is made from its bytes."""

from collections.abc import Callable
from hashlib import sha256

MOST_BYTES = 300_000
MOST_BYTES_IN_A_LESSON = 20_000_000
LONGEST_SIDE = 1280
"""A picture is scaled down to this many pixels, which fill its place on any projector."""

FindPicture = Callable[[str], bytes | None]
"""This returns the picture with that id, or None if there is none."""


def id_of(picture: bytes) -> str:
    return sha256(picture).hexdigest()[:32]
