import { shorten } from '../../../../src-shared/text';

export interface TrayCounts {
  /** Everything in Today, overdue items included. */
  today: number;
  overdue: number;
  /** The number on the icon, when the user has chosen another than Today's. */
  shown?: number;
  /** The todo that the user is working on. */
  now?: { title: string; leftOff: string } | null;
}

export interface TrayLook {
  /** A file in assets/tray. */
  icon: string;
  /** The text beside the icon, which only macOS shows. */
  title: string;
  summary: string;
}

export function trayLook({ today, overdue, shown = today }: TrayCounts, platform: NodeJS.Platform): TrayLook {
  const summary =
    today === 0 ? 'Nothing for today' : `${today} for today${overdue > 0 ? `, ${overdue} overdue` : ''}`;
  if (platform === 'darwin') {
    return {
      icon: `${overdue > 0 ? 'overdue' : 'clear'}Template.png`,
      title: shown > 0 ? `${shown}` : '',
      summary,
    };
  }
  const icon = shown === 0 ? 'clear' : `${overdue > 0 ? 'overdue' : 'due'}-${shown > 9 ? 'many' : shown}`;
  return { icon: `${icon}.png`, title: '', summary };
}

/** The lines that follow the summary in the tray's menu and tooltip. */
export function nowLines({ now }: TrayCounts): string[] {
  if (!now) return [];
  return [`Now: ${now.title}`, ...(now.leftOff ? [`Left off: ${now.leftOff}`] : [])].map((line) =>
    shorten(line, 60),
  );
}
