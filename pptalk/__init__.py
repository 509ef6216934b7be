"""What every PPTalk package shares: specs, models and the store."""
