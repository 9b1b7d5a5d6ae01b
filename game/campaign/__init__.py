"""Campaigns: a company, and its run of eight battles. See docs/campaigns.md.

A `Run` is frozen, and `runs.choose` and `runs.settle` give the next one. Only `reading` and `keeping` touch its files.
"""
