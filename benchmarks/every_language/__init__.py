"""What works in every language of `home-assistant-intents`, with no word list of ours."""
