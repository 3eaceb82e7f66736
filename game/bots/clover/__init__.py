"""The bots of Clover."""
