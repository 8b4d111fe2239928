import { phrases } from "../text/translate";

export const rules = phrases({
  since: ["learned {day}", "gelernt am {day}"],
  before: ["Mistakes before", "Fehler vorher"],
  after: ["Mistakes since", "Fehler seitdem"],
  followed: ["Right since", "Richtig seitdem"],
  evidence: [
    "The correction behind it|The {count} corrections behind it",
    "Die Korrektur dahinter|Die {count} Korrekturen dahinter",
  ],
  hidden: [
    "{count} is no longer stored, or not yours to see.|{count} are no longer stored, or not yours to see.",
    "{count} ist nicht mehr gespeichert oder für dich nicht sichtbar.|{count} sind nicht mehr gespeichert oder für dich nicht sichtbar.",
  ],
  source_spoken: ["corrected in words to {wanted}", "mit Worten korrigiert auf {wanted}"],
  source_silent: ["changed by hand to {wanted}", "von Hand geändert auf {wanted}"],
  source_service: ["reported as corrected to {wanted}", "als Korrektur auf {wanted} gemeldet"],
  withdraw: ["Withdraw approval", "Freigabe zurückziehen"],
  now_approved: [
    "Approved. The Jarvis agent now applies this rule by itself.",
    "Freigegeben. Der Jarvis-Agent wendet die Regel jetzt selbst an.",
  ],
  now_active: [
    "Language models are told of this rule.",
    "Sprachmodelle erfahren von dieser Regel.",
  ],
  now_disabled: [
    "Disabled. No agent uses this rule.",
    "Deaktiviert. Kein Agent nutzt diese Regel.",
  ],
  forget: ["Forget this rule?", "Diese Regel vergessen?"],
  forget_text: [
    "New corrections can teach it again. To keep it away for good, disable it instead.",
    "Neue Korrekturen können sie wieder beibringen. Soll sie dauerhaft wegbleiben, deaktiviere sie stattdessen.",
  ],
  preview: ["What the assistant is told", "Was der Assistent erfährt"],
  preview_hint: [
    "The exact text that is added to a language model's prompt",
    "Der genaue Text, der zum Prompt eines Sprachmodells hinzukommt",
  ],
  unknown_speaker: ["Unknown speaker", "Unbekannte Stimme"],
  spoken_in: ["Spoken in", "Gesprochen in"],
  nowhere: ["No room", "Kein Raum"],
  now: ["Now", "Jetzt"],
  language: ["Language", "Sprache"],
  house_language: ["Default", "Standard"],
  sentence: ["With this sentence (optional)", "Zu diesem Satz (optional)"],
  length: ["{count} characters", "{count} Zeichen"],
  told_nothing: ["Nothing. The prompt stays as it is.", "Nichts. Der Prompt bleibt, wie er ist."],
});
