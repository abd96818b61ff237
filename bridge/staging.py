"""Replaces several files of a folder as one, however the process ends.

A rename replaces only one file. So each name first becomes a link through `current`, which shows
the old files. One rename then points `current` at the new ones, and they take the links' places.
"""

import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl

_PREFIX = ".webnn-bridge-"


@contextmanager
def _lock(folder: Path, wait: bool = True) -> Iterator[bool]:
    """Gives whether the lock is held. Some systems have none. A process's locks end with it."""
    with ExitStack() as stack:
        is_held = False
        if sys.platform != "win32":
            with suppress(OSError):
                stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
                is_held = True
        yield is_held


@contextmanager
def exclusively(folder: Path) -> Iterator[None]:
    """Keep other conversions from changing a folder, and finish for those that were killed."""
    with _lock(folder):
        for path in folder.glob(f"{_PREFIX}*"):
            with _lock(path, wait=False) as is_abandoned, suppress(OSError):
                if is_abandoned and (stage := Stage(path)).is_intact():
                    stage.close()
        yield


@contextmanager
def staging(folder: Path) -> Iterator["Stage"]:
    with ExitStack() as stack:
        with exclusively(folder):
            # Not mkdtemp: on Windows, files keep its permissions, which are for the owner alone.
            (stage := Stage(folder / f"{_PREFIX}{os.urandom(4).hex()}")).path.mkdir()
            stack.enter_context(_lock(stage.path))
            stack.callback(stage.close)
        stage.new.mkdir()
        stage.old.mkdir()
        yield stage


class Stage:
    """A scratch folder inside the folder that it is for."""

    def __init__(self, path: Path) -> None:
        self.path, self._folder = path, path.parent
        self.new, self.old, self._current = path / "new", path / "old", path / "current"

    def commit(self, names: Sequence[str]) -> None:
        """Give each name its file in `new`, or remove it if it has none. The main file is last."""
        if len(names) == 1:
            (self.new / names[0]).replace(self._folder / names[0])
        elif self._can_link(names):
            self._switch(names)
        else:
            self._move(names)

    def is_intact(self) -> bool:
        """Whether its links lead only into itself, so that closing it moves no stranger's file."""
        return not self.path.is_symlink() and self.path.resolve() in self._current.resolve().parents

    def close(self) -> None:
        self._settle()
        shutil.rmtree(self.path, ignore_errors=True)

    def _can_link(self, names: Sequence[str]) -> bool:
        """FAT has no links, and on Windows no rename can replace a link to a folder."""
        try:
            for link in (self._current, self.path / "link"):
                link.symlink_to(self.old.name, target_is_directory=True)
            os.replace(link, self._current)
            # Whoever reads the folder, such as a web server, must be able to follow the links.
            shutil.copymode(self._folder, self.path)
            for name in names:
                self._keep(name)
        except OSError:
            return False
        return True

    def _switch(self, names: Sequence[str]) -> None:
        try:
            self._show(self.new, names)
        except BaseException:
            self._show(self.old, names)
            raise

    def _show(self, side: Path, names: Sequence[str]) -> None:
        for name in names:
            if not self._is_linked(self._folder / name):
                self._keep(name)
                self._link(self._folder / name, Path(self.path.name, self._current.name, name))
        self._link(self._current, Path(side.name))
        self._settle()

    def _keep(self, name: str) -> None:
        """Give a file a second name behind `current`."""
        file, kept = self._folder / name, self._current / name
        if os.path.lexists(file) and not os.path.lexists(kept):
            if file.is_symlink():
                kept.symlink_to(self._folder.absolute() / file.readlink())
            else:
                kept.hardlink_to(file)

    def _link(self, path: Path, target: Path) -> None:
        (link := self.path / "link").unlink(missing_ok=True)
        link.symlink_to(target, target_is_directory=path == self._current)
        link.replace(path)

    def _is_linked(self, file: Path) -> bool:
        return file.is_symlink() and file.readlink().parts[0] == self.path.name

    def _settle(self) -> None:
        """Replace each link with the file that it shows."""
        for file in sorted(filter(self._is_linked, self._folder.iterdir())):
            if os.path.lexists(shown := self._current / file.name):
                shown.replace(file)
            else:
                file.unlink()

    def _move(self, names: Sequence[str]) -> None:
        """The main file leaves first and arrives last, so it never names another run's weights."""
        moves = [(self._folder / name, self.old / name) for name in reversed(names)]
        moves += [(self.new / name, self._folder / name) for name in names]
        shutil.rmtree(self.old)
        self.old.mkdir()
        begun = []
        try:
            for origin, destination in moves:
                if os.path.lexists(origin):
                    begun.append((origin, destination))
                    origin.replace(destination)
        except BaseException:
            for origin, destination in reversed(begun):
                if not os.path.lexists(origin):
                    destination.replace(origin)
            raise
