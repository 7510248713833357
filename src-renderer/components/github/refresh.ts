import type { RefreshSummary } from '../../../src-shared/contract/sources';
import { plural, shorten } from '../../../src-shared/text';
import { call } from '../../api/bridge';
import { quote, showError } from '../../ui/act';
import { showToast } from '../../ui/toast';

/** Says only what changed. */
export function describeRefresh({ changed, requests = [], failed, fetched }: RefreshSummary): {
  text: string;
  error?: true;
} {
  if (fetched === 0 && failed[0]) return { text: failed[0].error, error: true };
  const named = [
    ...requests.map(({ title, what }) => `${quote(title)}: ${shorten(what, 80)}`),
    ...changed.map(({ title, to }) => `${quote(title)}: ${to}`),
  ];
  const parts = [
    ...named.slice(0, 2),
    named.length > 2 && `${named.length - 2} more changed`,
    failed.length > 0 && `${plural(failed.length, 'todo')} could not be read`,
  ];
  return { text: parts.filter(Boolean).join(' · ') || 'Nothing has changed' };
}

export async function refreshGitHub(ids?: string[]): Promise<void> {
  const summary = await call('sources.refresh', { ids }).catch(showError);
  if (summary) showToast(describeRefresh(summary));
}
