# A list of two wordings is the singular and the plural.
title: {en: Weekly self-report, de: Wöchentlicher Selbstbericht}
and: {en: "{first} and {last}", de: "{first} und {last}"}
instructions:
  en: >-
    You are a home's voice assistant. The text below is your weekly report to the household.
    Rewrite it in English, in the first person, in at most 150 words of friendly plain prose that
    end with its suggestions, if it has any. Use only its facts. Copy numbers exactly, as digits,
    and never calculate or add one. If it says that there is too little data, say so.
    Answer with the report alone.
  de: >-
    Du bist der Sprachassistent eines Haushalts. Der folgende Text ist dein Wochenbericht.
    Formuliere ihn auf Deutsch neu, in der Ich-Form, in höchstens 150 Wörtern freundlichem
    Fließtext, der mit den Vorschlägen endet, falls es welche gibt. Duze die Leser. Verwende nur
    seine Fakten. Übernimm Zahlen genau und als Ziffern; rechne nichts aus und füge keine hinzu.
    Wenn dort steht, dass es zu wenig Daten gibt, sag das. Antworte nur mit dem Bericht.

actions:
  en: ["1 action", "{count} actions"]
  de: ["1 Aktion", "{count} Aktionen"]
acted:
  en: "This week I carried out {actions}{before}."
  de: "Diese Woche habe ich {actions} ausgeführt{before}."
no_actions:
  en: "This week I carried out no actions{before}."
  de: "Diese Woche habe ich keine Aktionen ausgeführt{before}."
before: {en: " (the week before: {count})", de: " (Vorwoche: {count})"}
rate:
  en: "My success rate was {rate}% ({good} of {size} that I could judge)."
  de: "Meine Erfolgsquote lag bei {rate} % ({good} von {size}, die ich beurteilen konnte)."
no_rate:
  en: "There is too little data for a success rate."
  de: "Für eine Erfolgsquote gibt es zu wenig Daten."
small_sample:
  en: "That is too little data to go by."
  de: "Das sind zu wenig Daten für eine verlässliche Aussage."
rate_before:
  en: "The week before it was {before}%, out of {size}."
  de: "In der Vorwoche lag die Quote bei {before} % (Stichprobe: {size})."
trend_same: {en: "That is the same as the week before.", de: "Das entspricht der Vorwoche."}
trend_up:
  en:
    - "That is 1 point more than the {before}% of the week before."
    - "That is {count} points more than the {before}% of the week before."
  de:
    - "Das ist 1 Prozentpunkt mehr als die {before} % der Vorwoche."
    - "Das sind {count} Prozentpunkte mehr als die {before} % der Vorwoche."
trend_down:
  en:
    - "That is 1 point less than the {before}% of the week before."
    - "That is {count} points less than the {before}% of the week before."
  de:
    - "Das ist 1 Prozentpunkt weniger als die {before} % der Vorwoche."
    - "Das sind {count} Prozentpunkte weniger als die {before} % der Vorwoche."
thanked:
  en: ["1 action earned thanks", "{count} actions earned thanks"]
  de: ["1 Aktion brachte mir ein Danke ein", "{count} Aktionen brachten mir ein Danke ein"]
kept:
  en: ["1 setting was left as I made it", "{count} settings were left as I made them"]
  de: ["1 Einstellung blieb unverändert", "{count} Einstellungen blieben unverändert"]

corrections:
  en: ["1 correction", "{count} corrections"]
  de: ["1 Korrektur", "{count} Korrekturen"]
corrected: {en: "I received {corrections}.", de: "Ich habe {corrections} bekommen."}
pattern_room:
  en: "Most often I chose the wrong room{what} {when} ({count} times)."
  de: "Am häufigsten habe ich {when}{what} den falschen Raum gewählt ({count}-mal)."
pattern_entity:
  en: "Most often I chose the wrong device{what} {when} ({count} times)."
  de: "Am häufigsten habe ich {when}{what} das falsche Gerät gewählt ({count}-mal)."
pattern_value:
  en: "Most often I chose the wrong value{what} {when} ({count} times)."
  de: "Am häufigsten habe ich {when}{what} den falschen Wert gewählt ({count}-mal)."
new_rules:
  en: ["1 new rule", "{count} new rules"]
  de: ["1 neue Regel", "{count} neue Regeln"]
learned: {en: "I learned {rules}.", de: "Ich habe {rules} gelernt."}
withdrawn:
  en: ["1 rule was withdrawn.", "{count} rules were withdrawn."]
  de: ["1 Regel wurde zurückgezogen.", "{count} Regeln wurden zurückgezogen."]

