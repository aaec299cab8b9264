"""Line mode: the same game as scrolling text, or as one JSON object a line."""
