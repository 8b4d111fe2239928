notes:
  noted: "(noted {time})"
  shortened: "(Shortened. The knowledge search has all of it.)"
  escapes: "Quotations use JSON escapes."
  repeat: "I have that already."
  replaces: "It replaces “{text}”. Say “forget that” to get that back."
