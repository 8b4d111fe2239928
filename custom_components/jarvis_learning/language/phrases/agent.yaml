done_on: {en: "Turned on {what}{values}.", de: "{what} eingeschaltet{values}."}
done_off: {en: "Turned off {what}{values}.", de: "{what} ausgeschaltet{values}."}
done_open: {en: "Opened {what}{values}.", de: "{what} geöffnet{values}."}
done_close: {en: "Closed {what}{values}.", de: "{what} geschlossen{values}."}
done_play: {en: "Resumed {what}{values}.", de: "{what} fortgesetzt{values}."}
done_pause: {en: "Paused {what}{values}.", de: "{what} pausiert{values}."}
done_set: {en: "Set {what} to {values}.", de: "{what} auf {values} gestellt."}
done_other: {en: "Did that for {what}.", de: "Für {what} erledigt."}
restored: {en: "Put {names} back as before.", de: "{names} wieder wie vorher eingestellt."}
not_reached: {en: "No response from {names}.", de: "Keine Antwort von {names}."}
the_light_in: {en: "the light in {area}", de: "Licht in {area}"}
names_in: {en: "{names} in {area}", de: "{names} in {area}"}
several: {en: "{count} devices", de: "{count} Geräte"}
household: {en: the household, de: den Haushalt}
someone: {en: one person, de: eine Person}
hidden_rule:
  en: "Personal rules are not shown here. Read rule {id} in the Jarvis Learning panel first."
  de: "Persönliche Regeln werden hier nicht gezeigt. Lies die Regel {id} zuerst im Panel von Jarvis Learning."
list_and: {en: "{first} and {last}", de: "{first} und {last}"}
list_or: {en: "{first} or {last}", de: "{first} oder {last}"}

refusal_guarded:
  en: "For safety, I leave locks, alarms, valves, doors and gates alone. Please give the whole command for {names}."
  de: "Schlösser, Alarmanlagen, Ventile, Türen und Tore lasse ich zur Sicherheit in Ruhe. Bitte sag den ganzen Befehl für {names}."
refusal_not_exposed:
  en: "That device is not exposed to Assist, so I changed nothing."
  de: "Dieses Gerät ist nicht für Assist freigegeben, daher bleibt alles, wie es ist."
refusal_not_allowed:
  en: "You are not allowed to control that device, so I changed nothing."
  de: "Du darfst dieses Gerät nicht steuern, daher bleibt alles, wie es ist."
refusal_none_there:
  en: "I can control {kind} in {area}, so I changed nothing."
  de: "In {area} ist {kind} für mich freigegeben, daher bleibt alles, wie es ist."
refusal_which_one:
  en: "That could be {choices}, so I changed nothing. Tell me the name."
  de: "Das kann {choices} sein, daher bleibt alles, wie es ist. Sag mir den Namen."
refusal_unavailable:
  en: "Unavailable right now: {names}. I changed nothing."
  de: "Gerade nicht verfügbar: {names}. Alles bleibt, wie es ist."
refusal_incapable:
  en: "{names} cannot do that, so I changed nothing."
  de: "Das geht mit {names} nicht, daher bleibt alles, wie es ist."
refusal_failed:
  en: "That did not work with {names}."
  de: "Das hat mit {names} nicht geklappt."
refusal_unsupported:
  en: "I have no way to put that right by myself. Please give me the whole command."
  de: "Das bekomme ich nicht von selbst hin. Bitte sag mir den ganzen Befehl."
refusal_nothing_to_undo:
  en: "There is nothing to undo."
  de: "Es gibt nichts rückgängig zu machen."
no_light: {en: no light, de: kein Licht}
no_cover: {en: no such blind or cover, de: keine solche Abdeckung}
no_fan: {en: no fan, de: kein Ventilator}
no_climate: {en: no thermostat, de: kein Thermostat}
no_switch: {en: no switch, de: kein Schalter}
no_media_player: {en: no media player, de: kein Mediaplayer}
no_device: {en: no such device, de: kein solches Gerät}

thanks:
  en: ["You're welcome.", "My pleasure.", "Glad to help.", "Any time.", "Happy to.", "Of course."]
  de: ["Gern geschehen.", "Bitte schön.", "Freut mich.", "Immer gern.", "Keine Ursache.", "Dafür bin ich da."]
put_right:
  en:
    - "Sorry. Tell me the room, device or value that you meant, or say: undo that."
    - "My mistake. Name the right room, device or value, and I will fix it."
  de:
    - "Entschuldige. Sag mir, welchen Raum, welches Gerät oder welchen Wert du meinst, oder sag: rückgängig."
    - "Mein Fehler. Nenn mir den richtigen Raum, das Gerät oder den Wert, dann korrigiere ich es."
sorry:
  en: ["Sorry about that. Tell me what you would like.", "I apologise. Give me another try."]
  de: ["Das tut mir leid. Sag mir, was du möchtest.", "Entschuldige. Gib mir noch einen Versuch."]
not_for_you:
  en: ["Sorry to interrupt.", "My apologies, carry on."]
  de: ["Entschuldige die Störung.", "Verzeihung, ich bin schon still."]
echo:
  en: "That was my own voice, so I will stop here."
  de: "Das war meine eigene Stimme, daher höre ich hier auf."

