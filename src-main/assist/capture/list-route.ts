import type { Capture } from '../../../src-shared/language/capture';
import type { Captured } from '../../../src-shared/contract/capture';
import { AppError } from '../../../src-shared/errors';
import type { ListItemView } from '../../../src-shared/records/lists';
import type { ItemView } from '../../../src-shared/rules/views';
import type { TaskContext } from '../../kernel/core/feature';
import { checkByText, whichOne } from '../../features/lists/check-by-text';
import { liveLists, needList } from '../../kernel/records/lists';

const ITEM_ID = /^(?:TODO|REM|CASE)-\d+$/i;

export const capturedListItem = ({ id, text, list, listTitle }: ListItemView): Captured => ({
  kind: 'list-item',
  id,
  title: text,
  list,
  listTitle,
});

export async function addToList(
  { core, actor }: TaskContext,
  list: string,
  text: string,
  typedLine?: string,
): Promise<Captured> {
  const [added] = await core.call('lists.add', { list, texts: [text], typedLine }, actor);
  const proposal = core.query('aboutYou.proposed', { text }, actor);
  const advice = proposal && `${proposal.title}? It waits in Approvals as ${proposal.id}.`;
  return { ...capturedListItem(added as ListItemView), ...(advice && { advice }) };
}

/** The todo or reminder that a line means: by its id, or by its whole title when no list item matches. */
function itemNamed({ core, actor }: TaskContext, text: string, done: boolean): string | undefined {
  if (ITEM_ID.test(text)) return text;
  if (core.query('lists.find', { text, done: !done }, actor).length > 0) return undefined;
  const hits = core
    .query('items.search', { text }, actor)
    .filter(({ kind, closed }) => kind !== 'list-item' && closed !== done);
  const [exact, another] = hits.filter(({ title }) => title.toLowerCase() === text.toLowerCase());
  if (exact && !another) return exact.id;
  if (hits.length === 0) return undefined;
  const choices = hits.slice(0, 5).map(({ id, title }) => `${id} “${title}”`);
  throw new AppError('needs-answer', `Do you mean ${choices.join(' or ')}? Name it by its id.`);
}

/** The item of a list that a text names or, without a list, the todo or reminder with that id. */
function oneItem({ core, actor }: TaskContext, { text, list }: { text: string; list?: string }): Captured {
  if (!list) {
    const { kind, id, title } = core.query('items.get', { id: text }, actor).item;
    return { kind, id, title };
  }
  const found = core.query('lists.find', { text, list }, actor);
  const [item, another] = found;
  if (!item) throw new AppError('not-found', `No item in ${list} matches “${text}”.`);
  if (another) throw whichOne(found);
  return capturedListItem(item);
}

function onlyList({ core }: TaskContext, names: string[]): string {
  const [name, another] = names;
  if (name && !another) return name;
  const choices = name ? names : liveLists(core.store).map((list) => list.name);
  throw new AppError(
    'needs-answer',
    `Which list: ${choices.join(' or ')}? Name it, as in “in ${choices[0]} — …”.`,
  );
}

/** Does what a line asks of the lists. `chosen` is the user's answer to which list. */
export async function followRoute(
  context: TaskContext,
  route: NonNullable<Capture['route']>,
  chosen?: string,
  confirmed = false,
): Promise<Captured> {
  const { core, actor } = context;
  switch (route.intent) {
    case 'show': {
      const { id, title, name } = needList(core.store, chosen ?? onlyList(context, route.lists));
      return { kind: 'list', id, title, list: name, did: 'show' };
    }
    case 'add': {
      const { name } = needList(core.store, chosen ?? onlyList(context, route.lists));
      const { text, typedLine } =
        Object.entries(route.choices ?? {}).find(([list]) => list === name)?.[1] ?? route;
      return {
        ...(await addToList(context, name, text, typedLine)),
        ...(route.guessed && !chosen && { guessed: true }),
      };
    }
    case 'create':
      if (chosen) return addToList(context, chosen, route.text);
      throw new AppError(
        'needs-answer',
        `There is no list “${route.name}”, so “${route.text}” has not been added. Create it with “tend list create ${route.name} --add ITEM”, or add the line with “--as todo”.`,
      );
    case 'open':
      return { ...oneItem(context, route), did: 'show' };
    case 'remove': {
      const item = oneItem(context, route);
      if (!confirmed)
        throw new AppError('needs-answer', `Move ${item.id} “${item.title}” to Trash? Add --yes to confirm.`);
      await core.call(item.list ? 'lists.remove' : 'items.remove', { ids: [item.id] }, actor);
      return { ...item, did: 'remove' };
    }
    default: {
      const done = route.intent === 'check';
      const itemId = (chosen ?? route.list) ? undefined : itemNamed(context, route.text, done);
      if (!itemId)
        return {
          ...capturedListItem(await checkByText(context, { ...route, list: chosen ?? route.list, done })),
          did: route.intent,
        };
      const [{ kind, id, title }] = (await core.call(
        done ? 'items.complete' : 'items.reopen',
        { ids: [itemId] },
        actor,
      )) as [ItemView];
      return { kind, id, title, did: route.intent };
    }
  }
}
