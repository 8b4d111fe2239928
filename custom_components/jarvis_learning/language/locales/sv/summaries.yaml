# Model-written. The English file has the same keys and placeholders.

summary:
  target: "{when}'{what}'{where} betyder {wanted}."
  value: "{when}{attribute} för '{what}'{area}{way}{where} är {value}."
  when: "{periods}: "
  in_area: " i {name}"
  asked_in: ", sagt i {name},"
  in_no_area: ", sagt utanför alla områden,"
  named: "{name}"
  domain_light: "ljuset"
  domain_switch: "uttaget"
  domain_climate: "värmen"
  domain_cover: "rullgardinerna"
  domain_fan: "fläkten"
  domain_media_player: "musiken"
  domain_humidifier: "luftfuktaren"
  passed_on: "Det skulle gå oförändrat till din assistent."
  would: "Svaret skulle bli: {speech}"
