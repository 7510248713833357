// All that `tend` loads while the app is running. Every run pays for each import here.
import type { Socket } from 'node:net';
import { version } from '../../../package.json';
import { dataFolder } from '../../platform/environment';
import { connectToApp, STOPPED_BEFORE_ANSWER } from '../socket/connect';
import { COMMAND_LINE_PATH, type CommandLine, type Message } from './support/protocol';
import { readInput, terminals, write } from './support/standard-streams';

/** The variables that commands read. The rest of the environment stays in this process. */
const HANDED_OVER = /^(?:TEND_|LC_|LANG$|TZ$)/;

type Ending = Exclude<Message, { text: string }>;

/**
 * Prints the answer as it comes. Node's HTTP client takes longer to load than most commands take to run,
 * so this speaks HTTP/1.0, in which the body is simply whatever follows the headers.
 */
function exchange(socket: Socket, line: CommandLine): Promise<Ending | null> {
  const body = JSON.stringify(line);
  socket.write(
    `POST ${COMMAND_LINE_PATH} HTTP/1.0\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
  );
  return new Promise((resolve) => {
    let part: 'status' | 'headers' | 'body' = 'status';
    let pending = '';
    function take(text: string) {
      if (part === 'body') {
        const message = JSON.parse(text) as Message;
        if ('text' in message) write(message.stream, message.text);
        else resolve(message);
      } else if (part === 'headers') {
        if (text === '\r') part = 'body';
      } else if (text.includes(' 200 ')) part = 'headers';
      // The app has refused the request unread, as one from before this route does.
      else resolve({ needs: 'process' });
    }
    socket.setEncoding('utf8').on('data', (chunk: string) => {
      const lines = chunk.split('\n');
      lines[0] = pending + lines[0];
      pending = lines.pop() ?? '';
      lines.forEach(take);
    });
    socket.on('close', () => resolve(null));
  });
}

async function ask(line: CommandLine): Promise<Ending> {
  const socket = await connectToApp(dataFolder(process.env));
  if (!socket) return { needs: 'process' };
  const ending = await exchange(socket, line);
  socket.destroy();
  return ending ?? fail(STOPPED_BEFORE_ANSWER);
}

function fail(message: string) {
  write('stderr', `tend: ${message}\n`);
  return { exitCode: 1 };
}

/** Has the running app run a command line, and gives its exit code. Null means that nothing has been done. */
export async function handToApp(args: string[]): Promise<number | null> {
  // An agent waits for its hook, which must therefore not wait for an app that is busy.
  if (args[0] === 'agent' && args[1] === 'hook') return null;
  let folder: string;
  try {
    folder = process.cwd();
  } catch {
    // The working folder has been removed, which matters only to a command that is given a path.
    return null;
  }
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => HANDED_OVER.test(name)));
  const line = { version, args, folder, env, terminals: terminals() };
  const first = await ask(line);
  if ('exitCode' in first) return first.exitCode;
  if (first.needs === 'process') return null;
  const second = await ask({ ...line, input: await readInput() });
  if ('exitCode' in second) return second.exitCode;
  return fail('Tend has quit, or the input is too long for it. Nothing has changed.').exitCode;
}
