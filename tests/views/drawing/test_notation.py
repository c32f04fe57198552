import random
import re
import time

import pytest

from igroteka.views.drawing import typesetting
from igroteka.views.drawing.notation import Over, Power, Root, TallBracket, read


def spelled(row):
    def one(node):
        match node:
            case Over(above, below):
                return f"<{spelled(above)} over {spelled(below)}>"
            case Power(exponent):
                return f"<to {spelled(exponent)}>"
            case Root(degree, body):
                return f"<root{degree} {spelled(body)}>"
            case TallBracket(sign):
                return sign
        return node

    return "".join(map(one, row))


DRAWN = {
    "3/4": "<3 over 4>",
    "-3/4, 1.5/3.": "-<3 over 4>, <1.5 over 3>.",
    "1 1/2": "1 <1 over 2>",
    "(x + 1)/2": "<x + 1 over 2>",
    "a/b=2x/3": "<a over b>=<2x over 3>",
    "1/2 : 3/4?": "<1 over 2> : <3 over 4>?",
    "a) 1/2 b) 1/3": "a) <1 over 2> b) <1 over 3>",
    "(take 1/2 of it)": "(take <1 over 2> of it)",
    "(1/2)/(3/4)": "<<1 over 2> over <3 over 4>>",
    "x^2+x²": "x<to 2>+x<to 2>",
    "10^-3": "10<to −3>",
    "2^(n+1)": "2<to n+1>",
    "(1/2)^2": "(<1 over 2>)<to 2>",
    "x²/4": "<x<to 2> over 4>",
    "x^2/4 + y^2/9": "<x<to 2> over 4> + <y<to 2> over 9>",
    "(x+1)^2/2": "<(x+1)<to 2> over 2>",
    "√3/2": "<<root 3> over 2>",
    "m^3/s, м^3/с": "m<to 3>/s, м<to 3>/с",
    "x^2/4x": "x<to 2>/4x",
    "2√3/3": "<2<root 3> over 3>",
    "1/(x+1)^2": "<1 over (x+1)<to 2>>",
    "(2^3)/4": "<2<to 3> over 4>",
    "9.8 m/s^2": "9.8 m/s<to 2>",
    "2√2 √(x+1)": "2<root 2> <root x+1>",
    "sqrt(3)/2": "<<root 3> over 2>",
    "1/√2 ∛8": "<1 over <root 2>> <root3 8>",
    "(1,5)/3": "<1,5 over 3>",
}
AS_TYPED = """\
12/5/2026 | 1/1/27 | 05/12 | 5/2026 | 2025/26 | 2025/2026 | km/h | m/s | 5m/s | km/ч | м/с
and/or | и/или | n/a | 5 l/100 km | https://a.mk/x?y=1/2 | www.a.mk/1-1/2 | a.mk/b-1/2 | /a/b
a/b.txt | C:\\a\\1/2 | ул. Илинденска 12/3 | 1/2x | 1/2(x+1) | 3/4/5 | 1,5/3 | 3/1,5 | .5/2
1 500/3 | 1/10 000 | 2^3/4 | 2^-3/4 | 2 ^ 3/4 | 2**3/4 | 2^3^2 | e^2x | 2^1,5 | √2x | √9/4
√x^2 | √ 9/4 | √2,25 | 1e-3/2 | (x+1/2 | x+1)/2 | x+1/2) | sin x/2 | sin(x)/2 | f'(x)/2 | 1/3!
3/-4 | 1/-2^3/4 | (yes)/(no) | ()/2 | 12:30/13:00 | 24 / 7 | ^ | √ | x^ | x^() | 1½/2
1.000.000/2 | x^1/2 | x^2/3 | x^3/2 | x^-2/4 | e^x/2 | √x/2 | √1/2 | x^2/2^3/4"""


@pytest.mark.parametrize(("typed", "drawn"), DRAWN.items())
def test_mathematics_is_found(typed, drawn):
    assert spelled(read(typed)) == drawn


def test_what_is_no_mathematics_or_is_in_doubt_stays_as_typed():
    texts = re.split(r" \| |\n", AS_TYPED)
    assert [each for each in texts if read(each) != (each,)] == []


def value(row):
    """Work a row out as a reader of the drawing would."""

    def one(node):
        match node:
            case Over(above, below):
                return f"(({value(above)})/({value(below)}))"
            case Power(exponent):
                return f"**({value(exponent)})"
            case Root(_, body):
                return f"sqrt({value(body)})"
        return spelled([node]).replace("^", "**").replace("−", "-")

    return "".join(map(one, row))


def test_a_drawn_sum_has_the_value_of_the_typed_one():
    chance = random.Random(1)

    def sum_of(depth):
        if not depth:
            return chance.choice(["2.0", "3.0", "1.5", "x", "y"])
        one, other = sum_of(chance.randrange(depth)), sum_of(depth - 1)
        shapes = [
            "{}/{}",
            "{}/{}",
            "{}^{}",
            "{}^-{}",
            "{}+{}",
            "{}-{}",
            "{}*{}",
            "({})",
            "sqrt({})",
        ]
        return chance.choice(shapes).format(one, other)

    names = {"x": 1.1, "y": 0.7, "sqrt": lambda number: number**0.5}
    for typed in (sum_of(3) for _ in range(1500)):
        try:
            expected = eval(typed.replace("^", "**"), names)
        except ArithmeticError:
            continue
        assert eval(value(read(typed)), names) == pytest.approx(expected), typed


def test_no_text_is_slow_or_loses_a_digit(qapp):
    chance, start = random.Random(1), time.process_time()
    texts = ["".join(chance.choices("12x()/^√² -,.\n", k=14)) for _ in range(1000)]
    texts += [each * 400 for each in ("(", "√", "1/", "1", "a", "(1/", "x^", "ул.", "1/2+")]
    for text in [*texts, "(" * 400 + "1" + ")" * 400]:
        drawn = "".join(map(spelled, typesetting.wrap(text, 300, 22).lines))
        assert re.sub("[^1x]", "", drawn) == re.sub("[^1x]", "", text)
    assert time.process_time() - start < 5


def test_line_breaks_hold_and_a_mixed_number_is_not_parted(qapp):
    assert list(map(spelled, typesetting.wrap("a\n\nb  c", 900, 22).lines)) == ["a", "", "b c"]
    for width in range(60, 200, 10):
        assert "1<1 over 2>" in spelled(typesetting.wrap("we ate 1 1/2", width, 22).lines[-1])
    assert "2020 <1 over 2>" in spelled(typesetting.wrap("In 2020 1/2 left", 900, 22).lines[0])
