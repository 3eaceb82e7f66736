"""The interface kit: loop, scene stack, input, widgets, text and sound. It knows no game."""
