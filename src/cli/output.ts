/** Results: one JSON object a line, on standard output. */
export function printLines(rows: Iterable<object>): void {
  let text = "";
  for (const row of rows) {
    text += `${JSON.stringify(row)}\n`;
    if (text.length < 1 << 16) continue;
    process.stdout.write(text);
    text = "";
  }
  process.stdout.write(text);
}

/** Progress and reports, on standard error. */
export function tell(message: string): void {
  process.stderr.write(`${message}\n`);
}
