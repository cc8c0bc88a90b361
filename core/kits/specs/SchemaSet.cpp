#include "kits/specs/SchemaSet.h"

#include "files/FileRules.h"
#include "files/Path.h"
#include "files/Search.h"
#include "kits/specs/SpecRules.h"
#include "json/JsonRules.h"

#include <QUrl>

namespace mw::specs {
namespace {

constexpr std::size_t mostSchemas = 200'000;
constexpr std::size_t mostSchemaFindings = 50;

/// Finds what references name, and reads each schema once.
class Linker : public SchemaContext {
public:
    Linker(const Files& files, SchemaSet& set) : m_files(files), m_set(set) {}

    void link(const QString& path, const QString& fragment)
    {
        const auto top = open(path, {{path}});
        const auto start = top ? inside(*top, fragment) : std::nullopt;
        if (top && !start)
            m_set.findings.add(rules::spec::invalid, {{path}},
                               Text::tr("The schema has nothing at %1.").with(inQuotes('#' + fragment)),
                               Text::tr("Correct the part of $schema after the #."));
        if (!start)
            return;
        m_set.root = schemaOf(*start);
        for (std::size_t next = 0; next < m_sites.size() && next < mostSchemas; ++next) {
            m_here = m_sites[next];
            readKeywords(m_set.schemas[next], *this);
        }
        if (m_sites.size() > mostSchemas) {
            m_set.root = nullptr;
            m_set.findings.add(rules::json::limit, {{path}},
                               Text::tr("The schema has more than the limit of %1 parts.").with(mostSchemas),
                               Text::tr("Share its repeated parts through $ref."));
        }
    }

    const Schema* schemaAt(json::Node node) override { return schemaOf({m_here.file, node, m_here.base}); }

    const Schema* follow(json::Node reference) override
    {
        const QString written = *reference.string();
        const QString address = written.section('#', 0, 0);
        const QUrl url = address.isEmpty() ? m_here.base : m_here.base.resolved(QUrl(address));
        const auto resource = m_named.contains(url) ? m_named[url] : fetchFromMod(address, url, reference);
        if (!resource)
            return nullptr;
        if (const auto target = inside(*resource, written.section('#', 1)))
            return schemaOf(*target);
        report(rules::spec::invalid, reference,
               Text::tr("The reference %1 leads nowhere, so validators refuse the schema.")
                   .with(inQuotes(written)),
               Text::tr("Correct it, or add the definition."));
        return nullptr;
    }

    Finding& report(const Rule& rule, json::Node at, Text message, Text hint) override
    {
        if (m_set.findings.size() >= mostSchemaFindings)
            return m_unlisted.emplace(rule, Location(), Text());
        return m_set.findings.add(rule, locate(at), std::move(message), std::move(hint));
    }

    bool isLaterDraft() const override { return m_laterDrafts.contains(m_here.file); }

private:
    /// A value of a schema file, with the address that its references are relative to.
    struct Site {
        QString file;
        json::Node node;
        QUrl base;
    };

    static const char* keyOf(json::Node node) { return node.source().data(); }

    Location locate(json::Node at) const
    {
        return m_set.documents.at(m_here.file).locate({m_here.file, at.pointer()});
    }

    const Schema* schemaOf(Site site)
    {
        const Schema*& known = m_schemas[keyOf(site.node)];
        if (known == nullptr) {
            site.base = m_bases.value(keyOf(site.node), site.base);
            known = &m_set.schemas.emplace_back(Schema{site.file, site.node});
            m_sites.push_back(std::move(site));
        }
        return known;
    }

    std::optional<Site> open(const QString& path, const Location& referrer)
    {
        if (m_opened.contains(path))
            return m_opened[path];
        m_opened[path] = std::nullopt;
        const Contents bytes = readOrReport(m_files, path, referrer, m_set.findings);
        if (!m_files.exists(path) && !bytes) {
            const QString folder = path::folderOf(referrer.place.file);
            offerMeant(m_set.findings.back(), m_files, {folder}, path::relativeTo(folder, path),
                       [](const QString&) { return Edits(); });
        }
        if (!bytes)
            return std::nullopt;
        const json::Document& document = m_set.documents.try_emplace(path, *bytes).first->second;
        m_set.findings.append(json::check(document, path));
        if (!document.root())
            return std::nullopt;
        if (document.root()["$schema"].string().value_or(QString()).contains("/draft/20"))
            m_laterDrafts.insert(path);

        // Each file has a scheme of its own, so that only `Files::resolve` leads from one to another.
        Site top{path, document.root(), QUrl(QString("mod%1:/").arg(m_opened.size()))};
        top.base.setPath('/' + path);
        index(top);
        const QUrl own = std::exchange(top.base, m_bases.value(keyOf(top.node), top.base));
        return m_opened[path] = m_named[own] = top;
    }

