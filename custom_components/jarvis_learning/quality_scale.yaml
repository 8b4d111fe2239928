rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: Nothing polls. The coordinator pushes what it observes.
  brands:
    status: done
    comment: A custom integration ships its icon in brand/.
  common-modules: done
  config-flow-test-coverage: done
  config-flow: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions:
    status: exempt
    comment: There are no conditions.
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers:
    status: exempt
    comment: There are no triggers. Automations listen to the documented bus events.
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure: done
  test-before-setup:
    status: done
    comment: >-
      The local copy is checked before set-up. Redis is a second copy, so its outage
      is reported and does not stop learning.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading:
    status: done
    comment: The conversation entity stays and passes sentences on, because pipelines name it.
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: exempt
    comment: Entities show what is in memory, which stays valid while Redis or a model is away.
  integration-owner: done
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow: done
  test-coverage:
    status: todo
    comment: >-
      The rule asks for 95% in every module. Some, such as the panel's registration and
      the repair flows, run mostly in the real-process tests, where coverage is not
      measured, and CI enforces no floor.

  # Gold
  devices: done
  diagnostics: done
  discovery-update-info:
    status: exempt
    comment: There is nothing to discover.
  discovery:
    status: exempt
    comment: There is nothing to discover.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: There is one service device. A new person's sensors are added to it at once.
  entity-category: done
  entity-device-class:
    status: todo
    comment: The two cooldown sensors have a unit of time, but not the duration class.
  entity-disabled-by-default:
    status: todo
    comment: >-
      No entity is noisy, but few homes need the six threshold sensors. They were
      released enabled, and stay so.
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: exempt
    comment: There is one service device. A deleted person's sensors are removed from it.

  # Platinum
  async-dependency:
    status: done
    comment: redis.asyncio and ollama are asynchronous. Parsing and stemming run in the executor.
  inject-websession:
    status: todo
    comment: >-
      The ollama client builds its own httpx client and takes none. It is given
      Home Assistant's SSL context, as core's Ollama integration does.
  strict-typing:
    status: todo
    comment: The integration passes strict mypy, but snowballstemmer ships no types.
