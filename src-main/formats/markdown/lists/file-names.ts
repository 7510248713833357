// The names of the files in `lists/`, as paths from the Markdown folder.
import type { List } from '../../../../src-shared/records/lists';

export const INDEX_FILE = 'lists/index.md';

export const listFileName = ({ name }: Pick<List, 'name'>): string => `lists/${name}.md`;
export const listNameOf = (file: string): string => file.slice('lists/'.length, -'.md'.length).normalize();
export const isListFile = (name: string): boolean =>
  /^lists\/[^./].*\.md$/.test(name) && name.toLowerCase() !== INDEX_FILE;
