import { origin, timestamps, trashedAt, uid } from './common-fields';
import { isListName } from './list-names';
import { tendField, userField, type RecordOf } from './schema';
import * as value from './values';

const fileName = () =>
  value
    .line()
    .overwrite((name) => name.normalize().replace(/\.md$/i, ''))
    .refine(
      isListName,
      'must be a plain file name of up to 60 letters, digits and dashes, other than “index”',
    );

export const listSchema = {
  table: 'lists',
  prefix: 'LIST',
  title: 'title',
  fields: {
    uid,
    /** Its file name, without `.md`. No two lists outside Trash share one, in any letter case. */
    name: userField(fileName, { history: { values: 'File name' } }),
    title: userField(value.title, { history: { values: 'Title' } }),
    description: userField(value.line, { default: '', history: { values: 'Description' } }),
    /** Words that send a quick-add line to this list. A lone `X` in one stands for the item. */
    triggers: userField(value.labels, { default: [], stored: 'json', history: { changed: 'Triggers' } }),
    formatNotes: userField(value.line, { default: '', history: { changed: 'Format notes' } }),
    origin,
    ...timestamps,
    trashedAt,
  },
};

export const listItemSchema = {
  table: 'list_items',
  prefix: 'ITEM',
  title: 'text',
  fields: {
    uid,
    listId: userField(() => value.recordId('LIST'), {
      refers: true,
      history: 'said-by-action',
      input: false,
    }),
    text: userField(value.title, { history: { values: 'Text' } }),
    /** The quick-add line that a trigger shortened to `text`. Moving the item brings it back. */
    typedLine: tendField(() => value.title().nullable(), { default: null }),
    /** An item with a lower key comes first. Of two with the same key, the one with the lower id does. */
    orderKey: userField(value.orderKey, { history: 'said-by-action', input: false }),
    doneAt: userField(() => value.instant().nullable(), {
      default: null,
      history: 'said-by-action',
      input: false,
    }),
    origin,
    ...timestamps,
    trashedAt,
  },
};

export type List = RecordOf<typeof listSchema>;
export type ListItem = RecordOf<typeof listItemSchema>;
