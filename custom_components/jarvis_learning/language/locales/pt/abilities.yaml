# Portuguese, of Portugal and Brazil. Model-written; the keys are those of the English file.

abilities:
  learning: "Aprender com as conversas"
  local_learning: "Aprender com os comandos que um assistente de voz resolve localmente, e nos cinco minutos seguintes"
  corrections: "Responder a correções, frases e ensinamentos antes de qualquer agente"
  rules: "Aplicar as regras aprovadas aos comandos de outros agentes"
  agent_answers: "As respostas, correções e regras do próprio agente Jarvis"
  local_first: "Os comandos locais antes do agente de reserva do Jarvis"
  phrases: "Ensinar e usar frases"
  own_sentences: "As frases do Jarvis Learning, como “lembre que”"
  fixes: "Testar e aplicar soluções"
  loose_fixes: "Testar uma solução com frases aproximadas"
  buttons: "Distinguir a automação de um botão das outras"
  scripts: "Aprender sobre scripts"
  exposure_changes: "Notar de imediato que foi exposta uma entidade sem ID único"
  pipeline_changes: "Notar de imediato que um assistente de voz foi alterado"
  other_languages: "Aprender em idiomas que não têm aqui uma lista de palavras"
