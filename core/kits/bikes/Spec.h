#pragma once

#include "base/Field.h"
#include "files/Files.h"
#include "json/Document.h"

#include <memory>

namespace mw::bikes {

/// A field of the spec, and the root's custom property that the build copies it to.
struct SpecField {
    Field field;
    QString rootProperty;

    /// `physics` or `appearance`; empty at the top level.
    QString block() const { return field.key.section('.', 0, -2); }
    QString name() const { return field.key.section('.', -1); }
    QString pointer() const { return '/' + QString(field.key).replace('.', '/'); }
};

/// In the order of the game's own specs.
const std::vector<SpecField>& specFields();
const SpecField& specField(const QString& key);

/// One spec file, readable or not.
class Spec {
public:
    Spec(const Files& files, QString path);

    const QString& path() const { return m_path; }
    const json::Document& json() const { return *m_json; }
    /// Those of the file and of its JSON.
    const Findings& findings() const { return m_findings; }
    Location locate(const QString& pointer) const { return m_json->locate({m_path, pointer}); }

    /// Null where the value is absent or the game would refuse it.
    Value valid(const QString& key) const;

private:
    QString m_path;
    Findings m_findings;
    std::unique_ptr<const json::Document> m_json;
};

} // namespace mw::bikes
