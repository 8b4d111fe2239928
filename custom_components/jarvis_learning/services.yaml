track_action:
  fields:
    entity_id:
      required: true
      selector:
        entity:
          multiple: true
    action_type:
      example: set_light
      selector:
        text: {}
    person:
      selector:
        entity:
          filter:
            domain: person

record_reaction:
  fields:
    reaction:
      required: true
      selector:
        select:
          options:
            - thanks
            - complaint
          translation_key: action_reaction
    person:
      selector:
        entity:
          filter:
            domain: person
    action_id:
      selector:
        text: {}

record_correction:
  fields:
    action_type:
      required: true
      example: set_light
      selector:
        text: {}
    person:
      selector:
        entity:
          filter:
            domain: person
    period:
      selector:
        select:
          options:
            - morning
            - afternoon
            - evening
            - night
          translation_key: period
    spoken_in:
      selector:
        area: {}
    area:
      selector:
        area: {}
    to_area:
      selector:
        area: {}
    to_entity:
      selector:
        entity: {}
    attribute:
      selector:
        select:
          options:
            - brightness
            - position
            - volume
            - speed
            - temperature
            - color_temperature
          translation_key: attribute
    value:
      selector:
        number:
          mode: box
          step: any

set_outcome:
  fields:
    id:
      required: true
      selector:
        text: {}
    outcome:
      required: true
      selector:
        select:
          options:
            - positive
            - partial
            - negative
            - neutral
          translation_key: outcome

set_rule_status:
  fields:
    rule_id:
      required: true
      selector:
        text: {}
    status:
      required: true
      selector:
        select:
          options:
            - active
            - disabled
            - approved
          translation_key: rule_status

get_context:
  fields:
    person:
      selector:
        entity:
          filter:
            domain: person
    spoken_in:
      selector:
        area: {}
    period:
      selector:
        select:
          options:
            - morning
            - afternoon
            - evening
            - night
          translation_key: period
    text:
      selector:
        text:
          multiline: true
    language:
      selector:
        language: {}
    agent_id:
      selector:
        text: {}

get_stats:
  fields:
    person:
      selector:
        entity:
          filter:
            domain: person
    area:
      selector:
        area: {}
    period:
      selector:
        select:
          options:
            - morning
            - afternoon
            - evening
            - night
          translation_key: period
    action_type:
      example: set_light
      selector:
        text: {}

list_records:
  fields:
    kind:
      required: true
      selector:
        select:
          options:
            - outcomes
            - corrections
            - rules
            - exchanges
            - errors
            - fixes
            - reports
            - adjustments
            - proposals
            - feedback
            - knowledge
          translation_key: record_kind
    person:
      selector:
        entity:
          filter:
            domain: person
    limit:
      selector:
        number:
          min: 0
          max: 20000
          mode: box
    offset:
      selector:
        number:
          min: 0
          max: 20000
          mode: box
    language:
      selector:
        language: {}

forget:
  fields:
    person:
      selector:
        entity:
          filter:
            domain: person
    kind:
      selector:
        select:
          options:
            - outcomes
            - corrections
            - rules
            - exchanges
            - errors
            - fixes
            - reports
            - adjustments
            - proposals
            - feedback
            - knowledge
          translation_key: record_kind
    id:
      selector:
        text: {}
    since:
      selector:
        datetime: {}
    everything:
      selector:
        boolean: {}

configure:
  fields:
    settings:
      required: true
      example: '{"outcome_tracker": {"observation_delay_seconds": 120}}'
      selector:
        object:

export_data:
  fields:
    path:
      example: /media/jarvis_learning.json
      selector:
        text:

import_data:
  fields:
    data:
      selector:
        object:
    path:
      example: /media/jarvis_learning.json
      selector:
        text:
