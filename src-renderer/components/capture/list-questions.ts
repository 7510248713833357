import { CircleCheck, List as ListIcon, Plus, Trash2 } from 'lucide-react';
import type { Capture } from '../../../src-shared/language/capture';
import type { Captured } from '../../../src-shared/contract/capture';
import { shownListTitle } from '../../../src-shared/records/list-names';
import type { List } from '../../../src-shared/records/lists';
import { call } from '../../api/bridge';
import { quote } from '../../ui/act';
import { offerList } from '../lists/new-list';
import type { Option, Question } from './question';

export interface Answers {
  box: string;
  lists: List[];
  /** Saves the line with this answer. */
  save: (answer: { list?: string; kind?: 'todo'; text?: string; confirmed?: true }) => unknown;
}

const optionsOf = (lists: List[], run: (list: List) => unknown): Option[] =>
  lists.map((list) => ({ label: shownListTitle(list.title), icon: ListIcon, run: () => run(list) }));

/** What has to be asked before a line for the lists can be followed, if anything. */
export async function questionFor(
  route: NonNullable<Capture['route']>,
  { box, lists, save }: Answers,
): Promise<Question | null> {
  const among = (names: string[]) =>
    optionsOf(
      lists.filter(({ name }) => names.length === 0 || names.includes(name)),
      ({ name }) => save({ list: name }),
    );
  const asTodo = { label: 'Add it as a todo', icon: CircleCheck, run: () => save({ kind: 'todo' }) };
  if (route.intent === 'create') {
    const create = {
      label: `Create the list “${route.name}”…`,
      icon: Plus,
      run: () => offerList({ box, name: route.name, text: route.text }),
    };
    return { words: `There is no list “${route.name}”.`, options: [create, asTodo, ...among([])] };
  }
  if ('lists' in route) {
    return route.lists.length === 1
      ? null
      : {
          words: 'Which list?',
          options: [...among(route.lists), ...(route.intent === 'add' ? [asTodo] : [])],
        };
  }
  if (route.intent === 'open') return null;
  if (route.intent === 'remove') {
    const { text, list } = route;
    const items = list
      ? (await call('lists.find', { text, list })).map(({ id, text }) => ({ id, title: text }))
      : [(await call('items.get', { id: text })).item];
    const options = items.map(({ id, title }) => ({
      label: `Remove ${quote(title)}`,
      icon: Trash2,
      run: () => save({ text: list ? `remove ${id} from ${list}` : `remove ${id}`, confirmed: true }),
    }));
    const words = items.length > 0 ? 'Move it to Trash?' : `No item in ${list} matches.`;
    return { words, options: [...options, asTodo] };
  }
  const found = await call('lists.find', {
    text: route.text,
    list: route.list,
    done: route.intent === 'uncheck',
  });
  const verb = route.intent === 'check' ? 'check off' : 'uncheck';
  const options = found.map(({ id, text, listTitle }) => ({
    label: text,
    aside: listTitle,
    icon: ListIcon,
    run: () => save({ text: `${verb} ${id}` }),
  }));
  return found.length > 1 ? { words: 'Which one?', options } : null;
}

export const moveQuestion = ({ id, title, list }: Captured, lists: List[], done: () => void): Question => ({
  words: `Move ${quote(title)} to`,
  options: [
    ...optionsOf(
      lists.filter(({ name }) => name !== list),
      ({ name }) => call('lists.move', { ids: [id], list: name }).then(done),
    ),
    { label: 'Todos', icon: CircleCheck, run: () => call('lists.toTodo', { id }).then(done) },
  ],
});
