import type { ErrorBody } from './errors';
import type { MenuCommand } from './pages';

export const SURFACES = ['today', 'add', 'window'] as const;
/** The popover, quick-add and the main window. Each is the one page, loaded with `?surface=`. */
export type Surface = (typeof SURFACES)[number];

/** A place in the main window: a page, and optionally the record to select on it. */
export interface Place {
  page: string;
  id?: string;
}

export type Reply<T = unknown> = { ok: true; value: T } | { ok: false; error: ErrorBody };

/** What the desktop could and could not give Tend. */
export interface DesktopStatus {
  platform: 'darwin' | 'win32' | 'linux';
  version: string;
  locale: string;
  dataFolder: string;
  /** How another program starts this installation's `tend` command. */
  commandLine: { command: string; args: string[]; env: Record<string, string> };
  /** Each problem is a sentence for the user that names another way in; null when there is none. */
  hotkeyProblem: string | null;
  trayProblem: string | null;
  notificationProblem: string | null;
  loginProblem: string | null;
  /** Keys to offer in place of a hotkey that does not work. */
  freeHotkey: string | null;
}

/** The script that gives a shell the packaged app's `tend`. */
export interface CommandOnPath {
  file: string;
  /** Outdated: a Tend in another place, or another version, wrote it. */
  state: 'absent' | 'installed' | 'outdated';
  /** Its folder, when the app's own PATH lacks that. */
  folderToAdd: string | null;
}

/** What a page may ask of the desktop, besides commands. */
export interface DesktopActions {
  status(): DesktopStatus;
  /** Whether the calling surface is on the screen. A page cannot tell, because a hidden one keeps drawing. */
  isShown(): boolean;
  /** Hides the calling surface. */
  hide(): void;
  /** Fits the calling popover or quick-add to its content, within the display. */
  resize(height: number): void;
  show(surface: Surface, place?: Place): void;
  /** Opens an http(s) address in the browser and refuses anything else. */
  openLink(url: string): void;
  copy(text: string): void;
  /** Unless the caller has the focus, shows a native notification that opens the window at `place`. */
  notifyIfAway(title: string, body: string, place: Place): void;
  /** Null unless the app is packaged. */
  commandOnPath(): CommandOnPath | null;
  setCommandOnPath(wanted: boolean): void;
  /** A native picker. Null when cancelled. */
  choosePath(kind: 'file' | 'folder'): string | null;
  /** A native save dialog that suggests this file name. Null when cancelled. */
  chooseSavePath(name: string): string | null;
  /** A native menu at the pointer. Gives the position of the entry chosen, or null. */
  contextMenu(entries: { label: string; keys?: string }[]): number | null;
  quit(): void;
  /** Releases the global hotkey while Settings records a new one. */
  pauseHotkey(paused: boolean): void;
}

export type PageEvent =
  /** Something has changed: whatever is on screen may be stale. */
  | { type: 'changed' }
  /** The clock shows another minute. */
  | { type: 'minute-passed' }
  /** Only the status of the Markdown folder has changed. */
  | { type: 'status-changed'; of: 'folder' | 'sync' | 'phone' }
  /** This surface has just been shown. */
  | { type: 'shown' }
  | { type: 'go'; place: Place }
  | { type: 'menu'; command: MenuCommand }
  | { type: 'progress'; task: string; done: number; total: number | null };

/** `window.tend`, the whole of what the preload script gives a page. */
export interface Bridge {
  call(name: string, input: unknown): Promise<Reply>;
  desktop(action: keyof DesktopActions, ...args: unknown[]): Promise<Reply>;
  /** Returns the function that stops listening. */
  onEvent(listener: (event: PageEvent) => void): () => void;
  /** The path of a dropped file. */
  pathOf(file: File): string;
}
