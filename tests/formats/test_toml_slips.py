import pytest

from game.formats.errors import BadInput
from game.formats.toml_files import read_toml


def refusal(folder, data):
    (path := folder / "slip.toml").write_bytes(data)
    with pytest.raises(BadInput) as refused:
        read_toml(path)
    return refused.value


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("aim = 4+", "aim = 4"),
        ('base = 2.5"  # a "big" one', 'base = 2.5  # a "big" one'),
        ("range = 16”", "range = 16"),
        ("range = 16 inches", "range = 16"),
        ('weapon = { name = "Gun", range = 16", dice = 4 }', 'weapon = { name = "Gun", range = 16, dice = 4 }'),
        ('at = [[10", 12.5"]]', "at = [[10, 12.5]]"),
        ('text = "Moves 6" a turn"', r'text = "Moves 6\" a turn"'),
        ('weapon = { name = "12" gun", dice = 4 }', r'weapon = { name = "12\" gun", dice = 4 }'),
        ("base = 2,5", "base = 2.5"),
        ('base = 2,5"', "base = 2.5"),
        ("points = 1,000", "points = 1000"),
        ("weapon = { range = 7,5, dice = 4 }", "weapon = { range = 7.5, dice = 4 }"),
        ("base = .5", "base = 0.5"),
        ("movement = hover", 'movement = "hover"'),
        ("name = Tom's 3rd Rifles # mine", 'name = "Tom\'s 3rd Rifles" # mine'),
        ("name = Salt, Sand and Sea", 'name = "Salt, Sand and Sea"'),
        ("abilities = [drop, rapid fire]", 'abilities = ["drop", "rapid fire"]'),
        ("vehicle = Yes", "vehicle = true"),
        ("name = “Tom’s – own”", 'name = "Tom’s – own"'),
        ('name = "Raiders”', 'name = "Raiders"'),
        ("name = ‘Raiders’", "name = 'Raiders'"),
        ("abilities = [“drop”, “commander”]", 'abilities = ["drop", "commander"]'),
        (r'cards = "C:\Users\me\new.toml"', 'cards = "C:/Users/me/new.toml"'),
        (r"cards = ..\factions\mine.toml", 'cards = "../factions/mine.toml"'),
        ('name = "Raiders', 'name = "Raiders"'),
        ("movement: hover", 'movement = "hover"'),
        ("unit points = 8", "unit_points = 8"),
        ("// a note", "# a note"),
    ],
)
@pytest.mark.parametrize("after", ["", "\r\nsr = 2+\r\n"])
def test_a_slip_is_shown_with_what_to_write(tmp_path, typed, meant, after):
    error = refusal(tmp_path, f"[card]\r\n{typed}{after}".encode())
    assert error.place.startswith("line 2")
    assert error.cause.startswith(f"`{typed}` is not valid TOML") and error.cause.endswith(f"; write `{meant}`")


def test_advice_that_would_not_work_is_not_given(tmp_path):
    assert refusal(tmp_path, b"aim = 4\naim = 5\n").cause == "`aim = 5` is not valid TOML: cannot overwrite a value"


def test_an_encoding_that_is_not_read_is_refused_with_one_that_is(tmp_path):
    assert "save it as UTF-8" in refusal(tmp_path, 'name = "Raiders"'.encode("utf-32")).cause


def test_a_fence_pasted_from_a_page_is_named(tmp_path):
    assert "backticks" in refusal(tmp_path, b"```toml\naim = 4\n```\n").cause
