name: Report a problem
description: Gearcheck failed, or told you something wrong.
body:
  - type: textarea
    id: what-happened
    attributes:
      label: What happened?
      description: >-
        Say what you did and what you expected. If the wizard showed an error, click "Copy details" on it and paste
        that here.
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The report
      description: >-
        On the start page click "Check", then "Copy report". Or run `gearcheck-cli report`. The report leaves out your
        user name, host name and credentials. If Gearcheck does not start, give its version, your system and your GPU.
    validations:
      required: true
  - type: textarea
    id: log
    attributes:
      label: The log
      description: >-
        Drop `gearcheck.log` here. "Open the log" on an error shows it. It is in `%LocalAppData%\Gearcheck` on Windows,
        and in `~/.local/share/gearcheck` on Linux. Passwords and tokens are removed from it, but its paths may show
        your user name, so read it first.
