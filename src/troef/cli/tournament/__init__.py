"""The commands for poker tournaments."""
