#!/usr/bin/python3
"""Becomes a command that can write only in one folder, and can start no other program.

Usage: confine.py FOLDER [valgrind OPTION...] PROGRAM [ARGUMENT]...

The kernel's Landlock enforces this, even on root. Without Landlock the command is not run.
"""
import ctypes
import glob
import os
import shutil
import struct
import sys

# From linux/landlock.h, linux/prctl.h and the table of system calls.
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION, RULE_PATH_BENEATH, SET_NO_NEW_PRIVS = 1, 1, 38
EXECUTE, WRITE_FILE, REMOVE_AND_MAKE, MOVE, TRUNCATE = 0x1, 0x2, 0x1ff0, 0x2000, 0x4000

LOADERS = "/lib*/ld-linux*"
VALGRIND = "/bin/sh", "/usr/bin/valgrind.bin", "/usr/libexec/valgrind"

libc = ctypes.CDLL(None, use_errno=True)


def landlock_version():
    """Less than 1 if the kernel has no Landlock."""
    return libc.syscall(CREATE_RULESET, None, 0, ASK_VERSION)


def checked(result):
    if result < 0:
        raise OSError(ctypes.get_errno(), "Landlock: " + os.strerror(ctypes.get_errno()))
    return result


def confine(folder, programs):
    version = checked(landlock_version())
    write = (WRITE_FILE | REMOVE_AND_MAKE | (MOVE if version >= 2 else 0)
             | (TRUNCATE if version >= 3 else 0))
    rules = checked(libc.syscall(CREATE_RULESET, struct.pack("Q", write | EXECUTE), 8, 0))
    allowed = {folder: write, os.devnull: WRITE_FILE, **dict.fromkeys(programs, EXECUTE)}
    for path, rights in allowed.items():
        rule = struct.pack("=Qi", rights, os.open(path, os.O_PATH))
        checked(libc.syscall(ADD_RULE, rules, RULE_PATH_BENEATH, rule, 0))
    checked(libc.prctl(SET_NO_NEW_PRIVS, 1, 0, 0, 0))
    checked(libc.syscall(RESTRICT_SELF, rules, 0))


def main(folder, *command):
    programs = [shutil.which(command[0]) or sys.exit(f"confine.py: there is no {command[0]}")]
    if command[0] == "valgrind":
        programs += filter(os.path.exists, VALGRIND)
    confine(folder, programs + glob.glob(LOADERS))
    os.execv(programs[0], command)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