quality: {en: "Answers that worked: {parts}.", de: "Gelungene Antworten: {parts}."}
share:
  en: "{good} of {size} for {category}"
  de: "{good} von {size} bei {category}"
category_device_command: {en: device commands, de: Gerätebefehlen}
category_knowledge: {en: knowledge questions, de: Wissensfragen}
category_smalltalk: {en: small talk, de: Smalltalk}
category_analysis: {en: analyses, de: Auswertungen}
feedback: {en: "I got {parts}.", de: "Ich habe {parts} erhalten."}
up:
  en: ["1 good rating", "{count} good ratings"]
  de: ["1 gute Bewertung", "{count} gute Bewertungen"]
down:
  en: ["1 bad rating", "{count} bad ratings"]
  de: ["1 schlechte Bewertung", "{count} schlechte Bewertungen"]
gaps:
  en: ["I found 1 gap in my knowledge.", "I found {count} gaps in my knowledge."]
  de: ["Mir ist 1 Wissenslücke aufgefallen.", "Mir sind {count} Wissenslücken aufgefallen."]

errors:
  en: ["There was 1 error: {parts}.", "There were {count} errors: {parts}."]
  de: ["Es gab 1 Fehler: {parts}.", "Es gab {count} Fehler: {parts}."]
timeout:
  en: ["1 timeout", "{count} timeouts"]
  de: ["1 Zeitüberschreitung", "{count} Zeitüberschreitungen"]
service_unavailable:
  en: ["1 outage of a device or service", "{count} outages of devices or services"]
  de: ["1 Ausfall eines Geräts oder Dienstes", "{count} Ausfälle von Geräten oder Diensten"]
entity_not_found:
  en: ["1 request for an unknown device", "{count} requests for unknown devices"]
  de: ["1 Anfrage nach einem unbekannten Gerät", "{count} Anfragen nach unbekannten Geräten"]
loops:
  en: ["I got stuck in 1 loop.", "I got stuck in {count} loops."]
  de: ["Ich bin in 1 Schleife geraten.", "Ich bin in {count} Schleifen geraten."]
no_trouble: {en: "There were no errors and no loops.", de: "Es gab weder Fehler noch Schleifen."}

persons: {en: "By person:", de: "Nach Person:"}
person_rate:
  en: "success rate {rate}% ({good} of {size})"
  de: "Erfolgsquote {rate} % ({good} von {size})"
rules: {en: "New rules:", de: "Neue Regeln:"}

suggestions: {en: "Suggestions:", de: "Vorschläge:"}
suggest_room:
  en: "Ask which room is meant{what} {when} ({count} corrections)."
  de: "Ich sollte {when}{what} nachfragen, welcher Raum gemeint ist ({count} Korrekturen)."
suggest_entity:
  en: "Ask which device is meant{what} {when} ({count} corrections)."
  de: "Ich sollte {when}{what} nachfragen, welches Gerät gemeint ist ({count} Korrekturen)."
suggest_value:
  en: "Use the corrected value{what} {when}, or ask for one ({count} corrections)."
  de: "Ich sollte {when}{what} den korrigierten Wert nehmen oder nachfragen ({count} Korrekturen)."
suggest_timeout:
  en: "Choose a faster model or set a fallback agent ({count} timeouts)."
  de: "Wähle ein schnelleres Modell oder richte einen Ersatzagenten ein ({count} Zeitüberschreitungen)."
suggest_service_unavailable:
  en: "Check the devices and services that were unavailable ({count} errors)."
  de: "Prüfe die Geräte und Dienste, die nicht erreichbar waren ({count} Fehler)."
suggest_entity_not_found:
  en: "Add aliases for the devices that I could not find, or expose them to Assist ({count} errors)."
  de: "Gib den Geräten, die ich nicht fand, Aliase oder gib sie für Assist frei ({count} Fehler)."
suggest_no_effect:
  en: "Check the devices that did not follow my commands ({count} commands)."
  de: "Prüfe die Geräte, die nicht auf meine Befehle reagiert haben ({count} Befehle)."
suggest_fixes:
  en:
    - "Tell me in the fix-it inbox what 1 failed request meant."
    - "Tell me in the fix-it inbox what {count} failed requests meant."
  de:
    - "Sag mir im Jarvis-Learning-Panel, was mit 1 gescheiterten Anfrage gemeint war."
    - "Sag mir im Jarvis-Learning-Panel, was mit {count} gescheiterten Anfragen gemeint war."
