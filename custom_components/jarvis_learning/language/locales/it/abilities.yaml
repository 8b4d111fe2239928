# Italian. Model-written; the keys are those of the English file.

abilities:
  learning: "Imparare dalle conversazioni"
  local_learning: "Imparare dai comandi che un assistente vocale gestisce in locale, e nei cinque minuti successivi"
  corrections: "Rispondere a correzioni, frasi e insegnamenti prima di ogni agente"
  rules: "Applicare le regole approvate ai comandi degli altri agenti"
  agent_answers: "Le risposte, le correzioni e le regole proprie dell'agente Jarvis"
  local_first: "I comandi locali prima dell'agente di riserva di Jarvis"
  phrases: "Insegnare e usare frasi"
  own_sentences: "Le frasi di Jarvis Learning, come «ricorda che»"
  fixes: "Provare e applicare le soluzioni"
  loose_fixes: "Provare una soluzione con frasi approssimative"
  buttons: "Distinguere l'automazione di un pulsante dalle altre"
  scripts: "Imparare sugli script"
  exposure_changes: "Notare subito che è stata esposta un'entità senza ID univoco"
  pipeline_changes: "Notare subito che un assistente vocale è stato modificato"
  other_languages: "Imparare nelle lingue che qui non hanno un elenco di parole"
