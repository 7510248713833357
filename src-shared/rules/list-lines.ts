import type { ChecklistItem, Item } from '../records';
import { keyAt, keysBetween } from '../records/order-keys';

/** A heading or an item of a workstream, as text shows it. */
export interface ListLine {
  title: string;
  done: boolean;
  isHeading?: boolean;
  /** What a file gives the step beyond that: the mark in its box, and the lines that are indented under it. */
  own?: { mark: string | undefined; notes: string; checklist: ChecklistItem[] };
}

/** Lines in the fields of a workstream whose steps are not items yet. */
export interface LineFields {
  checklist: (ChecklistItem & Pick<ListLine, 'own'>)[];
  headings?: Item['headings'];
}

/** The key that a step of such a checklist gets as an item. The headings' keys lie between these. */
export const stepKey = (place: number): string => keyAt(place + 1);

export function fieldsOfLines(lines: ListLine[]): LineFields {
  const checklist: LineFields['checklist'] = [];
  const headings: Item['headings'] = [];
  let low = stepKey(-1);
  for (const { title, done, isHeading, own } of lines) {
    const high = stepKey(checklist.length);
    low = isHeading ? (keysBetween(low, high, 1)[0] ?? high) : high;
    if (isHeading) headings.push({ id: `heading-${headings.length + 1}`, title, orderKey: low });
    else checklist.push({ title, done, ...(own && { own }) });
  }
  return { checklist, ...(headings.length > 0 && { headings }) };
}

export const linesOfFields = ({ checklist, headings = [] }: LineFields): ListLine[] =>
  [
    ...checklist.map(({ title, done, own }, at) => ({
      key: stepKey(at),
      line: { title, done, ...(own && { own }) },
    })),
    ...headings.map(({ title, orderKey }) => ({
      key: orderKey,
      line: { title, done: false, isHeading: true },
    })),
  ]
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ line }) => line);
