"""Tells headings and titles from pupils' names."""

import re
from enum import Enum, auto


class Role(Enum):
    """Says which part of a name a column holds."""

    FIRST = auto()
    LAST = auto()
    WHOLE = auto()


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(words.split())})\b", re.IGNORECASE)


_FIRST = _any_of(r"име името имиња ime emri emër emer emrat names? firstname givenname forename")
_LAST = _any_of(
    r"презиме(?:то)? презимиња prezime mbiem(?:ri|ër|er|rat)"
    r" surnames? lastname familyname (?:last|family)\sname"
)
_PUPIL = _any_of(r"учени[кцч]\w* u[cč]eni[kc]\w* nx[ëe]n[ëe]s\w* pupils? students? fullname")
_PARENT = _any_of(
    r"татко(?:то)? мајка(?:та)? tatko(?:to)? majka(?:ta)? atit babait n[ëe]n[ëe]s father mother"
)
_MIDDLE = _any_of(r"татков\w+ мајчин\w+ средно tatkov\w+ at[ëe]sia middle")
_SOMEONE_ELSE = _any_of(
    r"родител\w* старател\w* наставни\w+ професор\w* раководител\w* училишт\w+ корисни\w+"
    r" prind\w* kujdestar\w* m[ëe]sues\w* m[ëe]simdh[ëe]n[ëe]s\w* arsimtar\w* profesor\w*"
    r" drejtor\w* shkoll\w+ p[ëe]rdorues\w* parents? guardian teacher school user"
    r" директор\w* roditel\w* staratel\w* nastavni\w+"
)
_ABOUT_A_PUPIL = _any_of(
    r"бр број шифра ид адреса телефон nr numri kodi adresa telefoni no number id e?mail address"
    r" статус пол место успех statusi? gjinia vendi suksesi gender"
)
_OF_A_TITLE = _any_of(
    r"список\w* листа одд одделени\w+ паралелк\w+ клас учебна година вкупно датум потпис оу"
    r" ооу соу сугс гимназија момчиња девојчиња машки женски spisok odd lista klas[aeë]\w*"
    r" paralel(?:ja|es) viti gjithsejt? totali data n[ëe]nshkrimi djem vajza meshkuj femra"
    r" gjimnazi sh\.?f\.?k? sh\.?m\.?k list class grade year total date register boys girls points"
    r" просек просеч(?:ен|на) оцен(?:а|ка|ки) mesatar(?:e|ja) average"
)
_NUMBER_SIGN = re.compile(
    r"(?:(?:р|ред|реден)\W*)?бр(?:ој)?\W*|(?:(?:nr|numri)(?:\W*rend(?:or)?)?|no|r\.?\s?br?)\W*",
    re.I,
)
_CLASS = re.compile(r"[IVX]{2,4}|(?:[IVX]{1,4}[-–/ ]+|\d{1,2}\W*)\w{1,2}\W*")


def role(heading: str) -> Role | None:
    """Return None for any other heading, also for a parent's name or a pupil's address."""
    heading = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", heading)
    if _SOMEONE_ELSE.search(heading) or re.search(r"\d", heading):
        return None
    has_last = bool(_LAST.search(heading))
    first_names = _FIRST.findall(_LAST.sub("", heading))
    has_first = bool(first_names)
    # "Name, father's name and surname" is the pupil, but "Mother's name and surname" is not.
    if has_first and has_last and (len(first_names) > 1 or not _PARENT.search(heading)):
        return Role.WHOLE
    if any(words.search(heading) for words in (_PARENT, _MIDDLE, _ABOUT_A_PUPIL, _OF_A_TITLE)):
        return None
    if (has_first or has_last) and not re.search("full|display", heading, re.IGNORECASE):
        return Role.FIRST if has_first else Role.LAST
    return Role.WHOLE if has_first or _PUPIL.search(heading) else None


def starts_with_surname(heading: str) -> bool:
    return bool(_LAST.match(heading))


def is_label(text: str) -> bool:
    """Tell whether the text is a heading, a title or a footer. `Emri Saliu` is a pupil."""
    return bool(
        any(words.search(text) for words in (_LAST, _PUPIL, _SOMEONE_ELSE, _OF_A_TITLE))
        or (_FIRST.search(text) and not re.fullmatch(r"(?i:emri) \w+", text))
        or _NUMBER_SIGN.fullmatch(text)
        or _CLASS.fullmatch(text)
        or text.endswith(":")
    )
