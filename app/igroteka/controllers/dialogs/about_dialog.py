"""Shows the version and the licences."""

from PySide6.QtCore import QSizeF
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from igroteka import __version__
from igroteka.controllers.common.form import Dialog
from igroteka.desktop import bundle
from igroteka.generated.dialogs.ui_about_dialog import Ui_AboutDialog
from igroteka.views import theme
from igroteka.views.drawing import painting
from igroteka.views.wording.text import tr


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_AboutDialog()
        self.set_up(ui)
        logo = QSvgRenderer(":/icons/igroteka.svg", self)
        ui.logo.show_drawing(
            lambda painter, rect: logo.render(painter, painting.inside(rect, 1)), QSizeF(100, 100)
        )
        ui.version.setText(tr("Version {version}").format(version=__version__))
        licence = theme.resource_text(":/LICENSE")
        ui.licences.setPlainText(f"{licence}\n\n{bundle.notices()}".strip())
