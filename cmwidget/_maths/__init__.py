"""Cells, metrics, scales, rounding, goals and costs, in exact fractions."""
