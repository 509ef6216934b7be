"""What the diary's pages show, and what their forms mean."""
