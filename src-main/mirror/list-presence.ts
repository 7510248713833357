// What it means when a line leaves a list's file, or comes back to it.
import type { ListItem } from '../../src-shared/records/lists';
import { shorten } from '../../src-shared/text';
import type { Context } from '../core/feature';
import { digest } from '../platform/digest';
import { commandOf, offer } from '../proposals/offer';
import type { Line } from './line-diff';
import type { Comparison } from './list-items';
import { isMassRemoval, proposeConflicts } from './merge';

const MOST_NAMED = 10;

/** Checks the items whose lines were surely removed on purpose, and proposes checking the others. */
export function checkOffRemoved(context: Context, comparison: Comparison, gone: Line[]): void {
  const { file, base, rivals, halfSaved, fromElsewhere } = comparison;
  const rivalTexts = rivals.map((lines) => new Map(lines.map(({ id, text }) => [id, text])));
  const { sure = [], doubtful = [] } = Object.groupBy(gone, ({ id, text }) =>
    rivalTexts.every((texts) => texts.get(id) === text) ? 'sure' : 'doubtful',
  );
  proposeChecking(
    context,
    comparison,
    doubtful,
    `went missing from ${file}, which may have been saved from an older copy.`,
  );
  if (halfSaved || (!fromElsewhere && isMassRemoval(sure.length, base?.lines.length ?? 0)))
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
export function proposeReopening(context: Context, file: string, { id, text, trashedAt }: ListItem): void {
  offer(context, {
    source: 'file',
    key: `file:${id}:line`,
    fingerprint: context.now.instant,
    title: `${trashedAt ? 'Restore' : 'Uncheck'} “${shorten(text, 80)}”`,
    why: `Its line is back in ${file}, which may have been saved from an older copy.`,
    verb: 'change',
    pinned: true,
    command: commandOf(trashedAt ? 'lists.restore' : 'lists.uncheck', { ids: [id] }),
  });
}

export function proposeChecking(context: Context, { list }: Comparison, gone: Line[], reason: string): void {
  const ids = gone.map(({ id }) => id);
  if (ids.length === 0) return;
  const named = gone
    .slice(0, MOST_NAMED)
    .map(({ text }) => `“${shorten(text, 40)}”`)
    .join(', ');
  const more = gone.length > MOST_NAMED ? ` and ${gone.length - MOST_NAMED} more` : '';
  offer(context, {
    source: 'file',
    key: `file:${list.id}:${digest(ids)}`,
    fingerprint: context.now.instant,
    title: `Check ${ids.length === 1 ? 'one item' : `${ids.length} items`} of ${list.title}`,
    why: `${named}${more} ${reason}`,
    verb: 'complete',
    pinned: true,
    command: commandOf('lists.check', { ids }),
  });
}

/** Keeping both sides of a conflict leaves a reworded item twice. The other wording is proposed, and not added. */
export function withoutRewordings(
  context: Context,
  file: string,
  texts: string[],
  all: ListItem[],
): string[] {
  const [known, listed] = [new Set(all.map(({ text }) => text)), new Set(texts)];
  const present = all.filter(({ text, trashedAt }) => listed.has(text) && !trashedAt);
  return texts.filter((text) => {
    const item =
      !known.has(text) &&
      present.find((each) => text.startsWith(`${each.text} `) || each.text.startsWith(`${text} `));
    if (!item) return true;
    const { id } = item;
    const command = () => commandOf('lists.edit', { id, text });
    proposeConflicts(context, { id, title: item.text, file, tend: { text: item.text }, command }, { text });
    return false;
  });
}
