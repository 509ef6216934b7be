"""Access to the local encoder and to an LLM."""
