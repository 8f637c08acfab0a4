"""Signs a small setup with a certificate made here, and has osslsigncode judge it: signing_test.py PROGRAMS."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

sys.path.insert(0, str(Path(__file__).parents[2] / "installer"))
from windows import packages, signing

PROGRAMS = Path(sys.argv[1])
UNSIGNED = ("gearcheck-gpu.exe", "libwinpthread-1.dll", "platforms/qwindows.dll", "tools/micromamba.exe")
SIGNED_BY_MICROSOFT = "tools/vcruntime140.dll"

# Like a signing service's client, it takes options and signs in place. It keeps a copy of each result.
SIGNER = """
cd "$(dirname "$0")"
test "$1" = "--name=it's \\"ours\\"" || exit 9
osslsigncode sign -certs certificate -key key -in "$2" -out result >/dev/null
cp result "$2"
mv result "signed/$(basename "$2")"
"""


class SigningTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="signing test ")))
        self.stage = self.folder / "Gearcheck"
        for name in (*UNSIGNED, SIGNED_BY_MICROSOFT):
            (self.stage / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROGRAMS / name, self.stage / name)
        new = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Test publisher"]
        new += ["-addext", "extendedKeyUsage=codeSigning", "-keyout", "key", "-out", "certificate"]
        subprocess.run(new, cwd=self.folder, check=True, capture_output=True)
        (self.folder / "signer").write_text(SIGNER)
        (self.folder / "signed").mkdir()

    def make_setup(self, command):
        with mock.patch.dict(os.environ, GEARCHECK_SIGN=command):
            return packages.make_setup(self.stage, "0.0.1", "zlib")

    def assert_signed(self, file):
        verify = ["osslsigncode", "verify", "-CAfile", self.folder / "certificate", "-in", file]
        result = subprocess.run(verify, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 0, f"{file}\n{result.stdout}{result.stderr}")

    def test_signs_all_that_windows_will_load(self):
        setup = self.make_setup(shlex.join(["sh", "-e", str(self.folder / "signer"), '--name=it\'s "ours"']))
        for file in (setup, *(self.stage / name for name in UNSIGNED)):
            self.assert_signed(file)
        self.assertEqual((self.stage / SIGNED_BY_MICROSOFT).read_bytes(), (PROGRAMS / SIGNED_BY_MICROSOFT).read_bytes())

        # What the setup itself holds.
        unpacked = self.folder / "unpacked"
        subprocess.run(["7z", "x", f"-o{unpacked}", setup], check=True, capture_output=True)
        for name in (*UNSIGNED, "$PLUGINSDIR/System.dll", "$PLUGINSDIR/nsDialogs.dll"):
            self.assert_signed(unpacked / name)
        (uninstaller,) = self.folder.glob("signed/makensis*")
        self.assert_signed(uninstaller)

    def test_uv_comes_signed_and_micromamba_has_no_signature_to_break(self):
        self.assertTrue(signing.is_signed(PROGRAMS / "tools/uv.exe"))
        self.assertFalse(signing.is_signed(PROGRAMS / "tools/micromamba.exe"))

    def test_a_command_that_fails_stops_the_build(self):
        with self.assertRaisesRegex(SystemExit, "^GEARCHECK_SIGN ended with status 1 for gearcheck-gpu.exe$"):
            self.make_setup("false --token=s3cret")

    def test_a_command_that_signs_nothing_stops_the_build(self):
        with self.assertRaisesRegex(SystemExit, "left gearcheck-gpu.exe unsigned"):
            self.make_setup("true")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
