import { hasText } from "../account";
import type { Draft } from "../format";
import { type ColumnChoice, FIELDS, type Field } from "../reading";
import { type Role, roleOfName } from "./columnNames";
import { type Fields, isObject, leavesOf, setField, textOf } from "./values";

type Claim = { column: string; role: Role; text: string; value: unknown };

/** Bounds the memory that records with ever new field names can take. */
const NAMES_REMEMBERED = 10_000;

/** Turns records into articles by the names of their columns. Records need not be alike. */
export class Mapping {
  private readonly roles = new Map<string, Role | null>();
  private readonly chosen: ColumnChoice;

  /** @param chosen columns that are settled, whatever their names */
  constructor(chosen: ColumnChoice) {
    this.chosen = chosen;
  }

  /** The best column of the record for each field. */
  claims(columns: [string, unknown][]): Map<Field, Claim> {
    const claims = new Map<Field, Claim>();
    for (const [column, value] of columns) {
      const role = this.roleOf(column);
      if (!role) continue;
      const { field } = role;
      const text = textOf(value, field === "body" || field === "title" ? "\n" : ", ");
      if (text === null) continue;
      const claim = { column, role, text, value };
      const rival = claims.get(field);
      if (!rival || beats(claim, rival)) claims.set(field, claim);
    }
    return claims;
  }

  /** The record's columns, with those nested objects opened that hold a field. */
  columnsOf(record: Fields): [string, unknown][] {
    const columns = Object.entries(record);
    if (!columns.some(([, value]) => isObject(value))) return columns;
    return columns.flatMap(([name, value]): [string, unknown][] => {
      const leaves = leavesOf(name, value);
      return leaves.some(([leaf]) => this.roleOf(leaf)) ? leaves : [[name, value]];
    });
  }

  /** @returns the draft, and those of its fields that still hold HTML */
  draftOf(record: Fields): { draft: Draft; markup: ("title" | "body")[] } {
    const columns = this.columnsOf(record);
    const claims = this.claims(columns);
    const extra: Fields = {};
    const draft: Draft = { extra };
    const markup: ("title" | "body")[] = [];
    for (const [field, { role, text, value }] of claims) {
      if (field === "unjudged") draft.unjudged = listOf(value, text);
      else draft[field] = field === "body" ? text : text.trim();
      if (role.isExcerpt && hasText(text)) draft.warning = "excerptOnly";
      if (role.isMarkup && (field === "title" || field === "body")) markup.push(field);
    }
    if (columns.length > claims.size) {
      for (const [column, value] of columns) {
        const field = this.roleOf(column)?.field;
        if (!field || claims.get(field)?.column !== column) setField(extra, column, value);
      }
    }
    return { draft, markup };
  }

  private roleOf(column: string): Role | null {
    let role = this.roles.get(column);
    if (role !== undefined) return role;
    role = roleOfName(column);
    const field = FIELDS.find((candidate) => this.chosen[candidate] === column);
    if (field && column !== "") {
      role = { field, rank: -1, isExcerpt: false, isMarkup: role?.isMarkup ?? false };
    } else if (role && this.chosen[role.field] !== undefined) role = null;
    if (this.roles.size < NAMES_REMEMBERED) this.roles.set(column, role);
    return role;
  }
}

/** An empty text gives way to a lesser column. An empty date does not: the other is of something else. */
function beats(claim: Claim, rival: Claim): boolean {
  const { field, rank } = claim.role;
  const givesWay = field === "title" || field === "body" || field === "source";
  if (givesWay && hasText(claim.text) !== hasText(rival.text)) return hasText(claim.text);
  return rank < rival.role.rank;
}

function listOf(value: unknown, text: string): string[] {
  const items = Array.isArray(value) ? value.map(String) : text.split(/[;|]/);
  return items.map((item) => item.trim()).filter((item) => item !== "");
}
