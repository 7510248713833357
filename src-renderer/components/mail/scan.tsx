import { useQuery } from '@tanstack/react-query';
import { messageOf } from '../../../src-shared/errors';
import { WHAT_TEND_READS_IN_MAIL } from '../../../src-shared/text/mail';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { act, showError } from '../../ui/act';
import { ask, confirm, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { Progress } from '../../ui/controls/progress';
import { Problem } from '../../ui/controls/states';
import { ScanResult } from '../proposals/scan-result';

function ScanSheet({ onDone }: { onDone: () => void }) {
  // The query is static, because otherwise the scan's own changes would start it again.
  const { data, error } = useQuery({
    queryKey: ['mail.scan'],
    queryFn: () => call('sources.scan', { source: 'mail' }),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Sheet title="Flagged in your mail" look="wide">
      {data ? (
        <>
          {data.method && <p className="muted">{data.method}</p>}
          <ScanResult source="mail" summary={data} onDone={onDone} />
        </>
      ) : (
        <>
          {!error && <Progress task="mail.scan" label="Reading your mail…" />}
          <Problem>{error && messageOf(error)}</Problem>
          <SheetButtons cancel={error ? 'Close' : 'Hide'} />
        </>
      )}
    </Sheet>
  );
}

export async function scanMail(): Promise<void> {
  const status = await call('mail.status', {}).catch(showError);
  if (status?.account && !status.consented) {
    const question = {
      title: 'Let Tend read your mail?',
      body: WHAT_TEND_READS_IN_MAIL,
      verb: 'Allow and scan',
    };
    if (!(await confirm(question)) || (await act('sources.consent', { source: 'mail' })) === undefined)
      return;
  }
  await ask((answer) => <ScanSheet onDone={answer} />);
}

export function MailProblem() {
  const status = useRead('mail.status', {}).data;
  return <Problem>{status?.account && status.problem}</Problem>;
}
