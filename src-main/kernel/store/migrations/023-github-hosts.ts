// Keys used to leave the host out, and so meant the connected one. Now only those of github.com do.
const PREFIX = `(SELECT (value ->> '$') || '/' FROM state WHERE id = 'github.host')`;

const addHost = (table: string, column: string, start: string) => `
  UPDATE ${table} SET ${column} = '${start}' || ${PREFIX} || substr(${column}, ${start.length + 1})
  WHERE ${column} GLOB '${start}*' AND ${PREFIX} IS NOT NULL;`;

export default `
  -- A host that is set in the environment shows only in what GitHub has sent.
  WITH seen (url) AS (SELECT coalesce(
    (SELECT snapshot ->> '$.facts.url' FROM github_snapshots),
    (SELECT value ->> 'api' FROM state WHERE id = 'github.account'),
    (SELECT max(link) FROM (SELECT command ->> '$.input.links[0]' AS link FROM proposals
      WHERE source = 'github' AND link IS NOT NULL ORDER BY id DESC LIMIT 1))
  )),
  rest (path) AS (SELECT lower(substr(url, iif(url GLOB 'https://api.*', 13, 9))) FROM seen WHERE url GLOB 'https://*'),
  connected (host) AS (SELECT substr(path, 1, instr(path || '/', '/') - 1) FROM rest)
  INSERT INTO state SELECT 'github.host', json_quote(host) FROM connected
  WHERE host != 'github.com' AND host || ':' NOT GLOB 'localhost:*' AND host NOT GLOB '127.*';
  ${addHost('github_snapshots', 'id', '')}
  ${addHost('proposals', 'key', 'link:')}
  ${addHost('proposals', 'key', 'mention:')}
  ${addHost('state', 'id', 'github.provisionalTitle:')}
  ${addHost('state', 'id', 'github.flakes:')}
`;
