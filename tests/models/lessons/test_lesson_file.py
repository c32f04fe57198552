import json
from contextlib import suppress

import pytest
from msgspec.structs import replace

from igroteka.languages import TABLE
from igroteka.models import documents
from igroteka.models.documents import Cause, Counted, UnreadableFile
from igroteka.models.lab.devices.coin import Coin
from igroteka.models.lab.trial import Trial
from igroteka.models.lessons import editing, lesson_file, solving
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.lesson import Step
from igroteka.models.lessons.settings import LabTrial
from matches import SAMPLES
from mutations import mutated

SAMPLE = lesson_file.decode((SAMPLES / "lesson-1.igrolesson").read_bytes())
DRAW = Step(LabTrial(editing.ready_trials()["one-briefcase"]), "Which?")
LESSON = replace(SAMPLE, steps=(*SAMPLE.steps, DRAW))
DATA = lesson_file.encode(LESSON)


def refusal(data):
    with pytest.raises(UnreadableFile) as caught:
        lesson_file.decode(data)
    return caught.value.cause, caught.value.detail


def edited(path, value):
    holder = document = json.loads(DATA)
    *way, last = (int(key) if key.isdigit() else key for key in path.split())
    for key in way:
        holder = holder[key]
    holder[last] = value
    return json.dumps(document).encode()


def test_every_lesson_comes_back_as_it_was():
    for lesson in (LESSON, *(each for code in TABLE for each in built_in(code).values())):
        assert lesson_file.decode(lesson_file.encode(lesson)) == lesson


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_reads_the_same_as_people_save_it(encoding, newline):
    assert lesson_file.decode(DATA.decode().replace("\n", newline).encode(encoding)) == LESSON


def test_a_file_that_is_no_lesson_is_refused_with_its_cause():
    refused = {
        Cause.EMPTY: b" \n",
        Cause.FOREIGN: (SAMPLES / "deal-1.igroteka").read_bytes(),
        Cause.NEWER: edited("version", lesson_file.VERSION + 1),
        Cause.TOO_LARGE: DATA + b" " * documents.MAX_BYTES,
        Cause.TOO_DEEP: b'{"lesson": ' + b"[" * 1000,
    }
    assert [refusal(data)[0] for data in refused.values()] == list(refused)
    assert {refusal(DATA[:end])[0] for end in range(40, len(DATA) - 2, 37)} == {Cause.CUT_OFF}


@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        ("pupils", ["Ана"], "pupils"),
        ("lesson class_id", "7b", "lesson.class_id"),
        ("lesson title", "  ", "lesson.title"),
        ("lesson ages", [14, 11], "lesson"),
        ("lesson banker", "kind", "lesson"),
        ("lesson board colour", 1, "lesson.board.colour"),
        ("lesson board rounds", [1], "lesson.board"),
        ("lesson steps", [], "lesson.steps"),
        ("lesson steps 0 answer", "7", "lesson.steps[0].answer"),
        ("lesson steps 0 question", "?" * 201, "lesson.steps[0].question"),
        ("lesson steps 0 minutes", 0, "lesson.steps[0].minutes"),
        ("lesson steps 0 setting ask", "capture", "lesson.steps[0].setting.ask"),
        ("lesson steps 1 setting round", 0, "lesson.steps[1].setting"),
        ("lesson steps 2 setting sides", [], "lesson.steps[2].setting"),
        (
            "lesson steps 6 setting inquiry apparatus 0 board colour",
            1,
            "lesson.steps[6].setting.inquiry.apparatus[0].board.colour",
        ),
    ],
)
def test_damage_is_refused_with_its_place(path, value, place):
    assert refusal(edited(path, value)) == (Cause.DAMAGED, place)


def trial(*apparatus):
    event = {"measure": {"aspect": "all-same"}, "relation": "is", "value": "yes"}
    inquiry = {"apparatus": apparatus, "event": event, "second": event, "is_conditional": True}
    return {"question": "?", "setting": {"type": "trial", "inquiry": inquiry}}


def ludo(pieces):
    sides = [{"colour": "red", "pieces": pieces}, {"colour": "green", "pieces": []}]
    return {"question": "?", "setting": {"type": "ludo", "sides": sides}}


COIN, DIE = {"type": "coin"}, {"type": "die", "weights": [1] * 10}
LARGEST = trial(DIE | {"times": 5})
LAST = "lesson.steps[29].setting"


@pytest.fixture
def nothing_is_listed(monkeypatch):
    """Listing a trial's outcomes is what takes time."""
    monkeypatch.setattr(Trial, "ways", property(lambda trial: pytest.fail("they were listed")))


@pytest.mark.parametrize(
    ("last", "counted", "limit", "place"),
    [
        ([LARGEST] * 971, Counted.WORKED_STEPS, 30, "lesson.steps"),
        ([LARGEST] * 2, Counted.WORKED_STEPS, 30, "lesson.steps"),
        ([trial(*[COIN] * 11)], Counted.STAGES, 10, f"{LAST}.inquiry"),
        ([trial(COIN | {"times": 10}, DIE)], Counted.STAGES, 10, f"{LAST}.inquiry"),
        ([trial(DIE | {"times": 6})], Counted.OUTCOMES, 100_000, f"{LAST}.inquiry"),
        ([ludo([1, 2, 3, 4, 5])], Counted.PIECES, 4, LAST),
    ],
    ids=["1000-steps", "31-steps", "things", "times", "outcomes", "pieces"],
)
def test_a_limit_is_named_before_any_slow_work(
    nothing_is_listed, monkeypatch, last, counted, limit, place
):
    monkeypatch.setattr(Coin, "check", lambda coin: pytest.fail("a thing was built"))
    with pytest.raises(documents.PastLimit) as caught:
        lesson_file.decode(edited("lesson steps", [LARGEST] * 29 + last))
    error = caught.value
    assert (error.counted, error.limit, error.detail) == (counted, limit, place)


@pytest.mark.parametrize(
    "fault",
    [{"question": "?" * 201}, {"minutes": 91}, trial(DIE | {"weights": [1] * 101})],
    ids=["question", "minutes", "faces"],
)
def test_other_limits_do_not_wait_for_the_steps_before_them(nothing_is_listed, fault):
    cause, place = refusal(edited("lesson steps", [LARGEST] * 29 + [LARGEST | fault]))
    assert (cause, place[:16]) == (Cause.DAMAGED, "lesson.steps[29]")


def test_a_lesson_at_every_limit_opens_and_keeps_its_conditions():
    steps = [LARGEST, ludo([1, 2, 3, 4]), *[trial(*[COIN] * 10)] * 28]
    lesson = lesson_file.decode(edited("lesson steps", steps))
    assert len(lesson.steps) == 30 and lesson.steps[0].setting.inquiry.is_conditional


def test_any_damaged_file_is_refused_or_else_can_be_taught():
    opened = set()
    for data in mutated(DATA, 600):
        with suppress(UnreadableFile):
            opened.add(lesson_file.decode(data))
    assert 10 < len(opened) < 300
    for lesson in opened:
        assert len(solving.on_paper(lesson)) == len(lesson.steps)
