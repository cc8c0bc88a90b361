#pragma once

#include "review/compare/Comparison.h"
#include "json/Document.h"

namespace mw::compare {

/// Whether this is no part of the mod for anyone: litter, Blender sources, and compiled copies of scripts.
bool isByProduct(const Files& files, const QString& file);

/// Whether an asset has no name of its own, and goes by its file.
bool isNamedByPath(const AssetRef& asset, const Origin& origin);

/// The innermost of `roots` that holds `path`.
QString rootAround(const QStringList& roots, const QString& path);

/// One version, with its files and assets under names that the other version shares.
class Side {
public:
    /// Takes off the top folders that only wrap one of them, and gives two lone files one name.
    static std::pair<Side, Side> aligned(const Version& before, const Version& after);

    const Workspace& workspace() const { return m_version.workspace; }
    const Report& report() const { return m_version.report; }

    /// Whether one file was opened, and it is one asset's.
    bool isOneAsset() const
    {
        return report().assets.size() == 1 && m_listed.contains(workspace().origin().focus());
    }

    QString nameOf(const QString& path) const;
    /// Without the file that tells colliding ids apart.
    QString plainIdOf(const AssetRef& asset) const;
    QString idOf(const AssetRef& asset) const;
    /// `text` without the top folder in any path that it gives.
    QString unwrapped(QString text) const;

    /// Workspace paths by name.
    const QMap<QString, QString>& paths() const { return m_paths; }
    /// The view of the mod that holds the file of this name.
    Files filesFor(const QString& name) const;
    Contents contents(const QString& name) const;
    /// Read once, since thousands of assets may share one file.
    const json::Document& documentOf(const QString& name) const;
    /// The assets that list it among their files.
    std::vector<const AssetRef*> ownersOf(const QString& name) const { return m_owners.value(name); }

private:
    explicit Side(const Version& version);
    void index();

    Version m_version;
    QStringList m_listed;
    QString m_top; ///< With its slash.
    QString m_focusName;
    QMap<QString, QString> m_paths;
    QHash<QString, std::vector<const AssetRef*>> m_owners;
    mutable QHash<QString, std::shared_ptr<const json::Document>> m_documents;
};

} // namespace mw::compare
