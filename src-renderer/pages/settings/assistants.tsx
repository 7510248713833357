import { useDesktopStatus } from '../../api/queries';
import { copy } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { Group, Setting } from './parts';

export function Assistants() {
  const { command, args, env } = useDesktopStatus().commandLine;
  const configuration = JSON.stringify(
    { mcpServers: { board: { command, args: [...args, 'mcp'], env } } },
    null,
    2,
  );
  return (
    <Group title="Assistants">
      <Setting
        name="MCP server"
        help="Paste Tend’s configuration into your assistant’s. It can then read and change your items, but not approve, delete or see a token. Its changes are marked in Activity."
        below={
          <details>
            <summary className="setting-help">Show the configuration</summary>
            <pre className="setting-code selectable">{configuration}</pre>
          </details>
        }
      >
        <Button onClick={() => copy(configuration, 'the configuration')}>Copy</Button>
      </Setting>
    </Group>
  );
}
