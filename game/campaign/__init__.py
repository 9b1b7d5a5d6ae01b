"""Campaigns: a company, and its run of eight battles. See docs/campaigns.md.

A `Run` is frozen, and `outset.begin` makes the first, and `choices.choose` and `aftermath.settle` give the next.
Only `reading` and `keeping` touch its files.
"""
