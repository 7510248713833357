import { SOMEDAY, type Plan } from '../../../src-shared/rules/plan';
import type { ItemView } from '../../../src-shared/rules/views';
import { Button } from '../../ui/controls/buttons';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { handleKeys, Kbd } from '../../ui/keyboard/keys';
import { named, when } from './subjects';

/** Asks whether deadlines that come before a plan should go along with it. Undefined means that the user cancelled. */
export function askAboutDeadline(items: ItemView[], planned: Plan) {
  const [only] = items.length === 1 ? items : [];
  const deadline = only ? 'the deadline' : 'the deadlines';
  const isSomeday = planned === SOMEDAY;
  return ask<boolean>((answer) => (
    <Sheet title={isSomeday ? `Remove ${deadline} too?` : `Move ${deadline} to ${when(planned)} too?`}>
      <div onKeyDown={(event) => handleKeys(event, { k: () => void answer(false) })}>
        <p>
          {named(items)} {only?.due ? `is due ${when(only.due)}` : 'are due earlier'}. An item is in Today
          from its deadline on, whatever its plan.
        </p>
        <SheetButtons>
          <Button onClick={() => answer(false)}>
            Keep <Kbd keys="k" />
          </Button>
          <Button look="primary" autoFocus onClick={() => answer(true)}>
            {isSomeday ? 'Remove' : 'Move'} {deadline}
          </Button>
        </SheetButtons>
      </div>
    </Sheet>
  ));
}
