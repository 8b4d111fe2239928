# Italian. Model-written; the keys are those of the English file.

notes:
  noted: "(annotato {time})"
  shortened: "(Abbreviato. La ricerca nelle conoscenze lo ha per intero.)"
  escapes: "Le citazioni usano gli escape di JSON."
  repeat: "Ce l'ho già."
  replaces: "Sostituisce «{text}». Di' «dimenticalo» per riaverlo."