    /// Notes every `$id` under a schema.
    void index(Site site)
    {
        static const QSet<QString> maps{"properties",   "patternProperties", "definitions",
                                        "dependencies", "dependentSchemas",  "$defs"};
        static const QSet<QString> holders{"items",
                                           "additionalItems",
                                           "prefixItems",
                                           "contains",
                                           "additionalProperties",
                                           "propertyNames",
                                           "if",
                                           "then",
                                           "else",
                                           "not",
                                           "allOf",
                                           "anyOf",
                                           "oneOf"};
        if (!site.node.isObject())
            return;
        const bool counts = !site.node["$ref"] || m_laterDrafts.contains(site.file);
        const QString id = counts ? site.node["$id"].string().value_or(QString()) : QString();
        if (const QString address = id.section('#', 0, 0); !address.isEmpty()) {
            site.base = site.base.resolved(QUrl(address));
            m_named.insert(site.base, site);
        }
        if (const QString anchor = site.node["$anchor"].string().value_or(id.section('#', 1));
            !anchor.isEmpty())
            m_anchors.insert({site.base, anchor}, site);
        m_bases.insert(keyOf(site.node), site.base);

        for (const json::Node member : site.node) {
            const bool isHolder = holders.contains(member.key());
            if (isHolder && !member.isArray())
                index({site.file, member, site.base});
            else if (isHolder || maps.contains(member.key()))
                for (const json::Node item : member)
                    index({site.file, item, site.base});
        }
    }

    std::optional<Site> inside(Site resource, const QString& fragment) const
    {
        const QString decoded = QUrl::fromPercentEncoding(fragment.toUtf8());
        if (!decoded.isEmpty() && !decoded.startsWith('/')) {
            const auto found = m_anchors.find({resource.base, decoded});
            return found != m_anchors.end() ? std::optional(*found) : std::nullopt;
        }
        resource.node = m_set.documents.at(resource.file).find(resource.node.pointer() + decoded);
        return resource.node ? std::optional(resource) : std::nullopt;
    }

    /// Schemas that are published under network addresses usually lie side by side in a mod.
    std::optional<Site> fetchFromMod(const QString& address, const QUrl& url, json::Node reference)
    {
        const bool isRelative = isLocalReference(address);
        const auto path = m_files.resolve(
            m_here.file, isRelative ? QUrl::fromPercentEncoding(address.toUtf8()) : url.fileName());
        const bool isAtHand = path && m_files.exists(*path);
        if (isRelative && path && (isAtHand || url.host().isEmpty()))
            return open(*path, locate(reference));
        if (isAtHand && path::hasSuffix(*path, QLatin1StringView(".json")) &&
            open(*path, locate(reference)) && m_named.contains(url))
            return m_named[url];

        if (isRelative && url.host().isEmpty())
            report(rules::file::outsideRoot, reference,
                   Text::tr("%1 lies outside the mod, so it was not read.").with(inQuotes(address)),
                   Text::tr("Move that schema into the mod."));
        else if (!std::exchange(m_notedAddresses[url], true))
            report(rules::spec::notChecked, reference,
                   Text::tr("%1 is a network address, so that part of the schema was not applied.")
                       .with(inQuotes(url.toString())),
                   Text::tr("Put a copy beside the schema, and refer to it by its file name."));
        return std::nullopt;
    }

    const Files& m_files;
    SchemaSet& m_set;
    Site m_here;
    std::vector<Site> m_sites; ///< Of `m_set.schemas`.
    QHash<const char*, const Schema*> m_schemas;
    QHash<const char*, QUrl> m_bases;
    QHash<QString, std::optional<Site>> m_opened;
    QHash<QUrl, Site> m_named;
    QHash<std::pair<QUrl, QString>, Site> m_anchors;
    QHash<QUrl, bool> m_notedAddresses;
    QSet<QString> m_laterDrafts;
    std::optional<Finding> m_unlisted;
};

} // namespace

bool isLocalReference(const QString& reference)
{
    static const QRegularExpression network("^([a-zA-Z][a-zA-Z0-9+.-]+:|//)");
    return !network.match(reference).hasMatch();
}

std::shared_ptr<const SchemaSet> SchemaSet::load(const Files& files, const QString& path,
                                                 const QString& fragment)
{
    auto set = std::make_shared<SchemaSet>();
    Linker(files, *set).link(path, fragment);
    return set;
}

Location SchemaSet::locate(const Schema& schema) const
{
    return documents.at(schema.file).locate({schema.file, schema.source.pointer()});
}

} // namespace mw::specs
