"""The workshop, where gardens are made."""
