// Which model is connected. It is kept as bookkeeping and not as a setting, so that no import, restored
// backup or assistant can point Tend at another server.
import { AppError } from '../../../src-shared/errors';
import {
  MODEL_USES,
  type ModelChoice,
  type ModelStatus,
  type ModelUse,
} from '../../../src-shared/records/model';
import type { Instant } from '../../../src-shared/time/day';
import type { Core } from '../../kernel/core/core';
import { Secret } from '../../platform/keychain';
import { checkedAddress } from './address';

/** All that a request needs to reach the model. */
export interface Endpoint extends ModelChoice {
  token?: string;
}

interface Saved extends ModelChoice {
  keeping: 'keychain' | 'memory' | null;
  uses: ModelUse[];
}

interface Failure {
  problem: string;
  at: Instant;
}

const SAVED = 'model.account';
const FAILURE = 'model.health';

/** A key that is kept in memory lives in its `Secret`, so each core must keep to one. */
const secrets = new WeakMap<Core, Secret>();

function secretOf(core: Core): Secret {
  const secret = secrets.get(core) ?? new Secret('model', core.home);
  secrets.set(core, secret);
  return secret;
}

const variable = ({ env }: Core, part: string) => env[`TEND_MODEL_${part}`]?.trim() || undefined;

export const latestFailure = (core: Core) => core.store.recall<Failure>(FAILURE);

/** Null while no model is connected. `TEND_MODEL_API` replaces the whole saved connection, key included. */
export function modelStatus(core: Core): ModelStatus | null {
  const problem = latestFailure(core)?.problem ?? null;
  const api = variable(core, 'API');
  if (!api) {
    const saved = core.store.recall<Saved>(SAVED);
    if (!saved) return null;
    const isLost = secretOf(core).isLost(saved.keeping);
    return { ...saved, fromEnvironment: false, problem, ...(isLost && { lost: true }) };
  }
  return {
    server: 'openai-compatible',
    api,
    name: variable(core, 'NAME') ?? '',
    keeping: variable(core, 'TOKEN') ? 'environment' : null,
    uses: [...MODEL_USES],
    fromEnvironment: true,
    problem,
  };
}

/** The connected model, if the user lets Tend use it for this. */
export function modelFor(core: Core, use: ModelUse): ModelStatus | null {
  const status = modelStatus(core);
  return status?.uses.includes(use) ? status : null;
}

async function readKey(core: Core, { keeping }: ModelStatus): Promise<string | undefined> {
  if (keeping === null) return undefined;
  return keeping === 'environment' ? variable(core, 'TOKEN') : secretOf(core).need(keeping, 'model’s key');
}

/** Without a use it is for a test of the connection, which no switch in Settings governs. */
export async function endpointFor(core: Core, use?: ModelUse): Promise<Endpoint> {
  const connected = () => (use ? modelFor(core, use) : modelStatus(core));
  const status = connected();
  const token = status ? await readKey(core, status) : undefined;
  // The keychain can take long to answer, and by then the key might be that of another address.
  if (!status || status.api !== connected()?.api)
    throw new AppError('unavailable', 'The model was switched off.');
  const { server, api, name } = status;
  if (!name) throw new AppError('bad-input', 'TEND_MODEL_API is set, but TEND_MODEL_NAME is not.');
  return { server, name, token, api: checkedAddress(api, token !== undefined) };
}

const remember = (core: Core, key: string, value: Saved | Failure | undefined) =>
  core.bookkeepAndTell((store) => store.remember(key, value));

/** Records how the latest request went, for Settings to show. */
export async function reportProblem(core: Core, problem: string | null): Promise<void> {
  if (problem) await remember(core, FAILURE, { problem, at: core.clock().instant });
  else if (latestFailure(core)) await remember(core, FAILURE, undefined);
}

export async function forgetConnection(core: Core): Promise<void> {
  const keeping = core.store.recall<Saved>(SAVED)?.keeping;
  await remember(core, SAVED, undefined);
  await reportProblem(core, null);
  await secretOf(core).erase(keeping ?? 'memory');
}

export async function saveConnection(
  core: Core,
  { token, ...choice }: Endpoint,
  keeping: 'keychain' | 'memory',
): Promise<void> {
  // The old connection goes first, so that the new key is never stored beside the old address.
  await forgetConnection(core);
  if (token) await secretOf(core).write(token, keeping);
  await remember(core, SAVED, { ...choice, keeping: token ? keeping : null, uses: [...MODEL_USES] });
}

export async function switchUse(core: Core, use: ModelUse, on: boolean): Promise<void> {
  const saved = core.store.recall<Saved>(SAVED);
  if (!saved) throw new AppError('not-found', 'No model is connected in Settings.');
  const uses = MODEL_USES.filter((each) => (each === use ? on : saved.uses.includes(each)));
  await remember(core, SAVED, { ...saved, uses });
}
