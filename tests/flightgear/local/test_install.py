"""The folders are laid out as each system's installer leaves them."""

import os
import plistlib
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flightgear.errors import AerobatError
from flightgear.live import launcher
from flightgear.local import install, preferences, programs

MAC = "Applications/FlightGear.app/Contents"
OLD, NEW = "Program Files/FlightGear 2020.3", "Program Files/FlightGear 2024.1"
DOWNLOADED = "FlightGear/Downloads/fgdata_2024_1"
APPIMAGE = "Applications/flightgear-2024.1.1-linux-amd64.AppImage"
FLATPAK = f".local/share/flatpak/exports/bin/{programs.FLATPAK}"
FLATPAK_DATA = f".local/share/flatpak/app/{programs.FLATPAK}/current/active/files/share/flightgear"

posix = pytest.mark.skipif(os.name == "nt", reason="Windows has no such install")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A user's folder, on a machine with no FlightGear."""
    home = tmp_path / "José [García]"
    for module, name in ((programs, "_PLACES"), (install, "_DATA_ELSEWHERE")):
        monkeypatch.setattr(module, name, [p for p in getattr(module, name) if p[0] != "/"])
    folders = {"HOME": "", "USERPROFILE": "", "PATH": "usr/bin", "FG_HOME": ".fgfs"}
    folders |= {"ProgramFiles": "Program Files", "LOCALAPPDATA": "Local"}
    for name, folder in folders.items():
        monkeypatch.setenv(name, str(home / folder))
    for name in ("FGFS", "FG_ROOT", "FG_AIRCRAFT", "FG_SCENERY"):
        monkeypatch.delenv(name, raising=False)
    return home


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    path.chmod(0o755)
    return path


def data_at(folder, release="2024.1.1"):
    (folder / "Aircraft").mkdir(parents=True)
    return write(folder / "version", release + "\n").parent


def folders_given(*, headless):
    pairs = (word.split("=", 1) for word in launcher.command(install.find(), headless=headless)[1:])
    return [tuple(pair) for pair in pairs]


@pytest.mark.parametrize(
    ("program", "data"),
    [
        (f"{NEW}/bin/fgfs.exe", f"{NEW}/data"),
        (f"{NEW}/bin/fgfs.exe", DOWNLOADED),
        ("Local/Programs/FlightGear 2024.1/bin/fgfs.exe", DOWNLOADED),
        pytest.param(f"{MAC}/MacOS/fgfs", f"{MAC}/Resources/data", marks=posix),
        pytest.param(
            f"{MAC}/MacOS/FlightGear",
            "Library/Application Support/FlightGear/fgdata_2024_1",
            marks=posix,
        ),
        pytest.param(APPIMAGE, ".fgfs/fgdata_2024_1", marks=posix),
        pytest.param(FLATPAK, FLATPAK_DATA, marks=posix),
        pytest.param("usr/bin/fgfs", "usr/share/flightgear", marks=posix),
    ],
)
def test_flightgear_is_found_where_it_installs_with_data_of_its_own_release(home, program, data):
    write(home / program)
    write(
        home / MAC / "Info.plist",
        plistlib.dumps({"CFBundleShortVersionString": "2024.1.1"}).decode(),
    )
    data_at(home / data)
    data_at(home / ".fgfs/fgdata_2099_1", "2099.1.0")
    found = install.find()
    assert (found.program, found.data) == (home / program, home / data)


def test_of_two_releases_the_later_flies_unless_fg_root_names_the_other(home, monkeypatch):
    old, new = (
        write(home / OLD / "bin/fgfs.exe"),
        write(home / "Local/Programs/FlightGear 2024.1/bin/fgfs.exe"),
    )
    data_at(home / OLD / "data", "2020.3.19"), data_at(home / DOWNLOADED)
    assert (install.find().program, install.find().data) == (new, home / DOWNLOADED)
    monkeypatch.setenv("FG_ROOT", str(home / OLD / "data"))
    assert (install.find().program, install.find().data) == (old, home / OLD / "data")
    monkeypatch.setenv("FGFS", str(new))
    with pytest.raises(AerobatError, match=r"is FlightGear 2024\.1, but .* data of 2020\.3\.19"):
        launcher.command(install.find(), headless=False)


def test_a_program_with_only_another_releases_data_is_not_started(home):
    write(home / NEW / "bin/fgfs.exe")
    data_at(home / "FlightGear/Downloads/fgdata_2020_3", "2020.3.19")
    with pytest.raises(AerobatError, match=r"data of FlightGear 2024\.1 .* by itself once"):
        launcher.command(install.find(), headless=False)


