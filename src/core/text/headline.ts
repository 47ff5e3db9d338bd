/** Earlier than this, a dash follows a label such as "UPDATE" rather than a whole headline. */
const HEADLINE = /^.{20,}?(?= [-|] )/s;

/** A title without what a saved page's often ends in: its site or its writer, after " - " or " | ". */
export function headlineIn(title: string): string {
  return HEADLINE.exec(title)?.[0] ?? title;
}
