"""The Clover table."""
