"""Keep track of who is in the room during a sitting, and of who has been picked."""

from collections.abc import Iterable, Sequence

import msgspec

from igroteka.models.chance import Chance


class Attendance(msgspec.Struct, frozen=True, omit_defaults=True):
    """This says who is absent and who was picked, by their indexes among the sitting's pupils."""

    absent: tuple[int, ...] = ()
    """These pupils are not in the room now."""
    left: tuple[int, ...] = ()
    """These of the absent pupils were there for a part of the sitting."""
    away: tuple[int, ...] = ()
    """These pupils are absent from the briefcase game, or were when it ended."""

    def marked(self, absent: Iterable[int], *, has_begun: bool, game_is_over: bool) -> "Attendance":
        """Return the attendance once exactly those pupils are absent."""
        now = tuple(sorted(set(absent)))
        left = tuple(each for each in now if has_begun and each not in self.never_came)
        return Attendance(now, left, self.away if game_is_over else now)

    @property
    def never_came(self) -> frozenset[int]:
        return frozenset(self.absent) - frozenset(self.left)

    def check(self, pupils: int) -> None:
        """Raise ValueError unless it fits that many pupils, of whom somebody is present."""
        everybody = {*range(pupils)}
        if not ({*self.left} <= {*self.absent} < everybody and {*self.away} < everybody):
            raise ValueError("the absences do not match the pupils")


def next_pick(turn: Sequence[int], present: Sequence[int], chance: Chance) -> tuple[int, ...]:
    """Return the pupils picked in this turn through the class, with a newly picked one last.

    Once all who are present have been picked a new turn begins, but not with the last of the old.
    """
    waiting = [each for each in present if each not in turn]
    if not waiting:
        waiting, turn = [each for each in present if each != turn[-1]] or [*present], ()
    return (*turn, waiting[chance.below(len(waiting))])
