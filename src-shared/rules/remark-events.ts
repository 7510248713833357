// What people have said on the user's own pull request that is still the user's to answer.
import type { PullSummary, Remark } from '../records/github';
import { isLater } from '../time/day';
import { listNames, remarkEvent, type MoveEvent } from './move-events';
import { peopleAsked } from './pull-needs';

/** GitHub dates a review and the comments that were sent with it separately. */
const SAME_REVIEW_MS = 60_000;

type OpenRemark = Remark & { did: Parameters<typeof remarkEvent>[1] };

/** Oldest first. A push answers everything before it, and asking someone again answers what they had said. */
function openRemarks(pull: PullSummary): OpenRemark[] {
  const { exchanges = [], mention, question, draft, pushedAt } = pull;
  const all: OpenRemark[] = [
    ...exchanges.flatMap(({ unanswered }) =>
      unanswered.map((one) => ({ ...one, did: 'commented' as const })),
    ),
    ...(mention ? [{ ...mention, did: 'mentioned you' as const }] : []),
    ...(question && !draft ? [{ ...question, did: 'asked' as const }] : []),
  ];
  const isAskedSince = ({ by, at }: Remark) =>
    peopleAsked(pull).some((request) => request.again && request.name === by && isLater(request.at, at));
  return [...new Map(all.map((remark) => [remark.url, remark])).values()]
    .filter((remark) => !isLater(pushedAt, remark.at) && !isAskedSince(remark))
    .sort((a, b) => a.at.localeCompare(b.at));
}

/** A question or a mention says more than a plain comment does. */
const mostTelling = (remarks: OpenRemark[]) =>
  remarks.findLast(({ did }) => did !== 'commented') ?? remarks.at(-1);

function replyEvent(remarks: OpenRemark[]): MoveEvent | undefined {
  const quoted = mostTelling(remarks);
  if (!quoted) return undefined;
  const event = remarkEvent(quoted, quoted.did);
  if (remarks.length === 1) return event;
  const who = [...new Set(remarks.map(({ by }) => by))];
  return { ...event, what: `${listNames(who)} left ${remarks.length} comments`, who, at: remarks.at(-1)?.at };
}

/** Adds the open remarks to a pull request's other events. Those sent with a request for changes are part of it. */
export function withRemarks(events: MoveEvent[], pull: PullSummary): MoveEvent[] {
  const remarks = openRemarks(pull);
  const request = events.find(({ kind }) => kind === 'address-review');
  const inRequest = remarks.filter(
    ({ by, at }) =>
      request?.who?.includes(by) && Date.parse(at) - Date.parse(request.at ?? at) < SAME_REVIEW_MS,
  );
  const quoted = mostTelling(inRequest);
  const others = events.map((event) =>
    event === request && quoted && (quoted.did !== 'commented' || !event.quote)
      ? { ...event, quote: quoted.text, quoteUrl: quoted.url }
      : event,
  );
  const reply = replyEvent(remarks.filter((remark) => !inRequest.includes(remark)));
  return reply ? [reply, ...others.filter(({ kind }) => kind !== 'ask-review')] : others;
}
