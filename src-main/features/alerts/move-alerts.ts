import type { Item } from '../../../src-shared/records';
import { firstLines, plural, shorten } from '../../../src-shared/text';
import { agentMove, isWithAgent } from '../../../src-shared/rules/agent-move';
import { labelOf } from '../../../src-shared/rules/label';
import { moveLine, myMoves, whoseMove } from '../../../src-shared/rules/move';
import type { Alert } from '../../../src-shared/rules/views';
import { dayOf } from '../../../src-shared/time/day';
import { localOf } from '../../../src-shared/time/moment';
import type { Context } from '../../kernel/core/feature';
import { agentRuns, WITH_AGENT, withAgent } from '../../kernel/records/agent-runs';
import { dateParams, NOT_SNOOZED } from '../../kernel/records/due-dates';
import { alertedMoves, FOLLOWED, items, itemsThatMayHaveMove, OPEN } from '../../kernel/records/items';
import { withSteps } from '../../kernel/records/workstream-list';

const NAMED_IN_GROUP = 3;

const titleOf = (item: Item) => shorten(labelOf(item).title, 80);

const ALERTED_CHASES = 'alerts.chases';

interface News {
  item: Item;
  lines: string[];
}

/** A chase notifies only on the day that it comes up, so the old waits of an upgrade or an import stay silent. */
function takeChases({ store, now }: Context): News[] {
  const alerted = store.recall<string[]>(ALERTED_CHASES) ?? [];
  const todays = itemsThatMayHaveMove(store).flatMap((item) => {
    const move = whoseMove(withSteps(store, item), now).moveDetail;
    return move?.kind === 'chase' && dayOf(localOf(move.since, now.zone)) === now.today ? { item, move } : [];
  });
  const fresh = todays.filter(({ move }) => !alerted.includes(move.id));
  if (fresh.length > 0)
    store.remember(
      ALERTED_CHASES,
      todays.map(({ move }) => move.id),
    );
  return fresh.map(({ item, move }) => ({ item, lines: [`${move.verb}: ${moveLine(move, item)}`] }));
}

/** One line for each agent that has said something new. */
function takeAgentNews({ store, now }: Context): News[] {
  return items
    .where(store, `${WITH_AGENT} AND ${OPEN} AND ${NOT_SNOOZED}`, dateParams(now))
    .flatMap((item) => {
      const run = agentRuns.get(store, item);
      const move = agentMove(withAgent(store, item));
      if (!run || !move || run.state === 'working' || run.notified === run.said) return [];
      agentRuns.set(store, item, { ...run, notified: run.said });
      return { item, lines: [moveLine(move, item)] };
    });
}

/**
 * Returns one alert for the moves that have not been notified yet, and marks them as notified. It reads the
 * moves as they are now, so one that ended during quiet hours or a snooze is never announced.
 */
export function takeMoveAlerts(context: Context): Alert[] {
  const { store, now } = context;
  const news = takeChases(context);
  for (const item of items.where(store, `${FOLLOWED} AND ${NOT_SNOOZED}`, dateParams(now))) {
    const mine = myMoves(item).filter((move) => !isWithAgent(move, withAgent(store, item)));
    const alerted = mine.length > 0 ? alertedMoves.get(store, item.id) : [];
    const fresh = mine.filter(({ id }) => !alerted.includes(id));
    if (fresh.length === 0) continue;
    alertedMoves.set(store, item.id, [...alerted, ...fresh.map(({ id }) => id)]);
    news.push({ item, lines: fresh.map((move) => moveLine(move, item)) });
  }
  // An agent's words are never folded into a count, because the agent waits for them to be read.
  return [...takeAgentNews(context).flatMap((each) => alertsFor([each])), ...alertsFor(news)];
}

function alertsFor(news: News[]): Alert[] {
  if (news.length <= 1) {
    return news.map(({ item, lines }) => ({
      title: titleOf(item),
      body: lines.slice(0, NAMED_IN_GROUP).join('\n'),
      item: { kind: item.kind, id: item.id },
    }));
  }
  const lines = news.map(({ item, lines }) => `${titleOf(item)}: ${lines[0]}`);
  const body = firstLines(lines, NAMED_IN_GROUP).join('\n');
  return [{ title: `Your move on ${plural(news.length, 'item')}`, body, item: null }];
}
