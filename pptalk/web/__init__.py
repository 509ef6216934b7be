"""What the web apps share: errors, access, security headers and static files."""
