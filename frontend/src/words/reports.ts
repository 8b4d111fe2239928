import { phrases } from "../text/translate";

export const reports = phrases({
  reports: ["Reports", "Berichte"],
  write: ["Write one now", "Jetzt erstellen"],
  written: ["The report is ready.", "Der Bericht ist fertig."],
  empty: ["No report yet", "Noch kein Bericht"],
  empty_text: [
    "Once a week, the assistant reports how it did and what it learned.",
    "Einmal pro Woche berichtet der Assistent, wie es lief und was er gelernt hat.",
  ],
  by_model: [
    "Worded by a language model, and checked against the figures.",
    "Von einem Sprachmodell formuliert und mit den Zahlen abgeglichen.",
  ],
  by_template: [
    "Written from a template, without a language model.",
    "Aus einer Vorlage erstellt, ohne Sprachmodell.",
  ],
  thresholds: ["Thresholds", "Schwellenwerte"],
  thresholds_hint: [
    "They decide when a notification is allowed.",
    "Sie entscheiden, wann eine Benachrichtigung erlaubt ist.",
  ],
  switched_off: [
    "They stay as they are until adaptive thresholds are switched on in the integration's options.",
    "Sie bleiben so, bis adaptive Schwellenwerte in den Optionen der Integration eingeschaltet sind.",
  ],
  analyze: ["Analyse", "Auswerten"],
  analyzed: [
    "Changes: {changes}. Proposals: {proposals}.",
    "Änderungen: {changes}. Vorschläge: {proposals}.",
  ],
  bounds: ["{lowest} to {highest}, default {usual}", "{lowest} bis {highest}, Standard {usual}"],
  roll_back: ["Roll back", "Zurücknehmen"],
  rolled_back: ["Rolled back.", "Zurückgenommen."],
  proposals: ["Proposals", "Vorschläge"],
  reject: ["Reject", "Ablehnen"],
  trail: ["Audit trail", "Änderungsprotokoll"],
  no_changes: ["No threshold has changed.", "Kein Schwellenwert hat sich geändert."],
  cause_automatic: ["by itself, until the next restart", "selbsttätig, bis zum nächsten Neustart"],
  cause_approved: ["approved", "freigegeben"],
  cause_rollback: ["rolled back", "zurückgenommen"],
  name_insight_cooldown_hours: ["Insight cooldown", "Pause zwischen Erkenntnissen"],
  name_anticipation_min_confidence: [
    "Anticipation minimum confidence",
    "Mindestsicherheit für Vorhersagen",
  ],
  name_feedback_base_cooldown_seconds: ["Notice cooldown", "Pause zwischen Hinweisen"],
  name_energy_anomaly_percent: ["Energy anomaly threshold", "Schwelle für Verbrauchsabweichungen"],
  name_anticipation_ask_threshold: ["Anticipation ask threshold", "Schwelle zum Nachfragen"],
  name_anticipation_suggest_threshold: [
    "Anticipation suggest threshold",
    "Schwelle zum Vorschlagen",
  ],
});
