# Whole sentences that are a reaction only right after an announcement. They are written as the
# reader's keys are: lower case, with no punctuation, and with umlauts spelled out.
filler:
  en: [jarvis, please, just, oh, ah, already, now]
  de: [jarvis, bitte, doch, mal, jetzt, einfach, endlich, ach, ah, oh]
dismissed:
  en:
    - shut up
    - be quiet
    - quiet
    - silence
    - enough
    - thats enough
    - stop it
    - stop that
    - stop talking
    - stop telling me
    - stop telling me that
    - stop reminding me
    - stop bothering me
    - dont tell me that
    - dont tell me that again
    - dont remind me
    - dont remind me again
    - i dont care
    - who cares
    - not interested
    - im not interested
    - i dont want to know
    - i dont want to know that
    - i dont need to know that
    - leave me alone
    - go away
  de:
    - sei still
    - sei leise
    - sei ruhig
    - ruhe
    - klappe
    - halt die klappe
    - halt den mund
    - es reicht
    - das reicht
    - hoer auf
    - hoer auf damit
    - hoer damit auf
    - lass das
    - lass mich in ruhe
    - stoer mich nicht
    - sag mir das nicht mehr
    - erinner mich nicht mehr daran
    - erinnere mich nicht mehr daran
    - das will ich nicht wissen
    - will ich nicht wissen
    - das will ich nicht hoeren
    - ist mir egal
    - das ist mir egal
    - mir egal
    - interessiert mich nicht
acknowledged:
  en: [ok, okay, got it, ok got it, alright, all right, understood, noted, good to know, will do]
  de: [ok, okay, alles klar, verstanden, in ordnung, gut zu wissen, mach ich, mache ich]
