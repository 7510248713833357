import { WHAT_TEND_READS_IN_MAIL } from '../../../src-shared/text/mail';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { act, showError } from '../../ui/act';
import { ask, confirm } from '../../ui/controls/dialogs';
import { Problem } from '../../ui/controls/states';
import { ScanSheet } from '../proposals/scan-sheet';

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
  await ask((answer) => (
    <ScanSheet
      source="mail"
      title="Flagged in your mail"
      progressLabel="Reading your mail…"
      onDone={answer}
    />
  ));
}

export function MailProblem() {
  const status = useRead('mail.status', {}).data;
  return <Problem>{status?.account && status.problem}</Problem>;
}
