import type { CheckedInput, Output } from '../../../src-shared/contract';
import { hasEveryWord } from '../../../src-shared/text/fold';
import { BACKUP_ITEM_STATES } from '../../../src-shared/records/backups';
import type { TaskContext } from '../../kernel/core/feature';
import { compare, detailOf, KINDS, TABLE_OF, viewSaved } from './compare';
import { findBackup, withStaged } from './stage';

const STATES = Object.keys(BACKUP_ITEM_STATES);

/** It reads every record, so that a part of a word or of an id is found too. */
export function searchBackup(
  { core, actor }: TaskContext,
  { id, text, limit }: CheckedInput<'backups.search'>,
): Promise<Output<'backups.search'>> {
  return withStaged(core.home, findBackup(core.home, id), core.clock(), (backup) =>
    core.read(actor, ({ store }) => {
      const found = KINDS.flatMap((kind) =>
        TABLE_OF[kind]
          .where(backup, 'true ORDER BY id DESC')
          .filter((saved) =>
            hasEveryWord([saved.id, TABLE_OF[kind].titleOf(saved), detailOf(backup, saved)].join(' '), text),
          )
          .map((saved) => ({ kind, saved, state: compare(store, kind, saved).state })),
      ).sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
      const items = found
        .slice(0, limit)
        .map(({ kind, saved, state }) => viewSaved(backup, kind, saved, state));
      return { items, total: found.length };
    }),
  );
}
