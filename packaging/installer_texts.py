"""What the installers say in each language, from ui/translations/installer_CODE.toml."""

import tomllib

from igroteka import languages
from product import ROOT, PackagingError

FOLDER = ROOT / "ui" / "translations"


def by_language() -> dict[str, dict[str, str]]:
    """The source language comes first, as it is what an installer falls back on.

    Beside its texts each language has its `code`, which the Windows installer leaves for the app.
    """
    texts = {code: _read(code) | {"code": code} for code in (languages.SOURCE, *languages.TABLE)}
    for code, own in texts.items():
        if odd := own.keys() ^ texts[languages.SOURCE].keys():
            raise PackagingError(f"installer_{code}.toml lacks or adds: {', '.join(sorted(odd))}.")
    return texts


def _read(code: str) -> dict[str, str]:
    path = FOLDER / f"installer_{code}.toml"
    try:
        return tomllib.loads(path.read_text("utf-8"))
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise PackagingError(f"{path.name} cannot be read: {error}") from None
