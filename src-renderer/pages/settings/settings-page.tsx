import { useRead } from '../../api/queries';
import { PageFrame } from '../../components/page/page-frame';
import { Loading } from '../../ui/states';
import { Backups } from './backups';
import { CalendarSettings } from './calendars';
import { CommandLine } from './command-line';
import { Data } from './data';
import { FolderSettings } from './folder';
import { General, Guidelines, Notifications } from './general';
import { GitHubSettings } from './github';
import { MailSettings } from './mail';
import { ModelSettings } from './model';
import { SlackSettings } from './slack';
import { Sweep } from './sweep';
import { WorkSettings } from './work';
import './settings.css';
import { Assistants } from './assistants';
import { Logbook } from './logbook';

export function SettingsPage() {
  const query = useRead('settings.get', {});
  const settings = query.data;
  return (
    <PageFrame title="Settings">
      {settings ? (
        <div className="page-scroll">
          <General settings={settings} />
          <Notifications settings={settings} />
          <GitHubSettings settings={settings} />
          <WorkSettings />
          <SlackSettings settings={settings} />
          <MailSettings settings={settings} />
          <CalendarSettings settings={settings} />
          <Sweep settings={settings} />
          <ModelSettings />
          <Guidelines settings={settings} />
          <FolderSettings />
          <Assistants />
          <CommandLine />
          <Backups />
          <Logbook isOn={settings.logbook} />
          <Data />
        </div>
      ) : (
        <Loading query={query} />
      )}
    </PageFrame>
  );
}
