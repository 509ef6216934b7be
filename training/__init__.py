"""Reproduces the local reader."""
