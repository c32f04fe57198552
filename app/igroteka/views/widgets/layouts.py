"""Moves a widget from one layout of a form to another."""

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget


def move_to_end(layout: QBoxLayout, widget: QWidget) -> None:
    """Put the widget last in the layout, after taking it out of the one that holds it.

    `addWidget` alone would move it too, but Qt then deletes its old layout item without telling
    PySide, which crashes when another object is given the same address.
    """
    for each in widget.window().findChildren(QLayout):
        if each.indexOf(widget) >= 0:
            each.removeWidget(widget)
    layout.addWidget(widget)
