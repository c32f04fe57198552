from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsScene

from igroteka.views.scene.confetti import Confetti


def picture(progress):
    scene = QGraphicsScene(0, 0, 400, 300)
    confetti = Confetti(scene, 0)
    confetti.place(QRectF(0, 0, 400, 300))
    confetti.show_at(progress)
    image = QImage(400, 300, QImage.Format.Format_RGB32)
    image.fill("black")
    with QPainter(image) as painter:
        scene.render(painter)
    return image


def test_confetti_follows_its_progress_and_leaves_nothing_behind(qapp):
    assert picture(0.4) == picture(0.4) != picture(0.5)
    assert picture(0.4) != picture(0) == picture(1)
