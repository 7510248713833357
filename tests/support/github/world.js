import { createHash } from 'node:crypto';

export const commitId = (seed) => createHash('sha1').update(seed).digest('hex');

/** Before any time that a test gives, so that a first commit never counts as the latest event. */
const LONG_AGO = '2020-01-01T00:00:00.000Z';

const defaults = (kind, ref) => ({
  title: `${kind === 'pull' ? 'Pull request' : 'Issue'} ${ref}`,
  state: 'open',
  closedAt: null,
  body: '',
  assignees: [],
  comments: [],
  events: [],
  ...(kind === 'pull' && {
    draft: false,
    head: commitId(ref),
    earlierCommits: [],
    mergesBase: false,
    branch: `change-${ref.split('#')[1]}`,
    base: 'main',
    additions: 10,
    deletions: 2,
    changedFiles: 1,
    stack: null,
    mergeable: 'MERGEABLE',
    behind: false,
    checks: 'passing',
    decision: null,
    reviews: [],
    requested: [],
    threads: [],
    resolved: [],
    closes: [],
    suggested: [],
    usesQueue: false,
    queue: null,
    queueChecks: 'failing',
  }),
});

/** GitHub leaves `updatedAt` alone when only these change. */
const SILENT = new Set([
  'checks',
  'mergeable',
  'queueChecks',
  'suggested',
  'behind',
  'mergeState',
  'resolved',
]);

/** What the test server knows: repositories, their items, and what was written to them. */
export class World {
  repos = new Map();
  items = new Map();
  writes = [];
  broken = [];
  choking = [];
  mostTimelines = Infinity;
  teams = [];
  incomplete = false;
  #last = 0;
  #serial = 0;

  constructor(viewer, clock = fromDayBefore()) {
    this.clock = clock;
    this.viewer = viewer;
  }

  /** Never the same twice, so that the order of events is the order of calls. */
  now() {
    this.#last = Math.max(this.clock(), this.#last + 1);
    return new Date(this.#last).toISOString();
  }

  repo(name) {
    return this.repos.get(name.toLowerCase());
  }

  addRepo(name) {
    const repo = this.repo(name) ?? {
      name,
      mergeMethod: 'SQUASH',
      canPush: true,
      readers: [],
      numbers: new Map(),
      files: new Map(),
      moved: new Map(),
    };
    this.repos.set(name.toLowerCase(), repo);
    return repo;
  }

  find(ref) {
    const [name, number] = ref.split('#');
    return this.repo(name)?.numbers.get(Number(number));
  }

  put(kind, ref, fields) {
    const item = this.find(ref) ?? this.#create(kind, ref);
    if (item.kind !== kind) throw new Error(`${ref} is already of the kind ${item.kind}`);
    if (fields) this.update(item, fields);
    return item;
  }

  #create(kind, ref) {
    const [name, number] = ref.split('#');
    const serial = ++this.#serial;
    const item = {
      ...defaults(kind, ref),
      kind,
      serial,
      id: `${kind === 'pull' ? 'PR' : 'I'}_${serial}`,
      repo: this.addRepo(name),
      number: Number(number),
      author: this.viewer,
      createdAt: this.now(),
      committedAt: LONG_AGO,
      updatedAt: this.now(),
      get ref() {
        return `${this.repo.name}#${this.number}`;
      },
      get url() {
        return `https://github.com/${this.repo.name}/${kind === 'pull' ? 'pull' : 'issues'}/${this.number}`;
      },
    };
    item.repo.numbers.set(item.number, item);
    this.items.set(item.id, item);
    return item;
  }

