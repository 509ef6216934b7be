"""Simulated users who talk to a chatbot over HTTP, and the measures taken of their dialogues."""
