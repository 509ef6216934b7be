"""What a message is: urgent or not, a question or not, and the details that it holds."""
