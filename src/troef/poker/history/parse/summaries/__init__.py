"""Tournament summaries, one module for each format."""
