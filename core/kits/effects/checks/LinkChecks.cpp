#include "base/Spelling.h"
#include "files/FileRules.h"
#include "files/Search.h"
#include "kits/effects/checks/Checks.h"
#include "kits/effects/checks/EffectRules.h"
#include "kits/effects/edit/Assigning.h"
#include "kits/effects/edit/Fields.h"
#include "kits/effects/edit/Reordering.h"

namespace mw::effects {
namespace {

/// One of a declaration's own links, with the words that its findings share.
struct Use {
    const Subject& subject;
    const Link& link;
    Location location;
    QString wantedClass;
    Text outcome;
    bool isSerious; ///< Something is not drawn because of it.

    Finding& add(const Rule& rule, const Text& cause, const Text& hint, bool isCertain) const
    {
        Finding& finding =
            subject.findings.add(rule, location, Text::tr("%1, so %2.").with(cause, outcome), hint);
        if (!isSerious || !isCertain)
            finding.severity = Severity::Warning;
        return finding;
    }
};

Use useOf(const Subject& subject, const Link& link)
{
    const Declared& declared = subject.declared;
    if (link.setting == nullptr)
        return {subject,
                link,
                declared.source->at(declared.declaration->parent->start, '/' + declared.name),
                declared.spec->name,
                Text::tr("%1 inherits nothing").with(declared.name),
                false};
    const FieldSpec& field = *link.setting->field;
    Text outcome = Text::tr("%1 stays empty").with(link.setting->key());
    if (field.kind == FieldKind::ReferenceList) {
        const bool hasOthers =
            std::ranges::any_of(subject.library.linksOf(subject.values().at(field)), [](const Link& other) {
                return other.state == Link::State::Sound || other.state == Link::State::NotChecked;
            });
        outcome = hasOthers ? Text::tr("it is never emitted")
                            : Text::tr("%1 has no particles and the game refuses it").with(declared.name);
    }
    return {subject,      link,    link.setting->location(),
            field.target, outcome, !field.isIdle && findClass(field.target) != nullptr};
}

void reportMissing(const Use& use)
{
    const Library& library = use.subject.library;
    const Link& link = use.link;
    const bool isCertain =
        !library.order().hasGaps && (link.target == nullptr || !library.order().hasComputedExec);
    if (link.target != nullptr) {
        use.add(rules::effect::unresolved,
                Text::tr("%1 is declared only in the base game's %2, which the mod never runs")
                    .with(link.name, link.target->first().source->file.name),
                Text::tr("Add an exec line for that script, or copy the datablock into the mod."), isCertain);
        return;
    }
    QStringList names;
    for (const Block& block : library.blocks()) {
        if (block.first().className.compare(use.wantedClass, Qt::CaseInsensitive) == 0)
            names += block.name();
    }
    const auto meant = nearMatch(link.name, names);
    Finding& finding = use.add(rules::effect::unresolved,
                               Text::tr("No script that the game runs declares %1").with(inQuotes(link.name)),
                               meant ? Text::tr("Did you mean %1?").with(*meant)
                                     : Text::tr("Declare it before this line. A mod's script replaces all of "
                                                "the base game's script of the same name."),
                               isCertain);
    if (!meant || link.setting == nullptr)
        return;
    QStringList listed = link.setting->field->kind == FieldKind::ReferenceList
                             ? link.setting->text->simplified().split(' ')
                             : QStringList{link.name};
    std::ranges::replace(listed, link.name, *meant);
    finding.fix = use.subject.setting(
        *link.setting, spell(*link.setting->field, listed.join(' '), link.setting), FixKind::Suggested);
}

/// The names along a way from the link's target back to its user; empty if there is none.
QStringList wayBack(const Use& use)
{
    const Block* user = use.subject.declared.block;
    QHash<const Block*, const Block*> cameFrom{{use.link.target, nullptr}};
    std::deque<const Block*> pending{use.link.target};
    for (; !pending.empty() && pending.front() != user; pending.pop_front()) {
        for (const Link& next : use.subject.library.linksOf(pending.front()->values())) {
            if ((next.state == Link::State::Sound || next.state == Link::State::Later) &&
                next.target->spec() != nullptr && !cameFrom.contains(next.target)) {
                cameFrom.insert(next.target, pending.front());
                pending.push_back(next.target);
            }
        }
    }
    QStringList names;
    for (const Block* block = pending.empty() ? nullptr : user; block != nullptr;
         block = cameFrom.value(block))
        names.prepend(block->name());
    return names;
}

/// A cycle is reported at the link that leads to a block which is not yet there.
bool reportCycle(const Use& use)
{
    const Link& link = use.link;
    const bool mayLeadBack =
        link.setting != nullptr && link.target->spec() != nullptr &&
        link.target->first().turn.order >= use.subject.declared.block->first().turn.order;
    const QStringList way = mayLeadBack ? wayBack(use) : QStringList();
    if (!way.isEmpty())
        use.subject.findings.add(rules::effect::cycle, use.location,
                                 Text::tr("%1 sets itself off: %1 → %2. The game either leaves one of these "
                                          "fields empty or never stops exploding.")
                                     .with(use.subject.declared.name, way.join(u" → ")),
                                 Text::tr("Use a copy that does not lead back."));
    return !way.isEmpty();
}

void checkLink(const Subject& subject, const Link& link)
{
    const Use use = useOf(subject, link);
    if (link.state == Link::State::Missing) {
        reportMissing(use);
    } else if (link.state == Link::State::WrongClass) {
        use.add(rules::effect::wrongClass,
                Text::tr("%1 is a %2 and not a %3")
                    .with(link.name, link.target->first().className, use.wantedClass),
                Text::tr("Name a %1 here.").with(use.wantedClass), true);
    } else if (link.target != nullptr && !reportCycle(use) && link.state == Link::State::Later) {
        const LoadOrder& order = subject.library.order();
        const bool mayComeEarlier =
            order.hasComputedExec &&
            (link.target->declarations.size() > 1 || link.target->first().source != subject.declared.source);
        use.add(rules::effect::declaredLater,
                Text::tr("%1 is declared only later, at %2").with(link.name, link.target->first().where()),
                subject.declared.turn.phase == Turn::Phase::Startup &&
                        link.target->first().turn.phase != Turn::Phase::Startup
                    ? Text::tr("Scripts in autoexec run before the server's. Run this one from "
                               "scripts/server.cs instead.")
                    : Text::tr("Declare it before the datablocks that use it."),
                subject.library.baseHasScripts() && !order.hasGaps && !mayComeEarlier)
            .fix = reorderingFix(subject.library, subject.declared, *link.target, subject.root);
    }
}

void reportAbsolute(const Subject& subject, const Setting& setting)
{
    const GameFiles& files = subject.library.files();
    const bool isTexture = setting.field->kind == FieldKind::Texture;
    Finding& finding = subject.findings.add(
        rules::file::outsideRoot, setting.location(),
        Text::tr("%1 is a path on its author's disk, where the game does not look.")
            .with(inQuotes(*setting.text)),
        Text::tr("Give it from the mod's %1 folder.").with(QString(isTexture ? "textures" : "shapes")));
    for (QString tail = QString(*setting.text).replace('\\', '/'); tail.contains('/') && !finding.fix;) {
        tail = tail.section('/', 1);
        if ((isTexture ? files.findTexture(tail) : files.findShape(tail)) != nullptr)
            finding.fix = subject.setting(setting, spell(*setting.field, tail, &setting), FixKind::Safe);
    }
}

void checkFile(const Subject& subject, const Setting& setting)
{
    const GameFiles& files = subject.library.files();
    const QString& name = *setting.text;
    if ((setting.field->kind == FieldKind::Texture || setting.field->kind == FieldKind::Shape) &&
        startsWithDrive(name))
        return reportAbsolute(subject, setting);
    if (setting.field->kind == FieldKind::Shape && files.baseHasShapes() &&
        files.findShape(name) == nullptr) {
        Finding& finding =
            subject.findings.add(rules::effect::missingShape, setting.location(),
                                 (subject.effectClass() == EffectClass::Debris
                                      ? Text::tr("There is no %1, so players cannot load %2.")
                                      : Text::tr("There is no %1, so the game refuses %2."))
                                     .with(inQuotes("shapes/" + name), subject.declared.name),
                                 Text::tr("Name the file with its suffix, from the shapes folder."));
        if (files.findShape(name + ".dts") != nullptr)
            finding.fix =
                subject.setting(setting, spell(*setting.field, name + ".dts", &setting), FixKind::Safe);
    }
    if (setting.field->kind == FieldKind::Texture && files.baseHasTextures() &&
        files.findTexture(name) == nullptr) {
        QStringList names;
        for (const auto& [known, file] : textureNames(files))
            names += known;
        // People often give the path from the mod's folder, or the suffix of the image that they started
        // from.
        static const QRegularExpression extras(R"(^[./]*textures/|\.\w{3}$)",
                                               QRegularExpression::CaseInsensitiveOption);
        const auto meant = nearMatch(QString(name).remove(extras), names);
        Finding& finding =
            subject.findings.add(rules::effect::missingTexture, setting.location(),
                                 Text::tr("There is no image %1, so players see %2 without it.")
                                     .with(inQuotes("textures/" + name), subject.declared.name),
                                 meant ? Text::tr("Did you mean %1?").with(inQuotes(*meant))
                                       : Text::tr("Put a PNG of that name into the textures folder."));
        if (meant)
            finding.fix =
                subject.setting(setting, spell(*setting.field, *meant, &setting), FixKind::Suggested);
    }
}

} // namespace

void checkLinks(const Subject& subject)
{
    const Declared& declared = subject.declared;
    if (declared.parent)
        checkLink(subject, *declared.parent);
    for (const Setting& setting : declared.settings) {
        if (!setting.setsACell() || setting.field->isNumeric() || setting.text.value_or("").isEmpty())
            continue;
        const Cell& cell = subject.values().at(*setting.field, *setting.index);
        if (cell.setting != &setting)
            continue;
        if (!setting.field->isReference() && !subject.hasFindingAt(setting))
            checkFile(subject, setting);
        for (const Link& link : subject.library.linksOf(cell))
            checkLink(subject, link);
    }
}

} // namespace mw::effects
