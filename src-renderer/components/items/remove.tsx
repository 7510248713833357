import { plural } from '../../../src-shared/text';
import type { ItemView } from '../../../src-shared/rules/views';
import { call } from '../../api/bridge';
import { act, showError } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ask, confirm, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { idsOf, named } from './subjects';

const RESTORABLE = 'You can restore from Trash for 30 days.';

/** The open steps of the workstreams among these items, apart from those that are being removed anyway. */
async function countStepsLeft(items: ItemView[]): Promise<number> {
  const removed = new Set(idsOf(items));
  const lists = await Promise.all(
    items.filter(({ type }) => type === 'Workstream').map(({ id }) => call('workstreams.entries', { id })),
  );
  return lists.flatMap(({ entries }) => entries).filter(({ type, id }) => type === 'item' && !removed.has(id))
    .length;
}

/** Whether the steps go too. Undefined means that nothing is to be removed. */
async function askToRemove(title: string, open: number): Promise<boolean | undefined> {
  if (open === 0)
    return (await confirm({ title, body: RESTORABLE, verb: 'Remove', danger: true })) ? false : undefined;
  const steps = open === 1 ? 'the step' : 'the steps';
  return ask<boolean>((answer) => (
    <Sheet title={title}>
      <p>
        {plural(open, 'step')} {open === 1 ? 'is' : 'are'} still open. {RESTORABLE}
      </p>
      <SheetButtons>
        <Button onClick={() => answer(false)}>Keep {steps}</Button>
        <Button look="danger" autoFocus onClick={() => answer(true)}>
          Remove {steps} too
        </Button>
      </SheetButtons>
    </Sheet>
  ));
}

export async function confirmAndRemove(items: ItemView[]): Promise<void> {
  const open = await countStepsLeft(items).catch(showError);
  if (open === undefined) return;
  const withSteps = await askToRemove(`Remove ${named(items)}?`, open);
  if (withSteps === undefined) return;
  const steps = withSteps ? ` and ${plural(open, 'step')}` : '';
  await act('items.remove', { ids: idsOf(items), withSteps }, `Moved ${named(items)}${steps} to Trash`);
}
