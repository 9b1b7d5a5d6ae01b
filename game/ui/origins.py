"""The headings of every list that says where its maps or armies came from."""

READY, OWN, PACKED = "Ready to play", "Your own", "From packs"
