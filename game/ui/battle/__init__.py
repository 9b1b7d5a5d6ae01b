"""The battle screen: its panels, its previews and what each click means."""
