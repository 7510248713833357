import type { Captured, Lands } from '../../../src-shared/contract/capture';
import { shownListTitle } from '../../../src-shared/records/list-names';
import { LIST_ACTION_WORDS } from '../../../src-shared/records/lists';
import { AREA_NAMES } from '../../../src-shared/rules/area';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import type { ItemView } from '../../../src-shared/rules/views';
import { plural } from '../../../src-shared/text';
import { relativeDue } from '../../../src-shared/time/date-words';
import { dayOf } from '../../../src-shared/time/day';
import { call } from '../../api/bridge';
import { currentMoment } from '../../api/queries';
import { quote, showError, showUndoable } from '../../ui/act';
import { kindPage, labelPage, place, workstreamPage } from '../../ui/place';
import { showToast } from '../../ui/toast';
import { offerToRemember } from '../lists/offer-to-remember';

type Home = [page: string, words: string];

/** The pages that show a new item, the most telling first. */
function homesOf(item: ItemView): Home[] {
  const { today } = currentMoment();
  const { due, planned, wait, priority, kind, workstream } = item;
  const dates = [due, planned !== SOMEDAY && planned].filter((each) => typeof each === 'string').sort();
  const later = dates.find((date) => dayOf(date) > today);
  const isPressing = !planned && !wait && (priority === 'P0' || priority === 'P1');
  const homes: (Home | false | null)[] = [
    item.captured && ['inbox', 'Inbox'],
    wait !== null && ['waiting', 'Waiting'],
    (isPressing || dates.some((date) => dayOf(date) <= today)) && ['today', 'Today'],
    workstream && [workstreamPage(workstream.id), quote(workstream.title)],
    planned === SOMEDAY && ['someday', 'Someday'],
    later !== undefined && ['upcoming', `Upcoming, for ${relativeDue(later, today)}`],
    ...item.labels.map((label): Home => [labelPage(label), `#${label}`]),
    [kindPage(kind), kind === 'todo' ? 'Todos' : 'Reminders'],
  ];
  return homes.filter((home) => Array.isArray(home));
}

/** Says where an item has gone, unless it shows on the page where it was typed. */
async function whereTo(id: string, lands: Lands): Promise<string> {
  const { item } = await call('items.get', { id });
  const homes = homesOf(item);
  const here = homes.find(
    ([page]) => page === place.get().page || (lands.label && page === labelPage(lands.label)),
  );
  const otherArea = lands.domain && item.area !== lands.domain && item.area;
  if (here && !otherArea) return '';
  return ` to ${(here ?? homes[0])?.[1]}${otherArea ? `, under ${AREA_NAMES[otherArea]}` : ''}`;
}

/** The toast for what a line has done. */
export async function announce(added: Captured, lands: Lands, count = 1): Promise<void> {
  const { kind, id, title, existing, list, listTitle = '', did, guessed, advice } = added;
  const toList = list ? ` to ${shownListTitle(listTitle)}` : '';
  if (count > 1) return showUndoable(`Added ${plural(count, 'item')}${toList}`);
  if (list && advice) return offerToRemember(title);
  if (guessed || did === 'show') return;
  if (kind === 'pull' && existing) showToast({ text: `${id} already has ${title}` });
  else if (kind === 'pull') showUndoable(`Added ${title} to the pull requests of ${id}`);
  else if (added.changed) showUndoable(`Updated ${id} ${quote(title)}, which already tracks that`);
  else if (kind === 'heading') showUndoable(`Added the heading ${quote(title)}`);
  else if (existing) showToast({ text: `${id} ${quote(title)} already tracks that` });
  else if (did) showUndoable(`${LIST_ACTION_WORDS[did]} ${quote(title)}`);
  else if (list) showUndoable(`Added ${quote(title)}${toList}`);
  else showUndoable(`Added ${kind} ${quote(title)}${(await whereTo(id, lands).catch(showError)) ?? ''}`);
}
