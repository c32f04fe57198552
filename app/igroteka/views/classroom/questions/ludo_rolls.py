"""These views word the questions about the next roll in Ludo."""

from igroteka.models.lessons.questions import ludo_rolls as kinds
from igroteka.views.classroom.questions.ludo_setting import RollView
from igroteka.views.wording.text import tr


class CanEnterView(RollView):
    kind = kinds.CanEnter

    def words(self) -> tuple[str, str]:
        return tr("Entering a piece"), tr(
            "{player} is to roll. What is the chance that a new piece can come out?"
        )

    def needed_rules(self) -> tuple[str, ...]:
        return (_entering(),)


class CanCaptureView(RollView):
    kind = kinds.CanCapture

    def words(self) -> tuple[str, str]:
        return tr("A capture"), tr(
            "{player} is to roll. What is the chance that a capture is possible?"
        )

    def needed_rules(self) -> tuple[str, ...]:
        return (_capturing(),)


class CannotCaptureView(RollView):
    kind = kinds.CannotCapture

    def words(self) -> tuple[str, str]:
        return tr("No capture"), tr(
            "{player} is to roll. What is the chance that no capture is possible?"
        )

    def needed_rules(self) -> tuple[str, ...]:
        return (_capturing(),)


class CanCaptureOrEnterView(RollView):
    kind = kinds.CanCaptureOrEnter

    def words(self) -> tuple[str, str]:
        return tr("Capturing or entering"), tr(
            "{player} is to roll. What is the chance of being able to capture or "
            "to bring a new piece out?"
        )

    def needed_rules(self) -> tuple[str, ...]:
        return _capturing(), _entering()


class CanGetHomeView(RollView):
    kind = kinds.CanGetHome

    def words(self) -> tuple[str, str]:
        return tr("Getting home"), tr(
            "{player} is to roll. What is the chance that a piece can get home?"
        )

    def needed_rules(self) -> tuple[str, ...]:
        return (_getting_home(),)


class CannotMoveView(RollView):
    kind = kinds.CannotMove

    def words(self) -> tuple[str, str]:
        return tr("No move at all"), tr(
            "{player} is to roll. What is the chance that no move is possible?"
        )

    def needed_rules(self) -> tuple[str, ...]:
        return _entering(), _getting_home(), tr("A piece that is at home may move on there.")


def _capturing() -> str:
    return tr("Pieces move clockwise. Landing on another colour captures.")


def _entering() -> str:
    return tr("Only a six brings a piece out of the garage.")


def _getting_home() -> str:
    return tr("A piece needs the exact roll for a free place at home, and may jump over others.")
