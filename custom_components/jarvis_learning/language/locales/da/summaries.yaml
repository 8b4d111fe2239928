# Model-written. The English file has the same keys and placeholders.

summary:
  target: "{when}'{what}'{where} betyder {wanted}."
  value: "{when}{attribute} for '{what}'{area}{way}{where} er {value}."
  when: "{periods}: "
  in_area: " i {name}"
  asked_in: ", sagt i {name},"
  in_no_area: ", sagt uden for alle områder,"
  named: "{name}"
  domain_light: "lyset"
  domain_switch: "stikkontakten"
  domain_climate: "varmen"
  domain_cover: "rullegardinerne"
  domain_fan: "ventilatoren"
  domain_media_player: "musikken"
  domain_humidifier: "luftfugteren"
  passed_on: "Det ville gå uændret til din assistent."
  would: "Svaret ville være: {speech}"
