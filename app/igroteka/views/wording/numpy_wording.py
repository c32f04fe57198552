"""This module holds what is said when numpy cannot load."""

from igroteka.views.wording.text import tr


def reason() -> str:
    return tr(
        "This needs the numpy library, which cannot load here. "
        "The usual cause is a processor without SSE4.2."
    )


def notice() -> str:
    return tr(
        "The numpy library cannot load here, usually because the processor lacks SSE4.2. "
        "So there are no hints, advice, winning chances, review or lab, "
        "and the Tactician plays for the Expert."
    )
