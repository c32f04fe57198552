"""A biased coin is drawn like a fair one but tilted, and its caption gives the weights."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.apparatus import Thing
from igroteka.models.lab.devices.biased_coin import BiasedCoin
from igroteka.views.classroom.device_view import WeightLabels
from igroteka.views.classroom.devices.coin import CoinView
from igroteka.views.wording.text import tr


class BiasedCoinView(CoinView):
    model = BiasedCoin

    def kind_name(self) -> str:
        return tr("Biased coin")

    def name(self) -> str:
        if self.apparatus.is_fair:
            return super().name()
        times = self.apparatus.times
        return tr("{count} biased coin(s)", "", times).format(count=times)

    def caption(self) -> str:
        words = "" if self.apparatus.is_fair else tr("Weights of the sides: {parts}.")
        return words.format(parts=self.contents())

    def weight_labels(self) -> WeightLabels:
        return WeightLabels(tr("Weights"), tr("Weight of the side “{name}”"))

    def draw_device(
        self, painter: QPainter, rect: QRectF, thing: Thing | None, motion: float, index: int
    ) -> None:
        painter.rotate(-25)
        painter.scale(0.8, 1)
        super().draw_device(painter, rect, thing, motion, index)
