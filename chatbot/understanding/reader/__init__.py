"""The encoder's questions and answers."""

from chatbot.understanding.reader.reading import Reader

__all__ = ["Reader"]
