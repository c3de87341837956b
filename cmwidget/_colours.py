"""One colour per cell, everywhere. The hues are Okabe and Ito's, which colour-blind readers can
tell apart; two are darkened so that white text on them has a contrast of 4.5:1."""

WHITE = "#ffffff"
INK = "#1b1f24"
MUTED = "#4b5560"
SLATE = "#5b6b7b"
GHOST = "#cdd4db"
PANEL = "#eef1f4"

SOLID = {"tp": "#0072b2", "fn": "#c44e00", "fp": "#e69f00", "tn": "#008562"}
ON_SOLID = {"tp": WHITE, "fn": WHITE, "fp": INK, "tn": WHITE}


def _tints(strength: float) -> dict[str, str]:
    return {
        cell: "#" + bytes(round(255 - (255 - c) * strength) for c in bytes.fromhex(hue[1:])).hex()
        for cell, hue in SOLID.items()
    }


FILL = _tints(0.42)
PALE = _tints(0.24)
CELL = _tints(0.15)
FAINT = _tints(0.06)
