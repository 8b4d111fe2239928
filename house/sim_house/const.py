"""Constants of the simulated house."""

DOMAIN = "sim_house"
LANGUAGES = ["en", "de", "pl"]
