"""Notebooks as offline pages: what build_site.py and build_slides.py are made of."""
