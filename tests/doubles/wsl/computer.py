"""A Windows computer on its way to WSL, as its registry shows it."""

from dataclasses import dataclass, field

USER = r"HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Lxss"
PACKAGE = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Windows\CurrentVersion\Lxss"
POLICY = r"HKEY_LOCAL_MACHINE\Software\Policies\WSL"
SERVICES = "HKEY_LOCAL_MACHINE\\SYSTEM\\CurrentControlSet\\Services\\"
PLATFORM = ("HNS", "vmcompute", "vfpext")
WINDOWS_11 = 22000
REPLACED_KEYS = (USER, PACKAGE, POLICY, *(SERVICES + name for name in (*PLATFORM, "LxssManager")))


@dataclass
class Distribution:
    name: str
    number: int
    wsl2: bool = True
    account: bool = True
    running: bool = False
    user: str = "Zoë O'Neil $(touch ran)"
    base: str = ""  # the folder of Windows that holds its disk

    @property
    def guid(self):
        return f"{{6f1c0a52-0000-4000-8000-{self.number:012}}}"


@dataclass
class Computer:
    wsl: str = "current"  # or "inbox" or "absent"
    version: str = "2.9.4.0"
    platform: bool = True
    subsystem: bool = True  # the second feature, which Windows 10 needs
    pending: bool = False
    other_admin: bool = False  # then the mark of a pending restart is in another account's registry
    build: int = 26100
    forbidden: bool = False
    default_version: int = 2
    language: str = "en"
    heeds_utf8: bool = True
    fails: str = ""  # the error code of every command
    fails_elevated: bool = False  # what runs as an administrator fails, and tells only its console
    store_blocked: bool = False
    package_seconds: int = 0  # for which the Store's package is still installing WSL after wsl.exe has ended
    loses_status: bool = False  # as when a program ends while its input is on the way
    warning: str = ""
    leaves_children: bool = False  # Linux does not notice that wsl.exe has ended
    mounts_drives: bool = True
    bare_root: bool = False
    variables: dict = field(default_factory=dict)
    distributions: list = field(default_factory=list)

    @property
    def has_features(self):
        return self.platform and (self.subsystem or self.build >= WINDOWS_11)

    def registry(self):
        keys = {
            r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Windows NT\CurrentVersion": {"CurrentBuildNumber": str(self.build)},
            USER: {"DefaultVersion": self.default_version},
            USER + r"\AppxInstallerCache": {"Count": 0},
        }
        subsystem = self.wsl == "inbox" or (self.wsl == "current" and self.subsystem and self.build < WINDOWS_11)
        services = [*PLATFORM] * self.platform + ["LxssManager"] * subsystem
        keys |= {SERVICES + name: {"ImagePath": "svchost.exe", "Start": 4} for name in services}
        if self.wsl == "current":
            keys[PACKAGE + r"\MSI"] = {"InstallLocation": "C:\\Program Files\\WSL\\", "Version": self.version}
        if self.forbidden:
            keys[POLICY] = {"AllowWSL": 0}
        if self.pending and not self.other_admin:
            keys[USER + r"\InstallStatus"] = {"InstalledComponents": "VirtualMachinePlatform"}
        for one in self.distributions:
            keys[USER].setdefault("DefaultDistribution", one.guid)
            keys[f"{USER}\\{one.guid}"] = {
                "DistributionName": one.name,
                "BasePath": one.base or "\\\\?\\C:\\wsl",
                "Flags": 15 if one.wsl2 else 7,
                "Version": 2,
                "State": 1,
                "DefaultUid": 1000 * one.account,
                "RunOOBE": int(not one.account),
            }
        return keys
