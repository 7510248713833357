import { setOf, singular } from '../../../src-shared/text/word-forms';

const FILLER = setOf('the an our my your please pls asap urgent');
const LEAD_IN = /^(?:(?:todo|reminder|remember to|dont forget to|(?:i |we )?needs? to) )+/;
const TOKEN = /[\p{L}\p{N}]+(?:[.,/-]\p{N}+)*[+#%]*|\p{Sc}/gu;

/** Word order stays, because "staging to production" is not "production to staging". */
function topicOf(title: string): string | undefined {
  const tokens =
    title
      .normalize('NFD')
      .replace(/[\p{M}'’]/gu, '')
      .match(TOKEN) ?? [];
  const words = tokens
    // A capital A is a name, as in "plan A".
    .filter((token, at) => token !== 'a' && (token !== 'A' || at > 0))
    .map((token) => token.toLowerCase())
    .filter((word) => !FILLER.has(word))
    .join(' ')
    .replace(LEAD_IN, '')
    .split(' ');
  return words.length < 2 || VAGUE.has(words.at(-1) ?? '') ? undefined : words.map(singular).join(' ');
}

/** "Look at this" may be about anything. */
const VAGUE = setOf('this that it these those them look thought thoughts message');

/** Finds a title that says the same in the same words. A wrong match loses a task, so a near one is no match. */
export class Topics {
  private readonly ids = new Map<string, string>();

  add(id: string, title: string): void {
    const topic = topicOf(title);
    if (topic && !this.ids.has(topic)) this.ids.set(topic, id);
  }

  /** The id that the matching title was added under. */
  find(title: string): string | undefined {
    const topic = topicOf(title);
    return topic && this.ids.get(topic);
  }
}
