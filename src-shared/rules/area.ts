import type { Domain, Item } from '../records';
import { findGitHubRefs } from '../text/github-ref';

export const AREA_NAMES: Record<Domain, string> = { work: 'Work', life: 'Life' };

const SERVICE_ADDRESS = /\bhttps?:\/\/(?:[\w-]+\.)*(?:github|slack)\.com(?![\w.-]*\w)/i;

/** Whether a text links to GitHub or Slack. */
export const linksToWork = (text: string): boolean =>
  SERVICE_ADDRESS.test(text) || findGitHubRefs(text).length > 0;

/** The area that an item has by itself: the user's word, or else a link. A mention in the notes does not count. */
export function ownArea({ domain, description, links, wait, work }: Item): Domain | null {
  const texts = [description, ...links, wait?.on, work?.issue, ...(work?.pulls ?? []).map(({ ref }) => ref)];
  return domain ?? (linksToWork(texts.join(' ')) ? 'work' : null);
}
