"""What this feature is handed."""

from dataclasses import dataclass

from ...acting.parts import ActingParts
from ...learning.corrections import CorrectionMemory
from ...learning.prompt import PromptBuilder
from ...learning.prompt_delivery import PromptDelivery
from ...learning.rules import RuleBook
from ..knowledge.parts import KnowledgeParts


@dataclass(frozen=True, slots=True)
class RuleParts:
    """The rules, their evidence, and the prompt that carries them."""

    book: RuleBook
    corrections: CorrectionMemory
    prompt: PromptBuilder
    delivery: PromptDelivery
    knowledge: KnowledgeParts
    acting: ActingParts
