"""Elements with their templates filled in, ready to be measured and placed."""
