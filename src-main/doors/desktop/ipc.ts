import { app, clipboard, ipcMain, shell, type IpcMainInvokeEvent } from 'electron';
import * as z from 'zod';
import { SURFACES, type DesktopActions, type DesktopStatus, type Reply } from '../../../src-shared/bridge';
import { AppError, toErrorBody } from '../../../src-shared/errors';
import type { App } from '../../app';
import { checked } from '../../kernel/core/input';
import { choosePath, chooseSavePath } from './choose-path';
import { commandOnPath, setCommandOnPath } from './command-line';
import type { Hotkey } from './hotkey';
import { notify } from './notify';
import { isOwnAddress, webLink } from './support/addresses';
import { CHANNELS } from './support/channels';
import { logFailure } from './support/log';
import { popUpMenu } from './windows/context-menu';
import type { Page } from './windows/page';
import type { Windows } from './windows/windows';

interface Services {
  tend: App;
  windows: Windows;
  hotkey: Hotkey;
  status: () => DesktopStatus;
  call: (name: string, input: unknown) => unknown;
}

type Action<Result> = (caller: Page, args: unknown) => Result | Promise<Result>;
type Actions = { [Name in keyof DesktopActions]: Action<ReturnType<DesktopActions[Name]>> };

function action<Args extends unknown[], Result>(
  schema: z.ZodType<Args>,
  run: (caller: Page, ...args: Args) => Result | Promise<Result>,
): Action<Result> {
  return (caller, args) => run(caller, ...checked(schema, args));
}

const place = z.object({ page: z.string().max(200), id: z.string().max(200).optional() });

function desktopActions({ tend, windows, hotkey, status }: Services): Actions {
  return {
    status: action(z.tuple([]), status),
    isShown: action(z.tuple([]), ({ window }) => window.isVisible() && !window.isMinimized()),
    hide: action(z.tuple([]), ({ surface }) => windows.hide(surface)),
    resize: action(z.tuple([z.number().nonnegative()]), ({ surface }, height) => {
      if (surface !== 'window') windows.panel(surface).resize(height);
    }),
    show: action(z.tuple([z.enum(SURFACES), place.optional()]), (_caller, surface, to?) =>
      windows.show(surface, to),
    ),
    openLink: action(z.tuple([z.string()]), (_caller, address) => shell.openExternal(webLink(address))),
    copy: action(z.tuple([z.string()]), (_caller, text) => clipboard.writeText(text)),
    notifyIfAway: action(z.tuple([z.string(), z.string(), place]), ({ window }, title, body, to) => {
      if (!window.isFocused()) void notify({ title, body, onClick: () => windows.show('window', to) });
    }),
    commandOnPath: action(z.tuple([]), commandOnPath),
    setCommandOnPath: action(z.tuple([z.boolean()]), (_caller, wanted) =>
      tend.irreversibly(`${wanted ? 'Installed' : 'Removed'} the tend command`, () =>
        setCommandOnPath(wanted),
      ),
    ),
    choosePath: action(z.tuple([z.enum(['file', 'folder'])]), ({ window }, kind) =>
      choosePath(tend, window, kind),
    ),
    chooseSavePath: action(z.tuple([z.string().max(200)]), ({ window }, name) =>
      chooseSavePath(tend, window, name),
    ),
    contextMenu: action(
      z.tuple([
        z.array(z.object({ label: z.string().max(200), keys: z.string().max(40).optional() })).max(40),
      ]),
      ({ window }, entries) => popUpMenu(window, entries),
    ),
    quit: action(z.tuple([]), () => app.quit()),
    pauseHotkey: action(z.tuple([z.boolean()]), ({ window }, paused) => {
      if (paused) hotkey.pauseWhileIn(window);
      else hotkey.resume();
    }),
  };
}

/** Answers the pages. Only the top frame of one of our own windows, showing our own page, gets an answer. */
export function serveIpc(services: Services): void {
  function handle(channel: string, answer: (caller: Page, name: string, input: unknown) => unknown): void {
    ipcMain.handle(
      channel,
      async (event: IpcMainInvokeEvent, name: unknown, input: unknown): Promise<Reply> => {
        try {
          const { sender, senderFrame } = event;
          const caller = services.windows.pageOf(sender);
          if (!caller || senderFrame !== sender.mainFrame || !isOwnAddress(senderFrame.url)) {
            throw new AppError('forbidden', "Only Tend's own pages may ask this.");
          }
          return { ok: true, value: await answer(caller, checked(z.string().max(200), name), input) };
        } catch (error) {
          if (!(error instanceof AppError)) logFailure(`Answering ${channel}`, error);
          return { ok: false, error: toErrorBody(error) };
        }
      },
    );
  }

  const actions = desktopActions(services);
  handle(CHANNELS.call, (_caller, name, input) => services.call(name, input));
  handle(CHANNELS.desktop, (caller, name, args) => {
    if (!Object.hasOwn(actions, name))
      throw new AppError('bad-input', `The desktop has no action "${name}".`);
    return actions[name as keyof Actions](caller, args);
  });
}
