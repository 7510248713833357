import { Button } from '../../ui/controls/buttons';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';

/** Dismissing a repeat or clearing its date could mean either of two things. `subject` is a title or a count. */
export const askSkipOrEnd = (subject: string) =>
  ask<'skip' | 'end'>((answer) => (
    <Sheet title={`Skip or end ${subject}?`}>
      <p>Skipping moves a repeat on to its next date. Ending the series stops it for good.</p>
      <SheetButtons>
        <Button onClick={() => answer('end')}>End the series</Button>
        <Button look="primary" autoFocus onClick={() => answer('skip')}>
          Skip this one
        </Button>
      </SheetButtons>
    </Sheet>
  ));
