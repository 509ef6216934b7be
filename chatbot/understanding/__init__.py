"""Turns a message into commands for the dialogue."""
