# Portuguese, of Portugal and Brazil. Model-written; the keys are those of the English file.

summary:
  target: "{when}'{what}'{where} significa {wanted}."
  value: "{when}o valor de {attribute} para '{what}'{area}{way}{where} é {value}."
  when: "{periods}, "
  in_area: " em {name}"
  asked_in: ", quando pedido em {name},"
  in_no_area: ", quando pedido fora de uma área,"
  named: "{name}"
  domain_light: "a luz"
  domain_switch: "a tomada"
  domain_climate: "o aquecimento"
  domain_cover: "as persianas"
  domain_fan: "o ventilador"
  domain_media_player: "a música"
  domain_humidifier: "o humidificador"
  passed_on: "Seguiria para o seu assistente sem alterações."
  would: "A resposta seria: {speech}"
