"""The pptalk command and all wiring."""

from pptalk.moved import keep_old_paths

keep_old_paths()
