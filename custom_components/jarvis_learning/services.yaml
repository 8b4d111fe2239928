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
            - humidity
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

add_rule:
  fields:
    action_type:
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
            - humidity
          translation_key: attribute
    value:
      selector:
        number:
          mode: box
          step: any
    periods:
      selector:
        select:
          multiple: true
          options:
            - morning
            - afternoon
            - evening
            - night
          translation_key: period
    direction:
      selector:
        select:
          options:
            - "on"
            - "off"
          translation_key: direction
    phrase:
      example: movie time
      selector:
        text: {}
    commands:
      example: '["close the living room blind"]'
      selector:
        object: {}
    language:
      selector:
        language: {}
    status:
      selector:
        select:
          options:
            - active
            - disabled
            - approved
          translation_key: rule_status

update_rule:
  fields:
    rule_id:
      required: true
      selector:
        text: {}
    action_type:
      example: set_light
      selector:
        text: {}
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
            - humidity
          translation_key: attribute
    value:
      selector:
        number:
          mode: box
          step: any
    periods:
      selector:
        select:
          multiple: true
          options:
            - morning
            - afternoon
            - evening
            - night
          translation_key: period
    direction:
      selector:
        select:
          options:
            - "on"
            - "off"
          translation_key: direction
    phrase:
      example: movie time
      selector:
        text: {}
    commands:
      example: '["close the living room blind"]'
      selector:
        object: {}
    language:
      selector:
        language: {}
    status:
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
            - withdrawn_rules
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
            - withdrawn_rules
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

analyze_text:
  fields:
    text:
      required: true
      example: No, the bedroom
      selector:
        text: {}
    previous:
      example: Turn on the kitchen light
      selector:
        text: {}
    language:
      example: en
      selector:
        language: {}

record_exchange:
  fields:
    text:
      required: true
      example: Turn on the kitchen light
      selector:
        text: {}
    reply:
      required: true
      example: Turned on the light
      selector:
        text:
          multiline: true
    person:
      selector:
        entity:
          domain: person
    conversation_id:
      selector:
        text: {}
    language:
      example: en
      selector:
        language: {}
    failed:
      default: false
      selector:
        boolean: {}

record_error:
  fields:
    error_type:
      required: true
      selector:
        select:
          translation_key: error_type
          options:
            - timeout
            - service_unavailable
            - entity_not_found
    action_type:
      required: true
      example: set_light
      selector:
        text: {}
    entity_id:
      example: light.floor_lamp
      selector:
        text: {}

report_loop:
  fields:
    conversation_id:
      selector:
        text: {}

apply_fix:
  fields:
    id:
      required: true
      selector:
        text: {}
    entity_id:
      selector:
        entity: {}
    area:
      selector:
        area: {}
    dismiss:
      selector:
        boolean: {}
    undo:
      selector:
        boolean: {}

submit_feedback:
  fields:
    rating:
      selector:
        select:
          options:
            - up
            - down
            - '1'
            - '2'
            - '3'
            - '4'
            - '5'
          translation_key: feedback_rating
      required: true
    comment:
      selector:
        text:
          multiline: true
    turn_id:
      selector:
        text: {}
    person:
      selector:
        entity:
          filter:
            domain: person

triage_feedback:
  fields:
    id:
      selector:
        text: {}

update_feedback:
  fields:
    id:
      selector:
        text: {}
      required: true
    status:
      selector:
        select:
          options:
            - pending
            - actionable
            - dismissed
            - resolved
          translation_key: feedback_status
    category:
      selector:
        select:
          options:
            - wrong_data
            - outdated_data
            - wrong_language
            - unclear_response
            - feature_request
            - spam
          translation_key: feedback_category
    fault:
      selector:
        boolean: {}
    lesson:
      selector:
        text:
          multiline: true
      example: The bins are collected on Thursday.
    title:
      selector:
        text: {}
      example: Read recipes aloud

add_knowledge:
  fields:
    text:
      selector:
        text:
          multiline: true
      example: The bins are collected on Tuesday.
    path:
      selector:
        text: {}
      example: /media/dishwasher.pdf
    type:
      selector:
        select:
          options:
            - generic
            - example
            - good_practice
            - preference
            - lesson
          translation_key: knowledge_type
    subject:
      selector:
        text: {}
      example: climate
    topic:
      selector:
        text: {}
      example: kitchen
    scope:
      selector:
        select:
          options:
            - person
            - household
          translation_key: knowledge_scope
    person:
      selector:
        entity:
          filter:
            domain: person
    agent_id:
      selector:
        conversation_agent: {}

update_knowledge:
  fields:
    id:
      selector:
        text: {}
      required: true
    text:
      selector:
        text:
          multiline: true
    status:
      selector:
        select:
          options:
            - pending
            - approved
            - disabled
          translation_key: knowledge_status
    subject:
      selector:
        text: {}
      example: climate
    topic:
      selector:
        text: {}
      example: kitchen
    scope:
      selector:
        select:
          options:
            - person
            - household
          translation_key: knowledge_scope
    person:
      selector:
        entity:
          filter:
            domain: person

restore_document:
  fields:
    document_id:
      selector:
        text: {}
      required: true

remove_document:
  fields:
    document_id:
      selector:
        text: {}
      required: true

search_knowledge:
  fields:
    query:
      selector:
        text: {}
      required: true
      example: When are the bins emptied?
    person:
      selector:
        entity:
          filter:
            domain: person
    limit:
      default: 5
      selector:
        number:
          min: 1
          max: 100
          mode: box

get_knowledge_map:
  fields:
    person:
      selector:
        entity:
          filter:
            domain: person
    agent_id:
      selector:
        conversation_agent: {}

sync_knowledge:

generate_report:
  fields:
    language:
      selector:
        language:
          languages:
            - en
            - de

add_blueprints:

analyze_thresholds:

resolve_proposal:
  fields:
    proposal_id:
      required: true
      selector:
        text:
    approve:
      required: true
      selector:
        boolean:

rollback_threshold:
  fields:
    threshold:
      required: true
      selector:
        select:
          translation_key: threshold
          options:
            - insight_cooldown_hours
            - anticipation_min_confidence
            - feedback_base_cooldown_seconds
            - energy_anomaly_percent
            - anticipation_ask_threshold
            - anticipation_suggest_threshold

request_notification:
  fields:
    event_type:
      required: true
      example: washer_done
      selector:
        text:
    person:
      selector:
        entity:
          domain: person
    kind:
      default: notice
      selector:
        select:
          translation_key: notification_kind
          options:
            - notice
            - insight
            - anticipation
            - energy
            - critical
    confidence:
      selector:
        number:
          min: 0
          max: 1
          step: 0.01
    deviation_percent:
      selector:
        number:
          mode: box
          step: any
          unit_of_measurement: '%'
    recipient:
      example: notify.mobile_app_anna
      selector:
        text:

record_notification_feedback:
  fields:
    notification_id:
      selector:
        text:
    event_type:
      example: washer_done
      selector:
        text:
    reaction:
      required: true
      selector:
        select:
          translation_key: notification_reaction
          options:
            - ignored
            - dismissed
            - acknowledged
            - engaged
            - thanked
    person:
      selector:
        entity:
          domain: person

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
