import type * as z from 'zod';
import { agentContract } from './agents';
import { alertContract } from './alerts';
import { backupContract } from './backups';
import { boardContract } from './board';
import { briefContract } from './brief';
import { calendarContract } from './calendar';
import { captureContract } from './capture';
import { coreContract } from './core';
import { doctorContract } from './doctor';
import { fileContract } from './files';
import { folderContract } from './folder';
import { githubContract } from './github';
import { habitContract } from './habits';
import { inboxContract } from './inbox';
import { itemContract } from './items';
import { listContract } from './lists';
import { logbookContract } from './logbook';
import { mailContract } from './mail';
import { messageContract } from './messages';
import { modelContract } from './model';
import { organiseContract } from './organise';
import { phoneContract } from './phone';
import { todayContract } from './today';
import { proposalContract } from './proposals';
import { slackContract } from './slack';
import { sourceContract } from './sources';
import { suggestionContract } from './suggestions';
import { sweepContract } from './sweep';
import { syncContract } from './sync';
import { weekContract } from './week';
import { workingContract } from './working';

/** Every read and write that Tend has. The window, the command line and assistants all go through these. */
export const contract = {
  ...coreContract,
  ...backupContract,
  ...workingContract,
  ...agentContract,
  ...messageContract,
  ...listContract,
  ...itemContract,
  ...inboxContract,
  ...captureContract,
  ...todayContract,
  ...weekContract,
  ...alertContract,
  ...logbookContract,
  ...organiseContract,
  ...proposalContract,
  ...habitContract,
  ...sweepContract,
  ...modelContract,
  ...sourceContract,
  ...githubContract,
  ...suggestionContract,
  ...slackContract,
  ...mailContract,
  ...calendarContract,
  ...fileContract,
  ...folderContract,
  ...syncContract,
  ...phoneContract,
  ...boardContract,
  ...briefContract,
  ...doctorContract,
};

export type Contract = typeof contract;
export type CommandName = keyof Contract;

type NamesOf<Kind> = {
  [Name in CommandName]: Contract[Name]['kind'] extends Kind ? Name : never;
}[CommandName];
export type ReadName = NamesOf<'read'>;
export type SyncName = NamesOf<'read' | 'write'>;

export type Input<Name extends CommandName> = z.input<ReturnType<Contract[Name]['input']>>;
export type CheckedInput<Name extends CommandName> = z.output<ReturnType<Contract[Name]['input']>>;
export type Output<Name extends CommandName> = Required<Contract[Name]>['output'];

export const isCommandName = (name: unknown): name is CommandName =>
  typeof name === 'string' && Object.hasOwn(contract, name);
