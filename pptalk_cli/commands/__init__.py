"""The subcommands of `pptalk`, and the flags that they share."""
