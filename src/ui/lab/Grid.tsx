import { type ReactNode, useState } from "react";
import { useMessages } from "../shared/language";
import { messages } from "./messages";

export type GridColumn<Row> = {
  heading: string;
  cell: (row: Row) => ReactNode;
  /** Makes the column sortable. */
  value?: (row: Row) => number | string;
};

type Props<Row> = { label: string; columns: GridColumn<Row>[]; rows: readonly Row[] };

const ROWS_A_STEP = 100;

/** A table whose first column names its rows, and whose others hold numbers. */
export function Grid<Row>({ label, columns, rows }: Props<Row>): ReactNode {
  const t = useMessages(messages);
  const [order, setOrder] = useState<{ column: number; sign: number } | null>(null);
  const [shown, setShown] = useState(ROWS_A_STEP);
  const value = order && columns[order.column].value;
  const sorted = value
    ? rows.toSorted(
        (a, b) => order.sign * (Number(value(a) > value(b)) - Number(value(a) < value(b))),
      )
    : rows;
  const sortBy = (column: number): void =>
    setOrder({ column, sign: order?.column === column ? -order.sign : 1 });
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls on a narrow screen
    <div className="lab-grid" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column, i) => (
              <th
                key={column.heading}
                scope="col"
                className={i > 0 ? "number" : undefined}
                aria-sort={
                  order?.column !== i ? undefined : order.sign > 0 ? "ascending" : "descending"
                }
              >
                {column.value ? (
                  <button className="plain" onClick={() => sortBy(i)}>
                    {column.heading}
                  </button>
                ) : (
                  column.heading
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, shown).map((row, r) => (
            <tr key={r}>
              <th scope="row">{columns[0].cell(row)}</th>
              {columns.slice(1).map(({ heading, cell }) => (
                <td key={heading} className="number">
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <button onClick={() => setShown(shown + ROWS_A_STEP)}>
          {t.moreRows(rows.length - shown)}
        </button>
      )}
    </div>
  );
}
