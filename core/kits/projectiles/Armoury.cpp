#include "kits/projectiles/Armoury.h"

#include "base/Spelling.h"
#include "files/Encoding.h"
#include "files/Path.h"

namespace mw::projectiles {
namespace {

/// Known only by who fires them in published mods. Names are typed and stored, so they are not translated.
std::vector<KnownProjectile> projectilesKnownByUse()
{
    return {{Guid{{-90800943, 1320003663, 1714238369, -962963419}}, "Howitzer shell"},
            {Guid{{586452485, 1333007813, -1541743427, 1399298273}}, "Torpedo boat shot"},
            {Guid{{-839228096, 1292847585, 682626233, -540451998}}, "ENCReload drone"}};
}

} // namespace

std::optional<Guid> guidInMeta(const QByteArray& file)
{
    static const QRegularExpression line(R"(^guid:\h*(\S+))", QRegularExpression::MultilineOption);
    const auto guid = Guid::fromHex(line.match(QString::fromUtf8(Encoding(file).decode(file))).captured(1));
    return guid && !guid->isZero() ? guid : std::nullopt;
}

Armoury::Armoury(const Mod& mod) : Armoury(mod, filesOfMod(mod)) {}

Armoury::Armoury(const Mod& mod, const QStringList& files)
    : m_mod(mod), m_roster(mod, files + filesOfBases(mod)), m_donors(mod)
{
    static const QRegularExpression meta(R"(^Projectile_(.+)\.asset\.meta$)",
                                         QRegularExpression::CaseInsensitiveOption);
    for (const QString& file : files) {
        const QString name = meta.match(path::nameOf(file)).captured(1);
        if (const auto guid =
                name.isEmpty() ? std::nullopt : guidInMeta(mod.files.readStart(file, 4096).value_or("")))
            m_baked.insert(name, *guid);
    }
    for (const QString& file : files) {
        if (!path::hasSuffix(file, recipeSuffix))
            continue;
        const Recipe recipe(mod.files, file);
        if (recipe.isReadable() && firstRecipeNamed(recipe.resourceName()).isEmpty())
            m_firstRecipes.insert(recipe.resourceName().toCaseFolded(), file);
        if (const auto guid = bakedGuidOf(recipe))
            addKnown({*guid, recipe.resourceName(), file});
    }
    for (const QString& name : m_baked.keys())
        addKnown({m_baked[name], name});
    for (const Donor& donor : m_donors.all())
        addKnown({donor.guid.value_or(Guid()), donor.name});
    for (const KnownProjectile& projectile : projectilesKnownByUse())
        addKnown(projectile);
}

void Armoury::addKnown(const KnownProjectile& projectile)
{
    if (!projectile.guid.isZero() && find(projectile.guid) == nullptr)
        m_known.push_back(projectile);
}

std::optional<Guid> Armoury::guidInMetaOf(const Recipe& recipe) const
{
    // On Windows a new bake keeps the letter case of the file that it overwrites.
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const QString& name : m_baked.keys()) {
            if (name.compare(recipe.resourceName(), sensitivity) == 0)
                return m_baked[name];
        }
    }
    return std::nullopt;
}

std::optional<Guid> Armoury::bakedGuidOf(const Recipe& recipe) const
{
    if (const auto guid = guidInMetaOf(recipe))
        return guid;
    const auto noted = Guid::parse(recipe.text("projectile"));
    return noted && !noted->isZero() ? std::optional(*noted) : std::nullopt;
}

const KnownProjectile* Armoury::find(const Guid& guid) const
{
    const auto found = std::ranges::find(m_known, guid, &KnownProjectile::guid);
    return found != m_known.end() ? &*found : nullptr;
}

QString Armoury::nameOf(const Guid& guid) const
{
    const KnownProjectile* known = find(guid);
    return known != nullptr ? known->name : QString();
}

QString Armoury::describe(const Guid& guid) const
{
    const QString name = nameOf(guid);
    return name.isEmpty() ? guid.ints() : guid.ints() + " (" + name + ')';
}

Result<Guid> Armoury::resolve(const QString& typed) const
{
    const QString name = typed.trimmed();
    QStringList names;
    for (const KnownProjectile& known : m_known) {
        if (known.name.compare(name, Qt::CaseInsensitive) == 0)
            return known.guid;
        names += known.name;
    }
    if (name.isEmpty() || resemblesGuid(name))
        return Guid::parse(typed);
    if (const Donor* donor = m_donors.find(name))
        return failure(Text::tr("The GUID of %1 is not known here. Copy it from the SDK's Asset Picker.")
                           .with(donor->name));
    if (const auto meant = nearMatch(name, names))
        return failure(
            Text::tr("No projectile is called %1. Did you mean %2?").with(inQuotes(name), inQuotes(*meant)));
    return failure(
        Text::tr("%1 is no GUID and no known projectile. A munition's name works once it is baked.")
            .with(inQuotes(name)));
}

Field Armoury::projectileField(const QString& key, const Text& label) const
{
    Field field{.key = key,
                .label = label,
                .help =
                    Text::tr("A GUID as 32 hex digits or as a,b,c,d, or the name of a known projectile.")};
    for (const KnownProjectile& known : m_known)
        field.choices.push_back({known.name, Text::verbatim(known.name)});
    return field;
}

const Armoury& ArmouryAsset::armoury() const
{
    std::call_once(m_isRead, [this] { m_armoury.emplace(m_mod); });
    return *m_armoury;
}

} // namespace mw::projectiles
