"""The drills' questions, their grading, and which comes next. Seeds and the time are passed in."""
