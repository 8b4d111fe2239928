blueprint:
  name: Notification that learns
  description: >-
    Sends a notification to a phone if Jarvis Learning allows it. The notification's buttons are
    the reactions: one that is welcome may come sooner, and one that is always dismissed goes quiet.
  domain: automation
  source_url: https://github.com/jarvis-learning/jarvis-learning/blob/main/blueprints/automation/jarvis_learning/learning_notification.yaml
  homeassistant:
    min_version: 2026.10.0
  input:
    when:
      name: When
      selector:
        trigger:
    event_type:
      name: Event type
      description: Your own name for this notification, such as washer_done.
      selector:
        text:
    message:
      name: Message
      selector:
        template:
    notify_action:
      name: Phone
      description: The phone's notify action, such as notify.mobile_app_pixel.
      selector:
        text:
    person:
      name: Person
      description: Whose phone it is. Without a person, the reactions are the household's.
      default: ""
      selector:
        entity:
          filter:
            domain: person
    kind:
      name: Kind
      description: A notice may repeat after minutes and an insight after hours. A critical one is always sent.
      default: notice
      selector:
        select:
          options: [notice, insight, critical]
    buttons:
      name: Button labels
      collapsed: true
      input:
        thanked_label:
          name: Thanked
          default: Thanks
          selector:
            text:
        acknowledged_label:
          name: Acknowledged
          default: OK
          selector:
            text:
        dismissed_label:
          name: Dismissed
          default: Not useful
          selector:
            text:

mode: parallel
max: 50

variables:
  event_type: !input event_type
  person: !input person
  # While it is disabled its actions may not exist, and a missing action ends an automation.
  is_learning: "{{ integration_entities('jarvis_learning') | select('has_value') | list | count > 0 }}"

triggers:
  - triggers: !input when
  # A button carries all that is needed, so it still counts hours later or after a restart.
  - trigger: event
    event_type: mobile_app_notification_action
    id: jarvis_learning_button

conditions:
  - >-
    {{ trigger.id != 'jarvis_learning_button'
       or (trigger.event.data.action | default('') | string).startswith('JARVIS:' ~ event_type ~ ':') }}

actions:
  - if: "{{ trigger.id | default('') == 'jarvis_learning_button' }}"
    then:
      - if: "{{ is_learning and trigger.event.data.action.split(':')[-2] != 'none' }}"
        then:
          - action: jarvis_learning.record_notification_feedback
            data:
              notification_id: "{{ trigger.event.data.action.split(':')[-2] }}"
              reaction: "{{ trigger.event.data.action.split(':')[-1] }}"
      - stop: The reaction is recorded.
  - if: "{{ is_learning }}"
    then:
      - action: jarvis_learning.request_notification
        data:
          event_type: !input event_type
          kind: !input kind
          person: "{{ person or None }}"
          recipient: !input notify_action
        response_variable: verdict
        # Without a verdict, the message goes out.
        continue_on_error: true
  - condition: "{{ verdict is not defined or verdict.allowed }}"
  - variables:
      button: "JARVIS:{{ event_type }}:{{ verdict.notification_id if verdict is defined else 'none' }}"
  - action: !input notify_action
    data:
      message: !input message
      data:
        actions:
          - action: "{{ button }}:thanked"
            title: !input thanked_label
          - action: "{{ button }}:acknowledged"
            title: !input acknowledged_label
          - action: "{{ button }}:dismissed"
            title: !input dismissed_label
