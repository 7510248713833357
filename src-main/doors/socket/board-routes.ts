import type { CommandName } from '../../../src-shared/contract';
import { AppError, messageOf } from '../../../src-shared/errors';
import type { App } from '../../app';
import { statusOf, type Route } from './routes';

type Request = Parameters<Route['answer']>[0];

const byId = ({ params: [id] }: Request) => ({ id });

function filters({ query }: Request) {
  const given = (name: string) => query.get(name) || undefined;
  const number = (name: string) => given(name) && Number(given(name));
  return {
    status: given('status'),
    caseId: given('caseId'),
    domain: given('domain'),
    offset: number('offset'),
    limit: number('limit'),
  };
}

function patch(request: Request) {
  const { body } = request;
  if (typeof body !== 'object' || body === null || Array.isArray(body))
    throw new AppError('bad-input', 'The request body must be a JSON object.');
  return { ...body, ...byId(request) };
}

const ROUTES: [method: string, path: RegExp, command: CommandName, input: (request: Request) => unknown][] = [
  ['GET', /^\/api\/reminders\/?$/, 'board.reminders', filters],
  ['GET', /^\/api\/reminders\/([\w-]{1,40})$/, 'board.reminder', byId],
  ['PATCH', /^\/api\/reminders\/([\w-]{1,40})$/, 'board.update', patch],
  ['GET', /^\/api\/cases\/([\w-]{1,40})$/, 'board.case', byId],
  ['GET', /^\/api\/priorities\/?$/, 'board.priorities', () => ({})],
];

/** The reminder board's HTTP API. Whoever calls it is an assistant, whatever its headers say. */
export const boardRoutes = (app: App): Route[] =>
  ROUTES.map(([method, path, command, input]) => ({
    method,
    path,
    answer: async (request) => ({
      status: 200,
      body: await app.call(command, input(request) as never, 'agent'),
    }),
  }));

export const boardFailure = (cause: unknown) => ({
  status: statusOf(cause),
  body: { error: messageOf(cause) },
});
