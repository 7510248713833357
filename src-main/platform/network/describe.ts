import { extraCertificates } from './certificates';
import { NetworkFailure } from './failure';
import { environmentProxy, proxyFor } from './proxy';

/** The system may choose a proxy for each address, so it is asked about this one. No request is made to it. */
const USUAL_ADDRESS = 'https://api.github.com';

export interface NetworkDescription {
  summary: string;
  /** What is wrong with the set-up, and its remedy. */
  problem: string | null;
}

async function proxyInUse(): Promise<string> {
  if (environmentProxy('https:') ?? environmentProxy('http:')) return 'A proxy is set in the environment.';
  return (await proxyFor(new URL(USUAL_ADDRESS))) ? 'The system’s proxy is in use.' : 'No proxy is in use.';
}

/** This process's network set-up in fixed words. They hold no host, path or password, so they can be shared. */
export async function describeNetwork(): Promise<NetworkDescription> {
  try {
    const extras = (await extraCertificates()).length > 0 ? 'and extra ones' : 'with no extra ones';
    return {
      summary: `${await proxyInUse()} The system’s certificates are trusted, ${extras}.`,
      problem: null,
    };
  } catch (error) {
    if (!(error instanceof NetworkFailure)) throw error;
    return { summary: 'The network set-up cannot be used.', problem: error.message };
  }
}
