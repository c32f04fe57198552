"""The things of a step's trial, before any has been made."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.apparatus import Apparatus
from igroteka.views.classroom.lab import wording
from igroteka.views.classroom.lab.apparatus import draw_trial
from igroteka.views.drawing.inks import Inks


@dataclass(frozen=True)
class ApparatusExhibit:
    apparatus: tuple[Apparatus, ...]

    def sentences(self) -> Sequence[str]:
        shown = (each for each in self.apparatus if not getattr(each, "secret", False))
        return [wording.all_apparatus(self.apparatus), *map(wording.contents, shown)]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        draw_trial(painter, rect, self.apparatus)
