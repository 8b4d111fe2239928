# Model-written. The English file has the same keys and placeholders.

abilities:
  learning: "At lære af samtaler"
  local_learning: "At lære af kommandoer, som en stemmeassistent klarer lokalt, og i de fem minutter derefter"
  corrections: "At svare på rettelser, fraser og oplæring før alle agenter"
  rules: "At anvende godkendte regler på andre agenters kommandoer"
  agent_answers: "Jarvis-agentens egne svar, rettelser og regler"
  local_first: "Lokale kommandoer før Jarvis-agentens reserveagent"
  phrases: "At lære og bruge fraser"
  own_sentences: "Jarvis Learnings egne sætninger, som 'husk at'"
  fixes: "At afprøve og anvende løsninger"
  loose_fixes: "At afprøve en løsning med frit formulerede sætninger"
  buttons: "At skelne en knaps automatisering fra andre"
  scripts: "At lære om scripts"
  exposure_changes: "Straks at opdage, at en entitet uden unikt ID er blevet eksponeret"
  pipeline_changes: "Straks at opdage, at en stemmeassistent er ændret"
  other_languages: "At lære på sprog, der ikke har en ordliste her"
