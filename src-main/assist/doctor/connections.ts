import type { ConnectionFinding } from '../../../src-shared/rules/doctor/findings';
import type { Check } from '../../../src-shared/rules/doctor/report';
import { AppError, messageOf, toErrorBody } from '../../../src-shared/errors';
import type { AccountStatus } from '../../../src-shared/records/accounts';
import type { Core } from '../../kernel/core/core';
import { checkEndpoint } from '../../features/model/check';
import { endpointFor, modelStatus } from '../../features/model/connection';
import { keychainAnswers } from '../../platform/keychain';
import { describeNetwork } from '../../platform/network/describe';
import { withDeadline } from '../../platform/pace';
import type { Source } from '../../connections/sources/source';

export type Sources = Record<Source['name'], Source>;

/** A model has a time limit of its own, because a local one may first have to be loaded. */
const SOURCE_SECONDS = 20;

/**
 * Each service's client has already put its failure into a sentence for the user. These sort those sentences
 * by remedy, and the first that fits decides. The doctor's tests provoke each from the real clients.
 */
const FAILURES: [RegExp, ConnectionFinding][] = [
  [/kept only until Tend quit/, 'secret-lost'],
  [/Unlock the system keychain/, 'secret-unreadable'],
  [
    /rejected the token|not accept the password|refused the (?:key|address)|asks for a key/,
    'secret-rejected',
  ],
  [/rate limit|limiting requests/, 'rate-limited'],
  [/The certificate of/, 'certificate-untrusted'],
  [/The proxy /, 'proxy-failed'],
  [
    /be reached|cannot reach|connection to .* failed|too long to answer|not (?:answer|finish) within/,
    'unreachable',
  ],
];

function failureOf(error: unknown): Check {
  const detail = messageOf(error);
  if (toErrorBody(error).code === 'bad-input') return { finding: 'misconfigured', detail };
  return { finding: FAILURES.find(([words]) => words.test(detail))?.[1] ?? 'connection-failed', detail };
}

async function checkSource(source: Source): Promise<Check> {
  const late = new AppError('unavailable', `It did not answer within ${SOURCE_SECONDS} seconds.`);
  const finding = await withDeadline(source.check(), SOURCE_SECONDS * 1000, late);
  const { problem } = source.status();
  return finding === 'connected' && problem ? { finding: 'connected-again', detail: problem } : { finding };
}

async function checkModel(core: Core): Promise<Check> {
  const status = modelStatus(core);
  if (!status) return { finding: 'not-set-up' };
  await checkEndpoint(core, await endpointFor(core));
  return status.problem ? { finding: 'connected-again', detail: status.problem } : { finding: 'connected' };
}

function usesKeychain(core: Core): boolean {
  const accounts: ({ keeping: AccountStatus['keeping'] | null } | null)[] = [
    core.query('github.status', {}, 'system').account,
    core.query('slack.status', {}, 'system').account,
    core.query('mail.status', {}, 'system').account,
    modelStatus(core),
    core.query('sync.status', {}, 'system'),
    core.query('phone.status', {}, 'system').account,
  ];
  const hasFeed = core.query('calendar.list', {}, 'system').some(({ path }) => path === null);
  return hasFeed || accounts.some((account) => account?.keeping === 'keychain');
}

export async function checkNetwork(isNeeded: boolean): Promise<Check> {
  const { summary, problem } = await describeNetwork();
  if (!problem) return { finding: 'network-usable', network: summary };
  return { finding: isNeeded ? 'network-misconfigured' : 'network-unneeded', detail: problem };
}

/** Tries every connection at once, and then judges the keychain, which a locked one shows only through them. */
export async function checkConnections(core: Core, sources: Sources) {
  const tryOne = (source: Source) => checkSource(source).catch(failureOf);
  const [hasKeychain, github, slack, calendar, mail, model] = await Promise.all([
    keychainAnswers(),
    tryOne(sources.github),
    tryOne(sources.slack),
    tryOne(sources.calendar),
    tryOne(sources.mail),
    checkModel(core).catch(failureOf),
  ]);
  const connections = { github, slack, calendar, mail, model };
  const isLocked = Object.values(connections).some(({ finding }) => finding === 'secret-unreadable');
  let keychain: Check = { finding: 'keychain-answers' };
  if (!hasKeychain || isLocked)
    keychain = { finding: usesKeychain(core) ? 'keychain-unusable' : 'keychain-unneeded' };
  const network = await checkNetwork(
    Object.values(connections).some(({ finding }) => finding !== 'not-set-up'),
  );
  return { keychain, network, ...connections };
}
