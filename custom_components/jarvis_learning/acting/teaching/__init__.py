"""Teaching by voice: rules, names, "just this once", "forget that" and "why"."""
