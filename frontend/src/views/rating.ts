import { mdiThumbDown, mdiThumbDownOutline, mdiThumbUp, mdiThumbUpOutline } from "@mdi/js";
import { html, nothing } from "lit";

import type { Session } from "../data/session";
import type { Entry, Feedback, Turn } from "../data/types";
import { moment } from "../text/format";
import { t } from "../text/translate";
import { iconButton, textArea } from "../ui/controls";
import { ask } from "../ui/dialog";
import { notice } from "../ui/parts";
import { entryText } from "./entry";

const NEUTRAL_RATING = 3;

type Thumb = "up" | "down";

export function thumbs(session: Session, { id, rating }: Turn) {
  const [up, down] = [(rating ?? 0) > NEUTRAL_RATING, !!rating && rating < NEUTRAL_RATING];
  const press = (thumb: Thumb) => () =>
    rate(session, id, thumb).catch((error) => session.complain(error));
  return [
    iconButton(t("activity.thumbs_up"), up ? mdiThumbUp : mdiThumbUpOutline, press("up"), {
      pressed: up,
    }),
    iconButton(
      t("activity.thumbs_down"),
      down ? mdiThumbDown : mdiThumbDownOutline,
      press("down"),
      {
        pressed: down,
      },
    ),
  ];
}

/** Say what goes when this feedback is replaced or forgotten. */
export function takenAlong({ takes_along: takes, lesson }: Feedback): string {
  return takes && lesson ? t("feedback.takes_along", { text: entryText(lesson) }) : "";
}

async function rate(session: Session, turn: string, rating: Thumb): Promise<void> {
  const { item: own } = await session.call<{ item: Feedback | null }>("feedback/own", {
    turn_id: turn,
  });
  const before = own?.comment ?? "";
  const submit = async ({ comment }: { comment?: string }) => {
    const changed = comment === before ? {} : { comment };
    const fields = { ...changed, rating, turn_id: turn };
    const { stale = [] } = await session.call<{ stale?: Entry[] }>("feedback/submit", fields);
    const held = stale.length ? ` ${t("feedback.stale")}: ${stale.map(entryText).join(" / ")}` : "";
    session.tell(t("activity.noted") + held);
  };
  if (rating === "up" && own && own.rating > NEUTRAL_RATING) return;
  if (rating === "up" && !before && !own?.takes_along) return submit({});
  ask(session, {
    title: t(rating === "up" ? "activity.rate_again" : "activity.what_was_wrong"),
    body: () => [
      own ? earlier(own) : nothing,
      textArea(t("activity.comment"), "comment", { value: before, required: false }),
    ],
    confirm: t("activity.send"),
    submit,
  });
}

function earlier(own: Feedback) {
  const verdict = own.rating > NEUTRAL_RATING ? "good" : "poor";
  const warning = takenAlong(own);
  return html`<p class="quiet">${t(`activity.rated_${verdict}`, { time: moment(own.time) })}</p>
    ${warning ? notice(warning, "fair") : nothing}`;
}
