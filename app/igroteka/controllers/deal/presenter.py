"""Paces the briefcase game, and asks its players."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from igroteka.controllers.deal import at_once, final_swap, own_offer
from igroteka.controllers.play.pacing import Beat
from igroteka.controllers.play.plugin import GamePresenter, Hint, HintRequest
from igroteka.controllers.play.session import GameSession, Mode
from igroteka.desktop.sound import Mood, Sound
from igroteka.models import deal
from igroteka.models.deal import Advice, Game, Phase, events, fortunes, match_facts
from igroteka.models.deal.actions import Accept, Action, Choose, Open, Refuse, Swap
from igroteka.models.deal.fortunes import Ending
from igroteka.models.deal.remarks import Temper, remark, reply
from igroteka.models.match import Match
from igroteka.views.deal import cues, lesson_wording, prizes, remarks, wording
from igroteka.views.deal.call import offer_symbol
from igroteka.views.deal.match_picture import picture_of
from igroteka.views.deal.picture import StudioPicture
from igroteka.views.scene.prompt import Option, Prompt, Symbol, Tone, Typing
from igroteka.views.wording.text import tr

_CAPTION_MS = 1500


class DealPresenter(GamePresenter[Game]):
    def picture(self, match: Match[Game], game: Game) -> StudioPicture:
        return picture_of(match, game)

    def script(self, session: GameSession[Game], before: Game, after: Game) -> Iterator[Beat]:
        reading = _CAPTION_MS if session.is_demo else 0
        is_final = before.phase is Phase.FINAL
        if is_final and after.is_over:
            yield Beat(cues.DrumRoll(), 1500, 300, Sound.DRUM_ROLL, suspense=True)
        for event in after.events:
            match event:
                case events.Chosen() | events.Swapped():
                    yield Beat(event, 550, 250 + reading, Sound.CHOOSE)
                case events.Picked():
                    yield Beat(event, 550, 650 + reading, Sound.CHOOSE)
                case events.Opened(is_own=False) if is_final:
                    # It gives the other away, so that one follows at once.
                    yield Beat(event, 300, 0, Sound.LATCH, suspense=True)
                case events.Opened(case, own):
                    impact = fortunes.impact(before, case)
                    lifting = 400 if is_final else 1300 if own else 650
                    held = (1900 if own else 900) + reading
                    yield Beat(event, lifting, 0, Sound.LATCH, suspense=True)
                    sound = Sound[impact.name]
                    yield Beat(cues.Holding(event, impact), 0, held, sound, suspense=True)
                case events.Offered(stands=stands):
                    yield from _phone_call(session, after, stands=stands)
                    rest = (150 if stands else 1500) + 2 * reading
                    yield Beat(event, 800, rest, Sound.OFFER, suspense=True)
                case events.Decided(accepted) if accepted:
                    yield _handshake(session, event, after, reading)
                case events.Decided(at_once=together):
                    yield Beat(event, 0, (1600 if together else 650) + reading, Sound.REFUSE)
        if after.is_over:
            yield from _ending(self.picture(session.match, after), _remark(session, after))

    def prompt(self, session: GameSession[Game]) -> Prompt:
        game = session.game
        # Of the position that the beats lead to, so that what is typed meanwhile is kept.
        typing = Typing.AMOUNT if session.match.game.phase is Phase.AWAIT_OFFER else Typing.NUMBER
        if session.beat:
            return replace(_during(session, session.beat.cue), typing=typing)
        if game.is_over:
            return _result(session)
        prompt = _question(session, game)
        if not session.is_decision(game):
            return Prompt(prompt.headline, tr("The computer is playing"), remark=prompt.remark)
        is_typed_otherwise = game.phase in (Phase.OFFER, Phase.AWAIT_OFFER)
        return prompt if is_typed_otherwise else replace(prompt, typing=typing)

    def music(self, session: GameSession[Game]) -> Mood | None:
        game = session.game
        if session.match.game.is_over:
            return None
        if game.phase is Phase.OFFER:
            return Mood.pulse((game.round - 1) / len(game.board.rounds))
        return Mood.DEAL

    def caption(self, session: GameSession[Game], cue: object) -> str:
        return wording.caption(cue, session.match.game)

    def hint(self, session: GameSession[Game]) -> HintRequest[Advice | None] | None:
        game, attitude = session.game, session.settings.attitude
        if game.offer is None:
            return None

        def compute() -> Advice | None:
            return deal.advise(game, attitude.exponent) if deal.can_advise(game) else None

        def describe(advice: Advice | None) -> Hint:
            if game.board.words_only:
                return Hint(prizes.hint(game))
            if advice is None:
                why = lesson_wording.too_early(game.board)
                return Hint(lesson_wording.ask_later(game.board), helps=False, with_sums=why)
            sums = lesson_wording.advice_sentence(advice, game.board.currency, attitude)
            return Hint(lesson_wording.plain_advice(advice, game), with_sums=sums)

        return HintRequest(compute, describe)


def _phone_call(session: GameSession[Game], after: Game, *, stands: bool) -> Iterator[Beat]:
    match = session.match
    ringing = cues.Ringing(match_facts.cleared(match, after), match_facts.temper(match, after))
    yield Beat(ringing, 1500, 150, Sound.PHONE, suspense=True)
    if words := _remark(session, after):
        # Words that stay beside the offer need no time of their own.
        stays = stands and not match_facts.is_crowded(match)
        yield Beat(cues.Speaking(words), 0, 0 if stays else 1200, suspense=True)


def _handshake(
    session: GameSession[Game], event: events.Decided, after: Game, reading: int
) -> Beat:
    match = session.match
    said = reply(match, after) if session.has_music_and_remarks else None
    teams = picture_of(match, after).teams
    temper = said.temper if said else Temper.CALM
    cue = cues.Handshake(
        event,
        tuple(teams[team].face for team in event.accepted),
        prizes.worded(after.board, event.amount),
        None if after.banker is None else temper,
        remarks.words(said) if said else "",
    )
    if session.mode is Mode.LESSON:
        return Beat(cue, 700, 900, Sound.DEAL)
    is_awaited = bool(after.undecided)
    return Beat(
        cue, 1100 if is_awaited else 1500, (1300 if is_awaited else 1900) + reading, Sound.DEAL
    )


def _ending(picture: StudioPicture, parting: str) -> Iterator[Beat]:
    closing = cues.Closing(picture, parting)
    if picture.ending is Ending.TRIUMPH:
        is_alone = len(picture.teams) == 1
        yield Beat(closing, 1000, 0, Sound.COUNT, repeats=10) if is_alone else Beat(closing)
        yield Beat(cues.Celebrating(), 2600, 0, Sound.TRIUMPH)
    else:
        sound = Sound.RELIEF if picture.ending is Ending.RELIEF else Sound.CONSOLATION
        yield Beat(closing, sound=sound)


def _skip_the_ending(session: GameSession[Game]) -> None:
    while session.beat and isinstance(session.beat.cue, cues.Closing | cues.Celebrating):
        session.pacer.skip_beat()


def _remark(session: GameSession[Game], game: Game) -> str:
    said = remark(session.match, game) if session.has_music_and_remarks else None
    return remarks.words(said) if said else ""


def _result(session: GameSession[Game]) -> Prompt:
    match = session.match
    words = _remark(session, match.game)
    return Prompt(wording.result(match), wording.verdict(match.game), remark=words)


def _question(session: GameSession[Game], game: Game) -> Prompt:
    if game.phase is Phase.CHOOSE:
        numbers = (case.number for case in game.briefcases)
        options = tuple(_briefcase(session, Choose(number)) for number in numbers)
        if len(game.players) > 1:
            return Prompt(tr("Choose a briefcase"), tr("Everybody shares it"), options)
        return Prompt(tr("Choose your briefcase"), tr("It stays closed until the end"), options)
    if game.phase is Phase.OFFER:
        return replace(_offer(session, game), remark=_remark(session, game))

    if game.picking:
        return final_swap.prompt(session)

    options = tuple(_briefcase(session, Open(number)) for number in game.openable)
    if game.own in game.openable:
        label = tr("Open our briefcase") if len(game.players) > 1 else tr("Open my briefcase")
        options = (_button(session, label, Open(game.own), Tone.YES), *options)
    if game.phase is Phase.AWAIT_OFFER:
        asking = own_offer.prompt(session)
        return replace(asking, options=(*asking.options, *options))
    if not game.anyone_in:
        words = tr("Or see what would have happened: {count} to open")
        detail = words.format(count=game.left_to_open)
        if game.phase is Phase.OPEN and (name := wording.opener(session.match, game)):
            detail = tr("Or {name} opens another, to see what would have happened").format(
                name=name
            )
        return Prompt(tr("See what you sold"), detail, options)
    detail = prizes.at_stake(game)
    if game.can_swap and len(game.players) == 1:
        swap = _button(session, tr("Swap briefcases"), Swap())
        keep = Option(tr("Keep mine"), options[0].act, tone=Tone.PLAIN)
        return Prompt(tr("Keep or swap?"), detail, (keep, swap, *options))
    if game.phase is Phase.FINAL:
        label = tr("Open briefcase {number}").format(number=options[0].number)
        last = Option(label, options[0].act, tone=Tone.YES)
        if game.swappers:
            both = replace(last, label=tr("Open both"))
            asked = tr("Who chose better?") if game.is_split else tr("The moment of truth…")
            return Prompt(asked, "", (both, *options), default=both)
        return Prompt(tr("Open the last briefcase"), detail, (last, *options), default=last)
    detail = wording.round_of(game)
    if match_facts.is_crowded(session.match):
        detail = f"{detail} · {wording.still_in(game)}"
    elif game.round == 1:
        detail = prizes.hope(game.board).format(round=detail)
    return Prompt(wording.to_open(session.match, game), detail, options)


def _offer(session: GameSession[Game], game: Game) -> Prompt:
    detail = wording.offered(game.offers[-1].amount, game.board)
    if match_facts.decides_at_once(session.match):
        return at_once.prompt(session, detail)
    taking = _button(session, tr("Deal"), Accept(game.turn), Tone.YES)
    leaving = _button(session, tr("No deal"), Refuse(game.turn), Tone.NO)
    options = (
        replace(taking, symbol=offer_symbol(game.board)),
        replace(leaving, symbol=Symbol.BRIEFCASE),
    )
    headline = tr("Deal or no deal?")
    if len(game.players) > 1:
        name = wording.names(session.match)[game.turn]
        headline = tr("{name}: deal or no deal?").format(name=name)
    if game.round == 1 and not game.board.words_only:
        detail = tr("{offer}. Take it, or play on.").format(offer=detail)
    return Prompt(headline, detail, options)


def _during(session: GameSession[Game], cue: object) -> Prompt:
    hurry = Option(tr("Next step"), session.pacer.skip_beat)
    match cue:
        case events.Opened(case):
            # The amount is not told before the lid is up.
            return Prompt(tr("Briefcase {number}").format(number=case.number), default=hurry)
        case cues.DrumRoll():
            return Prompt(tr("The moment of truth…"), default=hurry)
        case cues.Closing():
            # The headline would give the prize away while it counts up.
            result = _result(session)
            skip = Option(tr("Next step"), partial(_skip_the_ending, session))
            return Prompt(result.detail, default=skip, remark=result.remark)
        case cues.Celebrating():
            return replace(_result(session), default=hurry)
        case cues.Speaking(words):
            return Prompt(tr("The banker is calling…"), default=hurry, remark=words)
        case cues.Holding() if session.game.swappers:
            return Prompt(wording.last_two(session.match.game), default=hurry)
        case cues.Holding(event):
            board, players = session.game.board, len(session.game.players)
            return Prompt(wording.opened(event, board, players, is_headline=True), default=hurry)
        case cues.Handshake(event):
            headline = wording.shaking_hands(event, session.match)
            return Prompt(headline, default=hurry, ends_at_any_key=True)
        case events.Decided(at_once=together):
            counts = wording.decided(cue, session.game)
            headline = counts if together else wording.event(cue, session.match)
            return Prompt(headline, remark=_remark(session, session.before))
        case cues.Ringing():
            return Prompt(tr("The banker is calling…"), default=hurry)
        case events.Offered(stands=stands):
            # Not to be hurried, or one click too many would answer the offer.
            headline = tr("The banker offers") if stands else tr("The banker would have offered")
            after = session.match.history.at(session.position + 1)
            return Prompt(headline, remark=_remark(session, after))
    return Prompt(wording.event(cue, session.match))


def _button(
    session: GameSession[Game], label: str, action: Action, tone: Tone = Tone.PLAIN
) -> Option:
    return Option(label, partial(session.play, action), tone=tone)


def _briefcase(session: GameSession[Game], action: Choose | Open) -> Option:
    number = action.briefcase
    label = tr("Briefcase {number}").format(number=number)
    return Option(label, partial(session.play, action), target=number, number=number)
