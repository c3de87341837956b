"""Marking answers, and making a variant of an exercise for each student."""
