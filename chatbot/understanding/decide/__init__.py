"""The decider: weighs the finders' facts with fitted judges, and decodes their chances into proposals."""
