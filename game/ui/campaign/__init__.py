"""A campaign's screens. They show a run and pass on its choices; its rules are all in `game/campaign`."""
