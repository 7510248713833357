import type { ScanSummary } from '../../../src-shared/contract/sources';
import { refLabel } from '../../../src-shared/text/github-ref';
import { plural } from '../../../src-shared/text';
import { localOf } from '../../../src-shared/time/moment';
import type { TaskContext } from '../../kernel/core/feature';
import { withModelTitles } from '../../features/proposals/model-titles';
import { readSettings } from '../../kernel/records/settings';
import { isFollowed, markTitleProvisional } from '../github';
import { addAnyway, notFoundAgain, skippedId } from '../sources/skipped';
import { classify } from './classify';
import { unlessItStops, type Slack } from './client';
import { draftsOf, type Found } from './draft';
import { SlackFailure } from './failure';
import { knownRefs, settledMessages } from './known';
import { withGitHubFacts } from './look-up';
import { readable } from './markup';
import { proposeMessages } from './propose';
import { listSaved, tooOldToPropose, type Saved } from './saved';
import type { Session } from './session';

/** A preview can end inside a link, and half an address may name another pull request. */
const withoutCutTag = (raw: string): string => raw.replace(/<(?:[@#!]|https?:)[^<>]*$/, '…');

/** Asks Slack for nothing, so a mention has no name. */
function previewOf({ raw }: Saved): string {
  const { type, refs, title } = classify(
    readable(withoutCutTag(raw).replace(/<@\w+>/g, '@someone'), new Map()),
  );
  return type !== 'General' && refs[0] ? `${refLabel(refs[0])} ${title}`.trim() : title;
}

/** A message that cannot be read is offered by its preview, which is better than losing it. */
async function readSaved(
  slack: Slack,
  saved: Saved,
  zone: string,
  warn: (message: string) => void,
): Promise<Found> {
  const { key, message, due, isUnlisted = false } = saved;
  let { raw, permalink, user } = saved;
  let cut = false;
  if (message && !saved.whole) {
    try {
      const said = await slack.message(message);
      raw = said.raw || raw;
      user = said.user ?? undefined;
    } catch (error) {
      if (!(error instanceof SlackFailure) || error.stops || error.reason === 'deleted') throw error;
      warn(`Only the preview of “${previewOf(saved)}” was read. ${error.message}`);
      raw = withoutCutTag(raw);
      cut = true;
    }
  }
  if (message && !permalink) {
    const asked = slack.ask((web) =>
      web.chat.getPermalink({ channel: message.channel, message_ts: message.ts }),
    );
    permalink =
      (await asked.catch(unlessItStops))?.permalink ??
      `https://app.slack.com/archives/${message.channel}/p${message.ts.replace('.', '')}`;
  }
  const text = await slack.readable(raw);
  const author = user && (await slack.nameOf(user));
  return {
    key,
    permalink,
    isMine: await slack.isMe(user),
    isUnlisted,
    why: ['Slack saved', author && `from ${author}`, cut && 'preview only', isUnlisted && 'perhaps archived']
      .filter(Boolean)
      .join(', '),
    sentAt: message && new Date(Number(message.ts) * 1000).toISOString(),
    // The space keeps the mark out of an address that ends the preview.
    text: cut && text ? `${text.replace(/(?:…|\.{3})$/, '').trimEnd()} …` : text,
    due: due === null ? null : localOf(due * 1000, zone),
  };
}

export async function scan(session: Session, slack: Slack): Promise<ScanSummary> {
  const { core } = session;
  const { zone, instant } = core.clock();
  const progress = (done: number, total: number | null = null) =>
    core.emit({ type: 'progress', task: 'slack.scan', done, total });
  const { saved, method, failure } = await listSaved(slack, progress);
  const settled = new Map([...tooOldToPropose(saved, instant), ...settledMessages(core.store)]);
  const warnings =
    failure && !failure.stops ? [`Some saved messages could not be listed. ${failure.message}`] : [];
  const skipped: ScanSummary['skipped'] = [];
  const found: Found[] = [];
  let stop = failure?.stops ? failure : null;
  let unread = 0;

  for (const [at, each] of saved.entries()) {
    progress(at, saved.length);
    const id = skippedId(each.key);
    const why = settled.get(each.key);
    try {
      if (why) skipped.push({ id, title: previewOf(each), why });
      else if (stop) unread++;
      else found.push(await readSaved(slack, each, zone, (warning) => warnings.push(warning)));
    } catch (error) {
      if (!(error instanceof SlackFailure)) throw error;
      if (error.stops) [stop, unread] = [error, unread + 1];
      else skipped.push({ id, title: previewOf(each), why: error.message });
    }
  }
  if (stop)
    warnings.push(
      `${stop.message} ${unread > 0 ? plural(unread, 'message') : 'The rest'} will be read by the next import.`,
    );

  const messages = await withGitHubFacts(core, found);
  const result = await core.write(
    { command: 'sources.scan', action: 'Linked Slack to', actor: 'slack' },
    (context) => proposeMessages(context, messages),
  );
  const texts = new Map(found.map(({ key, text }) => [key, text]));
  const titled = await core.call(
    'github.titleProposals',
    { ids: result.proposals.map(({ id }) => id) },
    'system',
  );
  const views = result.proposals.map((view) => titled.find(({ id }) => id === view.id) ?? view);
  const proposals = await withModelTitles(core, 'slack', views, texts, session.importing?.signal);
  await session.report(
    stop ? { problem: stop.reason === 'cancelled' ? null : stop.message } : { importedAt: instant },
  );
  return { method, warnings, proposals, skipped: [...skipped, ...result.skipped] };
}

export async function addSkipped(task: TaskContext, slack: Slack, id: string) {
  const [messageId, number] = id.split('.');
  const { saved, failure } = await listSaved(slack, () => {});
  const wanted = saved.find(({ key }) => skippedId(key) === messageId);
  if (!wanted) throw failure ?? notFoundAgain(id);
  const read = (what: Saved) => readSaved(slack, what, task.core.clock().zone, () => {});
  const found = await read(wanted).catch((error: unknown) => {
    if (!(error instanceof SlackFailure) || error.reason !== 'deleted') throw error;
    // The preview is all that is left of a deleted message.
    return read({ ...wanted, raw: withoutCutTag(wanted.raw), whole: true });
  });
  const [message = found] = await withGitHubFacts(task.core, [found]);
  return addAnyway(task, ({ store, run }) => {
    const drafts = draftsOf(message, readSettings(store).guidelines, knownRefs(store));
    const chosen = drafts.filter((_draft, at) => !number || at + 1 === Number(number));
    if (chosen.length === 0) throw notFoundAgain(id);
    return chosen.map(({ todo, ref }) => {
      const follows = ref && !isFollowed(store, ref);
      if (follows) markTitleProvisional(store, ref, todo.description);
      return store.madeFrom(found.key, () =>
        run('items.add', { ...todo, due: found.due, ...(!follows && { type: 'General', status: '' }) }),
      );
    });
  });
}
