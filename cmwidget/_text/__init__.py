"""Phrases, settings, colours, readings, explanations, and reading typed numbers."""
