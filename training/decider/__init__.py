"""Fits the decider on labelled conversations: python -m training.decider"""
