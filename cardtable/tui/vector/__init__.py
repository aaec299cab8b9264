"""Cards, chips and the table as SVG. A worker draws them, so nothing here loads Textual."""
