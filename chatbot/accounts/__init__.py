"""Chat users' accounts, and the notifications that services send them."""