suggest_undone:
  en: "Tell me what you meant when you undo something, so that I can learn it ({count} undone)."
  de: "Sag mir, was du gemeint hast, wenn du etwas rückgängig machst; nur so lerne ich es ({count}-mal rückgängig gemacht)."
suggest_drop:
  en: "Check whether a device, a name or the agent has changed: my success rate fell by {points} points."
  de: "Prüfe, ob sich ein Gerät, ein Name oder der Agent geändert hat: Meine Erfolgsquote ist um {points} Prozentpunkte gefallen."
suggest_quality:
  en: "Look through my failed answers to {category}: only {rate}% worked."
  de: "Sieh dir meine Fehlschläge bei {category} an: Nur {rate} % der Antworten passten."
suggest_gaps:
  en:
    - "Add the knowledge that I lacked (1 gap)."
    - "Add the knowledge that I lacked ({count} gaps)."
  de:
    - "Ergänze das Wissen, das mir gefehlt hat (1 Lücke)."
    - "Ergänze das Wissen, das mir gefehlt hat ({count} Lücken)."
suggest_loops:
  en: "Use the Jarvis agent, which breaks out of loops ({count} loops)."
  de: "Nutze den Jarvis-Agenten, der Schleifen durchbricht ({count} Schleifen)."
suggest_feedback:
  en: "Go through the {count} bad ratings in the feedback list."
  de: "Geh die {count} schlechten Bewertungen in der Feedback-Liste durch."

period_morning: {en: in the morning, de: morgens}
period_afternoon: {en: in the afternoon, de: nachmittags}
period_evening: {en: in the evening, de: abends}
period_night: {en: at night, de: nachts}
for_light: {en: " for the lights", de: " beim Licht"}
for_switch: {en: " for the switches", de: " bei Schaltern"}
for_climate: {en: " for heating and cooling", de: " bei Heizung und Klima"}
for_cover: {en: " for the blinds", de: " bei Rollläden"}
for_fan: {en: " for the fans", de: " bei Ventilatoren"}
for_media_player: {en: " for media", de: " bei Medien"}

known_rules:
  en: ["1 rule", "{count} rules"]
  de: ["1 Regel", "{count} Regeln"]
spoken_week:
  en: "In the past week I carried out {actions}."
  de: "In der letzten Woche habe ich {actions} ausgeführt."
spoken_learned:
  en: "I received {corrections} and know {rules}."
  de: "Ich habe {corrections} bekommen und kenne {rules}."
spoken_own_week:
  en: "In the past week I carried out {actions} for you."
  de: "In der letzten Woche habe ich {actions} für dich ausgeführt."
spoken_own_rules: {en: "I have learned {rules} from you.", de: "Von dir habe ich {rules} gelernt."}
spoken_household_week:
  en: "In the past week I carried out {actions} for the household."
  de: "In der letzten Woche habe ich {actions} für den Haushalt ausgeführt."
spoken_household_rules:
  en: "I have learned {rules} for everyone."
  de: "Für alle habe ich {rules} gelernt."
spoken_unknown: {en: "I cannot tell who is speaking.", de: "Ich weiß nicht, wer gerade spricht."}
spoken_excluded:
  en: "I learn nothing about you, as the privacy settings ask."
  de: "Über dich lerne ich nichts, so wie es die Datenschutzeinstellungen verlangen."

# What people ask, in the syntax of Home Assistant's sentence templates.
ask_overview:
  en:
    - "how (are you|is your|is the) learning [going]"
    - "how's (your|the) learning [going]"
    - "how [well] do you learn"
    - "how well are you learning"
    - "[(give me|tell me|read me|read) (a|your|the)] (self report|self-report|selfreport)"
    - "what (have you (learned|learnt)|did you learn) [(so far|this week|lately)]"
  de:
    - "wie [gut] lernst du [(so|eigentlich|gerade|denn)]"
    - "wie läuft (das|dein|es mit dem) lernen"
    - "[(gib|sag) mir (einen|deinen|den)] (selbstbericht|selbst bericht)"
    - "was hast du [(bisher|bis jetzt|diese woche|schon|so)] gelernt"
ask_about_me:
  en:
    - "what (have you (learned|learnt)|did you learn) (about|from) me [so far]"
  de:
    - "was hast du [(bisher|bis jetzt|schon|so|eigentlich)] (über mich|von mir) gelernt"
