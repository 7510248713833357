import { hash } from 'node:crypto';
import type { Message, Item, ItemKind } from '../../../src-shared/records';
import type { List, ListItem } from '../../../src-shared/records/lists';
import type { LogbookLine } from '../../../src-shared/records/logbook-schema';
import type { Proposal } from '../../../src-shared/records/proposals';
import type { Unsaved } from '../../../src-shared/records/schema';
import type { Settings } from '../../../src-shared/records/settings';
import type { LogLine, PriorityNote } from '../../../src-shared/records/sweep';
import type { Moment } from '../../../src-shared/time/moment';
import type { Hold } from './export-layout';
import type { InputFile } from './input-file';

type Fields<Stored, Title extends keyof Stored> = Partial<Omit<Stored, 'id' | 'origin'>> &
  Pick<Stored, Title>;

/**
 * One record as it was read. Its fields are valid, because invalid values have gone to the warnings and the
 * notes.
 */
export type Incoming = {
  /** Identifies the row, so that a second import recognises it even when the file has moved. */
  origin: string;
  /** The id that it has in the input. */
  id: string | null;
  /** The origins of the bundle's records that it belongs to. Their ids in Tend are known only later. */
  linksTo?: { todo?: string; reminder?: string; awaited?: string; list?: string; workstream?: string };
  /** For a record of Tend's own export, this is the origin that it had in the exporting store. */
  formerOrigin?: string | null;
} & (
  | { kind: ItemKind; fields: Fields<Item, 'description'> }
  | { kind: 'priority note'; fields: Unsaved<Omit<PriorityNote, 'id' | 'origin'>> }
  | { kind: 'message'; fields: Unsaved<Omit<Message, 'id' | 'origin' | 'todoId' | 'reminderId'>> }
  | { kind: 'list'; fields: Fields<List, 'name' | 'title'> }
  | { kind: 'list item'; fields: Fields<ListItem, 'text' | 'orderKey'> }
  | { kind: 'log line'; fields: Unsaved<Omit<LogLine, 'id'>> }
  | { kind: 'logbook line'; fields: Unsaved<Omit<LogbookLine, 'id'>> }
  | { kind: 'proposal'; fields: Unsaved<Omit<Proposal, 'id'>> }
);

/** What every format is read into. */
export interface Bundle {
  items: Incoming[];
  guidelines?: string;
  /** Its reminders come from a board that closed nothing without approval. */
  approvalMode?: true;
  /** Only in Tend's own export, whose records name each other by id. */
  own?: { settings: Partial<Settings>; holds: Hold[]; evidence: Record<string, string> };
  warnings: string[];
}

export interface Format {
  name: string;
  /** Its entry in the list of what Tend reads, for a user whose file was not recognised. */
  description: string;
  /** The files to read when the user chooses a folder, as paths inside it with `/`. */
  mainFiles?: string[];
  detect: (input: InputFile) => boolean;
  read: (input: InputFile, now: Moment) => Promise<Bundle> | Bundle;
}

/** Makes origins from what identifies a row. Identical rows are told apart by their order. */
export function originMaker(format: string): (...identity: string[]) => string {
  const seen = new Map<string, number>();
  return (...identity) => {
    const digest = hash('sha256', identity.join('\n').normalize(), 'base64url').slice(0, 20);
    const count = (seen.get(digest) ?? 0) + 1;
    seen.set(digest, count);
    return `${format}:${digest}${count > 1 ? `:${count}` : ''}`;
  };
}
