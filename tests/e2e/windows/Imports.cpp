#include "tests/e2e/windows/Imports.h"

#include "core/platform/Files.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <windows.h>

#include <dbghelp.h>

namespace gearcheck::tests {
namespace {

QStringList importsOf(const QString& path)
{
    QByteArray bytes = readFile(path, 1 << 30).value_or(QByteArray());
    void* base = bytes.data();
    IMAGE_NT_HEADERS* headers = ImageNtHeader(base);
    if (!headers)
        return {"(not a PE file)"};
    const auto nameAt = [&](DWORD address) {
        return QString(static_cast<const char*>(ImageRvaToVa(headers, base, address, nullptr)));
    };
    ULONG size = 0;
    QStringList names;
    for (const auto* entry = static_cast<const IMAGE_IMPORT_DESCRIPTOR*>(
             ImageDirectoryEntryToData(base, FALSE, IMAGE_DIRECTORY_ENTRY_IMPORT, &size));
         entry && entry->Name; ++entry)
        names << nameAt(entry->Name);
    for (const auto* entry = static_cast<const IMAGE_DELAYLOAD_DESCRIPTOR*>(
             ImageDirectoryEntryToData(base, FALSE, IMAGE_DIRECTORY_ENTRY_DELAY_IMPORT, &size));
         entry && entry->DllNameRVA; ++entry)
        names << nameAt(entry->DllNameRVA);
    return names;
}

} // namespace

QStringList missingImports(const QString& folder)
{
    static const QRegularExpression partOfWindows(
        "^(api-ms-win-.+|advapi32|authz|bcrypt|bcryptprimitives|cfgmgr32|comctl32|comdlg32|crypt32|d2d1|d3d9|d3d11|"
        "d3d12|dwmapi|dwrite|dxgi|gdi32|imm32|iphlpapi|kernel32|mpr|msvcrt|netapi32|ntdll|ole32|oleaut32|opengl32|"
        "rstrtmgr|secur32|setupapi|shcore|shell32|shlwapi|uiautomationcore|user32|userenv|uxtheme|version|winhttp|"
        "winmm|wldap32|ws2_32|wtsapi32|xmllite)\\.dll$",
        QRegularExpression::CaseInsensitiveOption);
    QStringList missing;
    for (QDirIterator files(folder, {"*.exe", "*.dll"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo binary = files.nextFileInfo();
        // The loader looks beside the program, which for a plug-in is not its own folder.
        const QDir searched = binary.dir().entryList({"*.exe"}).isEmpty() ? QDir(folder) : binary.dir();
        for (const QString& library : importsOf(binary.filePath())) {
            if (!library.contains(partOfWindows) && !searched.exists(library))
                missing << binary.fileName() + ": " + library.toLower();
        }
    }
    return missing;
}

QString manifestOf(const QString& program)
{
    HMODULE module = LoadLibraryExW(shownPath(program).toStdWString().c_str(), nullptr, LOAD_LIBRARY_AS_DATAFILE);
    HRSRC resource = module ? FindResourceW(module, L"#1", L"#24") : nullptr;
    QString text = resource ? QString::fromUtf8(static_cast<const char*>(LoadResource(module, resource)),
                                                SizeofResource(module, resource))
                            : QString();
    FreeLibrary(module);
    return text;
}

} // namespace gearcheck::tests
