notes:
  noted: "(noté le {time})"
  shortened: "(Abrégé. La recherche dans les connaissances donne le texte entier.)"
  escapes: "Les citations utilisent les échappements JSON."
  repeat: "Je le sais déjà."
  replaces: "Cela remplace « {text} ». Dis « oublie ça » pour y revenir."
