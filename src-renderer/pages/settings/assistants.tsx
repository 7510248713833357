import { useDesktopStatus } from '../../api/queries';
import { copy } from '../../ui/act';
import { Button } from '../../ui/buttons';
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
        help="Paste this into your assistant’s configuration. It can then read and change your items, but not approve, delete or see a token. Its changes are marked in Activity."
      >
        <Button onClick={() => copy(configuration, 'the configuration')}>Copy</Button>
        <pre className="setting-code selectable">{configuration}</pre>
      </Setting>
    </Group>
  );
}
