/** Escapes the value of a key. */
export const entryValue = (text: string): string => text.replaceAll('\\', '\\\\').replaceAll('\n', '\\n');

/** A command is unescaped twice: once as a value, then as a command line. */
const quote = (argument: string) =>
  entryValue(`"${argument.replace(/["`$\\]/g, '\\$&').replaceAll('%', '%%')}"`);

/** The text of a desktop file that runs `command`. */
export function desktopEntry(command: string[], ...moreLines: string[]): string {
  const lines = ['[Desktop Entry]', 'Type=Application', 'Name=Tend', `Exec=${command.map(quote).join(' ')}`];
  return `${[...lines, ...moreLines].join('\n')}\n`;
}
