"""The commands that read hand histories."""
