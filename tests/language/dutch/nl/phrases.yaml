# The start of a language's phrases. The others are said in English.

format:
  decimal_mark: ","

agent:
  done_on: "{what} aangezet{values}."
  done_set: "{what} op {values} gezet."
  restored: "{names} teruggezet."
  the_light_in: "het licht in {area}"

rules:
  attribute_brightness: "helderheid"
