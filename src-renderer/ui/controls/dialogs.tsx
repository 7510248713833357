import { createContext, use, useEffect, useRef, type ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { signal } from '../../api/signal';
import { Button } from './buttons';

/** The dialogs on screen, with the topmost last. */
const open = signal<{ key: number; content: ReactNode; staysOpen: boolean; cancel: () => void }[]>([]);
let opened = 0;
/** For each layer of dialogs, what had the focus before it. Dialogs that lead one to the next share a layer. */
const openers: (Element | null)[] = [];

/**
 * Shows a dialog until it answers. Undefined means that the user closed it. It takes the place of the one on
 * screen, unless that was opened with `staysOpen`.
 */
export function ask<T>(
  render: (answer: (value?: T) => void) => ReactNode,
  { staysOpen = false } = {},
): Promise<T | undefined> {
  for (const dialog of open.get()) if (staysOpen || !dialog.staysOpen) dialog.cancel();
  openers[open.get().length] ??= document.activeElement;
  return new Promise((resolve) => {
    const key = ++opened;
    const answer = (value?: T) => {
      open.set(open.get().filter((dialog) => dialog.key !== key));
      resolve(value);
    };
    open.set([...open.get(), { key, content: render(answer), staysOpen, cancel: () => answer() }]);
  });
}

export const closeDialog = (): void => open.get().at(-1)?.cancel();

export function closeAllDialogs(): void {
  for (const { cancel } of open.get()) cancel();
}

/** A dialog under another is inert. It would otherwise take the focus back from the field of the one on top. */
const IsCovered = createContext(false);

export function DialogHost() {
  const dialogs = open.useValue();
  // React Aria would give the focus back a frame later, and a key pressed meanwhile would be lost. This effect
  // runs in the same task as the closing, once the page under the dialog is no longer inert.
  useEffect(() => {
    const [opener] = openers.splice(open.get().length);
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  }, [dialogs]);
  return dialogs.map(({ key, content }, at) => (
    <IsCovered key={key} value={at < dialogs.length - 1}>
      {content}
    </IsCovered>
  ));
}

interface SheetProps {
  title: string;
  /** A bare sheet has no heading or padding of its own. */
  look?: 'bare' | 'wide' | 'widest';
  children: ReactNode;
}

const isFilled = (sheet: HTMLElement | null) =>
  [...(sheet?.querySelectorAll<HTMLInputElement>('form :is(input.field, textarea)') ?? [])].some(
    ({ value }) => value !== '',
  );

/** A click outside closes it, unless that would lose what its form holds. */
export function Sheet({ title, look, children }: SheetProps) {
  const sheet = useRef<HTMLDivElement>(null);
  return (
    <ModalOverlay
      className="overlay"
      isOpen
      isDismissable
      shouldCloseOnInteractOutside={() => look === 'bare' || !isFilled(sheet.current)}
      onOpenChange={closeDialog}
      // A click outside does not take the focus from the dialog.
      onMouseDown={(event) => event.target === event.currentTarget && event.preventDefault()}
    >
      <Modal ref={sheet} className="sheet" data-look={look} inert={use(IsCovered)}>
        <Dialog aria-label={title}>
          {look !== 'bare' && <Heading slot="title">{title}</Heading>}
          {children}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

export function SheetButtons({ children, cancel = 'Cancel' }: { children?: ReactNode; cancel?: string }) {
  return (
    <div className="sheet-buttons">
      <Button onClick={closeDialog}>{cancel}</Button>
      {children}
    </div>
  );
}

export async function confirm(question: { title: string; body: ReactNode; verb: string; danger?: boolean }) {
  const agreed = await ask<true>((answer) => (
    <Sheet title={question.title}>
      <p>{question.body}</p>
      <SheetButtons>
        <Button look={question.danger ? 'danger' : 'primary'} autoFocus onClick={() => answer(true)}>
          {question.verb}
        </Button>
      </SheetButtons>
    </Sheet>
  ));
  return agreed === true;
}
