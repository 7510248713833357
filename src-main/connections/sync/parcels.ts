// A parcel is what one file of the place holds: whole replicas, and what its sender knows of the computers.
import * as z from 'zod';
import { plural } from '../../../src-shared/text';
import type { Place, PlacedFile, Unreadable } from './place/place';
import type { Replica } from './replicas';
import type { Member } from './state';

const FORMAT = 1;

export interface Parcel {
  /** The id of the computer that wrote it, which is one of `members`. */
  sender: string;
  generation: number;
  members: Member[];
  replicas: Replica[];
}

export interface ReadParcel extends Parcel {
  name: string;
  bytes: number;
}

const parcelSchema = z.object({
  format: z.literal(FORMAT),
  sender: z.string(),
  generation: z.int(),
  members: z.array(
    z.looseObject({
      id: z.string(),
      name: z.string(),
      heardAt: z.string(),
      generation: z.int(),
      block: z.int(),
      counters: z.record(z.string(), z.int()),
    }),
  ),
  replicas: z.array(
    z.object({
      uid: z.string(),
      table: z.string(),
      version: z.string(),
      document: z
        .string()
        .nullable()
        .transform((text) => (text === null ? null : Buffer.from(text, 'base64'))),
      tombstone: z.object({ id: z.string().nullable(), edits: z.array(z.string()) }).nullable(),
    }),
  ),
});

export const writeParcel = ({ replicas, ...parcel }: Parcel): Buffer =>
  Buffer.from(
    JSON.stringify({
      format: FORMAT,
      ...parcel,
      replicas: replicas.map(({ uid, table, version, document, tombstone }) => ({
        uid,
        table,
        version,
        document: document && Buffer.from(document).toString('base64'),
        tombstone,
      })),
    }),
  );

function readParcel(content: Buffer): Parcel | 'newer' {
  try {
    return parcelSchema.parse(JSON.parse(content.toString()));
  } catch {
    // It was made with the key, so a Tend wrote it.
    return 'newer';
  }
}

const PROBLEMS: Record<Unreadable | 'newer', (files: string, first: string) => string> = {
  incomplete: (files, first) =>
    `Tend is waiting for the rest of ${files}, such as ${first}. If this lasts, have the service keep the folder downloaded, and let the other computers sync.`,
  foreign: (files, first) =>
    `Tend has left alone ${files} not made with this key, such as ${first}. Move such files out of the place.`,
  newer: (files) => `A newer Tend wrote ${files} that this one cannot read. Update Tend on this computer.`,
};

/** Reads these files. `problem` says why some could not be read. */
export async function readParcels(
  place: Place,
  files: PlacedFile[],
): Promise<{ parcels: ReadParcel[]; problem: string | null }> {
  const parcels: ReadParcel[] = [];
  const unread = new Map<keyof typeof PROBLEMS, string[]>();
  for (const { name, bytes } of files) {
    const content = await place.read(name);
    const parcel = typeof content === 'string' ? content : readParcel(content);
    if (typeof parcel === 'string') unread.set(parcel, [...(unread.get(parcel) ?? []), name]);
    else parcels.push({ ...parcel, name, bytes: bytes ?? 0 });
  }
  const problems = [...unread].map(([why, names]) =>
    PROBLEMS[why](plural(names.length, 'file'), names[0] ?? ''),
  );
  return { parcels, problem: problems.join(' ') || null };
}

/** Every computer puts files in this order, the latest last. */
export const byAge = (a: Pick<ReadParcel, 'generation' | 'name'>, b: typeof a): number =>
  a.generation - b.generation || (a.name < b.name ? -1 : Number(a.name > b.name));
