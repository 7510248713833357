import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

/** The official client on a server that it starts. `use(name, input)` gives `{text, data, isError}`. */
export async function connectAssistant({ command, args, env }) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command, args: [...args, 'mcp'], env }));
  async function use(name, input) {
    const { content, structuredContent, isError = false } = await client.callTool({ name, arguments: input });
    return { text: content[0].text, data: structuredContent, isError };
  }
  return { client, use, close: () => client.close() };
}
