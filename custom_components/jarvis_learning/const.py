"""Names that the whole integration shares."""

from typing import Final

DOMAIN: Final = "jarvis_learning"
NAME: Final = "Jarvis Learning"
AGENT_ID: Final = f"conversation.{DOMAIN}"

CONF_REDIS_URL: Final = "redis_url"
CONF_KEY_PREFIX: Final = "key_prefix"
DEFAULT_KEY_PREFIX: Final = "mha"
