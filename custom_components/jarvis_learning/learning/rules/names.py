"""Of a thing's names, the one for a text that is read or heard in a language."""

from collections.abc import Sequence

from ...core.environment import Environment
from ...language import NamedArea, NamedEntity
from ...language.escaping import inert


def area_in(env: Environment, area: str, language: str, said: Sequence[str] = ()) -> str:
    """Return an area's name, or its id once it is gone."""
    own = env.house.area_name(area) or area
    return _fitting(env, own, env.house.vocabulary.area(area), language, said)


def entity_in(env: Environment, entity_id: str, language: str, said: Sequence[str] = ()) -> str:
    """Return an entity's name, or its id once it is gone."""
    own = env.house.entity_name(entity_id) or entity_id
    return _fitting(env, own, env.house.vocabulary.entity(entity_id), language, said)


def _fitting(
    env: Environment,
    own: str,
    known: NamedArea | NamedEntity | None,
    language: str,
    said: Sequence[str],
) -> str:
    # The vocabulary may be older than a renaming.
    is_current = known is not None and known.names[0] == own
    return inert(
        env.reader.fitting_name(known.names, said, language) if known and is_current else own
    )
