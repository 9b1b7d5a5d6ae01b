"""Packs: one zip file with a thing and all that it needs. See docs/packs.md.

`documents` finds what a file names, `finding` looks for it, and `gathering` follows those names into a self-contained
folder, which `loading` checks. Making a pack and installing one are both that, with `archive` for the zip file.
"""
