"""Saving, loading, the replay viewer and the review screen."""
