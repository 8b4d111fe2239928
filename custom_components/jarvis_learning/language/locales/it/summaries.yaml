# Italian. Model-written; the keys are those of the English file.

summary:
  target: "{when}'{what}'{where} significa {wanted}."
  value: "{when}il valore di {attribute} per '{what}'{area}{way}{where} è {value}."
  when: "{periods}, "
  in_area: " in {name}"
  asked_in: ", se chiesto in {name},"
  in_no_area: ", se chiesto fuori da un'area,"
  named: "{name}"
  domain_light: "la luce"
  domain_switch: "la presa"
  domain_climate: "il riscaldamento"
  domain_cover: "le tapparelle"
  domain_fan: "il ventilatore"
  domain_media_player: "la musica"
  domain_humidifier: "l'umidificatore"
  passed_on: "Arriverebbe al tuo assistente senza modifiche."
  would: "La risposta sarebbe: {speech}"
