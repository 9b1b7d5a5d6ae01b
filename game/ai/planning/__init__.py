"""The player behind `recruit`, `veteran` and `elite`: it proposes plans, and takes the one that wins most often."""
