"""The page and the JSON API that `troef serve` runs. They parse, call the library and show the result."""

__all__: list[str] = []
