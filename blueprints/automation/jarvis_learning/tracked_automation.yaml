blueprint:
  name: Automation whose outcomes are tracked
  description: >-
    Runs your actions, and has Jarvis Learning watch whether people keep, adjust or undo the result.
  domain: automation
  source_url: https://github.com/jarvis-learning/jarvis-learning/blob/main/blueprints/automation/jarvis_learning/tracked_automation.yaml
  homeassistant:
    min_version: 2026.10.0
  input:
    when:
      name: When
      selector:
        trigger:
    only_if:
      name: And if
      default: []
      selector:
        condition:
    do:
      name: Then do
      description: The entities below should be set last, with no delay after them.
      selector:
        action:
    entities:
      name: Entities to watch
      description: The entities that the actions set.
      selector:
        entity:
          multiple: true
    action_type:
      name: Action type
      description: >-
        A name in lower case with underscores, such as evening_lights, under which this automation
        gets its own figures. Without one, they count with the assistant's, such as set_light.
      default: ""
      selector:
        text:

mode: single

variables:
  action_type: !input action_type

triggers: !input when

conditions: !input only_if

actions:
  - sequence: !input do
  # While it is disabled its actions may not exist.
  - condition: "{{ integration_entities('jarvis_learning') | select('has_value') | list | count > 0 }}"
  - action: jarvis_learning.track_action
    data:
      entity_id: !input entities
      action_type: "{{ action_type | slugify or None }}"
