"""`python -m troef` is the same as `troef`."""

from troef.cli import main

if __name__ == "__main__":
    main()
