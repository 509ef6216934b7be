"""Puts what the dialogue decided into words, buttons and cards."""
