// The labelled lines around a Nexis article, such as "Byline: …". The older exports use capitals.

export const LABEL = /^(\p{Lu}[\p{L} /-]{1,24}):\s+(\S.*)$/su;
export const HEADER_LABEL =
  /^(Section|Length|Byline|Dateline|Highlight|Series|Rubrik|Länge|Autor|Rubrique|Longueur|Auteur|Origine-Depeche|Encart|Sección|Longitud|Sectie|Lengte) ?:\s/i;
export const LOAD_DATE =
  /^(Load-Date|Date-Chargement|Date de chargement|Ladedatum|Fecha-Carga|Laaddatum) ?:\s|^UPDATE: \d\d?\. \S+ \d{4}$/i;

/** The labelled lines among these, by their labels in lower case. */
export function labelledFields(lines: string[]): Record<string, string> {
  const matches = lines.map((line) => LABEL.exec(line)).filter((match) => match !== null);
  return Object.fromEntries(matches.map(([, label, value]) => [label.trim().toLowerCase(), value]));
}
