blueprint:
  name: Weekly self-report to a phone or speaker
  description: >-
    Sends each self-report of Jarvis Learning to a phone, reads it out, or both.
  domain: automation
  source_url: https://github.com/jarvis-learning/jarvis-learning/blob/main/blueprints/automation/jarvis_learning/weekly_report.yaml
  homeassistant:
    min_version: 2026.10.0
  input:
    notify_action:
      name: Phone
      description: The phone's notify action, such as notify.mobile_app_pixel.
      default: ""
      selector:
        text:
    satellites:
      name: Voice satellites
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: assist_satellite
    speakers:
      name: Speakers
      description: These need the text-to-speech entity below.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: media_player
    tts:
      name: Text-to-speech
      default: ""
      selector:
        entity:
          filter:
            domain: tts
    earliest:
      name: Read out from
      description: A report that is made up after an outage can come at any hour.
      default: "08:00:00"
      selector:
        time:
    latest:
      name: Read out until
      default: "22:00:00"
      selector:
        time:

mode: queued

variables:
  notify_action: !input notify_action
  satellites: !input satellites
  speakers: !input speakers
  tts: !input tts

triggers:
  - trigger: event
    event_type: jarvis_learning_report

actions:
  # Run by hand, it sends the latest report.
  - variables:
      text: >-
        {{ trigger.event.data.text if trigger.event is defined
           else integration_entities('jarvis_learning') | map('state_attr', 'text') | select | first | default('') }}
  - condition: "{{ text != '' }}"
  - if: "{{ notify_action != '' }}"
    then:
      - action: "{{ notify_action }}"
        data:
          title: Jarvis Learning
          message: "{{ text }}"
        continue_on_error: true
  - condition: time
    after: !input earliest
    before: !input latest
  - variables:
      speech: "{{ text.replace('\n- ', ' ').split() | join(' ') }}"
  - if: "{{ speakers | count > 0 and tts != '' }}"
    then:
      - action: tts.speak
        target:
          entity_id: "{{ tts }}"
        data:
          media_player_entity_id: "{{ speakers }}"
          message: "{{ speech }}"
        continue_on_error: true
  - if: "{{ satellites | count > 0 }}"
    then:
      - action: assist_satellite.announce
        target:
          entity_id: "{{ satellites }}"
        data:
          message: "{{ speech }}"
