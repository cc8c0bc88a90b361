#include "files/Sha256.h"

#include <openssl/sha.h>

namespace mw {

QString sha256(const QByteArray& bytes)
{
    QByteArray digest(SHA256_DIGEST_LENGTH, Qt::Uninitialized);
    SHA256(reinterpret_cast<const unsigned char*>(bytes.constData()), bytes.size(),
           reinterpret_cast<unsigned char*>(digest.data()));
    return QString::fromLatin1(digest.toHex());
}

} // namespace mw
