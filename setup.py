"""Builds the Python extension, with the library inside. pyproject.toml has the rest."""

import os
import re
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


class BuildWithFlags(build_ext):
    def build_extension(self, extension: Extension) -> None:
        if self.compiler.compiler_type == "msvc":
            extension.extra_compile_args = ["/std:c11", "/utf-8"]
        else:
            extension.extra_compile_args = ["-std=c11", "-fvisibility=hidden"]
            # Python's own flags often say -O2, which leaves the pixel loops without vectors.
            if "-O" not in os.environ.get("CFLAGS", ""):
                extension.extra_compile_args += ["-O3", "-g0", "-DNDEBUG"]
        super().build_extension(extension)


def files(pattern: str) -> list[str]:
    folders = ("include", "src/core", "python/src")
    return sorted(path.as_posix() for folder in folders for path in Path(folder).rglob(pattern))


def library_version() -> str:
    header = Path("include/hitmask/base.h").read_text(encoding="utf-8")
    return ".".join(re.findall(r"#define HMK_VERSION_[A-Z]+ (\d+)", header))


setup(
    version=library_version(),
    ext_modules=[Extension(
        "hitmask._core", files("*.c"), depends=files("*.h"), include_dirs=["include", "src"],
        define_macros=[("Py_LIMITED_API", "0x030B0000")], py_limited_api=True)],
    cmdclass={"build_ext": BuildWithFlags},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
