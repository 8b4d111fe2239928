/** What the WebSocket commands return. */

export const PERIODS = ["morning", "afternoon", "evening", "night"] as const;
export const VERDICTS = ["positive", "partial", "negative", "neutral"] as const;
export type Period = (typeof PERIODS)[number];
export type Verdict = (typeof VERDICTS)[number];

export interface Page<T> {
  items: T[];
  total: number;
}

export interface Item {
  id: string;
  time: string;
  person: string | null;
}

export interface Status {
  is_admin: boolean;
  person: string | null;
  /** Those that can be read. */
  languages: string[];
  recording: boolean;
  simulated_until: string | null;
  waiting: Record<string, number>;
}

export interface Ability {
  works: "yes" | "partly" | "no" | "not_needed";
  reasons: string[];
}

export interface Assistant extends Record<"observed" | "prompted" | "acted_in", Ability> {
  id: string;
  name: string;
  language: string;
  agent: string;
}

export interface Figures {
  outcomes: Record<Verdict, number>;
  success_rate: number | null;
  sample_size: number;
  thanked: number;
  kept: number;
}

export type Day = Figures & { date: string };
export type Cell = Figures & { area: string | null; period: Period };
export type PersonFigures = Figures & { person: string; quality: number | null; rules: number };

export interface Quality {
  score: number | null;
  success: number;
  sample_size: number;
  total: number;
}

export interface Mitigation extends Item {
  mitigation: string;
  error_type: string;
  action_type: string;
  entity_ids: string[];
  until: string;
  name?: string | null;
}

export interface Report extends Item {
  start: string;
  end: string;
  text: string;
  source: "model" | "template";
  figures: { success_rate: number | null };
}

export interface Overview {
  totals: Figures;
  week: { success_rate: number | null; change: number | null };
  rules: Record<Rule["status"], number>;
  days: Day[];
  cells: Cell[];
  persons: PersonFigures[];
  quality: Record<string, Quality>;
  mitigations: Mitigation[];
  report: Report | null;
}

export interface Outcome extends Item {
  action_type: string;
  entity_ids: string[];
  outcome: Verdict;
  reason: string;
  /** What it teaches. */
  evidence: string;
  direction: string | null;
  values: Record<string, number>;
  attribute: string | null;
  value: number | null;
  final: boolean;
  pending: boolean;
  revised: boolean;
  applied_rule_ids: string[];
}

export interface Turn extends Item {
  spoken_in: string | null;
  exchange: { text: string | null; reply: string | null; result: string } | null;
  actions: Outcome[];
  rating: number | null;
}

export interface Correction extends Item {
  source: string;
  request: string | null;
  text: string | null;
  to_area: string | null;
  to_entity: string | null;
  attribute: string | null;
  value: number | null;
}

export interface Rule extends Item {
  type: string;
  summary: string;
  origin: "learned" | "taught";
  taught_in: string | null;
  action_type: string;
  to_area: string | null;
  to_entity: string | null;
  attribute: string | null;
  value: number | null;
  area: string | null;
  direction: string | null;
  spoken_in: string | null;
  in_areas: boolean;
  phrase?: string | null;
  confidence: number;
  status: "active" | "approved" | "disabled";
  /** Approved before rules acted in every assistant, and held back from all but our agent. */
  awaits_approval: boolean;
  periods: Period[];
  evidence: string[];
  corrections: Correction[];
  mistakes_before: number;
  mistakes_after: number;
  followed: number;
}

export interface WithdrawnRule extends Omit<Rule, "status" | "corrections"> {
  status: "withdrawn";
  reason: string;
  withdrawn: string;
  previous_status: Rule["status"];
}

export interface DeviceKind {
  action_type: string;
  attributes: string[];
}

export interface SentencePreview {
  result: "done" | "refused" | "passed_on";
  text: string;
  entity_ids: string[];
  rule_ids: string[];
}

export interface Fix extends Item {
  problem: string;
  text: string | null;
  entity_id: string | null;
  count: number;
  status: "open" | "applied" | "dismissed" | "resolved";
  advice: string;
  suggestion: { kind: "alias" | "expose" | "phrase"; name: string } | null;
}

export interface Entry extends Item {
  type: string;
  text: string;
  status: "pending" | "approved" | "disabled";
  subject: string | null;
  topic: string | null;
  source: string;
  file_name: string | null;
  heading: string | null;
  page: number | null;
  stale: boolean;
  times_used: number;
  proposed_by: string | null;
  replaced_by: string | null;
  editable: boolean;
  /** For a lesson, the correct behaviour alone. */
  behaviour?: string;
  question?: string | null;
}

export interface Feedback extends Item {
  rating: number;
  comment: string | null;
  text: string | null;
  reply: string | null;
  status: string;
  category: string | null;
  urgency: string | null;
  root_cause: string | null;
  suggested_fix: string | null;
  triaged_by: string | null;
  group_size: number;
  issue_url: string | null;
  lesson: Entry | null;
  /** What it keeps from models as outdated. */
  stale: Entry[];
  /** Whose turn it quotes, if not its author's. */
  speaker: string | null;
  earlier_comments: string | null;
  /** Its lesson goes when it is forgotten or replaced. */
  takes_along: boolean;
  backlog: boolean;
  /** What the backlog calls it. */
  title: string | null;
}

export interface MapCell {
  entries: number;
  pending: number;
}

export interface Subject extends MapCell {
  subject: string;
  sources: Record<string, number>;
  topics: (MapCell & { topic: string | null; name: string | null; failures: number })[];
}

export interface KnowledgeDocument {
  document_id: string;
  file_name: string;
  passages: number;
  has_earlier_version: boolean;
}

export interface DeletedPerson {
  person: string;
  records: number;
}

export interface Blueprint {
  id: string;
  status: "missing" | "outdated" | "current" | "changed";
}

export interface Threshold {
  threshold: string;
  value: number;
  default: number;
  lowest: number;
  highest: number;
  can_roll_back: boolean;
}

export interface Move extends Item {
  threshold: string;
  old: number;
  new: number;
  reason: string;
  cause?: string;
  status?: string;
}

export interface Answers {
  "status/get": Status;
  "assistant/list": { items: Assistant[] };
  "blueprint/list": { items: Blueprint[] };
  "person/deleted": { items: DeletedPerson[] };
  "overview/get": Overview;
  "activity/list": Page<Turn>;
  "rule/list": Page<Rule> & { withdrawn: WithdrawnRule[] };
  "device_kind/list": { items: DeviceKind[] };
  "sentence/preview": SentencePreview;
  "prompt/preview": { prompt: string };
  "fix/list": Page<Fix>;
  "feedback/list": Page<Feedback> & Record<"statuses" | "categories", Record<string, number>>;
  "knowledge/list": Page<Entry> & { documents: KnowledgeDocument[] };
  "knowledge/search": { items: Entry[] };
  "knowledge/map": { subjects: Subject[] };
  "threshold/list": { enabled: boolean; items: Threshold[] };
  "record/list": Page<Item>;
}
