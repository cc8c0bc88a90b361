#pragma once

#include "files/Files.h"
#include "gltf/Document.h"
#include "gltf/Reporter.h"

namespace mw::gltf {

constexpr qint64 maxDecodedBytes = qint64(2) << 30;

/// The bytes behind a sound document: buffers, views after decompression, and images. Whatever cannot be had
/// is reported once and is then simply absent.
class Resources {
public:
    Resources(const Document& document, const Files& files, Reporter& reporter);

    const Tables& tables() const { return m_document.tables(); }
    Reporter& reporter() const { return m_reporter; }

    /// Exactly as long as the view declares.
    std::optional<QByteArrayView> view(int index) const { return m_views[index]; }
    Contents image(int index);

    /// Asks before memory is taken for decoded data. False from the moment the limit is passed.
    bool reserve(qint64 bytes, json::Node at);
    qint64 reservedBytes() const { return m_reserved; }

private:
    Contents readUri(json::Node uri);
    std::optional<QByteArrayView> readBuffer(int index);
    std::optional<QByteArrayView> decompress(const BufferView& view, QByteArrayView packed);

    const Document& m_document;
    const Files& m_files;
    Reporter& m_reporter;
    std::vector<QByteArray> m_owned;
    std::map<QString, Contents> m_external;
    std::vector<std::optional<QByteArrayView>> m_views;
    qint64 m_reserved = 0;
    bool m_decoderTooOld = false;
};

} // namespace mw::gltf
