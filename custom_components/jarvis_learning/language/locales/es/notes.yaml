# Spanish, of Spain and Latin America. Model-written; the keys are those of the English file.

notes:
  noted: "(anotado {time})"
  shortened: "(Acortado. La búsqueda de conocimiento lo tiene entero.)"
  escapes: "Las citas usan los escapes de JSON."
  repeat: "Eso ya lo tengo."
  replaces: "Sustituye a «{text}». Di «olvida eso» para recuperarlo."
