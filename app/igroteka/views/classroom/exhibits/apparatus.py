"""Draw the devices of a step's trial, before any trial has been made."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.apparatus import Apparatus
from igroteka.views.classroom.devices import draw_trial, view_of_device
from igroteka.views.classroom.lab import wording
from igroteka.views.drawing.inks import Inks


@dataclass(frozen=True)
class ApparatusExhibit:
    apparatus: tuple[Apparatus, ...]

    def sentences(self) -> Sequence[str]:
        shown = (each for each in self.apparatus if not each.is_secret)
        return [
            wording.all_apparatus(self.apparatus),
            *(view_of_device(each).contents() for each in shown),
        ]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        draw_trial(painter, rect, self.apparatus)
