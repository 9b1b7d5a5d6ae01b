"""Choosing a ruleset, and making house rules."""
