older_note:
  kept: "Ya tenía «{text}», así que lo conservo. Se puede borrar en el panel."
