older_note:
  kept: "Jag hade ”{text}” sedan tidigare, så det är kvar. Det kan tas bort i panelen."
