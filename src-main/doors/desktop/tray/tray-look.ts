export interface TrayCounts {
  /** Everything in Today, overdue items included. */
  today: number;
  overdue: number;
  /** The number on the icon, when the user has chosen another than Today's. */
  shown?: number;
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
