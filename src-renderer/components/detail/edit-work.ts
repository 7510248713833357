import { findGitHubRefs, refIn, refLabel, refUrl } from '../../../src-shared/text/github-ref';
import type { Work } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import { showError } from '../../ui/act';
import { editItem } from './save';

export const NO_WORK: Work = { goal: '', issue: null, pulls: [] };

export const editWork = (todo: ItemView, edit: (work: Work) => Partial<Work>) =>
  editItem(todo, ({ work }) => ({ work: { ...(work ?? NO_WORK), ...edit(work ?? NO_WORK) } }));

export const labelIn = (text: string) => {
  const ref = refIn(text);
  return ref ? refLabel(ref) : text;
};

/** Runs `save` with the address in the text, or says that there is none. */
export async function withAddress(text: string, save: (url: string) => Promise<unknown>) {
  const [ref] = findGitHubRefs(text);
  return ref
    ? save(ref.kind === null ? text.slice(ref.start, ref.end) : refUrl(ref))
    : showError('Give a GitHub link, or owner/repo#12.');
}
