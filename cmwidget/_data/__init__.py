"""Users' columns, the sweep over their scores, and its axis."""
