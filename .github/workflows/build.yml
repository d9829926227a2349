# Tests and packages Belay on each system. docs/install.md lists the secrets that turn signing on.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      SIGN_MACOS: ${{ github.ref_type == 'tag' && secrets.MACOS_CERTIFICATE != '' }}
      SIGN_WINDOWS: ${{ github.ref_type == 'tag' && secrets.WINDOWS_CERTIFICATE != '' }}
      NOTARISE: ${{ secrets.APPLE_ID != '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -q "^  <version>${GITHUB_REF_NAME#v}</version>" pom.xml

      - name: Prepare Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends bubblewrap dbus dunst fish gnome-keyring \
            libgtk-3-0t64 libsecret-1-0 libxtst6 rpm xdotool xvfb zsh
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          Xvfb :99 -screen 0 1440x900x24 &
          echo DISPLAY=:99 >>"$GITHUB_ENV"

      - name: Take the certificate for macOS
        if: runner.os == 'macOS' && env.SIGN_MACOS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db" file="$RUNNER_TEMP/certificate.p12"
          base64 --decode <<<"$CERTIFICATE" >"$file"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings -t 3600 "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$file" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          rm "$file"
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain
          identity="$(security find-identity -v -p codesigning "$keychain" | awk -F'"' 'NR == 1 { print $2 }')"
          echo "BELAY_SIGNING_IDENTITY=${identity:?holds no identity for signing code}" >>"$GITHUB_ENV"

      - name: Take the certificate for Windows
        if: runner.os == 'Windows' && env.SIGN_WINDOWS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = "$env:RUNNER_TEMP\certificate.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $certificate = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password
          Remove-Item $file
          "BELAY_SIGNING_IDENTITY=$($certificate.Thumbprint)" >> $env:GITHUB_ENV
          $tools = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe"
          @($tools)[-1].DirectoryName >> $env:GITHUB_PATH

      # Before the tests, which run the image too.
      - name: Package
        run: mvn -B -ntp -Pimage -Dinstallers

      - name: Notarise
        if: runner.os == 'macOS' && env.SIGN_MACOS == 'true' && env.NOTARISE == 'true'
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          TEAM: ${{ secrets.APPLE_TEAM_ID }}
          PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          xcrun notarytool submit dist/*.dmg --apple-id "$APPLE_ID" --team-id "$TEAM" --password "$PASSWORD" --wait
          xcrun stapler staple dist/*.dmg

      - name: Install and start the .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          BELAY_JAVA_OPTIONS=-XX:AOTMode=on belay --version
      - name: Mount and start the .dmg
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg
          BELAY_JAVA_OPTIONS=-XX:AOTMode=on /Volumes/Belay/Belay.app/Contents/Resources/bin/belay --version
      - name: Install and start the .msi
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process msiexec -Wait -ArgumentList /qn, /i, (Get-Item dist\*.msi).FullName
          $env:PATH = [Environment]::GetEnvironmentVariable('PATH', 'User')
          $env:JAVA_TOOL_OPTIONS = '-XX:AOTMode=on'
          belay --version

      - uses: actions/upload-artifact@v4
        with:
          name: belay-${{ runner.os }}
          path: dist/belay-*
          if-no-files-found: error
          compression-level: 0

      - name: Test
        run: mvn -B -ntp verify
