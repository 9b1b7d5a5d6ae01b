"""The screen of packs."""
