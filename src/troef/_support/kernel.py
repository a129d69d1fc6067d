"""Which kind of install this is."""

from troef import _kernel

HAS_KERNEL = not hasattr(_kernel, "IS_STAND_IN")
"""False after an install without a compiler. Any use of the kernel then raises a `TroefError`."""


def need_kernel(**_: object) -> None:
    """Raises that error now."""
    _kernel.supported_vector_level()
