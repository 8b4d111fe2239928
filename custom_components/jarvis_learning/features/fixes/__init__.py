"""The fix-it inbox."""
