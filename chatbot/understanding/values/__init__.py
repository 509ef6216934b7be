"""Typed recognisers: words in, values out."""