  /** An entry that is given again keeps its time. */
  #stamp(entries, old = []) {
    return entries.map((entry, index) => {
      const same = old[index] && ['by', 'state', 'text'].every((key) => old[index][key] === entry[key]);
      return { ...entry, at: entry.at ?? (same ? old[index].at : this.now()) };
    });
  }

  update(item, fields) {
    const before = { ...item };
    const changed = (key) => item[key] !== before[key];
    const record = (__typename, more) => item.events.push({ __typename, createdAt: this.now(), ...more });
    if (Object.keys(fields).some((key) => !SILENT.has(key))) item.updatedAt = this.now();
    Object.assign(item, fields);
    item.comments = this.#stamp(item.comments, before.comments);
    if (changed('state')) {
      item.closedAt = item.state === 'open' ? null : (fields.closedAt ?? this.now());
      item.stateReason = fields.stateReason ?? (item.state === 'open' ? 'REOPENED' : 'COMPLETED');
      if (item.state === 'open') record('ReopenedEvent');
    }
    if (item.kind === 'issue') return;

    item.reviews = this.#stamp(item.reviews, before.reviews);
    item.threads = item.threads.map((thread, index) => this.#stamp(thread, before.threads[index]));
    const reviewers = item.reviews
      .filter(({ state, at }) => state !== 'PENDING' && !before.reviews.some((old) => old.at === at))
      .map(({ by }) => by);
    const waiting = before.requested.filter((name) => !reviewers.includes(name));
    item.requested = fields.requested ?? waiting;
    for (const name of waiting.filter((name) => !item.requested.includes(name)))
      record('ReviewRequestRemovedEvent', { name, by: item.author });
    for (const name of item.requested.filter((name) => !waiting.includes(name))) {
      record('ReviewRequestedEvent', {
        name,
        by: item.author,
        ...(fields.requestedAt && { createdAt: fields.requestedAt }),
      });
    }

    for (const [index, { by, state }] of item.reviews.entries())
      if (state === 'DISMISSED' && (before.reviews[index]?.state ?? state) !== state)
        record('ReviewDismissedEvent', { reviewer: by });

    if (before.draft && !item.draft) record('ReadyForReviewEvent');
    if (changed('head')) {
      const { committedAt, authoredAt, mergesBase, writtenBy, pushedBy } = before;
      if (!fields.forced)
        item.earlierCommits = [
          ...before.earlierCommits,
          { committedAt, authoredAt, mergesBase, writtenBy, pushedBy },
        ];
      // A forced push rebases the head, which keeps its writer and the date on which it was written.
      item.pushedBy = fields.pushedBy;
      item.writtenBy = fields.forced ? writtenBy : fields.pushedBy;
      item.authoredAt = fields.forced ? (authoredAt ?? committedAt) : undefined;
      item.mergesBase = fields.mergesBase ?? false;
      item.committedAt = fields.committedAt ?? this.now();
      record(fields.forced ? 'HeadRefForcePushedEvent' : 'PullRequestCommit', {
        by: item.pushedBy ?? item.author,
      });
    }
    if (item.state !== 'open' || (changed('head') && !fields.queue)) item.queue = null;
    if (!changed('queue')) return;
    if (item.queue) item.usesQueue = true;
    if (item.queue === 'queued') record('AddedToMergeQueueEvent');
    else if (item.queue === 'ejected' || before.queue === 'queued') {
      const reason = item.state === 'merged' ? 'merged' : (fields.queueReason ?? 'failed_checks');
      const by = fields.queueBy ?? (reason === 'manual' ? this.viewer : 'github-merge-queue[bot]');
      record('RemovedFromMergeQueueEvent', {
        reason,
        by,
        ...(fields.queueAt && { createdAt: fields.queueAt }),
      });
      if (changed('head') && !item.queue) record('PullRequestCommit');
    }
  }

  /** The old name keeps working, as on GitHub. */
  rename(from, to) {
    this.repos.set(to.toLowerCase(), Object.assign(this.repo(from), { name: to }));
  }

  remove(ref) {
    const item = this.find(ref);
    this.items.delete(item.id);
    item.repo.numbers.delete(item.number);
    item.repo.moved.set(item.number, null);
  }

  transfer(from, to) {
    const { repo, number, title, state, closedAt, assignees, author, comments } = this.find(from);
    this.remove(from);
    repo.moved.set(number, this.put('issue', to, { title, state, closedAt, assignees, author, comments }));
  }
}

/** A clock that starts on the day before the tests' day, whatever the real date, so that no wait is old enough to chase. */
function fromDayBefore() {
  const offset = Date.parse('2027-03-09T15:00:00Z') - Date.now();
  return () => Date.now() + offset;
}
