notes:
  noted: "(antecknat {time})"
  shortened: "(Förkortat. Kunskapssökningen har hela texten.)"
  escapes: "Citat använder JSON-escapesekvenser."
  repeat: "Det har jag redan."
  replaces: "Det ersätter ”{text}”. Säg ”glöm det där” för att få tillbaka det."
