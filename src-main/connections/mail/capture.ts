// Turns a mail that the user has sent to their own +tend address into an item.
import type { Email } from '../../../src-shared/contract/mail';
import { readFiledCapture } from '../../../src-shared/language/capture/filing';
import { todoFieldsOf } from '../../../src-shared/language/capture/todo-fields';
import { LIMITS } from '../../../src-shared/limits';
import { shorten } from '../../../src-shared/text';
import { bareSubject } from '../../../src-shared/text/mail';
import { dateLocale } from '../../../src-shared/time/date-words';
import type { Moment } from '../../../src-shared/time/moment';
import type { Context } from '../../kernel/core/feature';
import { withDayEnd } from '../../features/settings/commands';
import { items } from '../../kernel/records/items';
import { listLabels } from '../../kernel/records/labels';
import { wasAdded } from '../../kernel/store/free-uid';
import { derivedUid } from '../../kernel/store/uids';
import { digest } from '../../platform/digest';

const DEVICE_LINE =
  /^(?:sent from my (?:\w+ )?(?:iphone|ipad|android|galaxy|pixel|phone|smartphone|mobile)(?: \w+){0,2}|get outlook for \w+ ?(?:<\S+>)?)\.?$/im;

const LINK_ALONE = /^<?(https?:\/\/[^\s<>]+)>?$/;

/** A share sheet puts its link on a line of its own. */
function linkOn(line: string): string | undefined {
  const link = LINK_ALONE.exec(line.trim())?.[1];
  return link && link.length <= LIMITS.title && URL.canParse(link) ? link : undefined;
}

function partsOf({ subject, body }: Email): { line: string; notes: string; link?: string } {
  const lines = body.replace(DEVICE_LINE, '').split('\n');
  const linkAt = lines.findIndex(linkOn);
  const link = linkAt < 0 ? undefined : linkOn(lines.splice(linkAt, 1).join());
  const text = lines.join('\n').trim();
  const line = bareSubject(subject);
  if (line) return { line, notes: text, link };
  const [first = ''] = text.split('\n', 1);
  if (first.length > LIMITS.title) return { line: shorten(first, 100), notes: text, link };
  return { line: first || link || 'A mail with no subject', notes: text.slice(first.length).trim(), link };
}

/** A line that would be a command elsewhere is an item as it reads. One that cannot be read is all title. */
function readLine({ store, run }: Context, line: string, notes: string, sentAt: Moment) {
  const capture = readFiledCapture(line, {
    now: withDayEnd(() => ({ ...sentAt }), store)(),
    notes,
    isItem: true,
    locale: dateLocale(),
    labels: listLabels(store).map(({ name }) => name),
    workstreams: run('workstreams.list', {}),
  });
  const { kind, workstream, problem } = capture;
  return problem ? null : { ...todoFieldsOf(capture), kind, workstream };
}

/**
 * Adds the mail's item, unless this computer or another has done so before. Its uid follows from the Message-ID,
 * so two computers that both add it still have one item. Without `sentAt`, the subject is taken word for word.
 */
export function captureEmail(context: Context, email: Email, sentAt: Moment | null): void {
  const { store, run } = context;
  const source = `mail.captured:${digest(email.mail.key)}`;
  const uid = derivedUid(`item ${source}`);
  // Undo leaves no record behind, so there is a mark outside the journal too.
  if (store.recall(source) || wasAdded(store, items, uid)) return;
  store.remember(source, true);
  const { line, notes, link } = partsOf(email);
  const fields = (sentAt && readLine(context, line, notes, sentAt)) ?? { description: line, links: [] };
  const links = [...new Set([...fields.links, link ?? []].flat())];
  store.madeFrom(source, () => run('items.add', { ...fields, notes, links }));
}
