unwelcome:
  en: "{count} of {total} notifications were dismissed or ignored."
  de: "{count} von {total} Benachrichtigungen wurden abgelehnt oder ignoriert."
welcome:
  en: "{count} of {total} notifications were welcome."
  de: "{count} von {total} Benachrichtigungen waren willkommen."
rollback:
  en: "An administrator rolled the last change back."
  de: "Ein Administrator hat die letzte Änderung zurückgenommen."

insight_cooldown_hours: {en: Hours between insights, de: Stunden zwischen Erkenntnissen}
anticipation_min_confidence:
  en: Minimum confidence for an anticipation
  de: Mindestsicherheit für Vorhersagen
feedback_base_cooldown_seconds: {en: Seconds between notices, de: Sekunden zwischen Hinweisen}
energy_anomaly_percent:
  en: Minimum energy deviation (%)
  de: Mindestabweichung beim Verbrauch (%)
anticipation_ask_threshold: {en: Confidence needed to ask, de: Nötige Sicherheit zum Nachfragen}
anticipation_suggest_threshold:
  en: Confidence needed to suggest
  de: Nötige Sicherheit zum Vorschlagen
