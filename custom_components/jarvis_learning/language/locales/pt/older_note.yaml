older_note:
  kept: "Já tinha “{text}”, por isso fica guardado. Pode ser apagado no painel."
