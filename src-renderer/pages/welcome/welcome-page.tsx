import { Check, Download, Keyboard, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AccountStatus } from '../../../src-shared/records/accounts';
import { SOURCE_NAMES, SOURCES, type SourceName } from '../../../src-shared/sources';
import { desktop } from '../../api/bridge';
import { useDesktopStatus, useRead } from '../../api/queries';
import { ImportOffer } from '../../components/import/import-offer';
import { SOURCE_VIEWS } from '../../components/sources/sources';
import { Button } from '../../ui/controls/buttons';
import { HotkeyProblem } from '../../ui/controls/hotkey-problem';
import { isMac, Kbd } from '../../ui/keyboard/keys';
import { goTo } from '../../ui/place';
import './welcome.css';

interface StepProps {
  icon: LucideIcon;
  title: string;
  done: boolean;
  action?: ReactNode;
  children: ReactNode;
}

function Step({ icon: Icon, title, done, action, children }: StepProps) {
  return (
    <li data-done={done}>
      {done ? <Check role="img" aria-label="Done" /> : <Icon />}
      <div className="grow">
        <h2>{title}</h2>
        {children}
      </div>
      {!done && action}
    </li>
  );
}

export function WelcomePage() {
  const hotkey = useRead('settings.get', {}).data?.hotkey;
  const { trayProblem } = useDesktopStatus();
  const actions = useRead('history.list', { limit: 50 }).data?.map(({ action }) => action) ?? [];
  const accounts: Record<SourceName, AccountStatus | null | undefined> = {
    github: useRead('github.status', {}).data?.account,
    slack: useRead('slack.status', {}).data?.account,
    mail: useRead('mail.status', {}).data?.account,
  };
  const connect = (group: string) => (
    <Button aria-label={`Connect ${group}`} onClick={() => goTo('settings', group)}>
      Connect…
    </Button>
  );
  return (
    <div className="welcome">
      <div>
        <h1>Welcome to Tend</h1>
        <p className="muted">
          {trayProblem ?? 'Tend lives in your tray: click its icon to see what to do now.'} What Tend only
          guesses waits for your approval.
        </p>
        <ol>
          <Step
            icon={Keyboard}
            title="Capture from any app"
            done={actions.includes('Added')}
            action={<Button onClick={() => void desktop('show', 'add')}>Try it</Button>}
          >
            <p>Press {hotkey && <Kbd keys={hotkey} />} and type “call the dentist fri 3pm”.</p>
            {/* macOS gives the same keys to every app that asks, so only the user can find a clash. */}
            {isMac() && <p>If another app answers too, as 1Password may, choose other keys in Settings.</p>}
            <HotkeyProblem />
          </Step>
          <Step icon={Download} title="Bring what you have" done={actions.includes('Imported')}>
            <p>Things, Todoist, TickTick, Google Tasks, TODO.md and more. You see a preview first.</p>
            <ImportOffer />
            <p className="welcome-join">
              Is Tend on another computer already?{' '}
              <button className="text-button" onClick={() => goTo('settings', 'Sync')}>
                Sync with it…
              </button>
            </p>
          </Step>
          {SOURCE_NAMES.map((name) => {
            const { icon, title, text } = SOURCE_VIEWS[name].welcome;
            return (
              <Step
                key={name}
                icon={icon}
                title={title}
                done={Boolean(accounts[name] && !accounts[name].lost)}
                action={connect(SOURCES[name].title)}
              >
                <p>{text}</p>
              </Step>
            );
          })}
        </ol>
        <footer>
          <span className="grow muted">
            All of this can wait. <Kbd keys="?" /> shows every key.
          </span>
          <Button look="primary" onClick={() => goTo('today')}>
            Go to Today
          </Button>
        </footer>
      </div>
    </div>
  );
}
