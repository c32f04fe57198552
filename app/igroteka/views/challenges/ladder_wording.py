"""Word the ladder, and what each of its characters says."""

from typing import NamedTuple

from igroteka.models.challenges.ladder import Rung, Score
from igroteka.models.faces import Portrait
from igroteka.models.ludo import Colour
from igroteka.views.ludo.match_score import MatchNote
from igroteka.views.ludo.wording import character_name
from igroteka.views.wording.text import tr


class OpponentRemarks(NamedTuple):
    """This is what a rung's opponent says. Won and lost are meant from the opponent's side."""

    greeting: str
    game_won: str
    game_lost: str
    match_won: str
    match_lost: str


def name(rung: Rung) -> str:
    return character_name(rung.level, rung.colour)


def title(rung: Rung) -> str:
    return ": ".join((tr("The ladder"), name(rung)))


def lines(rung: Rung) -> OpponentRemarks:
    return {
        "skippy": OpponentRemarks(
            tr("I never think. I just hop! Shall we race?"),
            tr("I won? How did I do that?"),
            tr("Oops! I was looking at a butterfly."),
            tr("Hop, hop, hooray! Race me again!"),
            tr("You are so fast! Now go and find my brother."),
        ),
        "hoppy": OpponentRemarks(
            tr("Please don’t catch me. I’ll hide on a star!"),
            tr("Is it over? Can I open my eyes?"),
            tr("Eek! My ears are still shaking."),
            tr("That wasn’t scary at all. Let’s play again!"),
            tr("I want to be as brave as you. Even with bears!"),
        ),
        "teddy": OpponentRemarks(
            tr("Yawn… One little game, and then a nap."),
            tr("I won, or am I dreaming?"),
            tr("I only shut my eyes for a moment!"),
            tr("Good night! Wake me when you want another go."),
            tr("Now I’m wide awake! You play really well."),
        ),
        "bruno": OpponentRemarks(
            tr("I’m hungry, and your pieces look like sweets!"),
            tr("Yum! That was as sweet as honey."),
            tr("I can’t think on an empty tummy."),
            tr("Have some honey, and then try again."),
            tr("You beat us both! My last jar of honey is yours."),
        ),
        "sly": OpponentRemarks(
            tr("I have a secret plan. You’ll never get past me!"),
            tr("Hee, hee! All part of my plan."),
            tr("Hmm. That was not in the plan."),
            tr("Here is my secret: stay behind my pieces, not in front!"),
            tr("You outfoxed a fox! Don’t tell anybody."),
        ),
        "foxy": OpponentRemarks(
            tr("My sister and I are the stars here. Bring a friend!"),
            tr("Thank you, thank you! Clap for us, please."),
            tr("The sun was in my eyes!"),
            tr("What a show! Come and play it with us again."),
            tr("Bravo! Today you two are the stars."),
        ),
        "blinky": OpponentRemarks(
            tr("I count stars all night. Even my board is a star!"),
            tr("Just as I worked it out."),
            tr("Wait, let me count that again…"),
            tr("Even I need lucky dice. Next time they may be yours."),
            tr("I have found a new star: you! Only Grandpa is left."),
        ),
        "hoot": OpponentRemarks(
            tr("I have played for a hundred years. Show me what you know."),
            tr("Slowly, my friend. Look at every piece first."),
            tr("Hoo! I have not seen that in years."),
            tr("I lost a thousand games before I grew wise. Come again."),
            tr("I have nothing left to teach you. You are the champion!"),
        ),
    }[rung.key]


def after_a_game(rung: Rung, score: Score, *, has_won: bool) -> str:
    """Return what the character says when the person's game has brought that score."""
    said = lines(rung)
    if score.is_decided:
        return said.match_lost if score.is_won else said.match_won
    return said.game_lost if has_won else said.game_won


def quoted(rung: Rung, words: str) -> str:
    return tr("{name}: “{words}”").format(name=name(rung), words=words)


def what_is_new(rung: Rung) -> str:
    return {
        "skippy": tr("Get two pieces home first."),
        "hoppy": tr("Nobody can be captured on a star."),
        "teddy": tr("Capture a piece or get one home, and you roll again."),
        "bruno": tr("You play against two, and must beat them both."),
        "sly": tr("Two pieces of one colour on a square block the way."),
        "foxy": tr("Two against two: the bear is your partner."),
        "blinky": tr("You play on the board with six arms."),
        "hoot": tr("All four pieces must get home."),
    }[rung.key]


def terms() -> str:
    return tr("Win two games, without hints or Undo.")


def verdict(score: Score) -> str:
    if score.is_decided:
        return tr("You win the match!") if score.is_won else tr("Not this time")
    return tr("First to two wins")


def score_in_words(score: Score) -> str:
    return tr("Games won: {won}. Games lost: {lost}.").format(won=score.won, lost=score.lost)


def standing(rung: Rung, *, is_beaten: bool, is_reached: bool) -> str:
    """Describe a rung for a screen reader."""
    if is_beaten:
        words = tr("Rung {number}: {name}. You have won here.")
    elif is_reached:
        words = tr("Rung {number}: {name}. You are here.")
    else:
        words = tr("Rung {number}: {name}")
    return words.format(number=rung.number, name=name(rung))


def match_note(rung: Rung, face: Portrait, score: Score) -> MatchNote:
    side = rung.rules.side(rung.own_colour)
    players: list[tuple[Portrait, Colour]] = [(face, rung.own_colour), (rung.level, rung.colour)]
    players += [(level, colour) for colour, level in rung.others]
    own = tuple(each for each in players if each[1] in side)
    return MatchNote(own, tuple(each for each in players if each not in own), score, verdict(score))
