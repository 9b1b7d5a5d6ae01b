"""Measures the balance of rules, armies and missions."""
