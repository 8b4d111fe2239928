import { mdiCheckDecagram } from "@mdi/js";

import type { Rule } from "../data/types";
import { common } from "../words/common";
import { chip } from "./parts";

export function ruleStatus({ status }: Rule) {
  const label = common(`rule_${status}`);
  if (status === "approved") return chip(label, "good", mdiCheckDecagram);
  return chip(label, status === "active" ? "info" : "plain");
}
