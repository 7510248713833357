// Reads WebDAV's answer about several resources. An answer that is cut off or is something else throws, and
// never reads as a shorter list.
import sax from 'sax';
import { AppError } from '../../../../src-shared/errors';
import { pacer } from '../../../platform/pace';

const PREFIXES: Record<string, string> = { 'DAV:': 'd', 'urn:ietf:params:xml:ns:caldav': 'c' };
const CHUNK_BYTES = 8192;

/** XML forbids a reference to a control character, such as `&#27;`, but servers write them. */
const CONTROL_REFERENCES = Object.fromEntries(
  Array.from({ length: 32 }, (_, code) =>
    [`#${code}`, ...[1, 2, 4].map((digits) => `#x${code.toString(16).padStart(digits, '0')}`)].map(
      (reference) => [reference, String.fromCharCode(code)] as const,
    ),
  ).flat(),
);

/** Its name has the prefix `d:` for WebDAV and `c:` for CalDAV, whichever prefixes the server chose. */
export interface XmlElement {
  name: string;
  attributes: Record<string, { value: string }>;
  text: string;
  children: XmlElement[];
}

export interface Row {
  href: string;
  status: number;
  /** The properties that the server could give, by name. */
  properties: Map<string, XmlElement>;
}

export const unusableAnswer = () =>
  new AppError(
    'unavailable',
    'The server’s answer was cut off or was not CalDAV, so Tend did not use it. Check the address, and whether this network wants you to sign in first.',
  );

export const childrenOf = (parent: XmlElement | undefined, name: string): XmlElement[] =>
  parent?.children.filter((child) => child.name === name) ?? [];

function statusOf(element: XmlElement): number {
  const [line] = childrenOf(element, 'd:status');
  return line ? Number(/ (\d{3})\b/.exec(line.text)?.[1]) : 200;
}

function rowsOf(response: XmlElement): Row[] {
  const hrefs = childrenOf(response, 'd:href');
  if (hrefs.length === 0) throw unusableAnswer();
  const found = childrenOf(response, 'd:propstat')
    .filter((group) => statusOf(group) === 200)
    .flatMap((group) => childrenOf(group, 'd:prop').flatMap(({ children }) => children));
  const properties = new Map(found.map((property) => [property.name, property]));
  return hrefs.map(({ text }) => ({ href: text.trim(), status: statusOf(response), properties }));
}

/**
 * The parser is strict about structure but lets control characters through, which matters because servers
 * send back whatever a phone has stored. It gets the text in pieces, so that the windows stay responsive.
 */
export async function readMultistatus(body: Buffer): Promise<Row[]> {
  const rows: Row[] = [];
  const open: XmlElement[] = [];
  let isComplete = false as boolean;
  const parser = sax.parser(true, { xmlns: true });
  Object.assign(parser.ENTITIES, CONTROL_REFERENCES);
  parser.onerror = () => {
    throw unusableAnswer();
  };
  parser.onopentag = ({ uri, local, attributes }) => {
    const name = `${PREFIXES[uri] ?? uri}:${local}`;
    if (open.length === 0 && (isComplete || name !== 'd:multistatus')) throw unusableAnswer();
    open.push({ name, attributes, text: '', children: [] });
  };
  parser.ontext = parser.oncdata = (text) => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.onclosetag = () => {
    const element = open.pop();
    if (open.length === 0) isComplete = true;
    else if (element && open.length > 1) open.at(-1)?.children.push(element);
    else if (element?.name === 'd:response') rows.push(...rowsOf(element));
  };

  const [decoder, pause] = [new TextDecoder(), pacer()];
  for (let start = 0; start < body.length; start += CHUNK_BYTES) {
    parser.write(decoder.decode(body.subarray(start, start + CHUNK_BYTES), { stream: true }));
    await pause();
  }
  parser.close();
  // A row with 507 says that the server has left the other rows out.
  if (!isComplete || rows.some(({ status }) => status === 507)) throw unusableAnswer();
  return rows;
}
