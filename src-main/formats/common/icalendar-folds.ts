const CALENDAR_START = /^(?:\xEF\xBB\xBF)?[ \t]*BEGIN:V(?:CALENDAR|TODO)\b/im;
/** One or more folds, each followed by bytes that continue a UTF-8 character. */
const FOLDS_IN_CHARACTER = /(?:[\r\n]{1,3}[ \t][\x80-\xBF]{1,3}){1,3}/g;

/**
 * An iCalendar line may be folded between the bytes of one character (RFC 5545, 3.1). This moves each such fold
 * behind its character, so that the file can be decoded and keeps its line numbers. Other files stay as they are.
 */
export function withWholeCharacters(bytes: Buffer): Buffer {
  if (!CALENDAR_START.test(bytes.toString('latin1', 0, 1000))) return bytes;
  const mended = bytes
    .toString('latin1')
    .replace(FOLDS_IN_CHARACTER, (run) => run.replace(/[\r\n \t]/g, '') + run.replace(/[\x80-\xBF]/g, ''));
  return Buffer.from(mended, 'latin1');
}
