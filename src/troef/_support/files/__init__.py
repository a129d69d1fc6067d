"""Reads text files as people really save them, and writes files whole or not at all."""

from troef._support.files.output import check_writable, is_stream, naming, written_together, written_whole
from troef._support.files.text import LONGEST_LINE, check_encoding, read_blocks, read_lines

__all__ = [
    "LONGEST_LINE",
    "check_encoding",
    "check_writable",
    "is_stream",
    "naming",
    "read_blocks",
    "read_lines",
    "written_together",
    "written_whole",
]
