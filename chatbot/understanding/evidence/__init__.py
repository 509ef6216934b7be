"""Finders. Each states facts about a message or a document; none decides, calls another or does I/O."""
