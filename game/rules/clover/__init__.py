"""The rules of Clover."""
