# Model-written. The English file has the same keys and placeholders.

abilities:
  learning: "Leren van gesprekken"
  local_learning: "Leren van opdrachten die een spraakassistent lokaal afhandelt, en in de vijf minuten daarna"
  corrections: "Correcties, eigen zinnen en lessen beantwoorden vóór elke agent"
  rules: "Goedgekeurde regels toepassen op opdrachten van andere agenten"
  agent_answers: "De eigen antwoorden, correcties en regels van de Jarvis-agent"
  local_first: "Lokale opdrachten vóór de reserveagent van de Jarvis-agent"
  phrases: "Eigen zinnen aanleren en gebruiken"
  own_sentences: "De zinnen van Jarvis Learning, zoals 'onthoud dat'"
  fixes: "Oplossingen proberen en toepassen"
  loose_fixes: "Een oplossing proberen met vrij geformuleerde zinnen"
  buttons: "De automatisering van een knop van andere onderscheiden"
  scripts: "Leren over scripts"
  exposure_changes: "Direct merken dat een entiteit zonder unieke ID is ontsloten"
  pipeline_changes: "Direct merken dat een spraakassistent is gewijzigd"
  other_languages: "Leren in talen die hier geen woordenlijst hebben"
