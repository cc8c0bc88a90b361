#include "files/GitDamage.h"
#include "files/Path.h"
#include "files/Search.h"
#include "kits/effects/checks/Checks.h"
#include "kits/effects/checks/EffectRules.h"

namespace mw::effects {
namespace {

constexpr int mostDatablocks = 2048;

void checkMark(const Source& source, Findings& findings)
{
    if (source.script->file.size() == source.script->text.size())
        return;
    Finding& finding = findings.add(
        rules::effect::byteOrderMark, source.at(0),
        Text::tr("The script starts with a byte order mark, which the engine takes for a syntax error."),
        Text::tr("Save it as ANSI, or as UTF-8 without a mark."));
    if (source.file.isWritable())
        finding.fix = {
            FixKind::Safe, Text::tr("Remove the mark"), {{source.file.path, WriteFile{source.script->text}}}};
}

void checkLimit(const Library& library, Findings& findings)
{
    // Scripts that nothing is known to run may be leftovers, unless nothing is known to run at all.
    const bool hasStart = library.findSource("scripts/server.cs") != nullptr;
    int count = 0;
    int certain = 0;
    const Declared* culprit = nullptr;
    for (const Block& block : library.blocks()) {
        const Turn& turn = block.first().turn;
        if (turn.phase == Turn::Phase::Never)
            continue;
        certain += turn.isReached() || !hasStart ? 1 : 0;
        if (!block.isFromBase() && count <= mostDatablocks)
            culprit = block.home;
        ++count;
    }
    if (count <= mostDatablocks || culprit == nullptr)
        return;
    findings
        .add(rules::effect::datablockLimit, culprit->location(),
             Text::tr("The scripts declare %1 datablocks, but the game can send only %2.")
                 .with(count, mostDatablocks),
             Text::tr("Share particles and sounds between effects, and remove those that nothing uses."))
        .severity = certain > mostDatablocks ? Severity::Error : Severity::Warning;
}

void checkLoaded(const Library& library, Findings& findings)
{
    const LoadOrder& order = library.order();
    if (!library.baseHasScripts() || library.findSource("scripts/server.cs") == nullptr || order.hasGaps ||
        order.hasComputedExec)
        return;
    QSet<const Source*> reported;
    for (const Declared& declared : order.declarations) {
        const Source& source = *declared.source;
        if (declared.spec == nullptr || declared.role == Declared::Role::Leftover || source.file.isFromBase ||
            source.isReached || source.loader != nullptr || reported.contains(&source))
            continue;
        reported.insert(&source);
        findings.add(rules::effect::notLoaded, source.at(declared.declaration->whole.start),
                     Text::tr("No exec line names this script, so the game may never load its effects."),
                     Text::tr("Use one on a projectile, or put exec(%1); above what needs them.")
                         .with(inQuotes(source.file.name)));
    }
}

/// What a mod lacks where that proves nothing.
class Unchecked {
public:
    void add(const QString& name, const Location& location)
    {
        if (m_seen.contains(name.toLower()))
            return;
        m_seen.insert(name.toLower());
        m_names += name;
        if (!m_first)
            m_first = location;
    }

