"""The log's entries and the dice tray, kept from the events as they are played."""

from collections.abc import Iterable
from typing import NamedTuple

from game.model import events as ev
from game.model.reducer import reduce
from game.model.sides import Side, other
from game.model.world import World
from game.rules.battle import Battle
from game.rules.questions.clashes import Clash, begun_by
from game.rules.words.clashes import tell_clash
from game.rules.words.narration import Sentence, tell
from game.rules.words.story import StoryLine, line_of
from game.ui import theme
from game.ui.board import dice
from game.ui.kit.rich import Span

_LONGEST_UNBROKEN = 20


class Entry(NamedTuple):
    number: int
    """Of its first event in the match."""
    side: Side | None
    text: tuple[Span, ...]
    squad: str = ""
    """Whom it is about."""
    clash: Clash | None = None


def spans_of(line: StoryLine) -> tuple[Span, ...]:
    colour = theme.SIDE_TEXT[line.side] if line.side else theme.CHOICE
    speaker = [Span(f"{line.speaker}: ", colour, "SemiBold", verbatim=True)] * bool(line.speaker)
    return *speaker, Span(line.text, theme.CHOICE, verbatim=True)


def coloured(told: Sentence, target: str = "") -> tuple[Span, ...]:
    """Its subject in its side's colour, and its target in the enemy's."""
    rest = str(told).removeprefix(told.subject)
    subject = Span(told.subject, theme.SIDE_TEXT[told.side] if told.side else None, "SemiBold")
    if not (target and told.side):
        return subject, Span(rest)
    verb, _, result = rest.partition(f" {target}")
    named = Span(target, theme.SIDE_TEXT[other(told.side)], "SemiBold", unbroken=len(target) <= _LONGEST_UNBROKEN)
    return subject, Span(f"{verb} "), named, Span(result)


class Journal:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.count = 0
        """How many events it has been told of."""
        self.title = ""
        self.throws: list[dice.Throw] = []
        self._fighting = False
        self._clash: Clash | None = None
        """One that is going on. It has the last entry."""

    def note(self, world: World, event: ev.Event) -> None:
        """`world` has the event folded in."""
        self.count += 1
        if not self._note_in_a_clash(world, event):
            if line := line_of(world, event):
                self.entries.append(Entry(self.count, line.side, spans_of(line), line.squad or ""))
            if told := tell(world, event):
                self.entries.append(Entry(self.count, told.side, coloured(told), getattr(event, "squad", "") or ""))
        if (title := dice.title_of(world, event)) is not None and not self._fighting:
            self.title, self.throws = title, []
            self._fighting = isinstance(event, ev.Attacked) and event.how == "fight"
        if isinstance(event, ev.Roll):
            self.throws.append(dice.throw_of(event))
        self._fighting &= not isinstance(event, ev.FightEnded)

    def _note_in_a_clash(self, world: World, event: ev.Event) -> bool:
        if earlier := self._clash:
            self._clash = earlier.going_on_with(event)
            if not self._clash:
                self.entries[-1] = _entry(self.entries[-1].number, world, earlier, over=True)
        elif begun := begun_by(world, event):
            self._clash = begun
            self.entries.append(_entry(self.count, world, begun, over=False))
        if self._clash:
            self.entries[-1] = self.entries[-1]._replace(clash=self._clash)
        return self._clash is not None

    def catch_up(self, world: World, events: Iterable[ev.Event]) -> None:
        """Fold events into a spare world and note them, without showing them."""
        for event in events:
            reduce(world, event)
            self.note(world, event)

    def read(self, battle: Battle, steps: int | None = None) -> None:
        """Start again from a battle's history, or its first few steps."""
        self.rewind(0)
        self.title, self.throws, self._fighting = "", [], False
        events = (event for step in battle.history[:steps] for event in step.events)
        self.catch_up(World(battle.scenario), events)

    def rewind(self, count: int) -> None:
        """Forget all after the first `count` events, which must not end in the middle of a clash."""
        self.count, self.entries = count, [entry for entry in self.entries if entry.number <= count]
        self._clash = None


def _entry(number: int, world: World, clash: Clash, over: bool) -> Entry:
    text = coloured(tell_clash(world, clash, over), clash.target.name)
    return Entry(number, clash.squad.side, text, clash.squad.id, clash)
