notes:
  noted: "(noteret {time})"
  shortened: "(Forkortet. Videnssøgningen har hele teksten.)"
  escapes: "Citater bruger JSON-escapes."
  repeat: "Det har jeg allerede."
  replaces: "Det erstatter “{text}”. Sig “glem det der” for at få det tilbage."
