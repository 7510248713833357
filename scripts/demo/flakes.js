/** The job that later throws storage#412 out of the merge queue fails once, and passes when it is run again. */
export async function showFlake({ call, github }, at, otherChecks) {
  for (const conclusion of ['FAILURE', 'SUCCESS']) {
    github.pull('acme/storage#412', { checks: [{ name: 'e2e (shard 3)', conclusion, at }, ...otherChecks] });
    await call('github.refresh');
  }
}
