light:
  en: "Lights switch on and off. Many also take a brightness in percent, a colour, or a colour temperature in kelvin: about 2700 is warm white and 6500 is daylight. A lamp whose wall switch is off cannot be reached."
  de: "Lichter lassen sich ein- und ausschalten. Viele kennen auch eine Helligkeit in Prozent, eine Farbe oder eine Farbtemperatur in Kelvin: etwa 2700 ist Warmweiß, 6500 Tageslicht. Eine Lampe, deren Wandschalter aus ist, ist nicht erreichbar."
climate:
  en: "A thermostat has a target temperature and a measured one. Setting the target does not switch on heating that is off. A room takes a while to follow, and a higher target does not warm it faster."
  de: "Ein Thermostat hat eine Zieltemperatur und eine gemessene. Eine neue Zieltemperatur schaltet eine ausgeschaltete Heizung nicht ein. Ein Raum folgt langsam, und ein höheres Ziel heizt nicht schneller."
cover:
  en: "Blinds, shutters and curtains have a position in percent: 0 is closed and 100 is open. They take time to move and can be stopped on the way. Some also tilt their slats."
  de: "Rollläden, Jalousien und Vorhänge haben eine Position in Prozent: 0 ist geschlossen, 100 ist offen. Sie brauchen Zeit zum Fahren und lassen sich unterwegs anhalten. Manche kippen auch ihre Lamellen."
fan:
  en: "A fan's speed is a percentage, which it rounds to its own steps; 0 switches it off. Some fans also oscillate, reverse or have preset modes."
  de: "Die Geschwindigkeit eines Ventilators ist ein Prozentwert, den er auf seine Stufen rundet; 0 schaltet ihn aus. Manche können auch schwenken, die Richtung wechseln oder haben Programme."
switch:
  en: "Switches and smart plugs are either on or off. Switching a plug off cuts the power of whatever is plugged in, and many appliances do not start again by themselves."
  de: "Schalter und Steckdosen sind entweder an oder aus. Eine ausgeschaltete Steckdose trennt das angeschlossene Gerät vom Strom, und viele Geräte starten danach nicht von selbst."
lock:
  en: "A lock is locked, unlocked or jammed. Locked does not mean that the door is shut. Some locks need a code, and some lock themselves after a while."
  de: "Ein Schloss ist verriegelt, entriegelt oder blockiert. Verriegelt heißt nicht, dass die Tür zu ist. Manche Schlösser brauchen einen Code, manche verriegeln nach einer Weile von selbst."
media_player:
  en: "Speakers and televisions play, pause and skip tracks, and have a volume in percent. Muting keeps the volume setting. A player in standby may have to be switched on first."
  de: "Lautsprecher und Fernseher spielen ab, pausieren, überspringen Titel und haben eine Lautstärke in Prozent. Stummschalten behält die Lautstärke bei. Ein Gerät im Standby muss oft erst eingeschaltet werden."
vacuum:
  en: "A robot vacuum starts, pauses and returns to its dock. Stopping leaves it where it is. It does not start with a flat battery or while it is stuck."
  de: "Ein Saugroboter startet, pausiert und fährt zu seiner Station zurück. Nach einem Stopp bleibt er stehen, wo er ist. Mit leerem Akku oder wenn er feststeckt, startet er nicht."
humidifier:
  en: "A humidifier or dehumidifier works towards a target humidity in percent; 40 to 60 suits most rooms. It stops when its tank needs attention."
  de: "Ein Luftbefeuchter oder Luftentfeuchter regelt auf eine Zielfeuchte in Prozent; 40 bis 60 passt für die meisten Räume. Er stoppt, wenn sein Tank gefüllt oder geleert werden muss."
water_heater:
  en: "A boiler has a target temperature for hot water and operating modes such as eco. It is separate from the room heating, and a tank takes a while to warm up."
  de: "Ein Warmwasserbereiter hat eine Zieltemperatur und Betriebsarten wie Eco. Er ist von der Raumheizung getrennt, und ein Speicher braucht eine Weile zum Aufheizen."
lawn_mower:
  en: "A robot mower starts mowing, pauses and returns to its dock. Rain, a schedule or a low battery can keep it there."
  de: "Ein Mähroboter beginnt zu mähen, pausiert und fährt zu seiner Station zurück. Regen, ein Zeitplan oder ein schwacher Akku können ihn dort halten."
