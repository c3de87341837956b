"""The exercises, which check themselves."""
