import { type Selection, loadSelection, saveSelection } from "../../storage/selections";
import { useCorpus } from "./corpus";
import { type Params, type Screen, hrefOf, navigate, useRoute } from "./route";
import { type Async, useAsync } from "./useAsync";

/** Opens a screen on some articles. Follow lists them, Summary sums them up, Topics groups them. */
export async function openSelection(
  corpus: string,
  screen: Screen,
  selection: Selection,
  params: Params = {},
): Promise<void> {
  navigate(hrefOf(screen, { ...params, of: await saveSelection(corpus, selection) }));
}

/** The selection that a parameter of the route names: null if there is none, or it has expired. */
export function useSelection(parameter = "of"): Async<Selection | null> {
  const { id: corpus } = useCorpus();
  const id = useRoute().params.get(parameter);
  return useAsync(async () => (id === null ? null : loadSelection(corpus, id)), [corpus, id]);
}
