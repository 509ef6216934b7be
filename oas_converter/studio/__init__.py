"""The pages at /studio, where owners build, try, publish and manage their services."""
