// postal-mime reads every character set that a browser does. Mail also comes in UTF-7, and with no label at all.
import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Joiner, Rewriter, Splitter, type MimeNode } from '@zone-eu/mailsplit';
import iconv from 'iconv-lite';
import { decodeWords } from 'postal-mime';

const UTF7 = /utf-?7$/i;
const UTF7_WORD = /=\?[\w-]{0,12}utf-?7(\?[bq]\?[^?\s]{0,500}\?=)/gi;
const WESTERN = ['utf-8', 'windows-1252'];
const OTHER_SCRIPTS = [
  'windows-1251',
  'koi8-r',
  'iso-2022-jp',
  'cp932',
  'euc-jp',
  'cp949',
  'gb18030',
  'big5',
];

/** HTML is left out unless it is UTF-7, because it can name its own character set. */
const needsRecoding = ({ contentType, charset }: Pick<MimeNode, 'contentType' | 'charset'>): boolean =>
  UTF7.test(charset || '') || (contentType === 'text/plain' && /^(?:|us-ascii)$/i.test(charset || ''));

async function textOf(bytes: Buffer, label: string): Promise<string> {
  if (UTF7.test(label)) return iconv.decode(bytes, 'utf-7');
  const { chardet } = await import('jschardet');
  // A stray accent is too little to tell an alphabet by, whereas other scripts fill whole words with such bytes.
  const isOtherScript = bytes.includes('\x1B$') || /[\x80-\xFF]{3}/.test(bytes.toString('latin1'));
  const includeEncodings = isOtherScript ? [...WESTERN, ...OTHER_SCRIPTS] : WESTERN;
  const name = chardet.detect(bytes, { includeEncodings }).encoding ?? 'utf-8';
  return iconv.encodingExists(name) ? iconv.decode(bytes, name) : new TextDecoder(name).decode(bytes);
}

function asUtf8Word(_word: string, encoded: string): string {
  const text = iconv.decode(Buffer.from(decodeWords(`=?us-ascii${encoded}`)), 'utf-7');
  return `=?utf-8?B?${Buffer.from(text).toString('base64')}?=`;
}

/** Headers that are neither encoded nor UTF-8 are written in the character set of the text. */
function withUtf8Headers(message: Buffer): Buffer {
  const source = message.toString('latin1');
  const headers = message.subarray(0, Math.max(0, source.search(/\n\r?\n/)));
  const label = /charset="?(?!utf|us-ascii)([\w-]+)/i.exec(source)?.[1] ?? '';
  if (isUtf8(headers) || !iconv.encodingExists(label)) return message;
  return Buffer.concat([Buffer.from(iconv.decode(headers, label)), message.subarray(headers.length)]);
}

/** The same message, with such parts and headers in UTF-8. */
export function recoded(message: Buffer): Promise<Buffer> {
  const rewriter = new Rewriter(needsRecoding).on('node', ({ node, decoder, encoder }) => {
    const label = node.charset || '';
    node.setContentType(node.contentType);
    node.setCharset('utf-8');
    buffer(decoder)
      .then(async (bytes) => encoder.end(await textOf(bytes, label)))
      .catch((error: Error) => rewriter.destroy(error));
  });
  const source = Buffer.from(
    withUtf8Headers(message).toString('latin1').replace(UTF7_WORD, asUtf8Word),
    'latin1',
  );
  return pipeline([source], new Splitter({ ignoreEmbedded: true }), rewriter, new Joiner(), buffer);
}
