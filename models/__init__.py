"""Scripts that make the data that Troef ships. Run them from the root, as `python -m models.flop`."""
