"""Lets code that compiles CUDA find the compiler that Gearcheck supplied for this environment.

Gearcheck put this here. Delete it and gearcheck_compiler.pth to undo that. Run as a script with the gigabytes of memory
that one compiler job needs, it prints the variables for a build. Runs on Python 3.6 onwards.
"""

import os
import sys

FOLDER: str = ""
ARCHITECTURES: str = ""
NEWEST_MSVC: int = 0

# Other builds keep the system's C compiler, which also finds the system's libraries.
WATCHED = ("torch.utils.cpp_extension", "pycuda", *(["tensorflow"] if sys.platform == "win32" else []))
GIGABYTES_PER_JOB = 2.5


def add_to(variable: str, first: "list[str]", last: "list[str]") -> None:
    others = [one for one in os.environ.get(variable, "").split(os.pathsep) if one and one not in first]
    os.environ[variable] = os.pathsep.join([*first, *others, *(one for one in last if one not in others)])


def point_at(home: str) -> None:
    os.environ["CUDA_HOME"] = home
    if "CUDA_PATH" in os.environ or sys.platform == "win32":
        os.environ["CUDA_PATH"] = home


if sys.platform == "win32":

    def free_bytes() -> int:
        import ctypes

        status = (ctypes.c_uint64 * 8)(64)  # MEMORYSTATUSEX, which starts with its own size
        ctypes.windll.kernel32.GlobalMemoryStatusEx(status)
        return int(status[2])

    def sees_gpu() -> bool:
        return os.access(os.environ["SYSTEMROOT"] + r"\System32\nvcuda.dll", os.F_OK)

    def use_msvc() -> None:
        """Looks for the toolset each time, since an update of Visual Studio renames its folder."""
        import subprocess
        from pathlib import Path

        roots = [Path(os.environ[name], "Microsoft Visual Studio") for name in ("PROGRAMFILES(X86)", "PROGRAMFILES")]
        studios = [studio for root in roots for studio in root.glob("*/*")]
        vswhere = roots[0] / "Installer/vswhere.exe"
        if vswhere.exists():
            listed = subprocess.check_output([str(vswhere), "-products", "*", "-property", "installationPath", "-utf8"])
            studios += map(Path, listed.decode().splitlines())
        toolsets = [cl.parents[3] for studio in studios for cl in studio.glob("VC/Tools/MSVC/*/bin/Hostx64/x64/cl.exe")]
        suited = [one for one in toolsets if not NEWEST_MSVC or 1900 + int(one.name.split(".")[1]) <= NEWEST_MSVC]
        if not suited:
            return
        toolset = max(suited, key=lambda one: [int(part) for part in one.name.split(".")])
        script = rf".\vcvarsall.bat x64 -vcvars_ver={toolset.name} >nul && set"
        variables = subprocess.check_output(f"cmd /d /u /c {script}", cwd=str(toolset.parents[2] / "Auxiliary/Build"))
        for line in variables.decode("utf-16le", "replace").splitlines():
            name, _, value = line.partition("=")
            if name and value:
                os.environ[name] = value
        os.environ.update(DISTUTILS_USE_SDK="1", CC="cl", CXX="cl")  # CMake would prefer a MinGW on the path

    def offer() -> None:
        """Nothing: Visual Studio's script takes seconds, so all of it waits for an import."""

    def use_compilers() -> None:
        import subprocess

        try:
            use_msvc()
        except (OSError, subprocess.CalledProcessError) as error:  # the program may not compile anything
            print(f"Visual Studio's compiler could not be set up: {error}", file=sys.stderr)
        if not FOLDER:
            return
        home = os.path.normpath(f"{FOLDER}/Library")
        add_to("PATH", [rf"{home}\bin"], [])
        if os.access(rf"{home}\bin\nvcc.exe", os.F_OK):
            point_at(home)
            os.environ["CUDACXX"] = rf"{home}\bin\nvcc.exe"
            add_to("INCLUDE", [], [rf"{home}\include{part}" for part in ("", r"\targets\x64", r"\targets\x64\cccl")])
            add_to("LIB", [], [rf"{home}\lib", rf"{home}\lib\x64"])
        if os.access(rf"{home}\include\targets\x64\cccl", os.F_OK):  # CUDA 13's headers need the standard preprocessor
            os.environ.setdefault("NVCC_APPEND_FLAGS", "-Xcompiler /Zc:preprocessor")

