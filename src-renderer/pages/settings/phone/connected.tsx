import type { PhoneStatus } from '../../../../src-shared/records/phone';
import { choiceOf, destinationLines } from '../../../../src-shared/rules/views/phone';
import { countsSentence, datedProblem, lastSynced } from '../../../../src-shared/rules/views/sync';
import { call } from '../../../api/bridge';
import { useNow } from '../../../api/queries';
import { act } from '../../../ui/act';
import { Button } from '../../../ui/controls/buttons';
import { confirm } from '../../../ui/controls/dialogs';
import { showToast } from '../../../ui/toast';
import { KEEPING } from '../account';
import { Group, Setting, WorkButton } from '../parts';
import { TokenForm } from '../token-form';
import { ALARM_STEPS, TASK_STEPS, type Phone } from './accounts';
import { chooseAgain, connectPhone } from './connect';

async function stop({ alarms, taskLists, carriedBy }: PhoneStatus): Promise<void> {
  const sentences = [
    'Tend forgets the password. Your items stay here.',
    alarms && !carriedBy && `Tend’s events are removed from “${alarms.name}”.`,
    taskLists.length > 0 && 'The tasks on the phone stay there and may still ring.',
  ];
  const agreed = await confirm({
    title: 'Stop syncing with the phone?',
    body: sentences.filter(Boolean).join(' '),
    verb: 'Stop syncing',
  });
  const stopped = agreed ? await act('phone.stop', {}) : null;
  if (stopped?.problem) showToast({ text: stopped.problem, error: true });
}

async function round(command: 'phone.run' | 'phone.takeOver' | 'phone.upload'): Promise<void> {
  const counts = await act(command, {});
  if (counts) showToast({ text: countsSentence(counts) });
}

export function Connected({ status, phone }: { status: PhoneStatus; phone: Phone | null }) {
  const now = useNow();
  const { account, carriedBy, remedy, taskLists } = status;
  if (!account) return null;
  const hasTasks = taskLists.length > 0;
  const steps = hasTasks ? phone && TASK_STEPS[phone] : ALARM_STEPS;
  return (
    <Group title={hasTasks ? 'Tasks' : 'Alarms'}>
      <Setting
        name={carriedBy ? `${carriedBy} carries the phone` : lastSynced(status, now)}
        help={
          <>
            <div className="selectable">
              {account.user} at {account.url}
            </div>
            {remedy !== 'password' && <div>The password {KEEPING[account.keeping]}.</div>}
          </>
        }
        problem={datedProblem(status, now, 'Sync with the phone')}
      >
        {carriedBy ? (
          <WorkButton run={() => round('phone.takeOver')}>Take over</WorkButton>
        ) : remedy === 'upload' ? (
          <WorkButton run={() => round('phone.upload')}>Upload again</WorkButton>
        ) : (
          <WorkButton run={() => round('phone.run')} busyLabel="Syncing…">
            Sync now
          </WorkButton>
        )}
        {remedy && (
          <Button onClick={() => void connectPhone(status, { carries: 'tasks' })}>Connect again…</Button>
        )}
        <Button onClick={() => void stop(status)}>Stop…</Button>
      </Setting>
      {remedy === 'password' && (
        <TokenForm
          service="the account"
          secret={{ label: 'App password', placeholder: 'Enter the app password' }}
          connect={async (password, keeping) =>
            (await call('phone.connect', { ...choiceOf(status), password, keeping })).problem
          }
        />
      )}
      <Setting
        name="What goes"
        help={destinationLines(status).map((line) => (
          <div key={line}>{line}</div>
        ))}
      >
        <WorkButton run={() => chooseAgain(status)}>Choose…</WorkButton>
      </Setting>
      {steps && (
        <div className="setting">
          <div className="setting-guide">
            On the phone
            <ol className="setting-help">
              {steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
          </div>
        </div>
      )}
    </Group>
  );
}
