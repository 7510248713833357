/** One line of a todo.txt, taken apart. Dates are as written, and may be no real days. */
export interface TodoLine {
  done: boolean;
  doneOn?: string;
  createdOn?: string;
  /** A to Z. */
  priority?: string;
  title: string;
  /** Projects and contexts, without their marks. */
  labels: string[];
  /** The first of the labels that is a project. */
  project?: string;
  /** The first value of each key that Tend knows. Other `key:value` words stay in the title. */
  values: Map<string, string>;
}

const DATE = /^\d{4}([-/.])\d\d?\1\d\d?$/;
const PRIORITY = /^\(([A-Z])\)$/;
const LABEL = /^[+@][\p{L}\p{N}_]/u;
const NUMBER = /^\+[\d.,%-]+$/;
const KNOWN = /^(?:(due|t|rec|id|p):([^/].*)|(pri):([a-z])|(h):(1))$/i;

export function readTodoLine(text: string): TodoLine {
  const words = text.trim().split(/\s+/);
  let at = 0;
  const take = (pattern: RegExp) =>
    at < words.length - 1 && pattern.test(words[at] ?? '') ? words[at++] : undefined;

  const done = take(/^x$/) !== undefined;
  let priority = take(PRIORITY);
  const doneOn = done ? take(DATE) : undefined;
  // Some clients leave the priority where it was, behind the day of completion.
  if (done) priority ??= take(PRIORITY);
  const createdOn = take(DATE);

  const body = words.slice(at);
  const values = new Map<string, string>();
  const plain = body.filter((word) => {
    const [key, value] = KNOWN.exec(word)?.slice(1).filter(Boolean) ?? [];
    if (!key || !value || values.has(key.toLowerCase())) return true;
    values.set(key.toLowerCase(), value);
    return false;
  });
  const isLabel = (word: string) => LABEL.test(word) && !NUMBER.test(word);
  // A label inside the sentence is one of its words, so only those at the end are cut.
  const end = plain.findLastIndex((word) => !isLabel(word)) + 1;
  const marked = plain.filter(isLabel);
  const labels = marked.map((word) => word.slice(1, /[,.;:!?]$/.test(word) ? -1 : undefined));
  return {
    done,
    doneOn,
    createdOn,
    priority: priority?.[1] ?? values.get('pri')?.toUpperCase(),
    title: (end > 0 ? plain.slice(0, end) : body).join(' '),
    labels,
    project: labels[marked.findIndex((word) => word.startsWith('+'))],
    values,
  };
}
