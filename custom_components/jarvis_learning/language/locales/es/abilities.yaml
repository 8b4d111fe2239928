# Spanish, of Spain and Latin America. Model-written; the keys are those of the English file.

abilities:
  learning: "Aprender de las conversaciones"
  local_learning: "Aprender de las órdenes que un asistente de voz resuelve en local, y en los cinco minutos siguientes"
  corrections: "Responder a correcciones, frases y enseñanzas antes que cualquier agente"
  rules: "Aplicar las reglas aprobadas a las órdenes de otros agentes"
  agent_answers: "Las respuestas, correcciones y reglas propias del agente Jarvis"
  local_first: "Las órdenes locales antes que el agente de reserva de Jarvis"
  phrases: "Enseñar y usar frases"
  own_sentences: "Las frases de Jarvis Learning, como «recuerda que»"
  fixes: "Probar y aplicar arreglos"
  loose_fixes: "Probar un arreglo con frases aproximadas"
  buttons: "Distinguir la automatización de un botón de las demás"
  scripts: "Aprender sobre scripts"
  exposure_changes: "Notar al instante que se ha expuesto una entidad sin ID único"
  pipeline_changes: "Notar al instante que se ha modificado un asistente de voz"
  other_languages: "Aprender en idiomas que aquí no tienen lista de palabras"
