import { useQuery } from '@tanstack/react-query';
import { messageOf } from '../../../src-shared/errors';
import { WHAT_TEND_READS } from '../../../src-shared/text/slack';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { act, showError } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ask, confirm, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { Progress } from '../../ui/controls/progress';
import { Problem } from '../../ui/controls/states';
import { ScanResult } from '../proposals/scan-result';

function ImportSheet({ onDone }: { onDone: () => void }) {
  // The query is static, because otherwise the import's own changes would start it again.
  const { data, error } = useQuery({
    queryKey: ['slack.scan'],
    queryFn: () => call('sources.scan', { source: 'slack' }),
    staleTime: 'static',
    gcTime: 0,
  });
  const waiting = useRead('slack.status', {}).data?.problem;
  return (
    <Sheet title="Saved in Slack" look="wide">
      {data ? (
        <>
          <p className="muted">{data.method}</p>
          <ScanResult source="slack" summary={data} onDone={onDone} />
        </>
      ) : (
        <>
          {!error && <Progress task="slack.scan" label="Reading saved messages…" />}
          <Problem>{error ? messageOf(error) : waiting}</Problem>
          <SheetButtons cancel={error ? 'Close' : 'Hide'}>
            {!error && <Button onClick={() => void act('slack.cancel', {})}>Cancel the import</Button>}
          </SheetButtons>
        </>
      )}
    </Sheet>
  );
}

export async function importFromSlack(): Promise<void> {
  const status = await call('slack.status', {}).catch(showError);
  if (status?.account && !status.consented) {
    const agreed = await confirm({
      title: 'Let Tend read Slack?',
      body: WHAT_TEND_READS,
      verb: 'Allow and import',
    });
    if (!agreed || (await act('sources.consent', { source: 'slack' })) === undefined) return;
    void call('slack.refresh', { pastedOnly: true }).catch(showError);
  }
  await ask((answer) => <ImportSheet onDone={answer} />);
}
