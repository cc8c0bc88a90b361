#include "files/Sha256.h"

// The newer calls spend two milliseconds of every run on loading providers.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

namespace mw {

QString sha256(const QByteArray& bytes)
{
    QByteArray digest(SHA256_DIGEST_LENGTH, Qt::Uninitialized);
    SHA256_CTX state;
    SHA256_Init(&state);
    SHA256_Update(&state, bytes.constData(), bytes.size());
    SHA256_Final(reinterpret_cast<unsigned char*>(digest.data()), &state);
    return QString::fromLatin1(digest.toHex());
}

} // namespace mw
