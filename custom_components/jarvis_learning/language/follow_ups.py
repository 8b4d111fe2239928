"""Reads words that go on from the last command. Every one of them must have a part in that."""

from dataclasses import replace
from itertools import groupby, pairwise

from .follow_up_words import NO_OR_NOT, OBJECTIONS, FollowUpWords, Word, cut
from .mentions import prefer, usable
from .readings import FollowUp, Mention
from .sentence import Sentence
from .steps import STEP_ROLES, goes_further, read_step
from .templates import frame
from .vocabulary import Vocabulary

_LONGEST = 20
_MARKS = OBJECTIONS | {"rather", "only", "not"}
_PLACES = frozenset({"here", "upstairs", "downstairs", "floor"})
_MENTIONS = _PLACES | {"name", "kind", "other"}
_ORDINALS = {"first": 0, "second": 1, "third": 2, "last": -1}
_COMMANDS = frozenset({"verb", "switching", "opening", "closing"})
_OF_A_STEP = frozenset(
    {"state", "number", "unit", "amount", "measure", "by", "single", "half", "again"}
)
_OF_KEEPING = frozenset({"keep", "shall", "untouched"})
_AFTER_NOT = (_MENTIONS - {"other"}) | _COMMANDS | {"quality"}
_AFTER_NO = (_MARKS - {"not", "meant"}) | {"other", "both", "comparative", "amount", "more", "less"}


def read_follow_up(
    sentence: Sentence, known: FollowUpWords, vocabulary: Vocabulary
) -> FollowUp | None:
    """Return what a sentence asks for, should it follow a command."""
    if len(sentence.spoken) > _LONGEST or sentence.has_signed_number:
        return None
    if not (words := cut(sentence, known, vocabulary)):
        return None
    meanings = {i: _no_or_not(words[i + 1 :]) for i, w in enumerate(words) if w.role == NO_OR_NOT}
    words = [
        Word(meanings[i]) if i in meanings else word
        for i, word in enumerate(words)
        # In "(not) wanted the lamp" the denial reaches past the verb.
        if not (word.role == "meant" and meanings.get(i - 1) == "not")
    ]
    if len(words) > 1 and words[-2].role == "name" and sentence.has("no", slice(-1, None)):
        words[-1] = Word("not")  # "Le lampadaire, non."
    follow_up = _read(sentence, words, known, vocabulary)
    if follow_up and "not" in meanings.values() and not _COMMANDS & {word.role for word in words}:
        return replace(follow_up, may_mean_no=True)
    return follow_up


def _no_or_not(following: list[Word]) -> str:
    """Before a place or a verb it is read as "not"; before a step or an "only", as "no"."""
    telling = (word.role for word in following if word.role in _AFTER_NOT | _AFTER_NO)
    return "not" if next(telling, None) in _AFTER_NOT else "no"


def _read(
    sentence: Sentence, words: list[Word], known: FollowUpWords, vocabulary: Vocabulary
) -> FollowUp | None:
    roles = {word.role for word in words}
    if "never" in roles:
        return None
    if "only" in roles and ("not", "both") in pairwise(word.role for word in words):
        words = [word for word in words if word.role not in ("not", "both")]  # "Not both, only ..."
    elif "both" in roles:  # "Zowel de keuken als het kantoor."
        words = [Word("and") if word.role == "so" else word for word in words]
    if roles & _OF_KEEPING:
        return _kept(sentence, words, known)
    is_partly = roles & {"opening", "closing"} and "amount" in roles
    if roles & STEP_ROLES or is_partly or goes_further(words):
        return _step(sentence, words, known, vocabulary)
    return _targets(sentence, words)


def _targets(sentence: Sentence, words: list[Word]) -> FollowUp | None:
    roles = {word.role for word in words}
    said = [word.role for word in words if word.role not in ("padding", "yes", "yet")]
    if "other" in roles and ("state", "no") in pairwise(said):
        roles -= {"state"}  # "That was the wrong lamp, the other one."
    if roles & _OF_A_STEP or "going" in roles or (mentions := _mentions(words)) is None:
        return None
    if "too" in said and _MENTIONS.isdisjoint(said[: said.index("too")]):
        return None  # Only after a name does it add one. Before it, Polish "za" is "behind".
    wanted, unwanted = mentions
    objects = bool(roles & OBJECTIONS)
    if "too" in said and not _MENTIONS.isdisjoint(said[len(said) - said[::-1].index("too") :]):
        roles -= {"too"}  # Before a place it is a preposition: "zu", "för".
    # "No, both the bedroom and the office" names all that is wanted.
    adding = {"also", "too"} if objects and len(wanted) > 1 else {"also", "too", "both"}
    adds = bool(roles & adding) or (said[:1] == ["and"] and not objects)
    if adds and (unwanted or (sentence.has_question_mark and not roles & {"also", "too"})):
        return None
    # With no "no", "turn on the bedroom and the office" is a command of its own.
    if roles & _COMMANDS and not (objects or "other" in roles or adds):
        return None
    ordinals = [_ORDINALS[role] for role in said if role in _ORDINALS]
    if len(ordinals) > 1 or (ordinals and (wanted or "not" in roles)):
        return None
    agrees = "yes" in roles and not roles & {"no", "not"}
    if "both" in roles and not wanted:
        wanted = [Mention()] if roles & _MARKS else []
    if not (wanted or unwanted or ordinals or agrees):
        return None
    return FollowUp(
        wanted=tuple(wanted),
        unwanted=tuple(unwanted),
        marked=bool(roles & _MARKS),
        adds=adds,
        agrees=agrees,
        choice=ordinals[0] if ordinals else None,
    )


