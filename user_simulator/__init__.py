"""Simulated users that measure the chatbot over HTTP."""
