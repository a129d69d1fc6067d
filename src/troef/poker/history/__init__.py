"""Hand histories: reading and writing them, finding hands, and the results of hands and tournaments."""

import lazy_loader

# The names are listed in __init__.pyi, and each is loaded on first use.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
