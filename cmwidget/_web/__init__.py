"""The exported page: Python's tables as data, beside the scripts that draw from them."""
