"""Other layouts, as SDL reports them under X11, and the shortcuts that belong to the system."""
# ruff: noqa: RUF001

import pygame
import pytest

from game.ui import keyboard, keys
from game.ui.scene import Scene
from tests.ui.driver import Driver

PLACES = [*range(4, 40), *range(45, 50), *range(51, 57)]
DEAD = " "
LAYOUTS = {
    "us": "abcdefghijklmnopqrstuvwxyz1234567890-=[]\\;'`,./",
    "ru": "фисвуапршолдьтщзйкыегмцчня1234567890-=хъ\\жэёбю.",
    "fr": "qbcdefghijkl,noparstuvzxyw1234567890)= $*mù²;:!",
    "de": "abcdefghijklmnopqrstuvwxzy1234567890ß ü+#öä ,.-",
    "gr": "αβψδεφγηιξκλμνοπ;ρστθωςχυζ1234567890-=[]\\ '`,./",
    "il": "שנבגקכעיןחלךצמםפ/רדאוה'סטז1234567890-=][\\ף,;תץ.",
    "ara": "ش ؤيثبلاهتنمةىخحضقسفعرصءغئ1234567890-=جد\\كطذوزظ",
    "cz": "abcdefghijklmnopqrstuvwxzy1234567890= ú) ů§;,.-",
    "tr": 'abcdefghıjklmnopqrstuvwxyz1234567890*-ğü,şi"öç.',
    "th": "ฟิแกำดเ้ร่าสทืนยๆพหะีอไปัผ1234567890ขชบลฃวง_มใฝ",
    "jp": "abcdefghijklmnopqrstuvwxyz1234567890-^@[];: ,./",
}
CTRL, ALT, GUI = pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI


class Listener(Scene):
    tab_focus = False

    def __init__(self):
        self.heard = []

    def draw(self, ui):
        self.heard += [action for action in (*keys.ACTIONS, "ctrl+s") if ui.pressed(action)]


class Typist(Driver):
    def __init__(self, monkeypatch):
        super().__init__(Listener(), size=(320, 180))
        self._monkeypatch = monkeypatch

    def switch(self, layout):
        self.printed = {place: key for place, key in zip(PLACES, LAYOUTS[layout], strict=True) if key != DEAD}
        self._monkeypatch.setattr(keyboard, "_printed", lambda: dict(self.printed))
        self.post(pygame.KEYMAPCHANGED)
        self.settle()

    def strike(self, key, mod=0, place=0):
        """The actions that come of pressing the key with this character or name."""
        place = place or next((place for place, letter in getattr(self, "printed", {}).items() if letter == key), 0)
        code = ord(key) if len(key) == 1 else pygame.key.key_code(key)
        self.scene.heard = []
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            self.post(kind, key=code, scancode=place, mod=mod)
        self.settle()
        return self.scene.heard


@pytest.fixture
def typist(monkeypatch):
    monkeypatch.setattr(keyboard, "MAC", False)
    with Typist(monkeypatch) as typist:
        yield typist


def test_the_layout_is_read_from_sdl(typist):
    assert keyboard._printed() == dict(zip(PLACES, LAYOUTS["us"], strict=True))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_action_has_one_key(typist, layout):
    typist.switch(layout)
    heard = [action for place in PLACES for action in typist.strike(typist.printed.get(place, "\0"), place=place)]
    assert sorted(heard) == sorted(name for name, action in keys.ACTIONS.items() if len(action.key) == 1)


@pytest.mark.parametrize(
    ("layout", "action", "key", "cap"),
    [
        ("ru", "move", "ь", "M"),
        ("gr", "next_squad", ";", "Q"),
        ("il", "move", "צ", "M"),
        ("fr", "move", "m", "M"),
        ("fr", "activate", "a", "A"),
        ("fr", "zoom_out", "6", "-"),
        ("de", "undo", "z", "Z"),
        ("de", "zoom_in", "+", "+"),
        ("tr", "zoom_in", "*", "*"),
        ("jp", "zoom_in", "^", "^"),
    ],
)
def test_the_screen_shows_what_is_printed_on_the_key(typist, layout, action, key, cap):
    typist.switch(layout)
    assert (typist.strike(key), typist.ui.key_of(action)) == ([action], cap)


def test_ctrl_works_with_another_alphabet(typist):
    typist.switch("ru")
    assert (typist.strike("ы", CTRL), typist.ui.key_of("ctrl+s")) == (["ctrl+s"], "Ctrl+S")


def test_keys_chosen_in_the_first_release_still_work(monkeypatch, home):
    home.mkdir()
    chosen = '{"version": 1, "keys": {"move": "6", "shoot": ")", "undo": "ctrl+z", "hint": "f5", "ruler": "["}}'
    (home / "settings.json").write_text(chosen, encoding="utf-8")
    with Typist(monkeypatch) as typist:
        typist.switch("fr")
        pressed = typist.strike("6"), typist.strike(")"), typist.strike("z", CTRL), typist.strike("f5")
        assert pressed == (["move"], ["shoot"], ["undo"], ["hint"])
        for action in "zoom_out", "ruler":
            assert typist.strike(typist.ui.key_of(action).lower()) == [action]


def test_a_key_with_an_accent_can_be_chosen(typist):
    typist.switch("de")
    name = typist.ui.inputs.keyboard.name_of(pygame.Event(pygame.KEYDOWN, key=ord("ö"), scancode=51, mod=0))
    keys.rebind(typist.app.settings, "move", name)
    assert (typist.strike("ö"), typist.ui.key_of("move")) == (["move"], "Ö")


@pytest.mark.parametrize("mod", [ALT, pygame.KMOD_RALT, CTRL | pygame.KMOD_RALT, pygame.KMOD_MODE, GUI, CTRL | GUI])
def test_no_system_shortcut_gives_a_command(typist, mod):
    assert [key for key in ("tab", "space", "f1", "escape", "left", "s", "e", "q") if typist.strike(key, mod)] == []


def test_cmd_is_ctrl_on_a_mac_except_where_the_system_has_it(typist, monkeypatch):
    monkeypatch.setattr(keyboard, "MAC", True)
    keys.rebind(typist.app.settings, "hint", "ctrl+h")
    assert (typist.strike("s", GUI), typist.ui.key_of("ctrl+s")) == (["ctrl+s"], "⌘S")
    assert (typist.strike("h", GUI), typist.strike("h", CTRL), typist.ui.key_of("hint")) == ([], ["hint"], "Ctrl+H")


def test_alt_enter_only_switches_full_screen_and_once_however_long_it_is_held(typist):
    for wanted in True, False:
        typist.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=ALT)
        assert (typist.strike("return", ALT), typist.app.settings.full_screen) == ([], wanted)
