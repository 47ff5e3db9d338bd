/**
 * Pairs rows with distinct columns so that the sum of `gains[row][column]` is highest, by the
 * Hungarian method with potentials, in O(short side² × long side). Returns each row's column, or −1
 * for the rows left over when there are too few columns.
 */
export function bestMatching(gains: readonly (readonly number[])[]): number[] {
  const columnCount = gains[0]?.length ?? 0;
  if (gains.length > columnCount) {
    const rowOfColumn = bestMatching((gains[0] ?? []).map((_, j) => gains.map((row) => row[j])));
    return gains.map((_, row) => rowOfColumn.indexOf(row));
  }
  // One more column, which holds each new row until a path makes room for it.
  const entrance = columnCount;
  const rowOfColumn = new Int32Array(columnCount + 1).fill(-1);
  const rowPotential = new Float64Array(gains.length);
  const columnPotential = new Float64Array(columnCount + 1);
  for (let newRow = 0; newRow < gains.length; newRow++) {
    const slack = new Float64Array(columnCount).fill(Infinity);
    const cameFrom = new Int32Array(columnCount);
    const reached = new Uint8Array(columnCount + 1);
    let column = entrance;
    rowOfColumn[entrance] = newRow;
    while (rowOfColumn[column] >= 0) {
      reached[column] = 1;
      const row = rowOfColumn[column];
      let nearest = -1;
      for (let j = 0; j < columnCount; j++) {
        if (reached[j]) continue;
        const cost = -gains[row][j] - rowPotential[row] - columnPotential[j];
        if (cost < slack[j]) {
          slack[j] = cost;
          cameFrom[j] = column;
        }
        if (nearest < 0 || slack[j] < slack[nearest]) nearest = j;
      }
      const step = slack[nearest];
      for (let j = 0; j <= columnCount; j++) {
        if (reached[j]) {
          rowPotential[rowOfColumn[j]] += step;
          columnPotential[j] -= step;
        } else {
          slack[j] -= step;
        }
      }
      column = nearest;
    }
    for (; column !== entrance; column = cameFrom[column]) {
      rowOfColumn[column] = rowOfColumn[cameFrom[column]];
    }
  }
  return gains.map((_, row) => rowOfColumn.indexOf(row));
}
