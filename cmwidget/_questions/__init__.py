"""Questions as plain data, drawing them for each student, and marking the answers."""
