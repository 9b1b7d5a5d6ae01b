"""Lessons and challenges: their lists, and the companions that join their battles."""