    void report(const Library& library, Findings& findings) const
    {
        constexpr qsizetype mostNamed = 4;
        if (!m_first)
            return;
        const QString some = m_names.mid(0, mostNamed).join(", ");
        const Text named = m_names.size() > mostNamed
                               ? Text::tr("%1 and %2 more").with(some, m_names.size() - mostNamed)
                               : Text::verbatim(some);
        const bool hasBase = library.baseHasScripts();
        findings
            .add(rules::effect::notChecked, *m_first,
                 (hasBase
                      ? Text::tr("Not checked, since the base game has no textures or no shapes that can be "
                                 "read: %1.")
                      : Text::tr(
                            "Not checked, since they are not in the mod and may be in the base game: %1."))
                     .with(named),
                 Text::tr("Give the game's whole base folder, with its .vl2 archives, as the base."))
            .wantsBase = !hasBase;
    }

private:
    QSet<QString> m_seen;
    QStringList m_names;
    std::optional<Location> m_first;
};

void gatherUnchecked(const Library& library, const Declared& declared, Unchecked& unchecked)
{
    const GameFiles& files = library.files();
    if (declared.parent && declared.parent->state == Link::State::NotChecked)
        unchecked.add(declared.parent->name, declared.location());
    for (const Setting& setting : declared.settings) {
        if (!setting.setsACell() || setting.field->isNumeric() || setting.text.value_or("").isEmpty())
            continue;
        const FieldKind kind = setting.field->kind;
        if (startsWithDrive(*setting.text)) // It has an error of its own.
            continue;
        if (kind == FieldKind::Texture && !files.baseHasTextures() &&
            files.findTexture(*setting.text) == nullptr)
            unchecked.add("textures/" + *setting.text, setting.location());
        if (kind == FieldKind::Shape && !files.baseHasShapes() && files.findShape(*setting.text) == nullptr)
            unchecked.add("shapes/" + *setting.text, setting.location());
        for (const Link& link : library.linksOf(declared.values->at(*setting.field, *setting.index))) {
            if (link.state == Link::State::NotChecked && link.setting == &setting)
                unchecked.add(link.name, setting.location());
        }
    }
}

/// The mod's own textures and shapes that its effects use.
void checkUsedFiles(const Library& library, const Files& files, Findings& findings)
{
    QSet<const GameFile*> seen{nullptr};
    for (const Declared& declared : library.order().declarations) {
        for (const Setting& setting : declared.settings) {
            if (declared.source->file.isFromBase || !setting.setsACell() || !setting.text)
                continue;
            const FieldKind kind = setting.field->kind;
            const GameFile* file = kind == FieldKind::Texture ? library.files().findTexture(*setting.text)
                                   : kind == FieldKind::Shape ? library.files().findShape(*setting.text)
                                                              : nullptr;
            if (seen.contains(file) || file->isFromBase)
                continue;
            seen.insert(file);
            if (const auto damage =
                    findGitDamage(file->path, inQuotes(file->name), file->read(files, 64).value_or("")))
                findings.push_back(*damage);
        }
    }
}

void checkAbsent(const Library& library, Findings& findings)
{
    Unchecked unchecked;
    for (const Declared& declared : library.order().declarations) {
        if (!declared.source->file.isFromBase)
            gatherUnchecked(library, declared, unchecked);
    }
    for (const auto& [loader, span, name] : library.order().absentScripts) {
        // The game writes its preferences itself, when it first needs to.
        if (loader->file.isFromBase || !name.startsWith("scripts/", Qt::CaseInsensitive))
            continue;
        if (!library.baseHasScripts())
            unchecked.add(name, loader->at(span.start));
        else
            findings.add(rules::effect::missingScript, loader->at(span.start),
                         Text::tr("Neither the mod nor the base game has %1, so nothing is run here.")
                             .with(inQuotes(name)),
                         Text::tr("Give the path from the mod's folder."));
    }
    unchecked.report(library, findings);
}

} // namespace

void checkSyntax(const Source& source, const Declared* owner, Findings& findings)
{
    const Script& script = *source.script;
    for (const SyntaxFault& fault : script.faults) {
        const auto holder = std::ranges::find_if(script.declarations, [&](const Declaration& declaration) {
            return fault.offset >= declaration.whole.start && fault.offset <= declaration.whole.end &&
                   findClass(script.string(declaration.className)) != nullptr;
        });
        if ((holder == script.declarations.end() ? nullptr : &*holder) !=
            (owner != nullptr ? owner->declaration : nullptr))
            continue;
        Finding& finding = findings.add(
            rules::effect::syntax, source.at(fault.offset, owner != nullptr ? '/' + owner->name : QString()),
            fault.message, Text::tr("The game runs nothing in this file until that is mended."));
        if (fault.cure && source.file.isWritable())
            finding.fix = {FixKind::Safe, Text::tr("Correct it"), {{source.file.path, *fault.cure}}};
    }
}

Findings checkScripts(const Library& library, const Mod& mod)
{
    Findings findings = library.files().faults();
    findings.append(library.faults());
    for (const Source& source : library.sources()) {
        if (!source.file.isFromBase) {
            checkMark(source, findings);
            if (const auto conflict =
                    findConflict(source.file.path, inQuotes(source.file.name), source.script->text))
                findings.push_back(*conflict);
            checkSyntax(source, nullptr, findings);
        }
    }
    // An effect that a block of another kind keeps from existing is no asset.
    for (const Declared& declared : library.order().declarations) {
        if (declared.spec != nullptr && declared.block->spec() == nullptr &&
            !declared.source->file.isFromBase)
            checkRedeclaration(declared, findings);
    }
    checkCompiled(library, mod.files, findings);
    checkUsedFiles(library, mod.files, findings);
    checkLimit(library, findings);
    checkLoaded(library, findings);
    checkAbsent(library, findings);
    return findings;
}

} // namespace mw::effects
