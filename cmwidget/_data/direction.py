from .thresholds import PositiveWhen, as_direction

__all__ = ["PositiveWhen", "as_direction"]
