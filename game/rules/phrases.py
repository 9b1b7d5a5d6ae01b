"""Numbers and lists, as a sentence has them."""


def inches(length: float, limit: float | None = None) -> str:
    """A length for a sentence, with enough decimals to tell it from the limit that it breaks."""
    for decimals in (1, 2, 3):
        if limit is None or round(length, decimals) != round(limit, decimals):
            break
    return f"{round(length, decimals) + 0.0:g}″"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def percent(chance: float) -> str:
    """Never 0% or 100% unless it is certain."""
    if 1e-9 < chance < 0.005 or 0.995 <= chance < 1 - 1e-9:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def listed(names: list[str]) -> str:
    shown = names if len(names) <= 6 else [*names[:5], f"{len(names) - 5} more"]
    return " and ".join(filter(None, (", ".join(shown[:-1]), shown[-1])))
