"""What passes between a host and its players, as plain data."""
