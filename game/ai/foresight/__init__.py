"""One evaluation: the chance of winning, for many ways that the table might stand, all at once.

Its arrays have Red before Blue on their first axis, then the side's squads, and the situations on their last.
"""
