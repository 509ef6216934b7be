"""The registered services, indexed for the dialogue and kept in step with the store."""
