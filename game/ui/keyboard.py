"""The player's own keyboard: which key answers to each name on its layout, and what is printed on that key."""

import sys
from collections.abc import Iterable
from string import ascii_lowercase, digits

import pygame

MAC = sys.platform == "darwin"
FULL_SCREEN = "alt+return"

# A place is a key's scancode, which is the same on every layout.
_US = dict(
    zip([*range(4, 40), 45, 46, 47, 48, 49, *range(51, 57)], ascii_lowercase + "1234567890-=[]\\;'`,./", strict=True)
)
_US_PLACES = {name: place for place, name in _US.items()}
_EXTRA_KEY = 100
"""Beside the left Shift, on European keyboards."""
_PLACES = sorted([*_US, _EXTRA_KEY], key=lambda place: place < _US_PLACES["-"])
"""The keys that type, punctuation first."""
_LAST_LETTER = 0x2300
_SAME = {"enter": "return", "[+]": "=", "+": "=", "[-]": "-", **{f"[{digit}]": digit for digit in digits}}
_CAPS = {"escape": "Esc", "return": "Enter", "delete": "Del", "left": "←", "right": "→", "up": "↑", "down": "↓"}
_MAC_CAPS = {"return": "Return", "delete": "Fn+Del", "backspace": "Delete"}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "gui", "caps lock")
_KEPT_BY_MAC = ("q", "h", "m", "w", "tab", "space", "escape", "`", ",")
"""With Cmd, these belong to the system."""


def _printed() -> dict[int, str]:
    """The character at each place of the layout in use. A dead key has none."""
    # Indexing this by a character is pygame's only way to ask where a character is.
    places = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {place: chr(code) for code in range(33, _LAST_LETTER) if (place := int(places[code])) in _PLACES}


def _capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == 1 else letter


class Keyboard:
    """A name such as "m" or "-" means the key that types it. If the layout has none, a free key stands in."""

    def __init__(self) -> None:
        self.printed = dict(_US)
        self._wanted: frozenset[str] = frozenset()
        self._names: dict[int, str] = {}
        self.caps: dict[str, str] = {}
        self._arrange()

    def read_layout(self) -> None:
        self.printed = _printed()
        self._arrange()

    def provide(self, keys: Iterable[str]) -> None:
        """See that each of these has a key, besides the letters and digits."""
        wanted = frozenset(name for key in keys if len(name := key.removeprefix("ctrl+")) == 1)
        if wanted != self._wanted:
            self._wanted = wanted
            self._arrange()

    def _arrange(self) -> None:
        wanted = self._wanted.union(ascii_lowercase, digits)
        own = {place: _SAME.get(letter, letter) for place, letter in self.printed.items()}
        names = {place: name for place, name in own.items() if name in wanted}
        self.caps = {name: _capital(self.printed[place]) for place, name in names.items()}
        six = _US_PLACES["6"]
        if "-" not in own.values() and own.get(_US_PLACES["-"]) == ")" and "6" not in self._wanted:
            # A French keyboard's minus is on its 6, which SDL reports as the digit.
            names[six] = self.caps["-"] = "-"
            wanted -= {"6"}
        # Every name is offered its place on a US keyboard before any takes a spare key.
        for spares in [], [place for place in _PLACES if place in own]:
            for name in sorted(wanted - set(names.values())):
                usual = [place for place in [_US_PLACES.get(name)] if place and (place in own or name.isalnum())]
                if place := next((place for place in usual + spares if place not in names), None):
                    names[place], self.caps[name] = name, self._stand_in_cap(name, place)
        self._names = own | names

    def _stand_in_cap(self, name: str, place: int) -> str:
        """Keyboards for other alphabets are printed with the US characters too, and those cannot be mistaken."""
        letters = [self.printed.get(_US_PLACES[letter], "") for letter in ascii_lowercase]
        latin = sum(letter.isascii() for letter in letters) > len(letters) / 2
        return _capital(self.printed.get(place, name) if latin or place not in _US else _US[place])

    def name_of(self, event: pygame.Event) -> str:
        """A key press as text, such as "m", "f1" or "ctrl+s"; empty for a modifier alone or a system's shortcut."""
        name, mod = self._plain_name(event), event.mod
        ctrl, system = mod & pygame.KMOD_CTRL, mod & pygame.KMOD_GUI
        if mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):
            return FULL_SCREEN if name == "return" and not (ctrl or system) else ""
        if system and (ctrl or not MAC or name in _KEPT_BY_MAC):
            return ""
        if not name or name.endswith(_MODIFIERS) or (ctrl and name == "escape"):
            return ""
        return f"ctrl+{name}" if ctrl or system else name

    def _plain_name(self, event: pygame.Event) -> str:
        place = getattr(event, "scancode", 0)
        if place in _PLACES and 32 < event.key < _LAST_LETTER and self.printed.get(place) != chr(event.key):
            # The press itself is the latest word on the layout.
            self.printed[place] = chr(event.key)
            self._arrange()
        name = pygame.key.name(event.key)
        return self._names.get(place) or _SAME.get(name, name)

    def cap(self, key: str) -> str:
        """What is printed on the key, or the keys, of a name."""
        name = key.removeprefix("ctrl+")
        cap = self.caps.get(name) or (MAC and _MAC_CAPS.get(name)) or _CAPS.get(name) or name.title()
        if name == key:
            return cap
        return ("⌘" if MAC and name not in _KEPT_BY_MAC else "Ctrl+") + cap
