"""Paces a quiz that is played with briefcases, and asks its teams."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from igroteka.controllers.play.pacing import Beat
from igroteka.controllers.play.plugin import GamePresenter
from igroteka.controllers.play.session import GameSession
from igroteka.desktop.sound import Mood, Sound
from igroteka.models.match import Match
from igroteka.models.quiz import banker
from igroteka.models.quiz.actions import Decide, Pick
from igroteka.models.quiz.briefcases import Game, Offered, Opened, Phase, Picked, ladder
from igroteka.views.classroom.quiz_game import description, remarks
from igroteka.views.classroom.quiz_game.picture import BriefcasePicture, Lifting, Paying, Ringing
from igroteka.views.deal.picture import TeamTarget
from igroteka.views.scene.prompt import Option, Prompt, Symbol, Tone, Typing
from igroteka.views.wording.text import number, tr


class BriefcasePresenter(GamePresenter[Game]):
    def picture(self, match: Match[Game], game: Game) -> BriefcasePicture:
        is_offer = game.phase is Phase.OFFER
        return BriefcasePicture(
            description.names(match),
            game.scores,
            ladder(len(game.contents)),
            game.points_left,
            game.closed,
            game.turn if game.phase is Phase.CHOOSE else None,
            game.picked,
            game.right,
            banker.remark(match, game).temper if is_offer else None,
            game.offer if is_offer else None,
        )

    def script(self, session: GameSession[Game], before: Game, after: Game) -> Iterator[Beat]:
        match event := after.events[0]:
            case Picked():
                yield Beat(event, 500, 300, Sound.CHOOSE)
            case Offered():
                ringing = Ringing(after.right, banker.remark(session.match, after).temper)
                yield Beat(ringing, 1100, 100, Sound.PHONE)
                yield Beat(event, 500, 100, Sound.OFFER)
            case Opened(picked, points):
                impact = banker.impact(event, before.offer)
                yield Beat(Lifting(picked, points), 800, 0, Sound.LATCH, suspense=True)
                yield Beat(Paying(event, impact), 700, 1400, Sound[impact.name], suspense=True)

    def prompt(self, session: GameSession[Game]) -> Prompt:
        game = session.game
        if session.beat:
            hurry = Option(tr("Next step"), session.pacer.skip_beat)
            return replace(_during(session, session.beat.cue), default=hurry)
        if game.phase is Phase.CHOOSE:
            return _choice(session)
        return _offer(session) if game.phase is Phase.OFFER else Prompt()

    def music(self, session: GameSession[Game]) -> Mood | None:
        game = session.game
        if game.phase is Phase.OFFER:
            return Mood.pulse(len(game.opened) / len(game.contents))
        return None if game.is_over else Mood.DEAL

    def caption(self, session: GameSession[Game], cue: object) -> str:
        return description.event(cue, session.match)

    def hint(self, session: GameSession[Game]) -> None:
        return None


def _during(session: GameSession[Game], cue: object) -> Prompt:
    match cue:
        case Picked(number=picked) | Lifting(picked):
            return Prompt(tr("Briefcase {number}").format(number=picked))
        case Offered():
            return Prompt(tr("The banker offers"), remark=_remark(session))
        case Paying(opened):
            detail = "" if any(opened.gains) else tr("Nobody was right, so the banker keeps it")
            if session.before.phase is Phase.OFFER:
                detail = tr("The offer was {amount}").format(amount=number(session.before.offer))
            return Prompt(description.held(opened), detail, typing=Typing.NUMBER)
    return Prompt(description.event(cue, session.match))


def _choice(session: GameSession[Game]) -> Prompt:
    game, label = session.game, tr("Briefcase {number}")
    options = tuple(
        Option(label.format(number=each), partial(session.play, Pick(each)), each, number=each)
        for each in game.closed
    )
    name, last = description.names(session.match)[game.turn], len(options) == 1
    detail = tr("Choose the last briefcase") if last else tr("Choose a briefcase")
    return Prompt(name, detail, options, options[0] if last else None, Typing.NUMBER)


def _offer(session: GameSession[Game]) -> Prompt:
    """Ask the teams that were right. There is no default, so Page Down alone decides nothing."""
    right, names = tuple(sorted(session.game.right)), description.names(session.match)
    dealers = tuple(team for team in right if team in session.marked)
    teams = []
    if len(right) == 1:
        detail, leave, take = names[right[0]], tr("Take the briefcase"), tr("Take the offer")
    else:
        detail = tr("Tap the teams that take the offer")
        leave, take = tr("All take the briefcase"), tr("All take the offer")
        if dealers:
            words = tr("Confirm: {count} take(s) the offer", "", len(dealers))
            take = words.format(count=len(dealers))
        for team in right:
            deals = team in dealers
            label = f"{names[team]}: " + (tr("Offer") if deals else tr("Briefcase"))
            toggle = partial(session.mark, session.marked ^ {team})
            teams.append(Option(label, toggle, TeamTarget(team), number=team + 1, marked=deals))
    # The buttons come first, so that a clicker settles what all agree on in two or three presses.
    taking, leaving = (partial(session.play, Decide(each)) for each in (dealers or right, ()))
    buttons = (
        Option(take, taking, tone=Tone.YES, symbol=Symbol.MONEY),
        Option(leave, leaving, tone=Tone.NO, enabled=not dealers, symbol=Symbol.BRIEFCASE),
    )
    return Prompt(
        tr("The offer or the briefcase?"),
        detail,
        (*(each for each in buttons if each.enabled), *teams),
        disabled=tuple(each for each in buttons if not each.enabled),
        remark=_remark(session),
    )


def _remark(session: GameSession[Game]) -> str:
    topic, line, _ = banker.remark(session.match, session.game)
    return remarks.lines()[topic][line] if session.has_music_and_remarks else ""
