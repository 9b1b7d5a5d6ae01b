"""What many matches, or one finished match, can tell: batches, playtests and the review."""
