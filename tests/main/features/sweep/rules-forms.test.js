import { describe, expect, it } from 'vitest';
import { day, judge, reminder } from './rules-board';

describe('the form of a title', () => {
  it.each([
    ['a second beehive?', {}, 'Open-loop'],
    ['Norrell Bakery has repainted the shopfront', {}, 'Notification'],
    ['Autumn at the arboretum', { labels: ['from-mail'] }, 'Notification'],
    ['Ottmar is going to ask around', {}, 'Watch'],
    ['Tosca at the Alhambra', { dueAt: day(-4) }, 'moment-passed'],
    ['bell ringing Sat 3 Oct', {}, 'moment-passed'],
  ])('gives %s its reason', (title, fields, reason) => {
    expect(judge(reminder(title, fields)).reason).toBe(reason);
  });

  it.each([
    ['is the mortgage fixed?', {}],
    ['The gate was not locked on the last round', {}],
    ['Your inhaler is ready', {}],
    ['Your signature is needed', { labels: ['from-mail'] }],
    ['mow the verge Sat 3 Oct', {}],
    ['keys to Ottmar Sat 3 Oct', {}],
    ['tidy the files for the auditor', { dueAt: day(-4) }],
  ])('still asks about %s', (title, fields) => {
    expect(judge(reminder(title, fields)).outcome).toBe('needs-you');
  });

  it.each([
    'courier coming Tuesday',
    'Speaker arriving Tuesday',
    'forms in the post',
    'book in the post to Ottmar',
    'sermon due to be delivered',
    'library book due',
    'Amazon assessment due',
  ])('never closes %s automatically', (title) => {
    expect(judge(reminder(title, { dueAt: day(-8) })).outcome).not.toBe('auto-complete');
  });

  it('closes a parcel for which nobody needs to be in', () => {
    const parcel = reminder('Parcel in transit', { detail: 'No need to be in.', dueAt: day(-8) });
    expect(judge(parcel).outcome).toBe('auto-complete');
  });
});
