"""Everything painted: the table, the miniatures, tokens and effects. All of it is made by code."""
