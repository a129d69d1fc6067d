"""The commands that play poker."""
