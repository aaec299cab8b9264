"""One room for each screen in the tab bar."""
