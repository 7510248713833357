import { expect, test } from 'vitest';
import { bareSubject, isForwardSubject } from '../../../src-shared/text/mail';

test.each([
  ['Lease renewal (fwd)', true],
  ['[Fwd: Lease renewal]', true],
  ['[ana@example.com: Re: Lease renewal]', true],
  ['Re: Lease renewal (fwd)', false],
])('“%s” is about “Lease renewal”, and is a forward: %s', (subject, isForward) => {
  expect([bareSubject(subject), isForwardSubject(subject)]).toEqual(['Lease renewal', isForward]);
});

test('a subject in brackets of its own stays as it is', () => {
  expect(bareSubject('[Action: sign the lease]')).toBe('[Action: sign the lease]');
});
