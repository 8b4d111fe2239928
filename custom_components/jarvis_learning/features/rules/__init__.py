"""Rules, as services, repair issues and the panel show them."""
