"""Builds the menus of cards that the blackboard shows."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from igroteka.views.classroom.lab.cards import MenuCard, Pictogram
from igroteka.views.scene.prompt import Option, Prompt, Tone
from igroteka.views.wording.text import tr

Act = Callable[[], object]
Cards = Mapping[MenuCard, Act]


def card(title: str, icon: str) -> MenuCard:
    return MenuCard(icon, title, Pictogram(icon))


def button(label: str, act: Act, *, repeats: bool = False) -> Option:
    return Option(label, act, tone=Tone.PLAIN, repeats=repeats)


def menu(
    headline: str,
    cards: Cards,
    buttons: Iterable[Option],
    detail: str = "",
    back: Option | None = None,
) -> Prompt:
    """Return a prompt of cards and buttons. `back` is the one of the buttons that Esc takes."""
    options = (Option(each.title, act, target=each) for each, act in cards.items())
    return Prompt(headline, detail, (*options, *buttons), back=back)


def submenu(headline: str, cards: Cards, close: Act, detail: str = "") -> Prompt:
    """Return a menu whose only button is Back, which Esc takes too."""
    back = button(tr("Back"), close)
    return menu(headline, cards, [back], detail, back)


def spoken(option: Option) -> str:
    """Return the option's label for a screen reader, with its card's caption."""
    caption = option.target.caption if isinstance(option.target, MenuCard) else ""
    return f"{option.label}. {caption}" if caption else option.label


def paged(cards: Cards, page: int, turn_to: Callable[[int], object], most: int = 8) -> Cards:
    """Return one page of the cards. If there are several pages, a last card leads to the next."""
    if len(cards) <= most:
        return cards
    entries, length = list(cards.items()), most - 1
    pages = -(-len(entries) // length)
    start = page % pages * length
    title = tr("Page {page} of {pages}").format(page=page % pages + 1, pages=pages)
    return dict(entries[start : start + length]) | {card(title, "next"): partial(turn_to, page + 1)}
