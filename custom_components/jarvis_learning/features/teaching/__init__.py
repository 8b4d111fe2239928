"""What teaching by voice needs of other features, and its tool for models."""
