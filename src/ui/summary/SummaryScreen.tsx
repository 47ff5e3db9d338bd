import { type ReactNode, useState } from "react";
import type { Selection } from "../../storage/selections";
import { useMessages } from "../shared/language";
import { common } from "../shared/messages";
import { ErrorNotice } from "../shared/Notice";
import { Progress } from "../shared/Progress";
import { hrefOf, navigate, useRoute } from "../shared/route";
import { useSelection } from "../shared/selection";
import { messages } from "./messages";
import { SummaryHome } from "./SummaryHome";
import { useGroup } from "./useFront";
import { useSummaryWork } from "./work";
import { Workbench } from "./Workbench";
import "./summary.css";

export default function SummaryScreen(): ReactNode {
  const id = useRoute().params.get("of");
  return id === null ? <SummaryHome /> : <Selected key={id} id={id} />;
}

function Selected({ id }: { id: string }): ReactNode {
  const { retry } = useMessages(common);
  const { value: selection, error } = useSelection();
  const [tries, setTries] = useState(0);
  if (error) throw error;
  if (selection === undefined) return null;
  if (selection === null) return <SummaryHome hasExpired />;
  const again = <button onClick={() => setTries(tries + 1)}>{retry}</button>;
  return <Opened key={tries} id={id} selection={selection} again={again} />;
}

type OpenedProps = { id: string; selection: Selection; again: ReactNode };

/** Its worker lives as long as it does, so taking it off the page cancels the work. */
function Opened({ id, selection, again }: OpenedProps): ReactNode {
  const t = useMessages(messages);
  const { value: group, error: groupError } = useGroup(selection);
  const { work, error: workError } = useSummaryWork(id, selection);
  const error = groupError ?? workError;
  if (group && work) return <Workbench {...{ selection, group, work, again }} />;
  return (
    <div className="page">
      {error ? (
        <ErrorNotice error={error} actions={again} />
      ) : (
        <Progress label={t.reading} onCancel={() => navigate(hrefOf("summary"))} />
      )}
    </div>
  );
}
