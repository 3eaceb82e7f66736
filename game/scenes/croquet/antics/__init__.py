"""What each red and blue card does to the picture of the lawn."""
