"""Concludes what a person's sentence says."""

from dataclasses import replace

from ..devices import ATTRIBUTES
from .alternatives import read_alternative
from .classifier import Classifier, features
from .lexicon import Lexicon
from .places import names_place
from .quotes import quote_start
from .readings import Category, Cue, Direction, Reaction, Reading
from .rephrases import read_gist
from .requests import OF_THE_HOME, has_request, is_plain, is_question
from .sentence import Sentence, template_cues
from .slots import NO_SLOTS, Slots, read_slots
from .talk import is_about_something_else
from .term import roles_at, roles_in
from .unknown_names import around_name, unknown_name

_DISPLEASED = frozenset(
    {"bad", "wrong", "insult", "swear", "negation", "no", "but", "other", "meant", "answer"}
    | {"more", "wh", "right", "good", "rather"}
)
_VERDICTS = frozenset({"thanks", "good", "right", "bad", "wrong", "insult", "negation", "meant"})
_AIMED = frozenset({"you", "answer", "device", "room", "understand"})
_MAX_STRANGE_WORDS = 2
_COVER_KINDS = ("blind", "curtain", "window", "awning")


def read_utterance(sentence: Sentence, lexicon: Lexicon, classifier: Classifier) -> Reading:
    """Return the reading of a parsed sentence."""
    terms, roles = sentence.terms, sentence.roles
    cues = template_cues(sentence.key, lexicon)
    reaction, category = classifier.classify(features(terms, cues))
    if (quote := quote_start(terms)) is None:
        reaction = _settle_reaction(reaction, roles, cues)
    else:
        reaction, cues = _before_the_quote(sentence, quote, lexicon, classifier)
    slots = read_slots(terms, roles, sentence.domains, lexicon)
    if Cue.UNDO in cues and slots.direction is Direction.PREVIOUS and "play" not in roles:
        slots = NO_SLOTS  # "Go back to how it was" asks for no track.
    as_before = cues >= {Cue.UNDO, Cue.REVERT} and not sentence.has_question_mark
    asks = not as_before and is_question(sentence, reaction, slots)
    commands = not asks and (slots.direction is not None or slots.value is not None)
    plain = commands and is_plain(sentence, slots)
    around = around_name(terms, sentence.spoken) if commands and not plain else None
    if quote is not None and not sentence.domains <= {"media_player"}:
        plain = False  # "Play Turn Off the Lights."
    if plain or Cue.UNDO in cues:
        category = Category.DEVICE_COMMAND
    if plain and "thanks" in terms[-1].roles:
        reaction = Reaction.NONE  # "Lights off, thanks" is a polite command.
    at_home = category is Category.DEVICE_COMMAND
    alternative = None if asks else read_alternative(sentence, slots, cues, lexicon)
    may_be_talk = reaction is not Reaction.NONE and quote is None and not (alternative or cues)
    if may_be_talk and is_about_something_else(sentence):
        reaction = Reaction.NONE
    if not (at_home or alternative or roles & OF_THE_HOME):
        slots, commands = NO_SLOTS, False
    cues |= _reaction_cues(sentence, reaction)
    if quote is None:
        cues |= _word_cues(sentence, slots)
    has_number = slots.value is not None or slots.step is not None
    names_target = at_home and "task" not in roles and (commands or asks)
    stranger = unknown_name(terms, sentence.spoken) if names_target else None
    reverts = commands and Cue.REVERT in cues and stranger is None
    return Reading(
        language=lexicon.language,
        key=sentence.key,
        reaction=reaction,
        category=category,
        cues=frozenset(cues),
        is_question=asks,
        areas=sentence.areas,
        entities=sentence.entities,
        domains=_domains(sentence, slots),
        direction=slots.direction,
        relative=slots.relative and not asks,
        attribute=slots.attribute,
        value=slots.value,
        step=None if asks else slots.step,
        scale=slots.scale,
        unknown_name=stranger,
        around_name=around,
        names_place=names_place(sentence, has_number=has_number),
        has_request=quote is not None or has_request(sentence, reaction, cues, commands=commands),
        plain=plain and stranger is None,
        plain_with_back=reverts and is_plain(_without_back(sentence), slots),
        points_back=_points_back(sentence),
        opens_with_no=sentence.has("no", slice(1)),
        asks_again=sentence.has("again"),
        cover_kind=_cover_kind(sentence),
        gist=read_gist(sentence, slots),
        alternative=alternative,
    )


