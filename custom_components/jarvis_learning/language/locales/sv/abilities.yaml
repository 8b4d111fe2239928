# Model-written. The English file has the same keys and placeholders.

abilities:
  learning: "Att lära av samtal"
  local_learning: "Att lära av kommandon som en röstassistent hanterar lokalt, och under de fem minuterna efteråt"
  corrections: "Att svara på rättelser, fraser och inlärning före alla agenter"
  rules: "Att tillämpa godkända regler på andra agenters kommandon"
  agent_answers: "Jarvis-agentens egna svar, rättelser och regler"
  local_first: "Lokala kommandon före Jarvis-agentens reservagent"
  phrases: "Att lära in och använda fraser"
  own_sentences: "Jarvis Learnings egna meningar, som 'kom ihåg att'"
  fixes: "Att prova och tillämpa lösningar"
  loose_fixes: "Att prova en lösning med fritt formulerade meningar"
  buttons: "Att skilja en knapps automation från andra"
  scripts: "Att lära om skript"
  exposure_changes: "Att genast märka att en entitet utan unikt ID har exponerats"
  pipeline_changes: "Att genast märka att en röstassistent har ändrats"
  other_languages: "Att lära på språk som saknar ordlista här"
