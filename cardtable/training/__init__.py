"""The drills' questions, their marking, and which comes next. Seeds and the time are passed in."""
