import type { RefreshSummary } from './github';
import type { CommandName, Input, Output } from './index';

type Call = <Name extends CommandName>(name: Name, input: Input<Name>) => Promise<Output<Name>>;

/** GitHub goes first, because a Slack thread matters only to a review that is blocked. */
export async function refreshAll(call: Call): Promise<RefreshSummary> {
  const [{ account }, slack] = [await call('github.status', {}), await call('slack.status', {})];
  const parts = [
    ...(account || !slack.account ? [await call('github.refresh', {})] : []),
    await call('slack.refresh', {}),
  ];
  return {
    changed: parts.flatMap(({ changed }) => changed),
    failed: parts.flatMap(({ failed }) => failed),
    fetched: parts.reduce((sum, { fetched }) => sum + fetched, 0),
  };
}
