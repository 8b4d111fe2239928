notes:
  noted: "(zapisano {time})"
  shortened: "(Skrócono. Wyszukiwanie w wiedzy zwraca cały tekst.)"
  escapes: "Cytaty używają sekwencji ucieczki JSON."
  repeat: "Już to wiem."
  replaces: "To zastępuje „{text}”. Powiedz „zapomnij o tym”, aby to przywrócić."
