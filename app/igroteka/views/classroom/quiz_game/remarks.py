"""Word the remarks of a quiz's banker."""

from igroteka.models.quiz.banker import RemarkKind
from igroteka.views.wording.text import tr


def lines() -> dict[RemarkKind, tuple[str, ...]]:
    return {
        RemarkKind.LAST_OFFER: (
            tr("My last offer. After this I unplug the phone."),
            tr("Two briefcases, one offer. I shall not call again."),
        ),
        RemarkKind.ALL_RIGHT: (
            tr("Everybody right? I need to sit down."),
            tr("Not one mistake. Have you been studying?"),
            tr("I must pay every team. There goes my holiday."),
        ),
        RemarkKind.TOP_GONE: (tr("The top prize is gone. What a pity. For you."),),
        RemarkKind.FIRST_OFFER: (tr("Good day. I hear that you know a thing or two."),),
        RemarkKind.ONE_RIGHT: (
            tr("Only one team to pay. How I love this job."),
            tr("One right answer. More such questions, please!"),
            tr("Just one team knew it. I shall sleep well tonight."),
        ),
        RemarkKind.TOP_STILL_IN: (tr("The top prize is still in play. Is it warm in here?"),),
        RemarkKind.MOST_RIGHT: (
            tr("So many right answers. Who taught you that?"),
            tr("Teacher, have you nothing harder?"),
            tr("You know too much. It is bad for business."),
        ),
        RemarkKind.SMALL_TALK: (
            tr("I knew that one too. Honestly."),
            tr("Ask your team. I can wait."),
            tr("At school I was best at counting."),
            tr("I have done the sums. Twice."),
            tr("Take your time. I am paid by the hour."),
            tr("My coffee is getting cold."),
            tr("I do not know what is in your briefcase either."),
            tr("I would take it. But then, I would say that."),
            tr("Briefcases promise. I pay."),
            tr("It is me again. Did you miss me?"),
            tr("Do not mind my face. It is always like this."),
            tr("Just say yes. It is a very short word."),
        ),
    }
