"""What the demo adds to the platform: its businesses, its assistant and its mail."""
