"""The `base-contact` command."""
