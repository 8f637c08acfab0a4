#include "core/platform/InstallPlatform.h"
#include "core/util/Task.h"

#include <windows.h>

#include <bcrypt.h>

namespace gearcheck::platform {
namespace {

void release(void* state)
{
    BCryptDestroyHash(state);
}

void require(NTSTATUS status)
{
    if (status != 0)
        throw Failure::unexpected("Windows could not compute SHA-256");
}

BCRYPT_HASH_HANDLE newHash()
{
    static BCRYPT_ALG_HANDLE algorithm = [] {
        BCRYPT_ALG_HANDLE opened = nullptr;
        require(BCryptOpenAlgorithmProvider(&opened, BCRYPT_SHA256_ALGORITHM, nullptr, 0));
        return opened;
    }();
    BCRYPT_HASH_HANDLE hash = nullptr;
    require(BCryptCreateHash(algorithm, &hash, nullptr, 0, nullptr, 0, 0));
    return hash;
}

} // namespace

Sha256::Sha256() : m_state(newHash(), release) {}

void Sha256::add(QByteArrayView bytes)
{
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): it only reads them
    auto* input = reinterpret_cast<PUCHAR>(const_cast<char*>(bytes.data()));
    require(BCryptHashData(m_state.get(), input, static_cast<ULONG>(bytes.size()), 0));
}

QString Sha256::hex() const
{
    BCRYPT_HASH_HANDLE copy = nullptr;
    require(BCryptDuplicateHash(m_state.get(), &copy, nullptr, 0, 0));
    const std::unique_ptr<void, void (*)(void*)> owner(copy, release);
    QByteArray digest(32, 0);
    require(BCryptFinishHash(copy, reinterpret_cast<PUCHAR>(digest.data()), static_cast<ULONG>(digest.size()), 0));
    return digest.toHex();
}

} // namespace gearcheck::platform
