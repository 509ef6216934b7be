"""The chatbot: understands a message, steps the dialogue, makes the call, words the reply."""
