"""Measurements, each beside its baseline and target."""
