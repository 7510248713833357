import { WHAT_TEND_READS } from '../../../src-shared/text/slack';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { act, showError } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { ask, confirm } from '../../ui/controls/dialogs';
import { ScanSheet } from '../proposals/scan-sheet';

function ImportSheet({ onDone }: { onDone: () => void }) {
  const delay = useRead('slack.status', {}).data?.problem;
  return (
    <ScanSheet
      source="slack"
      title="Saved in Slack"
      progressLabel="Reading saved messages…"
      delay={delay}
      onDone={onDone}
    >
      <Button onClick={() => void act('slack.cancel', {})}>Cancel the import</Button>
    </ScanSheet>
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
