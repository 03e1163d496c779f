; The installer for Windows. windows.py defines VERSION, FROM and INSTALLER.
; It installs for one user, and neither it nor the uninstaller touches a file that it did not bring.

; The NSIS for Windows has no 64-bit stubs, and Wine may be unable to run a 32-bit one.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif

!include MUI2.nsh
!include LogicLib.nsh
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hockey"

Name Hockey
OutFile "${INSTALLER}"
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\Hockey"
InstallDirRegKey HKCU "${LISTED}" InstallLocation
ManifestDPIAware true
BrandingText "Hockey ${VERSION}"
; hockey.exe and STATS.exe are nearly the same, and a dictionary that spans both stores them once.
SetCompressor /SOLID lzma
SetCompressorDictSize 32

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Hockey
VIAddVersionKey FileDescription "Hockey installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Hockey developers and others"

!define MUI_ICON "${FROM}\hockey.ico"
!define MUI_UNICON "${FROM}\hockey.ico"
!define MUI_WELCOMEPAGE_TITLE "Hockey"
!define MUI_WELCOMEPAGE_TEXT "The Canadian card game of 1961, as the Amiga played it in 1987.$\n$\n\
  This installs it for you alone, and needs no administrator. Any games that you have played are \
  kept.$\n$\nIt is free software, with no warranty. The Start Menu will have its licences."
!define MUI_WELCOMEFINISHPAGE_BITMAP "${FROM}\side.bmp"
!define MUI_FINISHPAGE_RUN "$INSTDIR\hockey.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your games and settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Hockey is running. Close it, then retry." /SD IDCANCEL IDRETRY`
      Abort "Hockey is running, so nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed hockey.exe
  !insertmacro WaitUntilClosed hockey.com
  !insertmacro WaitUntilClosed STATS.exe
  ${If} ${FileExists} "$INSTDIR\_internal\hockey\*.*"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
  Delete "$INSTDIR\hockey.exe"
  Delete "$INSTDIR\hockey.com"
  Delete "$INSTDIR\ucrtbase.dll"
  Delete "$INSTDIR\STATS.exe"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FROM}\hockey\*"
  ; A terminal prefers .com to .exe, so `hockey doctor` typed there runs a program that can print.
  CopyFiles /SILENT "$INSTDIR\STATS.exe" "$INSTDIR\hockey.com"
  WriteUninstaller "$INSTDIR\Uninstall.exe"

  CreateDirectory "$SMPROGRAMS\Hockey"
  CreateShortcut "$SMPROGRAMS\Hockey\Hockey.lnk" "$INSTDIR\hockey.exe"
  CreateShortcut "$SMPROGRAMS\Hockey\STATS.lnk" "$SYSDIR\cmd.exe" '/k "$INSTDIR\STATS.exe"' "$INSTDIR\STATS.exe"
  CreateShortcut "$SMPROGRAMS\Hockey\Licences.lnk" "$INSTDIR\licences\README.txt"

  WriteRegStr HKCU "${LISTED}" DisplayName Hockey
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\hockey.exe"
  WriteRegStr HKCU "${LISTED}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Hockey\Hockey.lnk"
  Delete "$SMPROGRAMS\Hockey\STATS.lnk"
  Delete "$SMPROGRAMS\Hockey\Licences.lnk"
  RMDir "$SMPROGRAMS\Hockey"
  DeleteRegKey HKCU "${LISTED}"
SectionEnd
