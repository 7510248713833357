import type { Capture } from '../../../src-shared/language/capture';
import type { Captured } from '../../../src-shared/contract/capture';
import type { RefreshSummary, ScanSummary } from '../../../src-shared/contract/sources';
import type { ConnectionFinding } from '../../../src-shared/rules/doctor/findings';
import type { Settings } from '../../../src-shared/records/settings';
import type { ShownSourceName, SourceName } from '../../../src-shared/sources';
import type { Moment } from '../../../src-shared/time/moment';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Context, Feature, TaskContext } from '../../kernel/core/feature';

/** How often a source is read in the background. */
export interface Schedule {
  refreshMinutes: number;
  /** Whether the user has switched on hourly scans. */
  scans: boolean;
}

/**
 * An outside service. The rest of Tend reaches GitHub, Slack and calendars through this. As a feature, a
 * source also handles the commands that only it has, such as connecting.
 */
export interface Source extends Feature {
  name: SourceName | ShownSourceName;
  /** `problem` is what stopped the latest read. It clears with the next that gets through. */
  status: () => { connected: boolean; problem: string | null };
  /** What the user's settings mean for it now. Null while it must not be read, as before connecting. */
  schedule: (settings: Settings, now: Moment) => Schedule | null;
  /** For a source whose links can be typed into quick-add. */
  links?: {
    recognise: (line: Capture) => boolean;
    /** Saves the todo without the network, so that a slow or absent one loses nothing. */
    add: (context: Context, line: Capture) => Captured;
    /** Has the source fill in a todo that was just added. With `wait`, it gives the source a moment for that. */
    fill: (context: TaskContext, id: string, wait: boolean) => Promise<{ advice?: string }>;
  };
  /** Signs in to see whether the connection works, and fails with the cause. It changes no record. */
  check: () => Promise<ConnectionFinding>;
  /** Brings everything that follows the source up to date. */
  refresh: () => Promise<RefreshSummary>;
  /** The same for some todos only, if the source can do that. */
  refreshTodos?: (ids: string[]) => Promise<RefreshSummary>;
}

/** A source that is named in `SOURCES`. It has a sign-in, and can be scanned for work. */
export interface ScannedSource extends Source {
  name: SourceName;
  /** Proposes what is waiting for the user there. It creates nothing. */
  scan: () => Promise<ScanSummary>;
  /** Adds what `scan` skipped under this id. */
  addSkipped: (context: TaskContext, id: string) => Promise<ItemView[]>;
  /** Records the user's yes, for a source that asks before its first read. */
  consent?: () => Promise<void>;
  disconnect: () => Promise<void>;
}
