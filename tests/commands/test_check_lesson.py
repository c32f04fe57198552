import json

import pytest

from igroteka.commands import check
from matches import SAMPLES

pytestmark = pytest.mark.usefixtures("english")

TEXT = (SAMPLES / "lesson-1.igrolesson").read_text("utf-8")


@pytest.mark.parametrize(("name", "encoding"), [("a.IGROLESSON", "utf-8"), ("a.txt", "utf-16")])
def test_a_lesson_is_known_by_its_name_or_by_what_it_holds(tmp_path, capsys, name, encoding):
    (tmp_path / name).write_text(TEXT, encoding)
    assert check.run(tmp_path / name, "prizes", None, as_json=False) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Час за VII-б: 6 steps, 35 minutes. Ages 12–13"
    assert lines[5] == "5. Who decided <b>best</b>?"
    assert check.run(tmp_path / name, "prizes", None, as_json=True) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["ages"], facts["minutes"], len(facts["questions"])) == ([12, 13], 35, 6)


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("1\n2\n3\n4", "foreign", "It is not an Igroteka lesson."),
        (
            TEXT.replace('"minutes": 3', '"minutes": 0'),
            "damaged",
            "The file is damaged at “lesson.steps[4].minutes”.",
        ),
    ],
    ids=["foreign", "damaged"],
)
def test_a_bad_lesson_is_refused_with_its_cause(tmp_path, capsys, text, error, message):
    (tmp_path / "a.igrolesson").write_text(text, "utf-8")
    assert check.run(tmp_path / "a.igrolesson", "prizes", None, as_json=True) == 1
    assert json.loads(capsys.readouterr().out) == {"error": error, "message": message}
