# Read by `npm run package`, which first stages what the app runs and then names that folder as the app.
# Signing and notarizing happen when their environment variables are set: see docs/contributing.md.
appId: app.tend.desktop
productName: Tend
copyright: Copyright © 2026 The Tend authors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
publish: null

directories:
  output: release
  buildResources: assets

files:
  - '**/*'
  - { from: node_modules, to: node_modules }
asar: { smartUnpack: false }
asarUnpack: '**/*.node'

electronFuses:
  # The command line and the MCP server are this binary acting as Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # Tend has no cookies, and their key would cost a keychain prompt.
  enableCookieEncryption: false
  # Flipping a fuse breaks the signature that Apple silicon demands even of an unsigned app.
  resetAdHocDarwinSignature: true

mac:
  target: [dmg]
  icon: assets/icon.png
  category: public.app-category.productivity
  hardenedRuntime: true
  extendInfo:
    # No Dock icon at launch. The app shows one while its window is open.
    LSUIElement: true

win:
  target: [nsis]
  icon: assets/icon.png

nsis:
  oneClick: true
  perMachine: false
  deleteAppDataOnUninstall: false

linux:
  target: [tar.gz, AppImage, deb]
  icon: assets/icon.png
  # The deb links this name into /usr/bin, and `tend` is the command line.
  executableName: tend-desktop
  syncDesktopName: true
  category: Office
  synopsis: What to do now, captured in one line
  maintainer: The Tend authors
  desktop:
    entry:
      GenericName: To-do list
      Keywords: todo;task;reminder;
      StartupNotify: 'false'

appImage:
  # The default turns Chromium's sandbox off for everyone.
  executableArgs: []
