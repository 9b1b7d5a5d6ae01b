"""Maps in the window: the chooser, the live preview, and the pictures that the commands draw too."""
