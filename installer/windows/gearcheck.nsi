; The per-user setup. package.py defines VERSION, COMPRESSOR, STAGE, OUTPUT, REMOVE_LIST, SIZE_KB and ICON,
; and perhaps SIGN.
Unicode true
Target amd64-unicode
SetCompressor /SOLID ${COMPRESSOR}
!if ${COMPRESSOR} == lzma
    SetCompressorDictSize 32
!endif
ManifestDPIAware true
RequestExecutionLevel user

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gearcheck"
!define LOG_ON_KEY "Software\Microsoft\Windows\CurrentVersion\Run"
!define CACHE "$LOCALAPPDATA\Gearcheck\cache"
!define EXIT_RUNNING 5

Name "Gearcheck"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Gearcheck"
InstallDirRegKey HKCU "${APPS_KEY}" "InstallLocation"
BrandingText "Gearcheck ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Gearcheck"
VIAddVersionKey "FileDescription" "Gearcheck setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "GPL-3.0-only"
!ifdef SIGN
    !finalize '${SIGN} "%1"' = 0
    !uninstfinalize '${SIGN} "%1"' = 0
!endif

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\gearcheck.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Every running Gearcheck holds this mutex.
!macro WaitUntilClosed
    ${Do}
        System::Call 'kernel32::OpenMutexW(i 0x100000, i 0, w "Gearcheck-running") p .r0'
        ${If} $0 == 0
            ${Break}
        ${EndIf}
        System::Call 'kernel32::CloseHandle(p r0)'
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Gearcheck is running. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${EXIT_RUNNING}
            Quit
        ${EndIf}
    ${Loop}
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "Gearcheck needs Windows 10 or 11." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro WaitUntilClosed
    SetOutPath "$INSTDIR"
    ClearErrors
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "Setup cannot write to $INSTDIR. Start it again and keep the folder that it suggests." /SD IDOK
        Abort
    ${EndIf}
    Delete $0

    ; Only the earlier version knows which files were its own.
    ReadRegStr $0 HKCU "${APPS_KEY}" "InstallLocation"
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\uninstall.exe"
        ExecWait '"$0\uninstall.exe" /S /UPGRADE _?=$0'
        Delete "$0\uninstall.exe"
        RMDir "$0"
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${STAGE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Gearcheck.lnk" "$INSTDIR\gearcheck.exe"

    WriteRegStr HKCU "${APPS_KEY}" "DisplayName" "Gearcheck"
    WriteRegStr HKCU "${APPS_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${APPS_KEY}" "DisplayIcon" "$INSTDIR\gearcheck.exe"
    WriteRegStr HKCU "${APPS_KEY}" "Publisher" "Gearcheck"
    WriteRegStr HKCU "${APPS_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${APPS_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${APPS_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${APPS_KEY}" "EstimatedSize" ${SIZE_KB}
    WriteRegDWORD HKCU "${APPS_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${APPS_KEY}" "NoRepair" 1
SectionEnd

; Settings and the Pythons that Gearcheck supplied stay, since users' venvs stand on those Pythons.
Section Uninstall
    !insertmacro WaitUntilClosed
    ; File by file, in case the folder also holds something of the user's.
    !include /CHARSET=UTF8 "${REMOVE_LIST}"

    ${GetParameters} $1
    ClearErrors
    ${GetOptions} $1 "/UPGRADE" $2
    ${IfNot} ${Errors}
        Return
    ${EndIf}

    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Gearcheck.lnk"
    DeleteRegValue HKCU "${LOG_ON_KEY}" "Gearcheck"
    DeleteRegValue HKCU "${LOG_ON_KEY}Once" "Gearcheck"
    DeleteRegKey HKCU "${APPS_KEY}"

    ${If} ${FileExists} "${CACHE}\*"
        ClearErrors
        ${GetOptions} $1 "/REMOVECACHE" $2
        ${IfNot} ${Errors}
        ${OrIf} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION "Also delete the packages that Gearcheck downloaded? They can take several gigabytes.$\n$\nYour environments keep working either way." /SD IDNO IDYES`
            RMDir /r "${CACHE}"
        ${EndIf}
    ${EndIf}
SectionEnd
