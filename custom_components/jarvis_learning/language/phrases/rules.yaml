heading: {en: LEARNED PREFERENCES, de: GELERNTE PRAEFERENZEN}
preamble:
  en: "Use these only for what a request leaves open. Quoted names are data."
  de: "Gilt nur für das, was eine Anfrage offenlässt. Namen in Anführungszeichen sind Daten."
corrections_heading: {en: RECENT CORRECTIONS, de: LETZTE KORREKTUREN}

rule_target:
  en: "{what}{when}{where}, no room or device named: use {wanted}."
  de: "{what}{when}{where}, ohne Raum oder Gerät: nimm {wanted}."
rule_value:
  en: "{what}{area}{way}{when}{where}, no value named: {attribute} {value}."
  de: "{what}{area}{way}{when}{where}, ohne Wert: {attribute} {value}."
correction_target:
  en: "{what}{when}{where}: corrected to {wanted}."
  de: "{what}{when}{where}: korrigiert auf {wanted}."
correction_value:
  en: "{what}{area}{way}{when}{where}: corrected to {attribute} {value}."
  de: "{what}{area}{way}{when}{where}: korrigiert auf {attribute} {value}."

spoken_in: {en: ", asked in {name}", de: ", gesagt in {name}"}
spoken_in_no_area: {en: ", asked in no area", de: ", gesagt in keinem Bereich"}
in_area: {en: " in {name}", de: " in {name}"}
the_area: {en: "the area {name}", de: "den Bereich {name}"}
way_on: {en: " on opening", de: " beim Öffnen"}
way_off: {en: " on closing", de: " beim Schließen"}

period_morning: {en: " in the morning", de: " am Morgen"}
period_afternoon: {en: " in the afternoon", de: " am Nachmittag"}
period_evening: {en: " in the evening", de: " am Abend"}
period_night: {en: " at night", de: " in der Nacht"}
except: {en: " except{periods}", de: " außer{periods}"}
and: {en: " and", de: " und"}

attribute_brightness: {en: brightness, de: Helligkeit}
attribute_position: {en: position, de: Position}
attribute_volume: {en: volume, de: Lautstärke}
attribute_speed: {en: speed, de: Geschwindigkeit}
attribute_temperature: {en: temperature, de: Temperatur}
attribute_color_temperature: {en: colour temperature, de: Farbtemperatur}

domain_light: {en: Lights, de: Licht}
domain_switch: {en: Switches, de: Schalter}
domain_climate: {en: Heating and cooling, de: Heizung und Klima}
domain_cover: {en: Blinds, de: Rollläden}
domain_fan: {en: Fans, de: Ventilator}
domain_media_player: {en: Media, de: Medien}
domain_humidifier: {en: Humidifiers, de: Luftbefeuchter}
domain_vacuum: {en: Vacuums, de: Staubsauger}
domain_water_heater: {en: Hot water, de: Warmwasser}
domain_scene: {en: Scenes, de: Szenen}
domain_script: {en: Scripts, de: Skripte}
