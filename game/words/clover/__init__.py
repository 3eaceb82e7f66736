"""What Clover says."""
