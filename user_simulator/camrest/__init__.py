"""CamRest676: its files, its restaurants as services, and its tasks as goals."""
