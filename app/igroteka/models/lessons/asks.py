"""What a step can ask. The values are part of the lesson format."""

from enum import StrEnum


class OfAmounts(StrEnum):
    """About the closed briefcases. *Big* amounts are those of the upper half of the board."""

    LARGEST = "largest"
    NOT_LARGEST = "not-largest"
    ABOVE_LARGEST = "above-largest"
    JACKPOT = "jackpot"
    """The board's largest amount, which may have been opened."""
    BIG = "big"
    TWO_SMALL = "two-small"
    SMALL_AFTER_SMALL = "small-after-small"
    MEAN = "mean"
    MEAN_WITHOUT_LARGEST = "mean-without-largest"
    MEDIAN = "median"
    RANGE = "range"
    MODE = "mode"
    EXPECTED = "expected"
    BEATS_OFFER = "beats-offer"
    NOT_BEATS_OFFER = "not-beats-offer"
    OFFER_SHARE = "offer-share"
    OFFER_IS_FAIR = "offer-is-fair"
    NEUTRAL_ADVICE = "neutral-advice"
    CAUTIOUS_ADVICE = "cautious-advice"
    BOLD_ADVICE = "bold-advice"

    @property
    def needs_an_offer(self) -> bool:
        return self.name.endswith(("OFFER", "ADVICE")) or self.name.startswith("OFFER")


BY_HALVES = (OfAmounts.BIG, OfAmounts.TWO_SMALL, OfAmounts.SMALL_AFTER_SMALL)
"""Those that tell big amounts from small ones."""


class OfEnding(StrEnum):
    HIGHEST_OFFER = "highest-offer"
    FAIREST_OFFER = "fairest-offer"
    LUCK = "luck"


class OfRoll(StrEnum):
    """About the next roll in Ludo."""

    ENTER = "enter"
    CAPTURE = "capture"
    NO_CAPTURE = "no-capture"
    CAPTURE_OR_ENTER = "capture-or-enter"
    HOME = "home"
    NO_MOVE = "no-move"


class OfTrial(StrEnum):
    CHANCE = "chance"
    COMPLEMENT = "complement"
    OUTCOMES = "outcomes"
    LIKELIEST = "likeliest"
    FREQUENCY = "frequency"
    """In the run that the class has made."""
    EXPECTED_COUNT = "expected-count"
    """In as many trials as the step has."""
    EXPECTED = "expected"
    IS_FAIR = "is-fair"
    ARE_INDEPENDENT = "are-independent"
    SECOND_TRY = "second-try"
    EVEN_WAIT = "even-wait"
    """How many tries it takes for the event to be more likely than not."""
    MEAN_WAIT = "mean-wait"

    @property
    def is_about_the_event(self) -> bool:
        """Whether the trial's event matters. If not, lighting it would point at a wrong answer."""
        return self not in (OfTrial.COMPLEMENT, OfTrial.OUTCOMES, OfTrial.LIKELIEST)


Ask = OfAmounts | OfEnding | OfRoll | OfTrial
