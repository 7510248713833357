import type { Item } from '../records';
import type { PullSummary } from '../records/github';
import { refIn, refLabel, refName, refUrl } from '../text/github-ref';
import { pullStatus } from './pulls';

export interface WorkstreamPull {
  /** `owner/repo#12` in lower case, or the row's own text if that names no pull request. */
  id: string;
  /** `repo#12`. */
  ref: string;
  url: string | null;
  title: string;
  status: string;
  state: PullSummary['state'];
  /** What GitHub last said. It is null until GitHub has been asked. */
  pull: PullSummary | null;
}

const stateIn = (status: string): WorkstreamPull['state'] =>
  /^merged/i.test(status) ? 'merged' : /^closed/i.test(status) ? 'closed' : 'open';

function named(text: string): Pick<WorkstreamPull, 'id' | 'ref' | 'url'> {
  const ref = refIn(text);
  return ref
    ? { id: refName(ref), ref: refLabel(ref), url: refUrl(ref) }
    : { id: text, ref: text, url: null };
}

/** What GitHub has said about an item, less the pull requests that `work` no longer lists. */
export function observedAfter(before: Pick<Item, 'work' | 'observed'>, work: Item['work']): Item['observed'] {
  const { observed } = before;
  const idsIn = (given: Item['work']) => (given?.pulls ?? []).map(({ ref }) => named(ref).id);
  const removed = idsIn(before.work).filter((id) => !idsIn(work).includes(id));
  if (!observed || removed.length === 0) return observed;
  const stays = ({ url }: { url: string | null }) => !removed.includes(named(url ?? '').id);
  return { ...observed, pulls: observed.pulls.filter(stays), moves: observed.moves?.filter(stays) };
}

/** Each pull request once: those that the user has listed, and then those that GitHub links to the issue. */
export function pullsOf({ work, observed }: Pick<Item, 'work' | 'observed'>): WorkstreamPull[] {
  const listed = (work?.pulls ?? []).map(({ ref, title, status }) => ({
    ...named(ref),
    title,
    status,
    state: stateIn(status),
    pull: null,
  }));
  const heard = (observed?.pulls ?? []).map((pull) => ({
    ...named(pull.url),
    url: pull.url,
    title: pull.title,
    status: pullStatus(pull),
    state: pull.state,
    pull,
  }));
  return [...new Map([...listed, ...heard].map((each) => [each.id, each])).values()];
}
