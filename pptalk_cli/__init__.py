"""The pptalk command and all wiring."""
