"""Croquet's cards and gardens."""
