; Installs Parlour for one user. It never touches their data, which is in $LOCALAPPDATA\Parlour.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlour"
!define MUI_ICON "${ROOT}/resources/parlour.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\parlour.exe"

Name Parlour
BrandingText "Parlour ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Parlour"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Parlour
VIAddVersionKey /LANG=0 FileDescription Parlour
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright (c) 2026 The Parlour contributors"

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language name fileType isOpen dataStays
    !insertmacro MUI_LANGUAGE ${name}
    LangString FileType 0 "${fileType}"
    LangString IsOpen 0 "${isOpen}"
    LangString DataStays 0 "${dataStays}"
!macroend
!insertmacro Language English "Parlour lesson or experiment" \
    "Parlour is open, or its folder is protected. Close it, or ask an administrator." \
    "Parlour will be removed. Your players, history and backups stay."
!insertmacro Language German "Parlour-Stunde oder -Experiment" \
    "Parlour ist geöffnet, oder sein Ordner ist geschützt. Schließe es, oder frage einen Administrator." \
    "Parlour wird entfernt. Spieler, Verlauf und Sicherungen bleiben erhalten."
!insertmacro Language Spanish "Lección o experimento de Parlour" \
    "Parlour está abierto o su carpeta está protegida. Ciérralo o consulta a un administrador." \
    "Se quitará Parlour. Los jugadores, el historial y las copias se conservan."
!insertmacro Language French "Leçon ou expérience Parlour" \
    "Parlour est ouvert, ou son dossier est protégé. Ferme-le, ou demande à un administrateur." \
    "Parlour va être supprimé. Les joueurs, l’historique et les sauvegardes restent."

; Half of a running program cannot be replaced or removed, so nothing is.
!macro RequireClosed
    ${DoWhile} ${FileExists} "$INSTDIR\parlour.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\parlour.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsOpen)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; Once the user has the key, Windows shows that same one in HKCR. Wine keeps the two apart, and reads only HKCR.
!macro WriteClass key value
    WriteRegStr HKCU "Software\Classes\${key}" "" `${value}`
    WriteRegStr HKCR "${key}" "" `${value}`
!macroend

!macro DeleteClass key
    DeleteRegKey HKCR "${key}"
    DeleteRegKey HKCU "Software\Classes\${key}"
!macroend

!macro RefreshFileTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
    !insertmacro RequireClosed
    SetOutPath "$INSTDIR"
    File /r "Parlour/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Parlour.lnk" "$INSTDIR\parlour.exe"

    !insertmacro WriteClass .parlour Parlour.File
    !insertmacro WriteClass Parlour.File "$(FileType)"
    !insertmacro WriteClass Parlour.File\DefaultIcon "$INSTDIR\parlour.exe,0"
    !insertmacro WriteClass Parlour.File\shell\open\command '"$INSTDIR\parlour.exe" "%1"'
    !insertmacro RefreshFileTypes

    WriteRegStr HKCU "${ENTRY}" DisplayName Parlour
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\parlour.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Parlour contributors"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RequireClosed
    !include files.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Parlour.lnk"
    !insertmacro DeleteClass .parlour
    !insertmacro DeleteClass Parlour.File
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro RefreshFileTypes
SectionEnd
