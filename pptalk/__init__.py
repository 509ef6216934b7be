"""What every PPTalk package shares: specs, models and the store."""

from pptalk.moved import keep_old_paths

keep_old_paths()
