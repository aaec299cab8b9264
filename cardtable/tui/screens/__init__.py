"""A package for each tab. Each is imported when first visited, to keep the start quick."""
