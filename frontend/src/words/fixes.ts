import { phrases } from "../text/translate";

export const fixes = phrases({
  open: ["Requests that failed", "Gescheiterte Anfragen"],
  hint: [
    "The most frequent first. Every fix can be undone.",
    "Die häufigsten zuerst. Jede Lösung lässt sich rückgängig machen.",
  ],
  hint_own: [
    "Your own, the most frequent first. An administrator can fix them.",
    "Deine eigenen, die häufigsten zuerst. Ein Administrator kann sie beheben.",
  ],
  closed: ["Settled", "Erledigt"],
  empty: ["Nothing to fix", "Nichts zu beheben"],
  empty_text: [
    "When Assist does not understand a request or cannot find a device, it shows here with a suggestion.",
    "Wenn Assist eine Anfrage nicht versteht oder ein Gerät nicht findet, erscheint sie hier mit einem Vorschlag.",
  ],
  times: ["Failed once|Failed {count} times", "Einmal gescheitert|{count}-mal gescheitert"],
  last: ["last on {time}", "zuletzt am {time}"],
  problem_not_understood: ["Not understood", "Nicht verstanden"],
  problem_unknown_name: ["Unknown name", "Unbekannter Name"],
  problem_not_done: ["Claimed, but not done", "Behauptet, aber nicht getan"],
  problem_no_effect: ["The device did not follow", "Das Gerät hat nicht reagiert"],
  apply_alias: ["Add alias", "Alias anlegen"],
  apply_expose: ["Expose to Assist", "Für Assist freigeben"],
  pick: ["Pick device", "Gerät wählen"],
  undo: ["Undo", "Rückgängig"],
  reopen: ["Reopen", "Wieder öffnen"],
  applied: ["Fixed.", "Behoben."],
  applied_alias: ["Fixed: “{alias}” is now an alias.", "Behoben: „{alias}“ ist jetzt ein Alias."],
  dismissed: [
    "Dismissed. You can undo it under Settled.",
    "Verworfen. Unter Erledigt kannst du das rückgängig machen.",
  ],
  undone: [
    "Undone. The request is open again.",
    "Rückgängig gemacht. Die Anfrage ist wieder offen.",
  ],
  forget: ["Forget these requests?", "Diese Anfragen vergessen?"],
  what_was_meant: ["What was meant?", "Was war gemeint?"],
  targets: ["Devices and rooms", "Geräte und Räume"],
  whole_area: ["The whole room", "Der ganze Raum"],
  narrow_down: [
    "There are more. Search to narrow them down.",
    "Es gibt noch mehr. Grenze sie mit der Suche ein.",
  ],
  pick_first: ["Pick a device or a room first.", "Wähle zuerst ein Gerät oder einen Raum."],
  apply: ["Apply", "Anwenden"],
});
