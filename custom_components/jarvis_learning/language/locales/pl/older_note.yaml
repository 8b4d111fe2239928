older_note:
  kept: "Notatka „{text}” była już wcześniej, więc zostaje. Można ją usunąć w panelu."
