"""The built-in generators: a folder for each topic, a file for each generator."""
