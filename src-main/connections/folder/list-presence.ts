// What it means when a line leaves a list's file, or comes back to it.
import type { ListItem } from '../../../src-shared/records/lists';
import { shorten } from '../../../src-shared/text';
import type { Context } from '../../kernel/core/feature';
import { digest } from '../../platform/digest';
import { commandOf, offer } from '../../features/proposals/offer';
import type { Line } from './line-diff';
import type { Comparison } from './list-items';
import { isMassRemoval, proposeConflicts, type Merged } from './merge';

const MOST_NAMED = 10;

export function applyToItem(
  context: Context,
  file: string,
  item: Line,
  merged: Merged<{ text: string }>,
): void {
  const { id } = item;
  const { text = item.text } = merged.edits;
  if (text !== item.text) context.run('lists.edit', { id, text });
  const command = (fields: { text?: string }) => commandOf('lists.edit', { id, text: fields.text ?? text });
  proposeConflicts(context, { id, title: text, file, tend: { text }, command }, merged.conflicts);
}

/** Checks the items whose lines were surely removed on purpose, and proposes checking the others. */
export function checkOffRemoved(context: Context, comparison: Comparison, gone: Line[]): void {
  const { file, items, bullets, base, rivals, halfSaved } = comparison;
  const rivalTexts = rivals.map((lines) => new Map(lines.map(({ id, text }) => [id, text])));
  const shown = new Set(items.map(({ text }) => text));
  const {
    sure = [],
    doubtful = [],
    hidden = [],
  } = Object.groupBy(gone, ({ id, text }) => {
    if (bullets.has(text) && !shown.has(text)) return 'hidden';
    return base && rivalTexts.every((texts) => texts.get(id) === text) ? 'sure' : 'doubtful';
  });
  proposeChecking(context, comparison, hidden, `ended up inside a code fence or a comment in ${file}.`);
  proposeChecking(
    context,
    comparison,
    doubtful,
    `went missing from ${file}, which may have been saved from an older copy.`,
  );
  if (halfSaved || isMassRemoval(sure.length, base?.lines.length ?? 0))
    proposeChecking(
      context,
      comparison,
      sure,
      `vanished from ${file} at once. The file may have been cut short.`,
    );
  else if (sure.length > 0)
    context.store.because(`Its line was removed from ${file}`, () =>
      context.run('lists.check', { ids: sure.map(({ id }) => id) }),
    );
}

/** The line of a closed item is back, but perhaps only because the file is older than the closing. */
export function proposeReopening(
  context: Context,
  file: string,
  { id, uid, text, trashedAt }: ListItem,
): void {
  offer(context, {
    source: 'file',
    key: `file:${uid}:line`,
    fingerprint: context.now.instant,
    title: `${trashedAt ? 'Restore' : 'Uncheck'} “${shorten(text, 80)}”`,
    why: `Its line is back in ${file}, which may have been saved from an older copy.`,
    verb: 'change',
    pinned: true,
    command: commandOf(trashedAt ? 'lists.restore' : 'lists.uncheck', { ids: [id] }),
  });
}

function proposeChecking(context: Context, { list }: Comparison, gone: Line[], reason: string): void {
  const ids = gone.map(({ id }) => id);
  if (ids.length === 0) return;
  const named = gone
    .slice(0, MOST_NAMED)
    .map(({ text }) => `“${shorten(text, 40)}”`)
    .join(', ');
  const more = gone.length > MOST_NAMED ? ` and ${gone.length - MOST_NAMED} more` : '';
  offer(context, {
    source: 'file',
    key: `file:${list.uid}:${digest(ids)}:lines`,
    fingerprint: context.now.instant,
    title: `Check ${ids.length === 1 ? 'one item' : `${ids.length} items`} of ${list.title}`,
    why: `${named}${more} ${reason}`,
    verb: 'complete',
    pinned: true,
    command: commandOf('lists.check', { ids }),
  });
}

/** Asks about items that were reworded in Tend while their lines were removed. */
export const proposeCheckingReworded = (context: Context, comparison: Comparison, items: Line[]): void =>
  proposeChecking(context, comparison, items, `left ${comparison.file} under an earlier wording.`);
