import type { KeyboardEvent, MouseEvent } from 'react';

const isOnButton = ({ target }: MouseEvent | KeyboardEvent) => (target as Element).closest('button') !== null;

/**
 * Props for an area whose buttons act once on a double click or a held key. The first press may remove a
 * line, which leaves the next line's button under the pointer or the focus.
 */
export const pressButtonsOnce = {
  onClickCapture: (event: MouseEvent) => event.detail > 1 && isOnButton(event) && event.stopPropagation(),
  onKeyDownCapture: (event: KeyboardEvent) =>
    event.repeat && event.key === 'Enter' && isOnButton(event) && event.preventDefault(),
};
