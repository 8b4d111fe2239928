# Portuguese, of Portugal and Brazil. Model-written; the keys are those of the English file.

notes:
  noted: "(anotado {time})"
  shortened: "(Abreviado. A pesquisa de conhecimento tem o texto todo.)"
  escapes: "As citações usam os escapes do JSON."
  repeat: "Já tenho isso."
  replaces: "Substitui “{text}”. Diga “esquece isso” para voltar atrás."
