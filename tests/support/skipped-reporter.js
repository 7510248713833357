/** Ends a Playwright run with each skipped test and its reason. On Linux every test must run. */
export default class SkippedReporter {
  #skipped = [];

  onTestEnd(test, { status }) {
    const skip = test.annotations.find(({ type }) => type === 'skip');
    if (status === 'skipped' && skip) this.#skipped.push(`  ${test.title}\n    ${skip.description}`);
  }

  onEnd() {
    if (this.#skipped.length === 0) return;
    console.log(`\nNot run on ${process.platform}:\n${this.#skipped.join('\n')}`);
    if (process.platform === 'linux') return { status: 'failed' };
  }

  printsToStdio() {
    return false;
  }
}