else:

    def free_bytes() -> int:
        from contextlib import suppress
        from pathlib import Path

        free = int(Path("/proc/meminfo").read_text().split("MemAvailable:")[1].split()[0]) * 1024
        with suppress(OSError, ValueError):  # a container's limit, if there is one
            free = min(free, int(Path("/sys/fs/cgroup/memory.max").read_text()))
        return free

    def sees_gpu() -> bool:
        return os.access("/dev/nvidiactl", os.F_OK) or os.access("/dev/dxg", os.F_OK)

    def offer() -> None:
        """Puts nvcc first, and the other tools only where the system has none."""
        if not FOLDER or not os.access(f"{FOLDER}/bin/nvcc", os.F_OK):
            return
        point_at(FOLDER)
        add_to("PATH", [f"{FOLDER}/launchers"], [f"{FOLDER}/bin"])
        # Systems before glibc 2.34 have a C++ library that is too old for what this g++ makes.
        if int((os.confstr("CS_GNU_LIBC_VERSION") or "").split(".")[1]) < 34:
            import ctypes

            ctypes.CDLL(f"{FOLDER}/lib/libstdc++.so.6")

    def use_compilers() -> None:
        if not FOLDER or not os.access(f"{FOLDER}/bin/g++", os.F_OK):
            return
        add_to("PATH", [f"{FOLDER}/bin"], [])
        os.environ.update(CC="gcc", CXX="g++")
        # This linker searches only its sysroot for what a program's libraries need, such as the driver's library.
        os.environ["LDFLAGS"] = f"-Wl,--allow-shlib-undefined {os.environ.get('LDFLAGS', '')}".strip()
        if os.access(f"{FOLDER}/bin/nvcc", os.F_OK):
            os.environ.update(CUDACXX=f"{FOLDER}/bin/nvcc", CUDAHOSTCXX=f"{FOLDER}/bin/g++")
            add_to("LIBRARY_PATH", [], [f"{FOLDER}/lib64/stubs"])  # for -lcuda


def jobs(gigabytes_each: float) -> str:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return str(max(1, min(cores, int(free_bytes() / 2**30 / gigabytes_each))))


def activate(gigabytes_per_job: float) -> None:
    use_compilers()
    os.environ.setdefault("MAX_JOBS", jobs(gigabytes_per_job))
    os.environ.setdefault("CMAKE_BUILD_PARALLEL_LEVEL", os.environ["MAX_JOBS"])
    # PyTorch compiles for the GPUs that it sees, which stays right after a change of card. With none it fails.
    if ARCHITECTURES and not sees_gpu():
        os.environ.setdefault("TORCH_CUDA_ARCH_LIST", ARCHITECTURES)
    os.environ["GEARCHECK_COMPILER"] = FOLDER or "system"


class Watcher:
    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in WATCHED and os.environ.get("GEARCHECK_COMPILER") != FOLDER:
            activate(GIGABYTES_PER_JOB)


def print_variables() -> None:
    import json

    before = dict(os.environ)
    offer()
    activate(float(sys.argv[1]) or GIGABYTES_PER_JOB)
    print(json.dumps({name: value for name, value in os.environ.items() if before.get(name) != value}))


if __name__ == "__main__":
    print_variables()
elif os.environ.get("GEARCHECK_COMPILER") != FOLDER:
    offer()
    sys.meta_path.insert(0, Watcher())
