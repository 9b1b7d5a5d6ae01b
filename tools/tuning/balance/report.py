"""A line of the report: a figure, its 95% interval, and how it stands to its mark."""

import math

from game.analysis.batch import Share, share_of


def line(title: str, scores: list[float], least: float = 0, most: float = 1) -> str:
    """A goal is missed when the interval lies wholly outside its mark, and in doubt when only the figure does."""
    share = share_of(sum(scores), len(scores))
    mark = f", mark {least:.0%} to {most:.0%}" if (least, most) != (0, 1) else ""
    if share.high < least or share.low > most:
        mark += ": MISSED"
    elif not least <= share.share <= most:
        mark += ": in doubt"
    return f"{title}: {share} of {len(scores)}{mark}"


def share_line(title: str, games: list[tuple[int, int]]) -> str:
    """For so many out of so many in each game. Those of one game go together, so the interval is taken over games."""
    whole = sum(out_of for _, out_of in games)
    share = sum(count for count, _ in games) / whole
    squares = sum((count - share * out_of) ** 2 for count, out_of in games)
    half = 1.96 * math.sqrt(squares * len(games) / max(len(games) - 1, 1)) / whole
    return f"{title}: {Share(share, max(share - half, 0), min(share + half, 1))} of {whole}, in {len(games)} games"
