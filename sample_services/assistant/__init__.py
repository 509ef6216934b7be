"""An assistant for a class or a team: appointments, messages, groups and feedback between its users."""
