"""Show a teacher who prepares a question its slide, as the class will see it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from igroteka.views.classroom.lab.question_layout import HEADLINE, places
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.drawing.inks import PROJECTOR
from igroteka.views.scene.game_scene import SMALLEST
from igroteka.views.widgets.illustration import CachedIllustration

_MARGINS, _BUTTONS_HIGH = (-20, -10), 90


class SlidePreview(CachedIllustration):
    """A preview shows a slide in a projector's shape and inks, without the buttons."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.exhibit: Exhibit | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_slide(
        self, exhibit: Exhibit | None, headline: str = "", *, is_beside: bool = False
    ) -> None:
        def draw(painter: QPainter, rect: QRectF) -> None:
            screen = paint.around(rect.center(), SMALLEST.width(), SMALLEST.height())
            paint.box(painter, screen, 24, PROJECTOR.ground)
            room = paint.grown(screen, _MARGINS[0], _MARGINS[1] - _BUTTONS_HIGH / 2)
            if headline:
                words, room, _ = places(room, headline, 0, is_beside=is_beside)
                paint.write(
                    painter, words, headline, PROJECTOR.text, HEADLINE, bold=True, wrap=True
                )
            if exhibit:
                exhibit.draw(painter, room, PROJECTOR)

        self.exhibit = exhibit
        self.show_drawing(draw, SMALLEST)

    def fit_to_width(self) -> None:
        """Take no more height than the slide fills."""
        self.setMaximumHeight(round(self.width() * SMALLEST.height() / SMALLEST.width()))
