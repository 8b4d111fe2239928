# What is off while Home Assistant lacks a name that it needs.

abilities:
  learning: "Learning from conversations"
  local_learning: "Learning from commands that a voice assistant handles locally, and in the five minutes after one"
  corrections: "Answering corrections, phrases and teaching ahead of any agent"
  rules: "Applying approved rules to other agents' commands"
  agent_answers: "The Jarvis agent's own answers, corrections and rules"
  local_first: "Local commands ahead of the Jarvis agent's fallback"
  phrases: "Teaching and using phrases"
  own_sentences: "The sentences of Jarvis Learning, such as 'remember that'"
  fixes: "Trying and applying fixes"
  loose_fixes: "Trying a fix with loosely worded sentences"
  buttons: "Telling a button's automation from any other"
  scripts: "Learning about scripts"
  exposure_changes: "Noticing at once that an entity without a unique ID was exposed"
  pipeline_changes: "Noticing at once that a voice assistant was changed"
  other_languages: "Learning in languages that have no word list here"
