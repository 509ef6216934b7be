"""The one way from an engine's proposals to the dialogue's commands. It checks, and never overrules."""

from chatbot.understanding.gate.admission import admit

__all__ = ["admit"]
