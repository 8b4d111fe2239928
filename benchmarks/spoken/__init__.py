"""Follow-ups, teachings and household talk, judged by the devices."""