escape_names_question:
  en:
    - "I couldn't find that. Did you mean {names}?"
    - "I don't know that name. The closest are {names}. Which one is it?"
  de:
    - "Das konnte ich nicht finden. Meinst du {names}?"
    - "Den Namen kann ich nicht zuordnen. Am nächsten kommen {names}. Was davon meinst du?"
escape_names:
  en:
    - "I couldn't find that. Try {names}."
    - "I don't know that name. The closest that I have is {names}."
  de:
    - "Das konnte ich nicht finden. Versuch es mit {names}."
    - "Den Namen kann ich nicht zuordnen. Am nächsten kommt {names}."
escape_example:
  en:
    - 'I didn''t catch that. Here is a sentence that works: "Turn on {name}".'
    - 'I still don''t understand. Short commands work best, such as "Turn off {name}".'
    - 'I can''t follow. Say what to do and name the device, as in "Switch on {name}".'
  de:
    - 'Das habe ich nicht verstanden. Dieser Satz funktioniert: "Schalte {name} ein".'
    - 'Ich verstehe es noch nicht. Kurze Befehle klappen am besten, etwa "Schalte {name} aus".'
    - 'Da kann ich nicht folgen. Sag, was mit welchem Gerät passieren soll, zum Beispiel "Mach {name} an".'
escape_goal_question:
  en:
    - "We are going round in circles. What would you like to achieve?"
    - "Let's start over. What should happen, and in which room?"
  de:
    - "Wir drehen uns im Kreis. Was möchtest du erreichen?"
    - "Fangen wir neu an. Was soll passieren, und in welchem Raum?"
escape_goal:
  en:
    - "We are going round in circles. Tell me what you would like to achieve."
    - "Let's start over. Tell me what should happen, and in which room."
  de:
    - "Wir drehen uns im Kreis. Sag mir, was du erreichen möchtest."
    - "Fangen wir neu an. Sag mir, was passieren soll, und in welchem Raum."
escape_closing:
  en:
    - "I am not getting anywhere with this. The Home Assistant app may be quicker."
    - "Let's leave it for now. Call me again whenever you like."
    - "This one is beyond me. An administrator can teach me new names and sentences."
  de:
    - "So komme ich nicht weiter. In der Home-Assistant-App geht es vielleicht schneller."
    - "Lassen wir es fürs Erste. Ruf mich wieder, wann du willst."
    - "Das übersteigt meine Fähigkeiten. Ein Administrator kann mir neue Namen und Sätze beibringen."

agent_is_self:
  en: "I can't pass requests on to myself. Choose another agent in the options of Jarvis Learning."
  de: "Ich kann Anfragen nicht an mich selbst weitergeben. Wähle in den Optionen von Jarvis Learning einen anderen Agenten."
agent_is_gone:
  en: "I can't find the agent {agent}. Choose another one in the options of Jarvis Learning."
  de: "Ich kann den Agenten {agent} nicht finden. Wähle in den Optionen von Jarvis Learning einen anderen."
agent_timed_out:
  en: "I couldn't get an answer from {agent} in time."
  de: "Ich konnte von {agent} nicht rechtzeitig eine Antwort bekommen."
agent_broke:
  en: "I couldn't get an answer from {agent}, because it ran into an error."
  de: "Ich konnte von {agent} keine Antwort bekommen, weil dort ein Fehler aufgetreten ist."
still_broken:
  en: ["Still no luck. {reason}", "Sorry, it happened again. {reason}", "No change yet. {reason}", "Please try later. {reason}"]
  de: ["Es klappt noch nicht. {reason}", "Leider schon wieder. {reason}", "Noch unverändert. {reason}", "Bitte versuch es später. {reason}"]
acted_without_answer:
  en: "That was carried out, but {agent} did not finish its answer."
  de: "Das wurde ausgeführt, aber {agent} hat die Antwort nicht beendet."
begun:
  en: "I started on that, but ran into an error. Please check before you ask again."
  de: "Ich habe damit begonnen, aber dann trat ein Fehler auf. Bitte sieh nach, bevor du noch einmal fragst."
maybe_acted:
  en: "{agent} started on that but did not finish its answer. Please check before you ask again."
  de: "{agent} hat damit begonnen, aber die Antwort nicht beendet. Bitte sieh nach, bevor du noch einmal fragst."

# Words that are listened for, not said. The lists are folded, as a reading's key is.
cover_blind: {en: blind, de: Rollo}
cover_curtain: {en: curtain, de: Vorhang}
cover_window: {en: window, de: Fenster}
cover_awning: {en: awning, de: Markise}
words_for_it: {en: it them that those, de: es sie ihn das die den}
words_around_it:
  en: turn switch set put make open close pause on off up down to back again now please no ok okay and percent degrees
  de: mach mache schalt schalte stell stelle setz setze fahr fahre oeffne schliess schliesse pausiere an ein aus auf zu hoch runter wieder jetzt bitte doch mal nein ok okay und prozent grad
words_for_again: {en: repeat again pardon, de: wiederhole wiederhol wiederholen nochmal nochmals einmal}
words_for_back: {en: back, de: zurueck}
words_for_no: {en: "no", de: nein}