@posix
@pytest.mark.parametrize(
    "script",
    [
        'echo "FlightGear version: 2024.1.5"',
        'echo "0.0 [INFO] FlightGear:  Version 2024.1.5" >"$FG_HOME/fgfs.log"; /bin/sleep 60',
    ],
)
def test_a_program_whose_path_does_not_tell_is_asked_its_release(home, script, monkeypatch):
    monkeypatch.setattr(programs, "FINISHING_S", 0)
    write(home / "usr/bin/fgfs", f"#!/bin/sh\n{script}")
    data_at(home / "usr/share/games/flightgear", "2020.3.16")
    assert install.find().data is None
    assert data_at(home / ".fgfs/fgdata_2024_1") == install.find().data
    assert not (home / ".fgfs/fgfs.log").exists()


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has a registry")
def test_windows_knows_where_the_user_installed_it(home):
    import winreg

    name = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\FlightGear_aerobat_test_is1"
    program = write(home / "Games" / "Sim" / "bin" / "fgfs.exe")
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, name) as key:
        winreg.SetValueEx(key, "InstallLocation", 0, winreg.REG_SZ, str(home / "Games" / "Sim"))
    try:
        assert program in programs.installed()
    finally:
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, name)


# As Qt writes a list of three folders, of which the second is not enabled.
_ENTRY = r"@Variant(\0\0\0\b\0\0\0\x2\0\0\0\xe\0\x65\0n\0\x61\0\x62\0l\0\x65\0\x64\0\0\0\x1"
_PATH = r"\0\0\0\b\0p\0\x61\0t\0h\0\0\0\n\0\0\0"
QT_LIST = (
    rf'"{_ENTRY}\x1{_PATH}\"\0\x44\0:\0/\0M\0\x65\0s\0 \0\x61\0v\0i\0o\0n\0s\0,\0 \0\xe9 \xac)", '
    rf"{_ENTRY}\0{_PATH}\b\0/\0o\0\x66\0\x66), "
    rf'"{_ENTRY}\x1{_PATH}\b\0/\0\x62\0;\0\x63)"'
)


def test_the_launchers_settings_are_read_as_qt_writes_them(home):
    lines = ["[General]", f"aircraft-paths-v2={QT_LIST}", r'download-dir="/Jos\xe9, \"€\" \\x"']
    write(home / ".fgfs/FlightGear/FlightGear_2024.1.ini", "\r\n".join(lines))
    write(home / ".fgfs/FlightGear/FlightGear.ini", "download-dir=/older")
    chosen = preferences.read(home / ".fgfs", "2024.1")
    assert [path.as_posix() for path in chosen.hangars] == ["D:/Mes avions, é€", "/b;c"]
    assert chosen.downloads == type(home)('/José, "€" \\x')
    assert preferences.read(home / ".fgfs", "2020.3").downloads.name == "older"


@given(st.text())
def test_no_setting_stops_the_search_for_folders(text):
    stream = preferences._unescaped(QT_LIST[:150] + text)
    assert len(preferences._enabled_folders(stream)) <= 1


def test_it_starts_on_the_users_data_downloads_and_hangars(home, monkeypatch):
    write(home / NEW / "bin/fgfs.exe")
    data, downloads = data_at(home / "My data"), home / "Big disk"
    stock = write(data / "Aircraft/c172p/c172p-set.xml").parent
    assert install.Install(None).data is None
    settings = f"fg-root-2024-1={data.as_posix()}\ndownload-dir={downloads.as_posix()}"
    write(home / ".fgfs/FlightGear/FlightGear_2024.1.ini", settings)
    assert install.find().set_file("c172p").parent == stock
    catalogue = write(downloads / "Aircraft/org.example/Aircraft/Cessna/c172p-set.xml").parent
    (own := home / "Hangar").mkdir(), (terrasync := downloads / "TerraSync").mkdir()
    write(home / ".fgfsrc", f"# --fg-aircraft=/not/this\n--fg-aircraft={own}\n")
    assert install.find().set_file("c172p").parent == catalogue
    offline = [
        ("--fg-root", str(data)),
        ("--fg-aircraft", str(catalogue.parent)),
        ("--fg-aircraft", str(own)),
        ("--terrasync-dir", str(terrasync)),
    ]
    assert folders_given(headless=True) == offline
    assert folders_given(headless=False) == [*offline, ("--download-dir", str(downloads))]


@posix
def test_a_flatpak_runs_fgfs_itself_and_can_see_what_it_is_given(home, monkeypatch):
    write(home / FLATPAK), data_at(home / FLATPAK_DATA), (home / "Hangar").mkdir()
    monkeypatch.setenv("FG_AIRCRAFT", str(home / "Hangar"))
    command = launcher.command(install.find(), headless=False)
    assert command[:2] == ["flatpak", "run"]
    assert command[3:] == [
        "--command=fgfs",
        f"--filesystem={home / 'Hangar'}",
        programs.FLATPAK,
        f"--fg-aircraft={home / 'Hangar'}",
    ]
    assert launcher.shared_folder(install.find()).is_relative_to(
        home / ".var/app" / programs.FLATPAK
    )


@posix
def test_an_appimage_fresh_from_the_browser_gets_the_step_that_it_needs(home):
    write(home / "Downloads/FlightGear-2020.3.19-x86_64.AppImage").chmod(0o644)
    with pytest.raises(AerobatError, match=r"Run: chmod \+x '.*AppImage'"):
        install.find().require_program()
