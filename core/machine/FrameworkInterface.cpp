#include "core/machine/FrameworkInterface.h"

#include "core/binary/CxxAbi.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

bool beginsWithAny(QByteArrayView text, std::initializer_list<QByteArrayView> starts)
{
    return std::ranges::any_of(starts, [&](QByteArrayView start) { return text.startsWith(start); });
}

} // namespace

QString frameworkOfLibrary(const QString& fileName)
{
    static const QRegularExpression torch(R"(^(lib)?(c10(_cuda)?|torch(_cpu|_cuda(_cu|_cpp)?|_python)?)\.(so|dll)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tensorflow(
        R"(^(libtensorflow_(framework|cc)\.so\.\d|(lib)?_pywrap_tensorflow_(internal|common)\.(so|pyd|dll))$)");
    if (fileName.contains(torch))
        return "torch";
    return fileName.contains(tensorflow) ? "tensorflow" : QString();
}

QString frameworkOfSymbol(const binary::Symbol& symbol)
{
    if (!symbol.library.isEmpty())
        return frameworkOfLibrary(QString::fromLatin1(symbol.library));
    const QByteArrayView scope = binary::scopeOf(symbol.name);
    if (beginsWithAny(scope, {"3c10", "4c10d", "2at", "5torch", "6caffe2"}) ||
        beginsWithAny(symbol.name, {"aoti_torch_", "torch_", "THP"}))
        return "torch";
    return beginsWithAny(scope, {"10tensorflow", "3tsl"}) || symbol.name.startsWith("TF_") ? "tensorflow" : QString();
}

bool isStableSymbol(QByteArrayView name)
{
    return beginsWithAny(name, {"aoti_torch_", "torch_"});
}

} // namespace gearcheck
