// The only part of these tests that knows the format of the files.
import { randomUUID } from 'node:crypto';
import { beginDocument, changeDocument, readDocument } from '../../../src-main/connections/sync/document';
import { readParcels, writeParcel } from '../../../src-main/connections/sync/parcels';
import { openPlace } from '../../../src-main/connections/sync/place/open';
import { findReplica, replicaOf } from '../../../src-main/connections/sync/replicas';
import { RANKS, stamped } from '../../../src-main/connections/sync/winners';
import { PASSPHRASE } from './computers.js';

async function placeOf({ place: address, home, core }) {
  const { env, closing: signal } = core;
  return (await openPlace({ address, home, env, signal, keys: [], passphrase: PASSPHRASE })).place;
}

/** All that someone with the passphrase can read in this computer's copy of the place, as text. */
export async function textInPlace(computer) {
  const place = await placeOf(computer);
  const { parcels } = await readParcels(place, place.files);
  const readable = ({ table, document }) => {
    const { registers = [], texts } = document ? readDocument(document) : {};
    return [table, [...registers], texts];
  };
  return JSON.stringify(parcels.flatMap(({ replicas }) => replicas.map(readable)));
}

/** Writes what a later Tend might: these fields in a record that the computer holds, and a record of a new table. */
export async function writeAsNewerVersion(computer, uid, fields) {
  const stamp = { rank: RANKS.person, at: computer.core.clock().instant };
  const registers = new Map(Object.entries(fields).map(([key, value]) => [key, stamped(stamp, value)]));
  const changed = ({ document, tombstone = null, ...record }) =>
    replicaOf(record, changeDocument(document, { registers, texts: {}, isEdit: false }), tombstone);
  const replicas = [
    findReplica(computer.store, uid),
    { uid: randomUUID(), table: 'gardens', document: beginDocument({}) },
  ].map(changed);
  const member = {
    id: 'newer',
    name: 'Newer',
    heardAt: stamp.at,
    generation: 1,
    block: 1,
    counters: {},
    more: 1,
  };
  const parcel = writeParcel({ sender: member.id, generation: 1, members: [member], replicas, more: 1 });
  await (await placeOf(computer)).write([parcel], []);
}
