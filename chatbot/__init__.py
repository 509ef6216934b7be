"""The chatbot: understands a message, steps the dialogue, makes the call, words the reply."""

from pptalk.moved import keep_old_paths

keep_old_paths()
