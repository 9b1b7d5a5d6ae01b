"""The widget kit: boxes, text, icons and controls, drawn afresh each frame in logical units."""
