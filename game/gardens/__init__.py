"""A Tiled file in; a garden for the rules and scenery for the screen out."""
