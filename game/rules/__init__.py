"""The rules: one module for each section of the rulebook, their odds, and `Battle`, which applies commands."""
