"""Everything that knows how Tiled spells a map. A file goes in, and a `Plan` comes out."""
