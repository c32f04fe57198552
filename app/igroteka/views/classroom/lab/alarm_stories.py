"""These are the words of the app's own stories of false alarms."""

from typing import NamedTuple

from igroteka.views.wording.text import tr


class AlarmStory(NamedTuple):
    title: str
    givens: str
    """It names the {rate} of the rare thing, the share that is {found}, and the {false} alarms."""
    how_many: str
    """It asks how many of a {count} raise the alarm."""
    clauses: tuple[str, str, str, str]
    """These say that the rare thing is there, that it is not, and the same of the alarm."""


def outcome_names() -> dict[str, str]:
    return {
        "ill": tr("ill"),
        "healthy": tr("healthy"),
        "positive": tr("positive", "a medical test"),
        "negative": tr("negative", "a medical test"),
        "spam": tr("spam"),
        "wanted": tr("not spam"),
        "blocked": tr("blocked", "a message"),
        "delivered": tr("delivered", "a message"),
        "faulty": tr("faulty", "a phone"),
        "sound": tr("working", "a phone"),
        "rejected": tr("rejected", "a phone"),
        "passed": tr("passed", "a phone"),
        "top-prize": tr("the largest", "amount"),
        "less": tr("a smaller one", "amount"),
        "beep": tr("beep"),
        "silence": tr("no beep"),
    }


def story(key: str) -> AlarmStory:
    return {"medical": _medical, "spam": _spam, "factory": _factory, "scanner": _scanner}[key]()


def _medical() -> AlarmStory:
    return AlarmStory(
        tr("A medical test"),
        tr(
            "An illness affects {rate} of people. A test is positive for {found} of ill "
            "people, and for {false} of healthy people."
        ),
        tr("{count} people are tested. How many positive tests do you expect?"),
        (
            tr("the person is ill"),
            tr("the person is healthy"),
            tr("the test is positive"),
            tr("the test is negative"),
        ),
    )


def _spam() -> AlarmStory:
    return AlarmStory(
        tr("A spam filter"),
        tr(
            "Spam makes up {rate} of all messages. A filter blocks {found} of the spam, "
            "and {false} of the other messages."
        ),
        tr("{count} messages arrive. How many do you expect the filter to block?"),
        (
            tr("the message is spam"),
            tr("the message is not spam"),
            tr("the message is blocked"),
            tr("the message is delivered"),
        ),
    )


def _factory() -> AlarmStory:
    return AlarmStory(
        tr("A check in a factory"),
        tr(
            "In a factory {rate} of the phones are faulty. A check rejects {found} of the faulty "
            "phones, and {false} of those that work."
        ),
        tr("{count} phones are checked. How many do you expect to be rejected?"),
        (
            tr("the phone is faulty"),
            tr("the phone works"),
            tr("the phone is rejected"),
            tr("the phone passes the check"),
        ),
    )


def _scanner() -> AlarmStory:
    return AlarmStory(
        tr("A briefcase scanner"),
        tr(
            "The scanner beeps in {found} of its scans of the largest amount left, and in "
            "{false} of its scans of any other."
        ),
        tr("Start from {count} games."),
        (
            tr("we hold the largest amount"),
            tr("we hold a smaller amount"),
            tr("the scanner beeps"),
            tr("the scanner is silent"),
        ),
    )
