#include "core/explain/Explanation.h"
#include "core/util/JsonIo.h"
#include "core/util/Task.h"

using namespace gearcheck;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    try {
        dumpJson(Explanation::of(Log(QByteArray(data, static_cast<qsizetype>(size))), Catalog::current()));
    } catch (const Failure& failure) {
        if (!failure.usersInput)
            throw;
    }
    return 0;
}
