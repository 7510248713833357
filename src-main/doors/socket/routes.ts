import { SURFACES, type Reply, type Surface } from '../../../src-shared/bridge';
import type { CommandName, Input } from '../../../src-shared/contract';
import { AppError, toErrorBody, type ErrorCode } from '../../../src-shared/errors';
import type { App } from '../../app';
import { syncFolder, takeInEdits } from '../../connections/folder/with-folder-sync';
import { ignoringAppErrors } from '../../kernel/core/scheduler';

/** One JSON value, or a line of JSON for each value that `stream` sends. */
export type Answer =
  | { status: number; body: unknown }
  | { status: number; stream: (send: (value: unknown) => void) => Promise<void> };

export interface Route {
  method: string;
  /** Its groups become `params`. */
  path: RegExp;
  answer: (request: { params: string[]; query: URLSearchParams; body: unknown }) => Promise<Answer>;
}

const STATUS: Record<ErrorCode, number> = {
  'bad-input': 400,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'needs-answer': 428,
  failed: 500,
  unavailable: 503,
};

const success = (value: unknown): Answer => ({ status: 200, body: { ok: true, value } satisfies Reply });

export const statusOf = (cause: unknown): number => STATUS[toErrorBody(cause).code];

export function failure(cause: unknown): Answer {
  const error = toErrorBody(cause);
  return { status: STATUS[error.code], body: { ok: false, error } satisfies Reply };
}

/** Brings the app up to date before it runs the command `name` for another program. */
export async function catchUp(app: App, name: string): Promise<void> {
  // A script may edit a file and call at once, before the file watcher has noticed the edit.
  if (!name.startsWith('folder.')) await takeInEdits(app);
  // An agent may have ended since the scheduler last looked.
  await ignoringAppErrors(app.call('agents.check', {}, 'system'));
  // A script that wants to read the files asks for the status first.
  if (name === 'folder.status') await syncFolder(app);
}

/** The route decides the actor. Nothing in a request can change it. */
export const routes = (app: App, show: (surface: Surface) => unknown): Route[] => [
  {
    method: 'POST',
    path: /^\/(cli|agent)\/([\w.-]+)$/,
    answer: async ({ params: [door, name], body }) => {
      await catchUp(app, name ?? '');
      return success(
        await app.call(name as CommandName, body as Input<CommandName>, door === 'cli' ? 'user' : 'agent'),
      );
    },
  },
  {
    method: 'POST',
    path: /^\/show\/(\w+)$/,
    answer: async ({ params: [name] }) => {
      const surface = SURFACES.find((each) => each === name);
      if (!surface) throw new AppError('bad-input', `Tend can show ${SURFACES.join(', ')}, but not ${name}.`);
      await show(surface);
      return success(null);
    },
  },
];
