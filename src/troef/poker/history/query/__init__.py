"""From records to the hands that a question is about: the index, filters and refs."""
