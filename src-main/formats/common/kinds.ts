import { hash } from 'node:crypto';
import type { ItemKind } from '../../../src-shared/records';
import type { Incoming } from './bundle';

export type Kind = Incoming['kind'];

/** The field that names each kind of record, in the order of import: a kind comes after those that it links to. */
export const TITLE_FIELDS: Record<Kind, string> = {
  todo: 'description',
  reminder: 'description',
  'priority note': 'text',
  message: 'subject',
  list: 'title',
  'list item': 'text',
  'log line': 'title',
  'logbook line': 'title',
  proposal: 'title',
};

export const KINDS = Object.keys(TITLE_FIELDS) as Kind[];

export const isItemKind = (kind: Kind): kind is ItemKind => kind === 'todo' || kind === 'reminder';

export const isItem = (record: Incoming): record is Incoming & { kind: ItemKind } => isItemKind(record.kind);

export const titleOf = ({ kind, fields }: Pick<Incoming, 'kind'> & { fields: object }): string =>
  String((fields as Record<string, unknown>)[TITLE_FIELDS[kind]]);

/** The origin of a record in Tend's own export. It identifies the record in whichever store it is imported to. */
export const exportedOriginOf = (id: string, createdAt: string, title: string): string =>
  `tend:${hash('sha256', [id, createdAt, title].join('\n'), 'base64url').slice(0, 20)}`;
