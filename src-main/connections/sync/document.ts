// One record's Automerge document. It is a flat map, because two computers may make the same record separately,
// and Automerge would keep only one of two nested maps. Keys that this version does not know are left alone.
import { hash, randomBytes } from 'node:crypto';
import * as Automerge from '@automerge/automerge';
import { padded, splicesBetween, unpadded, type Splice } from './text-splices';

type Root = Record<string, string | Automerge.ImmutableString>;
type Document = Automerge.Doc<Root>;

export interface SavedDocument {
  bytes: Uint8Array;
  heads: string[];
}

export interface Contents {
  /** Each key's value. A key has several when computers set it without having heard of each other. */
  registers: Map<string, string[]>;
  texts: Record<string, string>;
}

export interface Changes {
  registers: Map<string, string>;
  texts: Record<string, string>;
  /** A person has changed the record, so it outlives a deletion that did not know of this. */
  isEdit: boolean;
}

/** The messages of a change that a person made, and of one that only changes a text. */
const EDIT = 'edit';
const TEXT = 'text';

/** A text's edit in more places than this is one change, because each change costs a copy of the document. */
const MOST_SEPARATE_SPLICES = 10;

/** A text's key is its field, this sign, and the digest of the texts with which a computer began the document. */
const TEXT_SIGN = '@';

/** Every change has an actor of its own. A copied or restored store can then never use an actor's numbers twice. */
const newActor = () => randomBytes(8).toString('hex');

/** A document lives in WebAssembly's memory, which the garbage collector is slow to free. */
function using<T>(document: Document, work: (document: Document) => T): T {
  try {
    return work(document);
  } finally {
    Automerge.free(document);
  }
}

const load = (bytes: Uint8Array) => Automerge.load<Root>(bytes, { actor: newActor() });

const save = (document: Document): SavedDocument => ({
  bytes: Automerge.save(document),
  heads: Automerge.getHeads(document).toSorted(),
});

let lastBeginning: { digest: string; bytes: Uint8Array } | undefined;

/** Two computers that begin with the same texts make the very same first change, and so share those texts. */
export function beginDocument(texts: Record<string, string>): Uint8Array {
  const digest = hash('sha256', JSON.stringify(texts)).slice(0, 16);
  if (lastBeginning?.digest !== digest) {
    const bytes = using(Automerge.init<Root>({ actor: digest }), (empty) =>
      Automerge.save(
        Automerge.change(empty, { time: 0 }, (root) => {
          for (const [field, text] of Object.entries(texts))
            root[`${field}${TEXT_SIGN}${digest}`] = padded(text);
        }),
      ),
    );
    lastBeginning = { digest, bytes };
  }
  return lastBeginning.bytes;
}

/** The keys and texts of a field, the longest first. There are several if computers began with different texts. */
const partsOf = (document: Document, field: string): [key: string, text: string][] =>
  Object.entries(document)
    .filter((entry): entry is [string, string] => entry[0].startsWith(field + TEXT_SIGN))
    .sort(([keyA, a], [keyB, b]) => b.length - a.length || (keyA < keyB ? -1 : 1));

function joinParts(parts: [string, string][]): string {
  const [longest = '', ...others] = parts.map(([, text]) => unpadded(text));
  let whole = longest;
  for (const text of others) if (!whole.includes(text.trim())) whole += `\n\n${text}`;
  return whole;
}

/** The latest changes to the texts. They depend on no other kind of change, so they say all about the texts. */
function textHeads(document: Document): string[] {
  const changes = Automerge.getChangesMetaSince(document, []).filter(
    ({ message, deps }) => message === TEXT || deps.length === 0,
  );
  const earlier = new Set(changes.flatMap(({ deps }) => deps));
  return changes.flatMap(({ hash }) => (earlier.has(hash) ? [] : hash)).sort();
}

/**
 * Two computers that make the same edit to the same text make the very same change, so it counts once. The change
 * is made on a copy that holds only the texts, and its actor is the digest of all that goes into it.
 */
function textChange(document: Document, heads: string[], key: string, splices: Splice[]): Automerge.Change[] {
  const actor = hash('sha256', JSON.stringify([heads, key, splices])).slice(0, 16);
  return using(Automerge.clone(Automerge.view(document, heads), { actor }), (copy) => {
    const changed = Automerge.change(copy, { time: 0, message: TEXT }, (root) => {
      root[key] ??= '';
      for (const { at, removed, added } of splices.toReversed())
        Automerge.splice(root, [key], at, removed, added);
    });
    const change = Automerge.getLastLocalChange(changed);
    return change ? [change] : [];
  });
}

function changeTexts(document: Document, texts: Changes['texts']): Document {
  if (Object.keys(texts).length === 0) return document;
  const heads = textHeads(document);
  const changes = Object.entries(texts).flatMap(([field, text]) => {
    const parts = partsOf(document, field);
    if (parts.length === 0) parts.push([`${field}${TEXT_SIGN}${newActor()}`, '']);
    // The longest part takes the whole text, and the others are emptied.
    return parts.flatMap(([key, old], at) => {
      const splices = splicesBetween(old, at === 0 ? padded(text) : '');
      const groups = splices.length > MOST_SEPARATE_SPLICES ? [splices] : splices.map((splice) => [splice]);
      return groups.flatMap((group) => textChange(document, heads, key, group));
    });
  });
  return Automerge.applyChanges(document, changes)[0];
}

export const changeDocument = (bytes: Uint8Array, { registers, texts, isEdit }: Changes): SavedDocument =>
  using(load(bytes), (document) =>
    save(
      Automerge.change(
        changeTexts(document, texts),
        { time: 0, message: isEdit ? EDIT : undefined },
        (root) => {
          for (const [key, value] of registers) {
            // Automerge skips setting a key to the value that it has, but that too must meet a rival.
            if (document[key]?.toString() === value) Reflect.deleteProperty(root, key);
            root[key] = new Automerge.ImmutableString(value);
          }
        },
      ),
    ),
  );

export const mergeDocuments = (first: Uint8Array, second: Uint8Array): SavedDocument =>
  using(load(first), (document) => save(Automerge.loadIncremental(document, second)));

/** The actors of the changes that people made. */
export const editsIn = (bytes: Uint8Array): string[] =>
  using(load(bytes), (document) =>
    Automerge.getChangesMetaSince(document, [])
      .filter(({ message }) => message === EDIT)
      .map(({ actor }) => actor),
  );

/** Joining reads each document twice: to pair it with a record here, and to write its row. */
const alreadyRead = new WeakMap<Uint8Array, Contents>();

export function readDocument(bytes: Uint8Array): Contents {
  const contents =
    alreadyRead.get(bytes) ??
    using(load(bytes), (document) => {
      const read: Contents = { registers: new Map(), texts: {} };
      for (const [key, value] of Object.entries(document)) {
        if (typeof value === 'string') {
          const field = key.slice(0, key.indexOf(TEXT_SIGN));
          read.texts[field] ??= joinParts(partsOf(document, field));
        } else {
          const rivals = Automerge.getConflicts(document, key) as Root | undefined;
          read.registers.set(key, Object.values(rivals ?? { value }).map(String));
        }
      }
      return read;
    });
  alreadyRead.set(bytes, contents);
  return contents;
}
