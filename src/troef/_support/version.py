"""Tells whether two machines run the same Troef."""

from functools import cache
from hashlib import sha256
from pathlib import Path


@cache
def source_digest() -> str:
    """Of the Python source, since many commits share one version number. Line ends do not count."""
    texts = (path.read_bytes().replace(b"\r", b"") for path in Path(__file__).parents[1].rglob("*.py"))
    return sha256(b"".join(sorted(texts))).hexdigest()
