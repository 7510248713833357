/**
 * The AppImage file that this process runs from, if any. Its own path is then a temporary mount, so
 * whatever outlives the process must name the file.
 */
export function appImageFile(env: NodeJS.ProcessEnv): string | undefined {
  // A terminal or editor that is itself an AppImage passes both variables on to what it starts.
  return env.APPDIR && process.execPath.startsWith(`${env.APPDIR}/`) ? env.APPIMAGE : undefined;
}
