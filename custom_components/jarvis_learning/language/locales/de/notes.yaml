notes:
  noted: "(notiert {time})"
  shortened: "(Gekürzt. Die Wissenssuche hat den ganzen Text.)"
  escapes: "Zitate verwenden JSON-Escapes."
  repeat: "Das weiß ich schon."
  replaces: "Das ersetzt „{text}“. Sag „vergiss das“, dann gilt das wieder."
