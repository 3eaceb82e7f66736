"""Gardens made by chance. They use no sines or powers, which differ in the last digit between machines."""
