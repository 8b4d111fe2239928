import { phrases } from "../text/translate";

export const cards = phrases({
  summary: ["summary", "Übersicht"],
  summary_description: [
    "How often the assistant gets it right.",
    "Wie oft der Assistent richtig liegt.",
  ],
  rules: ["rules", "Regeln"],
  rules_description: ["What the assistant has learned.", "Was der Assistent gelernt hat."],
  simulated: ["Simulated", "Simuliert"],
  more: ["{count} more", "{count} weitere"],
  field_title: ["Title", "Titel"],
  field_person: ["Person", "Person"],
  field_limit: ["Most rules to show", "Höchstzahl der Regeln"],
  person_hint: [
    "Only administrators and that person can see their part.",
    "Nur Administratoren und die Person selbst sehen ihren Teil.",
  ],
  bad_person: [
    "person must be a person entity, such as person.anna.",
    "person muss eine Personen-Entität sein, etwa person.anna.",
  ],
  bad_limit: ["limit must be a whole number above 0.", "limit muss eine ganze Zahl über 0 sein."],
});
