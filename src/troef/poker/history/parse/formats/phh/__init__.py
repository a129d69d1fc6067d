"""PHH, the open hand history format."""
