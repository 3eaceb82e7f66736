"""Clover's cards and table."""
