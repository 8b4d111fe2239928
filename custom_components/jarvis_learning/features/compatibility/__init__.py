"""What another agent, or this release of Home Assistant, keeps us from doing."""
