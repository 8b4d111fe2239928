# Model-written. The English file has the same keys and placeholders.

summary:
  target: "{when}'{what}'{where} betekent {wanted}."
  value: "{when}{attribute} voor '{what}'{area}{way}{where} is {value}."
  when: "{periods}: "
  in_area: " in {name}"
  asked_in: ", gevraagd in {name},"
  in_no_area: ", gevraagd buiten elke ruimte,"
  named: "{name}"
  domain_light: "het licht"
  domain_switch: "de stekker"
  domain_climate: "de verwarming"
  domain_cover: "de rolgordijnen"
  domain_fan: "de ventilator"
  domain_media_player: "de muziek"
  domain_humidifier: "de luchtbevochtiger"
  passed_on: "Het zou ongewijzigd naar je assistent gaan."
  would: "Het antwoord zou zijn: {speech}"
