import type { ReactNode } from 'react';
import type { Settings } from '../../../src-shared/records/settings';
import { useRead } from '../../api/queries';
import { PageFrame } from '../../components/page/page-frame';
import { goTo, place } from '../../ui/place';
import { Loading } from '../../ui/controls/states';
import { Assistants } from './assistants';
import { Backups } from './backups';
import { CalendarSettings } from './calendars';
import { CommandLine } from './command-line';
import { Data } from './data';
import { Devices, useUnusedDevices } from './devices';
import { Doctor } from './doctor';
import { FolderSettings } from './folder';
import { General, Guidelines, Notifications } from './general';
import { GitHubSettings } from './github';
import { Logbook } from './logbook';
import { MailSettings } from './mail';
import { ModelSettings } from './model';
import { PhoneSettings } from './phone';
import { SECTION_NAMES, sectionOf, type Section } from './sections';
import { SlackSettings } from './slack';
import { Sweep } from './sweep';
import { SyncSettings } from './sync';
import { WorkSettings } from './work';
import './styles/page.css';
import './styles/rows.css';
import './styles/backups.css';
import './styles/connections.css';
import './styles/doctor.css';

const CONTENTS: Record<Section, (settings: Settings) => ReactNode> = {
  General: (settings) => (
    <>
      <General settings={settings} />
      <Notifications settings={settings} />
    </>
  ),
  Connections: (settings) => (
    <>
      <GitHubSettings settings={settings} />
      <SlackSettings settings={settings} />
      <CalendarSettings settings={settings} />
      <MailSettings settings={settings} />
      <ModelSettings />
      <Devices />
    </>
  ),
  Sync: () => <SyncSettings />,
  Phone: () => <PhoneSettings />,
  Rules: (settings) => (
    <>
      <Sweep settings={settings} />
      <Guidelines settings={settings} />
    </>
  ),
  Tools: () => (
    <>
      <WorkSettings />
      <Assistants />
      <CommandLine />
    </>
  ),
  Data: (settings) => (
    <>
      <Backups />
      <FolderSettings />
      <Data />
      <Logbook isOn={settings.logbook} />
    </>
  ),
  Doctor: () => <Doctor />,
};

export function SettingsPage() {
  const query = useRead('settings.get', {});
  const shown = sectionOf(place.useValue().id);
  const unused: Section[] = useUnusedDevices();
  const listed = SECTION_NAMES.filter((name) => name === shown || !unused.includes(name));
  return (
    <PageFrame title="Settings">
      <nav className="settings-index" aria-label="Sections of Settings">
        {listed.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === shown ? 'page' : undefined}
            onClick={() => goTo('settings', name)}
          >
            {name}
          </button>
        ))}
      </nav>
      {query.data ? (
        <div key={shown} className="page-scroll settings-section">
          {CONTENTS[shown](query.data)}
        </div>
      ) : (
        <Loading query={query} />
      )}
    </PageFrame>
  );
}
