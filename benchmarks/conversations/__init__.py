"""Scripted conversations at invented businesses, judged by the calls that arrive."""
