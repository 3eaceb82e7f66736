"""The default look of a garden, drawn in code. Lengths are in fields, and the sun is in the north-west."""
