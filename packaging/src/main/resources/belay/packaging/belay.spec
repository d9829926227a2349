Name: belay
Version: @VERSION@
Release: 1
Summary: @SUMMARY@
License: MIT
# By library, because the packages' names differ between Fedora and openSUSE.
AutoReqProv: no
Requires: libgtk-3.so.0()(64bit), libXtst.so.6()(64bit), libstdc++.so.6()(64bit)
Recommends: bubblewrap, git, libsecret-1.so.0()(64bit), libGL.so.1()(64bit), libXxf86vm.so.1()(64bit)

# The runtime must stay as the caches were trained on it.
%global __os_install_post %{nil}
%global debug_package %{nil}
%define _build_id_links none
%define _binary_payload w12.zstdio

%description
You chat with an agent that reads, edits and runs commands in your project,
on the model provider of your choice. No command is ever lost.

%install
cp -a "%{tree}/." "%{buildroot}"
mv "%{buildroot}/usr/share/zsh/vendor-completions" "%{buildroot}/usr/share/zsh/site-functions"

%files
/opt/belay
/usr/bin/belay
/usr/share/applications/belay.desktop
/usr/share/icons/hicolor/*/apps/belay.*
/usr/share/bash-completion/completions/belay
/usr/share/fish/vendor_completions.d/belay.fish
/usr/share/zsh/site-functions/_belay
