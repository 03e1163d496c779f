"""Pictures, made from the text files in assets/."""
