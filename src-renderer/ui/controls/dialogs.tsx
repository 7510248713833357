import { Fragment, useRef, type ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { signal } from '../../api/signal';
import { Button } from './buttons';

const open = signal<{ key: number; content: ReactNode; cancel: () => void } | null>(null);
let opened = 0;

/** Shows a dialog until it answers. Undefined means that the user closed it. */
export function ask<T>(render: (answer: (value?: T) => void) => ReactNode): Promise<T | undefined> {
  closeDialog();
  return new Promise((resolve) => {
    const key = ++opened;
    const answer = (value?: T) => {
      if (open.get()?.key === key) open.set(null);
      resolve(value);
    };
    open.set({ key, content: render(answer), cancel: () => answer() });
  });
}

export const closeDialog = (): void => open.get()?.cancel();

export function DialogHost() {
  const dialog = open.useValue();
  return dialog && <Fragment key={dialog.key}>{dialog.content}</Fragment>;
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
    >
      <Modal ref={sheet} className="sheet" data-look={look}>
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
