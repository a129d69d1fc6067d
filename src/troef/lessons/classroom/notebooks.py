"""A Jupyter notebook as the Python file that its code cells make."""

import ast
import json
import re
import warnings

_MAGIC = re.compile(r"^([ \t]*)(?:%%?|!)[A-Za-z].*", re.M)


def notebook_source(data: bytes) -> str:
    """It is a `ValueError` if the data is no notebook."""
    try:
        cells = [cell["source"] for cell in json.loads(data)["cells"] if cell["cell_type"] == "code"]
        return "\n\n".join(_as_python("".join(cell), number) for number, cell in enumerate(cells, 1))
    except (KeyError, TypeError):
        raise ValueError("it is no notebook") from None


def _as_python(cell: str, number: int) -> str:
    """As in Jupyter, a cell that does not compile fails by itself."""
    for code in cell, _MAGIC.sub(r"\1pass", cell):
        try:
            with warnings.catch_warnings(action="ignore"):
                ast.parse(code)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            reason = f"cell {number}: {getattr(error, 'msg', error)}"
        else:
            return code
    return f"raise SyntaxError({reason!r})"
