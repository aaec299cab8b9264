"""The full-screen table. Importing this package alone does not load Textual."""
