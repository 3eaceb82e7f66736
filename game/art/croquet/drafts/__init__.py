"""A garden in the making, drawn as a match would draw it while it changes."""
