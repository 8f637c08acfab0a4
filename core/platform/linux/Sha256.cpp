#include "core/platform/InstallPlatform.h"
#include "core/util/Task.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>

namespace gearcheck::platform {
namespace {

// An ending thread frees its OpenSSL state, libcurl's too, and may still be doing so while the program exits.
[[gnu::constructor]] void keepOpenSslThroughExit()
{
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
}

void release(void* state)
{
    EVP_MD_CTX_free(static_cast<EVP_MD_CTX*>(state));
}

void require(int status)
{
    if (status != 1)
        throw Failure::unexpected("OpenSSL could not compute SHA-256");
}

} // namespace

Sha256::Sha256() : m_state(EVP_MD_CTX_new(), release)
{
    require(m_state ? EVP_DigestInit_ex(static_cast<EVP_MD_CTX*>(m_state.get()), EVP_sha256(), nullptr) : 0);
}

void Sha256::add(QByteArrayView bytes)
{
    require(EVP_DigestUpdate(static_cast<EVP_MD_CTX*>(m_state.get()), bytes.data(),
                             static_cast<std::size_t>(bytes.size())));
}

QString Sha256::hex() const
{
    const Sha256 copy;
    auto* state = static_cast<EVP_MD_CTX*>(copy.m_state.get());
    QByteArray digest(32, 0);
    require(EVP_MD_CTX_copy_ex(state, static_cast<EVP_MD_CTX*>(m_state.get())));
    require(EVP_DigestFinal_ex(state, reinterpret_cast<unsigned char*>(digest.data()), nullptr));
    return digest.toHex();
}

} // namespace gearcheck::platform
