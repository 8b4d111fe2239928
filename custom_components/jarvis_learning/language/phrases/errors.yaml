missing:
  en: "The device or area {name} does not exist. Do not use or suggest it."
  de: "Das Gerät oder der Bereich {name} existiert nicht. Nicht verwenden und nicht vorschlagen."
