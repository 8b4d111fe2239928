"""Does it learn? A simulated household lives with three assistants for four weeks."""
