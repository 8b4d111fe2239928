older_note:
  kept: "Avevo già «{text}», quindi lo tengo. Si può eliminare nel pannello."
