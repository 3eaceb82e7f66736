"""What Croquet says."""
