"""Does it learn? A simulated household lives with three assistants for four weeks."""

import tests.support.plugin  # noqa: F401  # Home Assistant must be imported first.
