similar_name:
  en: "This sounds like “{name}”. An alias would make it work."
  de: "Das klingt nach „{name}“. Mit einem Alias würde es funktionieren."
rephrase:
  en: "Asking for “{name}” worked right afterwards."
  de: "Mit „{name}“ hat es gleich danach funktioniert."
expose:
  en: "“{name}” is not exposed to Assist."
  de: "„{name}“ ist für Assist nicht verfügbar gemacht."
guarded:
  en: "“{name}” is not exposed to Assist. It protects your home, so you can expose it only in the voice assistant settings."
  de: "„{name}“ ist für Assist nicht verfügbar gemacht. Das Gerät schützt dein Zuhause, daher kannst du das nur in den Einstellungen der Sprachassistenten ändern."

unknown_name:
  en: "Pick the device or area that was meant."
  de: "Wähle das Gerät oder den Bereich, um den es ging."
not_understood:
  en: "If it names a device, pick the one that was meant. Otherwise an automation with a sentence trigger can teach it to Assist."
  de: "Nennt der Satz ein Gerät, wähle das gemeinte. Sonst kann eine Automation mit Satz-Auslöser ihn Assist beibringen."
not_done:
  en: "The agent answered and did nothing. Check that it may control Home Assistant, or prefer handling commands locally."
  de: "Der Agent hat geantwortet und nichts getan. Prüfe, ob er Home Assistant steuern darf, oder lass Befehle bevorzugt lokal verarbeiten."
no_effect:
  en: "“{name}” got the command and did not follow. Check its power and its connection."
  de: "„{name}“ hat den Befehl erhalten und nicht reagiert. Prüfe Stromversorgung und Verbindung."

applied: {en: "The fix was applied.", de: "Die Lösung wurde angewendet."}
dismissed: {en: "Dismissed.", de: "Verworfen."}
resolved: {en: "It has worked since.", de: "Inzwischen funktioniert es."}

will_alias:
  en: "Submit to add the unknown words as its alias."
  de: "Bestätige, um die unbekannten Wörter als Alias hinzuzufügen."
will_expose:
  en: "It is not exposed to Assist. Submit to expose it, with an alias if the sentence needs one."
  de: "Das Gerät ist für Assist nicht verfügbar. Bestätige, um es verfügbar zu machen, bei Bedarf mit einem Alias."
