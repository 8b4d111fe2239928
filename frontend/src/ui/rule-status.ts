import { mdiCheckDecagram } from "@mdi/js";

import type { Rule } from "../data/types";
import { t } from "../text/translate";
import { chip } from "./parts";

export function ruleStatus({ status, awaits_approval: awaits }: Rule) {
  if (awaits) return chip(t("common.rule_awaiting"), "fair");
  const label = t(`common.rule_${status}`);
  if (status === "approved") return chip(label, "good", mdiCheckDecagram);
  return chip(label, status === "active" ? "info" : "plain");
}
