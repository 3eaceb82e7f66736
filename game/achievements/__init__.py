"""What a person can achieve, and the deeds in a match that count towards it. No pygame."""
