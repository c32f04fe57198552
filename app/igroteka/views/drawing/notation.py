"""Find the fractions, powers and roots in plainly typed text.

Whatever could be read in two ways stays as it was typed, so that no meaning changes.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import isqrt
from typing import NamedTuple


@dataclass(frozen=True)
class Over:
    above: "Row"
    below: "Row"


@dataclass(frozen=True)
class Power:
    """A power is the exponent of whatever stands before it."""

    exponent: "Row"


@dataclass(frozen=True)
class Root:
    degree: str
    body: "Row"


@dataclass(frozen=True)
class TallBracket:
    """A bracket around a fraction is as tall as the fraction."""

    sign: str


Node = str | Over | Power | Root | TallBracket
Row = tuple[Node, ...]


class _Token(NamedTuple):
    shape: str
    """This is a letter from `_TOKEN`, or g for brackets around a formula and p around prose."""
    text: str
    start: int
    inside: tuple["_Token", ...] = ()


_LONGEST_LINE, _LONGEST_TERM, _DEEPEST = 1000, 60, 5
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"
_LOWERED = str.maketrans(_SUPERSCRIPTS, "0123456789+\N{MINUS SIGN}n")
_DEGREES = {"∛": "3", "cbrt": "3", "∜": "4"}
_LETTER = rf"[^\W\d_{_SUPERSCRIPTS}¼-¾⅐-⅞]"
_FUNCTIONS = r"(?:arc)?(?:sin|cos|tan|cot|tg|ctg)|log|ln|lg|exp|lim"

# The groups' names are the shapes: a number, a root sign, a word, a variable, a superscript, the
# minus of an exponent, a break between terms, and anything else. A number with a comma counts as
# anything else, as it may be a list.
_TOKEN = re.compile(
    rf"""(?P<n>[0-9]+(?:\.[0-9]+)?(?![.,]?[0-9]))
    |(?P<r>[√∛∜]|(?:sqrt|cbrt)(?=\())
    |(?P<w>{_LETTER}{{2,}})
    |(?P<v>{_LETTER})
    |(?P<s>[{_SUPERSCRIPTS}]+)
    |(?P<m>(?<=[\^/√∛∜])[-+−–]|(?<=[0-9][eE])[-+−](?=[0-9]))
    |(?P<b>[-+−–—±=<>≤≥≠≈·×÷;?%…"„“”«»\[\]{{}}\s]|(?<!\*)\*(?!\*)|[.,:](?!\w))
    |(?P<x>[0-9]+(?:[.,][0-9]+)*|.)""",
    re.VERBOSE | re.DOTALL,
)
_ADDRESS = re.compile(rf"://|www\.|[@\\]|\w\.{_LETTER}{{2,9}}/|^[~.]*/\w|{_LETTER}{{3}}/\w+[-/]")
_PROSE = re.compile(rf"(?<!{_LETTER})(?!(?:{_FUNCTIONS}|sqrt|cbrt)\b){_LETTER}{{3}}")

# These are matched against the shapes of a term's tokens.
_PART = re.compile(
    r"(?<=[nvwgp])(?:\^m?(?:[nv](?![nvwgprsx^!])|g(?![s^]))|s(?!\^))"
    r"|r(?:[nv](?![nvwgpsx^!])|g(?![s^]))"
    r"|[^r^]"
)
_FRACTION = re.compile(r"(?:[nvg](?:s|\^m?[ng])?|r[ng])+/(?:[nvg](?:s|\^m?[nvg])?|r[nvg])")
_OPEN_ENDED = re.compile(r"[r^]m?[nv]/")
"""It is unclear whether the exponent of 2^3/4 or the root of √9/4 ends at the slash."""
_USUAL_NUMERATOR = re.compile(rf"(?:(?:{_LETTER}|\))\^[2-9]|√(\d{{1,9}}))/")
_USUAL_EXPONENTS = ("2/3", "3/2", "3/4", "4/3", "5/2")

_NO_FRACTION = re.compile(
    r"""0\d.*|.*/0\d.*                                  # 05/12
    |(?:1\d|20)\d\d/(?:\d\d){1,2}|\d\d?/(?:19|20)\d\d   # 2025/26 and 5/2026
    |[\d.]*[mgtlLNJWVCA](?:[²³]|\^[23])?/[smhdglLKC](?:\W.*|[²³])? # m/s
    |[\d.]+/[sh]|[\d.]*[lL]/100|[IVX]/\d                # 5/h, l/100 km and the class V/2
    |[\d.]*[Ѐ-ӿ](?:[²³]|\^[23])?/[Ѐ-ӿ].*                # м/с
    |(?i:n/a|w/o|c/o|i/o|y/n|p/j)|A/C|T/F|M/F|[mf]/[mf]""",
    re.VERBOSE,
)
_NO_FRACTION_AFTER = re.compile(
    rf"(?:[√∛∜^/]|\b(?:{_FUNCTIONS})\S{{0,3}})\s*$"
    r"|\b(?:ул|бул|бр|rr|nr)\.[^/=:?]*$|\b(?:улица|rruga|street|road)\s[^/=:?]{0,25}$",
    re.IGNORECASE,
)
_RUNS_ON = re.compile(r"\s*\^|\s+/|\s\d{3}(?![\d/])")
"""What follows belongs to the term, as the zeros do in 1/10 000."""


def read(line: str) -> Row:
    """Return a line of text as plain pieces and the mathematics between them."""
    tokens = _nested(line) if len(line) <= _LONGEST_LINE else None
    return (line,) if tokens is None else _row(tokens, line)


def joined(row: Iterable[Node]) -> Row:
    """Join neighbouring pieces of text into one."""
    nodes: list[Node] = []
    for node in row:
        if nodes and isinstance(node, str) and isinstance(nodes[-1], str):
            nodes[-1] += node
        else:
            nodes.append(node)
    return tuple(nodes)


def _tokens(line: str) -> Iterator[_Token]:
    for word in re.finditer(r"\S+|\s", line):
        if _ADDRESS.search(word[0]):
            yield _Token("x", word[0], word.start())
            continue
        for found in _TOKEN.finditer(line, *word.span()):
            shape = found[0] if found[0] in "()/^!" else str(found.lastgroup)
            yield _Token(shape, found[0], found.start())


def _nested(line: str) -> list[_Token] | None:
    """Return the tokens with each pair of brackets as one, or None if brackets do not pair up."""
    levels: list[list[_Token]] = [[]]
    for token in _tokens(line):
        if token.shape == "(":
            levels.append([token])
        elif token.shape != ")":
            levels[-1].append(token)
        elif len(levels) > 1:
            opening, *inside = levels.pop()
            text = line[opening.start : token.start + 1]
            is_formula = any(map(str.isalnum, text)) and not _PROSE.search(text)
            levels[-1].append(_Token("g" if is_formula else "p", text, opening.start, (*inside,)))
        elif re.search(r"(^|[,;:.?] |\w )\w$", line[: token.start]):
            # This is the label of a part, such as "a)".
            levels[-1].append(token._replace(shape="x"))
        else:
            return None
        if len(levels) > _DEEPEST:
            return None
    return levels[0] if len(levels) == 1 else None


def _row(tokens: Sequence[_Token], line: str) -> Row:
    nodes: list[Node] = []
    for found in re.finditer("b|[^b]+", _shapes(tokens)):
        term = tokens[found.start() : found.end()]
        nodes += _term(term, line) or [_typed(term)]
    return joined(nodes)


def _term(term: Sequence[_Token], line: str) -> Row | None:
    """Return what stands between two spaces or signs, or None if it must stay as typed."""
    shapes, typed, start = _shapes(term), _typed(term), term[0].start
    if re.search("[r^/]", shapes):
        runs_on = _RUNS_ON.match(line, start + len(typed))
        is_open_ended = _OPEN_ENDED.search(shapes) and not _ends_at_the_slash(typed)
        if runs_on or len(typed) > _LONGEST_TERM or is_open_ended:
            return None
    if _FRACTION.fullmatch(shapes) and _is_a_fraction(typed, line[max(0, start - 50) : start]):
        slash = shapes.index("/")
        above, below = _operand(term[:slash], line), _operand(term[slash + 1 :], line)
        return (Over(above, below),) if above and below else None
    return _factors(term, line)


def _ends_at_the_slash(typed: str) -> bool:
    """Tell whether a power or a root is plainly a numerator, as in x^2/4 and √3/2.

    In x^1/2, x^2/3 and √9/4 the whole fraction may be meant, as the exponent or under the root.
    """
    if typed.count("/") > 1 or not (found := _USUAL_NUMERATOR.search(typed)):
        return False
    if found[1]:
        return isqrt(int(found[1])) ** 2 != int(found[1])
    return typed[found.end() - 2 :] not in _USUAL_EXPONENTS


def _is_a_fraction(typed: str, before: str) -> bool:
    # After a number, three digits are its thousands, and a letter is its unit.
    continues = re.search(r"\d\s$", before) and re.match(rf"\d{{3}}|{_LETTER}", typed)
    return not (continues or _NO_FRACTION.fullmatch(typed) or _NO_FRACTION_AFTER.search(before))


def _operand(tokens: Sequence[_Token], line: str) -> Row | None:
    """Return a part of a fraction, a power or a root, without brackets around the whole of it."""
    return _row(tokens[0].inside, line) if _shapes(tokens) == "g" else _factors(tokens, line)


def _factors(tokens: Sequence[_Token], line: str) -> Row | None:
    nodes: list[Node] = []
    shapes, at = _shapes(tokens), 0
    while at < len(tokens):
        if not (found := _PART.match(shapes, at)):
            return None
        first, *rest = tokens[at : found.end()]
        if first.shape == "^":
            exponent = _operand(rest, line) or ()
            nodes.append(Power(tuple(map(_with_a_true_minus, exponent))))
        elif first.shape == "r":
            nodes.append(Root(_DEGREES.get(first.text, ""), _operand(rest, line) or ()))
        elif first.shape == "s" and at and shapes[at - 1] in "nvwgp":
            nodes.append(Power((first.text.translate(_LOWERED),)))
        elif first.inside:
            inside = _row(first.inside, line)
            is_tall = any(isinstance(each, Over) for each in inside)
            nodes += (
                [TallBracket("("), *inside, TallBracket(")")] if is_tall else ["(", *inside, ")"]
            )
        else:
            nodes.append(first.text)
        at = found.end()
    return joined(nodes)


def _with_a_true_minus(node: Node) -> Node:
    """Lengthen a hyphen, which is too short to be seen in an exponent."""
    return node.replace("-", "\N{MINUS SIGN}") if isinstance(node, str) else node


def _shapes(tokens: Sequence[_Token]) -> str:
    return "".join(token.shape for token in tokens)


def _typed(tokens: Sequence[_Token]) -> str:
    return "".join(token.text for token in tokens)
