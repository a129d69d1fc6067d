"""The page and the JSON API that `troef serve` runs. They parse, call the library and show the result.

No Python name in this package is public. docs/web.md has the routes and links that are.
"""

__all__: list[str] = []
