"""The commands that study poker: hands, ranges and odds."""
