"""From files to records: the sources, the builder, and a module for each format."""
