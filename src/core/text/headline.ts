/** Earlier than this, a dash follows a label such as "UPDATE" rather than a whole headline. */
const HEADLINE = /^.{20,}?(?= [-|] )/s;

/** A title up to " - " or " | ", after which a saved page often names its site or its writer. */
export function headlineIn(title: string): string {
  return HEADLINE.exec(title)?.[0] ?? title;
}
