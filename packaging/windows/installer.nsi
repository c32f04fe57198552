; Installs Igroteka for one user, with no administrator. downloads.py defines the upper-case names.
;
;   /S           asks nothing
;   /AllUsers    installs for everybody on the computer; needs an administrator's terminal
;   /D=FOLDER    installs there; must come last, without quotes

; NSIS for Windows can only make 32-bit installers, and a 64-bit Wine cannot run those.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
; The two programs hold the same code, which is stored once only if the dictionary spans it.
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

; Windows 10, version 1809: the oldest that Qt supports.
!define LEAST_BUILD 17763
!define PROGRAM "$INSTDIR\Igroteka.exe"
!define CONSOLE_PROGRAM "$INSTDIR\igroteka-cli.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Igroteka"
!define CLASSES "Software\Classes"
; The app starts in this language until its user chooses one.
!define LANGUAGE_FILE "$INSTDIR\language.txt"

Name "$(name)"
OutFile "${OUTPUT}"
BrandingText "$(name) ${VERSION}"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 CompanyName "${AUTHORS}"
VIAddVersionKey /LANG=0 FileDescription "Igroteka Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"
VIAddVersionKey /LANG=0 ProductName "Igroteka"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_ALWAYSSHOW
!define MUI_LANGDLL_REGISTRY_ROOT SHCTX
!define MUI_LANGDLL_REGISTRY_KEY "${ENTRY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME "InstallerLanguage"

!define MUI_WELCOMEPAGE_TITLE "$(name) ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(summary).$\n$\n$(welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(installed)"
!define MUI_FINISHPAGE_TEXT "$(where_it_is)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(start)"
!insertmacro MUI_PAGE_FINISH

; NSIS's own heading gives the name the wrong gender in Macedonian.
!define MUI_PAGE_HEADER_TEXT "$(^UninstallCaption)"
!define MUI_PAGE_HEADER_SUBTEXT ""
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(saves_stay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Each language with its texts, the words of the dialog that asks for one, and the macro
; DeleteShortcuts.
!include /CHARSET=UTF8 "${LANGUAGES}"
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Refuse message
  MessageBox MB_OK|MB_ICONSTOP "${message}" /SD IDOK
  SetErrorLevel 2
  Quit
!macroend

!macro ForAllUsers
  UserInfo::GetAccountType
  Pop $0
  ${If} $0 != "Admin"
    !insertmacro Refuse "$(needs_administrator)"
  ${EndIf}
  SetShellVarContext all
!macroend

; Windows lets nobody write to a program while it runs.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(still_open)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, since /D may have chosen a folder that holds other things too.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "${CONSOLE_PROGRAM}"
  RMDir /r "$INSTDIR\_internal"
  Delete "${PROGRAM}"
  Delete "${CONSOLE_PROGRAM}"
  ; Its name is in the language of the last installation.
  !insertmacro DeleteShortcuts
!macroend

!macro Associate suffix type name
  WriteRegStr SHCTX "${CLASSES}\${suffix}" "" "${type}"
  WriteRegStr SHCTX "${CLASSES}\${type}" "" "${name}"
  WriteRegStr SHCTX "${CLASSES}\${type}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr SHCTX "${CLASSES}\${type}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

; Another program may have taken the suffix since.
!macro Dissociate suffix type
  DeleteRegKey SHCTX "${CLASSES}\${type}"
  ReadRegStr $0 SHCTX "${CLASSES}\${suffix}" ""
  ${If} $0 == "${type}"
    DeleteRegKey SHCTX "${CLASSES}\${suffix}"
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} ${LEAST_BUILD}
    !insertmacro Refuse "$(old_windows)"
  ${EndIf}
  SetRegView 64

  StrCpy $2 "$LOCALAPPDATA\Programs\Igroteka"
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/AllUsers" $1
  ${IfNot} ${Errors}
    !insertmacro ForAllUsers
    StrCpy $2 "$PROGRAMFILES64\Igroteka"
  ${EndIf}

  ; The folder that /D names, or else that of the installed version, or else the usual one.
  ${If} $INSTDIR == ""
    ReadRegStr $INSTDIR SHCTX "${ENTRY}" InstallLocation
  ${EndIf}
  ${If} $INSTDIR == ""
    StrCpy $INSTDIR $2
  ${EndIf}
  !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Section
  ${If} ${FileExists} "${PROGRAM}"
    !insertmacro RemoveProgram
  ${EndIf}
  ClearErrors
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "${UNINSTALLER}"
  ; A silent installer skips the files that it cannot write.
  ${If} ${Errors}
    SetErrorLevel 2
    Abort
  ${EndIf}
  CreateShortcut "$SMPROGRAMS\$(name).lnk" "${PROGRAM}"

  ; A silent installer has asked nobody, so an earlier choice or each user's Windows decides.
  ${IfNot} ${Silent}
    FileOpen $0 "${LANGUAGE_FILE}" w
    FileWrite $0 "$(code)"
    FileClose $0
  ${EndIf}

  !insertmacro Associate .igroteka Igroteka.Game "$(saved_game)"
  !insertmacro Associate .igrolesson Igroteka.Lesson "$(lesson)"
  ${RefreshShellIcons}

  WriteRegStr SHCTX "${ENTRY}" DisplayName "$(name)"
  WriteRegStr SHCTX "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${ENTRY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr SHCTX "${ENTRY}" Publisher "${AUTHORS}"
  WriteRegStr SHCTX "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${ENTRY}" InstallerLanguage $LANGUAGE
  WriteRegStr SHCTX "${ENTRY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr SHCTX "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD SHCTX "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD SHCTX "${ENTRY}" NoModify 1
  WriteRegDWORD SHCTX "${ENTRY}" NoRepair 1
SectionEnd

Function un.onInit
  SetRegView 64
  ReadRegStr $0 HKLM "${ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR
    !insertmacro ForAllUsers
  ${EndIf}
  !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

; Saves and settings are in the user's own folders, which this never touches.
Section Uninstall
  !insertmacro RemoveProgram
  Delete "${LANGUAGE_FILE}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"

  DeleteRegKey SHCTX "${ENTRY}"
  !insertmacro Dissociate .igroteka Igroteka.Game
  !insertmacro Dissociate .igrolesson Igroteka.Lesson
  ${RefreshShellIcons}
SectionEnd
