"""Migration steps in Python, a module for each version. None imports the rest of the program."""
