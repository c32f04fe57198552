"""Asks for a printer, and sends a printout to it. Qt's printing is loaded with this module."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.dialogs import MessageDialog
from igroteka.controllers.common.form import show_modal
from igroteka.views.classroom.paper.printout import Pages
from igroteka.views.wording.text import tr


def ask_to_print(parent: QWidget, printout: Pages) -> None:
    # Linux without the library of CUPS has no printers either.
    if not QPrinterInfo.availablePrinterNames():
        text = tr("Set one up in the system’s settings, or save a PDF and print that elsewhere.")
        MessageDialog(parent, tr("This computer has no printer"), text).open()
        return
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    # macOS makes a file name of it for "Open in Preview".
    printer.setDocName(printout.title.replace("/", " "))
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    if printout.page_count > 1 and printout.can_be_two_sided:
        printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)
    dialog = QPrintDialog(printer, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)

    def finish(is_accepted: int) -> None:
        if is_accepted:
            _send(parent, printer, printout)

    dialog.finished.connect(finish)
    show_modal(dialog)


def _send(parent: QWidget, printer: QPrinter, printout: Pages) -> None:
    # The pages have margins of their own.
    printer.setFullPage(True)
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    if not printout.draw_on(printer, copies):
        text = tr("Check that the printer is on and connected, or save a PDF.")
        MessageDialog(parent, tr("The pages could not be printed"), text).open()
