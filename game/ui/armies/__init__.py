"""The army builder, and the list from which any screen picks an army."""
