older_note:
  kept: "J'avais déjà « {text} », donc je le garde. On peut le supprimer dans le panneau."
