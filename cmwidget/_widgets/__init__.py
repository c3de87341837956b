"""Traits, controls and the public classes."""
