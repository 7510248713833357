// A Windows toast outlives Tend, and a press on it reports only its tag. So the tag names the item.
import type { Alert } from '../../../../src-shared/rules/views';
import { digest } from '../../../platform/digest';

type AlertItem = NonNullable<Alert['item']>;

/** A press starts Tend on its default data folder, where the same id may be another item. */
const folderMark = (home: string) => digest(home).slice(0, 8);

export const toastTag = (home: string, { kind, id }: AlertItem): string =>
  `${folderMark(home)}.${kind}.${id}`;

/** Reads arguments such as `type=action&action=0&tag=…`. Null when they name no item of this data folder. */
export function itemOfToast(home: string, activation: string): AlertItem | null {
  const [mark, kind, id] = new URLSearchParams(activation).get('tag')?.split('.') ?? [];
  return mark === folderMark(home) && id && (kind === 'todo' || kind === 'reminder') ? { kind, id } : null;
}

/** XML allows no control characters or lone surrogates, even escaped. */
const escaped = (text: string) =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

interface Toast {
  tag: string;
  title: string;
  body: string;
  icon: string;
  buttons: string[];
}

/** The toast that Electron would write puts the tag on its buttons only, so a press on its body names no item. */
export function toastXml({ tag, title, body, icon, buttons }: Toast): string {
  const press = (what: string) => escaped(`${what}&tag=${tag}`);
  const actions = buttons.map(
    (text, at) => `<action content="${escaped(text)}" arguments="${press(`type=action&action=${at}`)}"/>`,
  );
  return (
    `<toast launch="${press('type=click')}"><visual><binding template="ToastGeneric">` +
    `<text>${escaped(title)}</text><text>${escaped(body)}</text>` +
    `<image placement="appLogoOverride" src="${escaped(icon)}"/>` +
    `</binding></visual><actions>${actions.join('')}</actions></toast>`
  );
}
