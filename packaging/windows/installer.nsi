; The per-user installer. packaging/windows.sh compiles it in a folder that holds every file named here.

; A 64-bit installer also runs under a Wine that has no 32-bit half. NSIS for Windows can only make a 32-bit one.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
!ifdef QUICK
    SetCompress off
!else
    SetCompressor /SOLID lzma
!endif

!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\pufferpet.exe"
; Whatever Explorer starts goes through this, so that no console opens.
!define LAUNCHER "$INSTDIR\pufferpetw.exe"
!define SHORTCUT "$SMPROGRAMS\PufferPet.lnk"
!define WINDOWS_KEY "Software\Microsoft\Windows\CurrentVersion"
!define UNINSTALL_KEY "${WINDOWS_KEY}\Uninstall\PufferPet"
!define EXTENSION_KEY "Software\Classes\.puffergift"
!define GIFT_TYPE "PufferPet.Gift"
!define GIFT_KEY "Software\Classes\${GIFT_TYPE}"

Name "PufferPet"
OutFile "PufferPet-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\PufferPet"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "PufferPet ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "PufferPet"
VIAddVersionKey /LANG=0 "FileDescription" "PufferPet Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "The PufferPet authors"

!define MUI_ICON "pufferpet.ico"
!define MUI_UNICON "pufferpet.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "welcome.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN "${LAUNCHER}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses between these, and the first is for all others.
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "PortugueseBR"

!macro Text name english portuguese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_PORTUGUESEBR} "${portuguese}"
!macroend
!insertmacro Text Summary \
    "A pufferfish that lives on your desktop" \
    "Um baiacu que mora na sua área de trabalho"
!insertmacro Text Welcome \
    "PufferPet is a pufferfish that lives on your desktop, with a to-do list and two games.$\n$\n\
    It is installed for you alone, and needs no administrator. If you already have it, your pets and tasks are kept." \
    "O PufferPet é um baiacu que mora na sua área de trabalho, com uma lista de tarefas e dois jogos.$\n$\n\
    Ele é instalado só para você e não precisa de administrador. Se você já o tem, seus bichinhos e tarefas são mantidos."
!insertmacro Text Finished \
    "PufferPet is in your Start menu. Right-click the fish to see what it can do." \
    "O PufferPet está no menu Iniciar. Clique no peixe com o botão direito para ver o que ele sabe fazer."
!insertmacro Text SavesStay \
    "PufferPet will be removed. Your pets, tasks and settings stay in $APPDATA\PufferPet." \
    "O PufferPet será removido. Seus bichinhos, tarefas e configurações ficam em $APPDATA\PufferPet."
!insertmacro Text StillRunning \
    "PufferPet is still running. Quit it, then try again." \
    "O PufferPet ainda está aberto. Feche-o e tente de novo."
!insertmacro Text GiftType "PufferPet gift" "Presente do PufferPet"

; Asks the pet to save and quit. Its windows end a moment later, and until then the program cannot be written.
!macro StopThePet
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ExecShell "open" "${PROGRAM}" "quit" SW_HIDE
        ${For} $1 1 200
            FileOpen $0 "${PROGRAM}" a
            ${If} $0 != ""
                FileClose $0
                ${ExitDo}
            ${EndIf}
            Sleep 100
        ${Next}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Abort "$(StillRunning)"
        ${EndIf}
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro StopThePet
    SetOutPath "$INSTDIR"
    File "pufferpet.exe"
    File "pufferpetw.exe"
    File "LICENSE.txt"
    File "LICENSE-FONT.txt"
    File "THIRD-PARTY-NOTICES.txt"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${LAUNCHER}" "" "" "" SW_SHOWNORMAL "" "$(Summary)"

    ; Version 0.1 had no launcher, and its login entry would now open a console.
    ReadRegStr $0 HKCU "${WINDOWS_KEY}\Run" "PufferPet"
    ${If} $0 == '"${PROGRAM}"'
        WriteRegStr HKCU "${WINDOWS_KEY}\Run" "PufferPet" '"${LAUNCHER}"'
    ${EndIf}

    WriteRegStr HKCU "${EXTENSION_KEY}" "" "${GIFT_TYPE}"
    WriteRegStr HKCU "${GIFT_KEY}" "" "$(GiftType)"
    WriteRegStr HKCU "${GIFT_KEY}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${GIFT_KEY}\shell\open\command" "" '"${LAUNCHER}" import --show "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "PufferPet"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "${PROGRAM},0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The PufferPet authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

Section "Uninstall"
    !insertmacro StopThePet
    DeleteRegValue HKCU "${WINDOWS_KEY}\Run" "PufferPet"
    DeleteRegValue HKCU "${WINDOWS_KEY}\Explorer\StartupApproved\Run" "PufferPet"

    ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
    ${If} $0 == "${GIFT_TYPE}"
        DeleteRegKey HKCU "${EXTENSION_KEY}"
    ${EndIf}
    DeleteRegKey HKCU "${GIFT_KEY}"
    !insertmacro AnnounceFileTypes

    ; By name, because the folder may have been chosen with /D and hold other things.
    Delete "${SHORTCUT}"
    Delete "${PROGRAM}"
    Delete "${LAUNCHER}"
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\LICENSE-FONT.txt"
    Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
