"""Installs the last commit outside the checkout, with the manual's commands. Takes minutes.

    python -m tests.installs [--images DIRECTORY] [CHECK...]

wheel, git, editable  In a clean uv environment, the demos and a run on the images must work.
An extra's name       The extra must be reported with a command, and work after that command.
offline               A bundle is installed and used in a network namespace with no route (Linux).
offline-train         The same with the `train` extra, which downloads 3 GB.

The default is every check but `offline`, which `offline-train` includes. `gpu` compiles PyCUDA,
and so needs the CUDA toolkit.
"""

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.plc.peers_cable import free_port
from tests.teaching.spots import write_spots

ROOT = Path(__file__).parents[1]
_RUN = "run --source sim --model steel --headless"
_BIN = "Scripts" if sys.platform == "win32" else "bin"
USES = {
    "opcua": (f"{_RUN} --plc opcua-server://127.0.0.1:{{port}}", "is ready"),
    "s7": (f"{_RUN} --plc s7://127.0.0.1:{{port}}", "is ready"),
    "enip": (f"{_RUN} --plc enip://127.0.0.1:{{port}}", "is ready"),
    "mqtt": ("run mqtt.yaml --headless", "is ready"),
    "gpu": ("compile steel --backend tensorrt --json", '"tensorrt"'),
    "train": ("train spots --out model --minutes 0.1 --network swift --json", '"miou"'),
}
"""A command that needs each extra, and what it says once it works."""
# Each source has its own extra, and each extra's command its own installer.
SOURCE_CHECKS = {"wheel": ("mqtt", "uv"), "git": ("enip", "ensurepip"), "editable": ("s7", "pip")}
NETWORK_NAMESPACE = (
    *("unshare", "--map-root-user", "--net"),
    *("sh", "-c", 'ip link set lo up && exec "$@"', "sh"),
)


class Environment:
    def __init__(self, folder, work, command_prefix=()):
        self.folder, self._work, self._python = folder, work, folder / _BIN / "python"
        self._command_prefix = command_prefix
        self.variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        self.variables |= {
            "VISION_STATION_DATA": str(work / "data"),
            "VISION_STATION_CACHE": str(work / "cache"),
        }
        self._options = {"cwd": work, "env": self.variables, "text": True}

    def run_command(self, *command):
        return subprocess.check_output([*self._command_prefix, *command], **self._options)

    def run_shell_line(self, line):
        if sys.platform == "win32":
            return subprocess.check_output(line, shell=True, **self._options)
        return self.run_command("sh", "-c", line)

    def script(self, arguments):
        return self.run_command(self.folder / _BIN / "station", *shlex.split(arguments))

    def said_until(self, arguments, words):
        """All that the command says, up to these words or its end."""
        command = [*self._command_prefix, self._python, "-P", "-m", "ui", *shlex.split(arguments)]
        said, streams = "", {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, **streams, **self._options) as run:
            while words not in said and (line := run.stdout.readline()):
                said += line
            run.terminate()
        return said


def find_uv():
    search_path = os.pathsep.join([os.environ["PATH"], str(ROOT / ".uv" / _BIN)])
    return shutil.which("uv", path=search_path) or sys.exit("uv is not on PATH or in .uv")


def create_environment(directory, install_arguments, installer="uv"):
    """`installer` is what a missing extra's command will have to use: uv, pip or ensurepip."""
    environment, uv = Environment(directory, directory.parent), find_uv()
    seed_options = ["--seed"] if installer == "pip" else []
    environment.run_command(uv, "venv", "--quiet", "--python", "3.14", *seed_options, directory)
    environment.run_command(uv, "pip", "install", "-q", "--python", directory, *install_arguments)
    directories = [path for path in os.get_exec_path() if not shutil.which("uv", path=path)]
    uv_directories = [str(Path(uv).parent)] if installer == "uv" else []
    environment.variables["PATH"] = os.pathsep.join([*directories, *uv_directories])
    return environment


def check_demos(environment):
    assert re.fullmatch(r"vision-station \d\S+\n", environment.script("--version"))
    for scene in ("parts", "strip", "ladle"):
        shown = environment.script(f"demo {scene} --frames 30 --json --screenshot {scene}.png")
        assert json.loads(shown)["passed"], shown
    environment.script("demo --frames 3 --language zh-CN --screenshot chinese.png --data kept")
    environment.script("records report --data kept")


def check_image_run(environment, image_directory):
    source = shlex.quote(str(image_directory))
    output = environment.script(f"run --source {source} --model steel --headless --json")
    summary = json.loads(output)
    image_count = sum(
        path.suffix in (".png", ".jpg", ".bmp") for path in image_directory.rglob("*")
    )
    assert summary["frames"] == image_count, output
    assert summary["passed"] + summary["failed"] > 0, output
    print(f"{environment.folder.name}: {output}", end="", flush=True)


