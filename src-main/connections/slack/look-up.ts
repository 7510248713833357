import { refUrl } from '../../../src-shared/text/github-ref';
import type { Core } from '../../kernel/core/core';
import { askedAbout, classify } from './classify';
import type { Message } from './draft';
import { ownerFinder } from './known';

function linksAskedAbout(core: Core, messages: Message[]): string[] {
  const ownerOf = ownerFinder(core.store);
  return messages
    .flatMap(({ text }) => {
      const { type, refs } = classify(text);
      return type === 'General' ? [] : askedAbout(text, refs);
    })
    .filter((ref) => !ownerOf(ref))
    .map(refUrl);
}

/** Adds what GitHub says of the links that these messages ask about. Without GitHub, their own words have to do. */
export async function withGitHubFacts<T extends Message>(core: Core, messages: T[]): Promise<T[]> {
  const urls = linksAskedAbout(core, messages);
  if (urls.length === 0) return messages;
  const onGitHub = await core.call('github.lookUp', { urls }, 'system').catch(() => ({}));
  return messages.map((message) => ({ ...message, onGitHub }));
}
