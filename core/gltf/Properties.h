#pragma once

#include "gltf/Reporter.h"
#include "gltf/Tables.h"

#include <span>

namespace mw::gltf {

/// Reads a glTF object's properties by type. A wrong one is reported and read as absent.
class Properties {
public:
    enum class Need { Optional, Required };

    Properties(json::Node object, json::Node root, Reporter& reporter)
        : m_object(object), m_root(root), m_reporter(&reporter)
    {
    }

    explicit operator bool() const { return bool(m_object); }
    json::Node source() const { return m_object; }
    Reporter& reporter() const { return *m_reporter; }

    /// Absent objects have no properties and require none.
    Properties object(std::string_view key, Need need = Need::Optional) const;
    Properties extension(std::string_view name) const { return object("extensions").object(name); }
    /// One entry for each element, so that indices hold.
    std::vector<Properties> objects(std::string_view key, Need need = Need::Optional) const;

    std::optional<qint64> integer(std::string_view key, qint64 least, Need need = Need::Optional) const;
    std::optional<float> number(std::string_view key) const;
    /// `count` is how many there must be, or 0 for any number.
    std::vector<float> numbers(std::string_view key, qsizetype count = 0) const;
    std::optional<QString> string(std::string_view key, Need need = Need::Optional) const;
    QStringList strings(std::string_view key) const;
    bool flag(std::string_view key) const;

    /// `list` names the top-level list that is indexed.
    Index index(std::string_view key, std::string_view list, Need need = Need::Optional) const;
    std::vector<int> indices(std::string_view key, std::string_view list, Need need = Need::Optional) const;
    /// This object as a map from semantics to accessors.
    Attributes attributes() const;

    /// For a value of the right type that is not among those allowed.
    void reject(std::string_view key, const char* khronos) const;

private:
    json::Node property(std::string_view key, json::Type type, Need need) const;
    bool hasType(json::Node value, json::Type type) const;
    std::optional<qint64> integerAt(json::Node value, qint64 least) const;
    Index indexAt(json::Node value, std::string_view list) const;

    json::Node m_object;
    json::Node m_root;
    Reporter* m_reporter;
};

} // namespace mw::gltf
