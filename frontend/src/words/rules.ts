import { phrases } from "../text/translate";

export const rules = phrases({
  since: ["learned {day}", "gelernt am {day}"],
  all_day: ["all day", "ganztags"],
  in_morning: ["mornings", "morgens"],
  in_afternoon: ["afternoons", "nachmittags"],
  in_evening: ["evenings", "abends"],
  in_night: ["nights", "nachts"],
  before: ["Mistakes before", "Fehler vorher"],
  after: ["Mistakes since", "Fehler seitdem"],
  followed: ["Right since", "Richtig seitdem"],
  evidence: [
    "The correction behind it|The {count} corrections behind it",
    "Die Korrektur dahinter|Die {count} Korrekturen dahinter",
  ],
  no_evidence: [
    "The corrections behind it are no longer stored.",
    "Die Korrekturen dahinter sind nicht mehr gespeichert.",
  ],
  hidden: [
    "{count} is no longer stored, or not yours to see.|{count} are no longer stored, or not yours to see.",
    "{count} ist nicht mehr gespeichert oder für dich nicht sichtbar.|{count} sind nicht mehr gespeichert oder für dich nicht sichtbar.",
  ],
  source_spoken: ["corrected in words to {wanted}", "mit Worten korrigiert auf {wanted}"],
  source_silent: ["changed by hand to {wanted}", "von Hand geändert auf {wanted}"],
  source_service: ["reported as corrected to {wanted}", "als Korrektur auf {wanted} gemeldet"],
  withdraw: ["Remove approval", "Freigabe aufheben"],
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
  withdrawn: ["Withdrawn rules", "Zurückgezogene Regeln"],
  withdrawn_hint: [
    "They ended by themselves. No agent uses one until you restore it.",
    "Sie endeten von selbst. Kein Agent nutzt sie, bis du sie wiederherstellst.",
  ],
  withdrawn_hint_member: [
    "They ended by themselves. An administrator can restore them.",
    "Sie endeten von selbst. Ein Administrator kann sie wiederherstellen.",
  ],
  withdrawn_on: ["withdrawn {day}", "zurückgezogen am {day}"],
  was_approved: ["was approved", "war freigegeben"],
  reason_corrected: [
    "It was corrected to something else twice in a row.",
    "Sie wurde zweimal in Folge auf etwas anderes korrigiert.",
  ],
  reason_undone: [
    "What it chose was put back or corrected too often.",
    "Ihre Wahl wurde zu oft zurückgenommen oder korrigiert.",
  ],
  reason_evidence_gone: [
    "Its corrections were forgotten, or their outcomes were changed.",
    "Ihre Korrekturen wurden vergessen oder deren Ergebnisse geändert.",
  ],
  reason_expired: ["Nothing confirmed it for 90 days.", "Sie wurde 90 Tage lang nicht bestätigt."],
  reason_crowded_out: [
    "It made room: only 20 rules that are not approved are kept.",
    "Sie musste Platz machen: Ohne Freigabe bleiben nur 20 Regeln.",
  ],
  reason_replaced: ["A newer rule took its place.", "Eine neuere Regel hat sie ersetzt."],
  restore: ["Restore", "Wiederherstellen"],
  forget_withdrawn_text: [
    "It can then no longer be restored.",
    "Sie lässt sich dann nicht mehr wiederherstellen.",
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
