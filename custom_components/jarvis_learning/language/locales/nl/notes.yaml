notes:
  noted: "(genoteerd {time})"
  shortened: "(Ingekort. De kenniszoekfunctie heeft de hele tekst.)"
  escapes: "Citaten gebruiken JSON-escapes."
  repeat: "Dat heb ik al."
  replaces: "Het vervangt “{text}”. Zeg “vergeet dat” om dat terug te krijgen."
