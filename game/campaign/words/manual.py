"""How a campaign works, with the numbers that are in force."""

from game.campaign import terms
from game.campaign.words.passages import Passage, all_of, passage, supplies

_RANKS = all_of(f"{rank} at {needed}" for rank, needed in terms.RANKS.items() if needed)
_RULES = {
    "A run": f"""There are {terms.BATTLES} battles, and you choose where to fight each but the last. Win the last to win
        the campaign. {terms.DEFEATS} defeats end it, and a draw is a defeat. Some wins give an advantage, which changes
        the last battle.""",
    "The line-up": f"""You field up to {terms.MOST_FIELDED} squads, within a limit of points that grows a little with
        each battle. Upgrades add to a squad's points, so a line-up of veterans is a smaller one.""",
    "Ranks": f"""A squad that comes through a battle gains {terms.FOR_A_WIN} experience for a win, or else
        {terms.FOR_SURVIVING}, and 1 for each of its first {terms.MOST_FOR_KILLS} kills. It is {_RANKS}. Each rank
        brings a choice of drills.""",
    "The fallen": f"""A destroyed squad rolls a d8. After a win or a withdrawal it is lost for good on a roll of
        {terms.LOST_CARRIED}, and after any other defeat on {terms.LOST_LEFT} or less. That rises by
        {terms.LOST_IF_WOUNDED} if it went in wounded. Otherwise it is wounded, and on the next {terms.SCARRED_FACES}
        faces scarred too.

        A wound heals if the squad sits out a battle. If it fights, it starts with {terms.WOUND_MARKERS} markers, or a
        model short.""",
    "Withdrawing": """Until the last turn begins you may withdraw, from the battle's menu. It is a defeat, but the
        fallen are carried off and the rest come home.""",
    "Supplies": f"""They buy recruits and gear, mend a wound for {terms.MENDING} and treat a scar for {terms.TREATING}.
        A squad carries one piece of gear, which is lost with it. A defeat pays {supplies(terms.DEFEAT_PAY)}, and the
        next offers include a light one. Volunteers join a company that has grown too thin.""",
}


def rules() -> list[Passage]:
    return [passage(title, text) for title, text in _RULES.items()]