def _kept(sentence: Sentence, words: list[Word], known: FollowUpWords) -> FollowUp | None:
    """Read "the lamp should stay on". It needs a state, which "stay in the office" lacks."""
    roles, spoken = {word.role for word in words}, set(sentence.key.split())
    states = [state for state in ("off", "on") if spoken & known.kept[state]]
    if roles >= {"shall", "not"} and not roles & {"untouched", "but"}:  # "It should not be on."
        states = ["off" if state == "on" else "on" for state in states]
    elif "keep" not in roles or "not" in roles:
        return None
    if roles & {"number", "state", "or", "other"}:
        return None
    mentions = _mentions([word for word in words if word.role in _MENTIONS | {"and"}])
    if not (mentions and mentions[0] and (states or "untouched" in roles)):
        return None
    if sentence.has_question_mark or not all(m.entities or m.area or m.place for m in mentions[0]):
        return None
    stays = "untouched" if "untouched" in roles else states[0]
    return FollowUp(
        unwanted=tuple(mentions[0]), marked=True, stays=stays, stays_alone="only" in roles
    )


def _step(
    sentence: Sentence, words: list[Word], known: FollowUpWords, vocabulary: Vocabulary
) -> FollowUp | None:
    step, roles = read_step(words), {word.role for word in words}
    mentions = _mentions([word for word in words if word.role in _MENTIONS])
    if step is None or mentions is None or _is_assists_own(sentence, known, vocabulary):
        return None
    if "again" in roles and not step.is_measured:
        return None  # "Back up", "too dark again".
    if roles <= {"up", "down", "padding", "state", "yes"}:
        return None  # "It's up", "runter da".
    if "going" in roles and roles & {"up", "down"} and (mentions[0] or not step.is_measured):
        return None  # "Go down to the kitchen."
    return FollowUp(step=step, wanted=tuple(mentions[0]), marked=bool(roles & OBJECTIONS))


def _is_assists_own(sentence: Sentence, known: FollowUpWords, vocabulary: Vocabulary) -> bool:
    """Tell "volume up", which Assist carries out by itself."""
    spoken = sentence.key.split()
    if known.assist_needs.isdisjoint(spoken):
        return False
    shape = ["name" if word in vocabulary.floor_names else word for word in spoken]
    for term in sentence.terms:
        if term.roles & {"name", "number", "unit"}:
            stands_for = "name" if "name" in term.roles else ""
            shape[term.start : term.end] = [stands_for] * (term.end - term.start)
    kept = (word for word in shape if word and word not in known.assist_skips)
    key = " ".join(word for word, _ in groupby(kept))
    return known.assist_sentences.search(frame(key)) is not None


def _mentions(words: list[Word]) -> tuple[list[Mention], list[Mention]] | None:
    """Return what is asked for and what is turned down, or None if that is not clear."""
    wanted: list[Mention] = []
    unwanted: list[Mention] = []
    into, is_open, joined, denies = wanted, False, False, False
    for index, word in enumerate(words):
        if word.role in _MENTIONS:
            if is_open and (longer := _extended(into[-1], word)):
                into[-1] = longer
                continue
            into = unwanted if denies or (joined and into is unwanted) else wanted
            into.append(_extended(Mention(), word) or Mention())
            is_open, joined, denies = True, False, False
        elif word.role == "not":
            is_open, denies = False, True
        elif word.role in ("and", "or"):
            is_open, joined = False, True
        elif word.role in OBJECTIONS | {"but", "only", "rather"}:
            if word.role == "no" and any(w.role in _MENTIONS for w in words[index:]):
                wanted.clear()  # "The bedroom, no, the office."
            is_open = joined = False
            denies = denies and word.role == "rather"
    if denies and wanted and not unwanted:  # "Die Leselampe nicht."
        unwanted, denies = [wanted.pop()], False
    is_a_list = len(wanted) < 2 or {word.role for word in words} & {"and", "or"} == {"and"}
    return (wanted, unwanted) if is_a_list and not denies else None


def _extended(mention: Mention, word: Word) -> Mention | None:
    """Return "the lamp" with "in the office", or None where a word begins the next mention."""
    term = word.term
    if word.role == "other":
        return replace(mention, other=True) if mention == Mention() else None
    if term is None:
        if mention.area or mention.place:  # "Upstairs in the office" is the office.
            return None
        return replace(mention, place=word.role, floor=word.floor)
    if word.role == "kind":
        is_second = mention.domain or mention.entities
        return None if is_second else replace(mention, domain=term.meaning.domain)
    if term.area:
        if mention.area not in (None, term.area):
            return None
        mention = replace(mention, area=term.area, place=None, floor=None)
    elif mention.entities:
        return None
    if term.names:
        names = prefer(term.names, lambda name: name.entity.area == mention.area)
        mention = replace(mention, entities=tuple(usable({n.entity: None for n in names})))
    return mention
