"""Plans and carries out corrections and rules, and says what was done."""
