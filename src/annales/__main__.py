"""`python -m annales`."""

from annales.cli import main

if __name__ == "__main__":
    main()
