"""The other way to a proposal: a language model, which may point at the user's words but supply none."""
