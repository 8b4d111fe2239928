# Spanish, of Spain and Latin America. Model-written; the keys are those of the English file.

summary:
  target: "{when}'{what}'{where} significa {wanted}."
  value: "{when}el valor de {attribute} para '{what}'{area}{way}{where} es {value}."
  when: "{periods}, "
  in_area: " en {name}"
  asked_in: ", si se pide en {name},"
  in_no_area: ", si se pide fuera de un área,"
  named: "{name}"
  domain_light: "la luz"
  domain_switch: "el enchufe"
  domain_climate: "la calefacción"
  domain_cover: "las persianas"
  domain_fan: "el ventilador"
  domain_media_player: "la música"
  domain_humidifier: "el humidificador"
  passed_on: "Llegaría a tu asistente sin cambios."
  would: "La respuesta sería: {speech}"
