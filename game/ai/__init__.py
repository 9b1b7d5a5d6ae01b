"""Computer players, and what is built on them: batches of matches, playtests and reviews."""