def _without_back(sentence: Sentence) -> Sentence:
    back = sentence.lexicon.lists.get("back", ())
    return replace(sentence, terms=[term for term in sentence.terms if term.word not in back])


def _points_back(sentence: Sentence) -> bool:
    if not sentence.has("it"):
        return False
    lists = sentence.lexicon.lists
    known = {*lists["it"], *lists.get("around_it", ())}
    return all(word in known or word.isdigit() for word in sentence.key.split())


def _cover_kind(sentence: Sentence) -> str | None:
    devices = [
        term.traits
        for term in sentence.terms
        if "device" in term.roles and not ("name" in term.roles or term.area or term.ruled_out)
    ]
    kinds = (kind for kind in _COVER_KINDS if any(kind in traits for traits in devices))
    return next(kinds, "other" if devices else None)


def _before_the_quote(
    sentence: Sentence, quote: int, lexicon: Lexicon, classifier: Classifier
) -> tuple[Reaction, set[Cue]]:
    """Return what "thanks, now play Undo It" says to us."""
    if not (terms := sentence.terms[:quote]):
        return Reaction.NONE, set()
    cues = template_cues(" ".join(sentence.key.split()[: terms[-1].end]), lexicon)
    roles = roles_in(terms)
    if not roles & _VERDICTS:
        return Reaction.NONE, cues
    return _settle_reaction(classifier.classify(features(terms, cues))[0], roles, cues), cues


def _settle_reaction(reaction: Reaction, roles: set[str], cues: set[Cue]) -> Reaction:
    if cues & {Cue.NOT_FOR_YOU, Cue.NEVER_MIND} or "stranger" in roles or not roles:
        return Reaction.NONE
    if Cue.ONLY_ASKED in cues:
        return Reaction.COMPLAINT
    if reaction is Reaction.THANKS and "decline" in roles:
        return Reaction.NONE
    # A complaint counts against an action, so a sentence's shape alone is not enough.
    if reaction is Reaction.COMPLAINT and not (roles & _DISPLEASED or cues):
        return Reaction.NONE
    return reaction


def _domains(sentence: Sentence, slots: Slots) -> frozenset[str]:
    if slots.direction in (Direction.LOCK, Direction.UNLOCK) and not sentence.entities:
        return frozenset({"lock"})
    if sentence.domains:
        return sentence.domains
    if slots.attribute:
        return frozenset(ATTRIBUTES[slots.attribute].domains[:1])
    if "colour" in sentence.roles and sentence.roles & {"verb", "room"}:
        return frozenset({"light"})
    skips = slots.direction in (Direction.NEXT, Direction.PREVIOUS)
    plays = slots.direction and "play" in sentence.roles
    return frozenset({"media_player"} if skips or plays else ())


def _word_cues(sentence: Sentence, slots: Slots) -> set[Cue]:
    roles, cues = sentence.roles, set()
    acts = slots.direction is not None or slots.value is not None
    if "back" in roles and acts:
        cues.add(Cue.REVERT)
    if "all" in roles and (acts or roles & {"device", "room"}):
        cues.add(Cue.ALL)
    adds = "also" in roles or "and" in roles_at(sentence.terms, 0)
    if adds and (acts or roles & {"device", "room"}):
        cues.add(Cue.ALSO)
    return cues


def _reaction_cues(sentence: Sentence, reaction: Reaction) -> set[Cue]:
    if reaction is Reaction.NONE:
        return set()
    roles, cues = sentence.roles, set()
    if reaction is Reaction.THANKS and roles & {"good", "right", "bad"}:
        cues.add(Cue.PRAISE)
    strange = sum("unknown" in term.roles for term in sentence.terms)
    if strange <= (_MAX_STRANGE_WORDS if roles & _AIMED else 0) or (
        reaction is Reaction.THANKS and strange == 1
    ):
        cues.add(Cue.ABOUT_ASSISTANT)
    return cues
