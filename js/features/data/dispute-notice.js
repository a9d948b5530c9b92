// In a game whose copies disagree: a notice that leads to the questions.

import { nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { closeDialog, dialog, openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { notice } from "../../ui/notices.js";
import { Disputes } from "../../widgets/disputes.js";

/** @type {AddonForGame} */
export function disputeNotice({ session }) {
  const asking = new Disputes();
  /** @type {typeof dialog} */
  let own = null;
  const open = () => {
    const body = () =>
      session.view && asking.draw({ ...session.view, rules: session.view.rules.spec }, session.view.disputes);
    openDialog(() => t("dispute.title"), body);
    own = dialog;
  };
  session.watch(() => !session.view?.disputes.length && own && dialog === own && closeDialog());
  return {
    notice: () =>
      session.view?.disputes.length
        ? notice(
            "disputed",
            t("dispute.notice"),
            button(t("dispute.choose"), open, { kind: "small", testId: "open-disputes" }),
          )
        : nothing,
  };
}