def check_extra(environment, extra):
    arguments, words = USES[extra]
    arguments = arguments.format(port=free_port())
    missed = environment.said_until(arguments, words)
    line = re.search(r"(?:install it|GPU packages) with: (.*')", missed)
    assert line and "Traceback" not in missed, missed  # noqa: PT018
    environment.run_shell_line(line[1])
    assert words in (said := environment.said_until(arguments, words)), said
    environment.script("--help")
    print(f"{environment.folder.name}: {extra} works after {line[1]}", flush=True)


def check_offline_install(clone, image_directory, has_train_extra):
    work = clone.parent
    bundle, home = work / "bundle", work / "offline home"
    extra_options = ["--extra", "opcua", *["--extra", "train"] * has_train_extra]
    collect_command = [find_uv(), "run", "tools/offline/collect.py", bundle, *extra_options]
    connected_variables = Environment(work, work).variables
    subprocess.check_output(collect_command, cwd=clone, env=connected_variables)
    bundle_bytes = sum(path.stat().st_size for path in bundle.rglob("*"))

    environment = Environment(work / "offline", work, NETWORK_NAMESPACE)
    home.mkdir()
    environment.variables.clear()  # no cache, proxy or Python of the connected PC
    environment.variables.update(HOME=str(home), PATH="/usr/sbin:/usr/bin:/sbin:/bin")
    assert environment.run_command("ip", "route") == ""
    environment.run_command("sh", bundle / "install.sh", "offline")
    if not has_train_extra:
        environment.run_command("sh", bundle / "install.sh", "offline")  # as an upgrade does
    shutil.rmtree(bundle)
    base_prefix = environment.run_shell_line(
        "offline/bin/python -c 'import sys; print(sys.base_prefix)'"
    )
    assert Path(base_prefix.strip()).is_relative_to(environment.folder), base_prefix

    check_demos(environment)
    check_image_run(environment, image_directory)
    arguments, words = USES["opcua"]
    assert words in environment.said_until(arguments.format(port=free_port()), words)
    check_extra(environment, "mqtt")
    train_arguments = "train spots --out offline-model --minutes 0.1 --network resnet --json"
    if has_train_extra:
        assert "miou" in environment.script(train_arguments)
        assert "timm/resnet18" in (work / "offline-model" / "manifest.yaml").read_text("utf-8")
    else:
        assert "--extra opcua --extra train" in environment.said_until(train_arguments, "miou")
    shutil.rmtree(environment.folder)
    print(f"offline: the bundle of {bundle_bytes / 1e6:.0f} MB works with no route", flush=True)


def parse_arguments():
    default_checks = [*SOURCE_CHECKS, *USES, "offline-train"]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("checks", nargs="*", choices=[*default_checks, "offline"], metavar="CHECK")
    parser.add_argument(
        "--images", type=Path, help="PNG, JPEG or BMP files; default: generated frames"
    )
    arguments = parser.parse_args()
    return arguments.checks or default_checks, arguments.images


def main():
    checks, image_directory = parse_arguments()
    with tempfile.TemporaryDirectory(prefix="clean install ") as scratch:
        work = Path(scratch)
        write_spots(work / "spots", count=12, seed=0)
        image_directory = (image_directory or write_steel_frames(work / "frames")).resolve()
        broker = f"mqtt: {{url: 'mqtt://127.0.0.1:{free_port()}'}}"
        (work / "mqtt.yaml").write_text(f"source: sim\nmodel: steel\n{broker}")
        clone = work / "clone"
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        subprocess.run([find_uv(), "build", "--quiet", "--wheel"], cwd=clone, check=True)
        [wheel] = clone.glob("dist/*.whl")
        print(f"The wheel has {wheel.stat().st_size / 1e6:.1f} MB", flush=True)
        sources = {
            "wheel": [f"{wheel}[opcua]"],
            "git": [f"vision-station[opcua] @ git+{ROOT.as_uri()}"],
            "editable": ["--editable", clone],
        }
        for check in checks:
            if check in SOURCE_CHECKS:
                extra, installer = SOURCE_CHECKS[check]
                environment = create_environment(work / check, sources[check], installer)
                check_demos(environment)
                check_image_run(environment, image_directory)
                check_extra(environment, extra)
            elif check in USES:
                check_extra(create_environment(work / check, [wheel]), check)
            else:
                check_offline_install(clone, image_directory, check == "offline-train")


def write_steel_frames(directory):
    command = [sys.executable, "-m", "ui", "capture", directory, "--source", "sim", "--frames", "5"]
    subprocess.run(command, check=True)
    return directory


if __name__ == "__main__":
    main()
