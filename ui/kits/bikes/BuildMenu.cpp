#include "kits/bikes/BuildMenu.h"

#include "kits/bikes/blender/Source.h"
#include "session/Session.h"
#include "shell/settings/Settings.h"
#include "widgets/Banners.h"
#include "widgets/Dialogs.h"

#include <QMenu>

namespace mw::bikes {
namespace {

const QString buildBanner = "bike-build";

/// The reason, and under it the first few errors.
QString describeFailure(const BuildFailure& failure)
{
    constexpr qsizetype mostLines = 5;
    QStringList lines{failure.reason.toString()};
    for (const Finding& finding : failure.findings) {
        if (finding.severity == Severity::Error && lines.size() < mostLines)
            lines += finding.message.toString() + ' ' + finding.hint.toString();
    }
    return lines.join('\n');
}

/// Empty goes back to the one on PATH.
Result<> useBlender(const QString& program)
{
    if (const Result<QString> found = findBlender(program); !found && !program.isEmpty())
        return failure(found.error());
    chooseBlender(program);
    return {};
}

Setting blenderSetting()
{
    return {{.key = "blender",
             .label = Text::verbatim("Blender"),
             .type = FieldType::File,
             .help = Text::tr("The program that builds bikes. Leave it empty to use the one on PATH."),
             .optional = true},
            [] { return chosenBlender().isEmpty() ? Value() : Value(chosenBlender()); },
            [](const Value& value) { return useBlender(value.isNull() ? QString() : value.toDisplay()); }};
}

} // namespace

BuildMenu::BuildMenu(const Desk& desk, SourceBanners& source)
    : QObject(&desk.window), m_desk(desk), m_source(source),
      m_build(desk.kitMenu.addAction(tr("Build with Blender"), this, &BuildMenu::askThenBuild)),
      m_copyScript(
          desk.kitMenu.addAction(tr("Copy edits as a Blender script"), &source, &SourceBanners::copyScript)),
      m_choose(desk.kitMenu.addAction(tr("Choose Blender…"), this, &BuildMenu::chooseProgram))
{
    m_build->setObjectName("buildWithBlender");
    m_build->setStatusTip(
        tr("Exports this bike's .blend in bikes-src, applies the spec and checks the result."));
    m_copyScript->setObjectName("copyBlenderScript");
    m_copyScript->setStatusTip(tr("Copies Python that makes your edits to the GLB in its .blend."));
    m_choose->setObjectName("chooseBlender");
    Settings::of(desk.window).add(blenderSetting());
    connect(&source, &SourceBanners::updated, this, &BuildMenu::update);
    update();
}

void BuildMenu::update()
{
    const Session& session = m_desk.session;
    const bool isBike = session.isOpen() && session.shown() && session.shown()->asset.kind == "bike";
    for (QAction* action : {m_build, m_copyScript, m_choose})
        action->setVisible(isBike);
    if (!isBike)
        return;
    const Shown& shown = *session.shown();
    m_build->setEnabled(hasSource(session.workspace()->mod(shown.files, shown.asset.root), shown.asset));
    m_copyScript->setEnabled(m_source.hasEdits());
}

void BuildMenu::askThenBuild()
{
    Session& session = m_desk.session;
    const AssetRef asset = session.shown()->asset;
    if (session.draft().unsaved().find(asset.files.last()) == nullptr)
        return build(asset);
    const auto saveFirst = [this, asset] {
        if (const auto saved = m_desk.session.save())
            build(asset);
        else
            Q_EMIT m_desk.session.refused(saved.error().toString());
    };
    m_desk.banners.post(buildBanner, {Severity::Warning,
                                      tr("The build replaces the GLB of %1, which has unsaved edits. Only "
                                         "saved edits can be reapplied afterwards.")
                                          .arg(asset.name),
                                      {{tr("Save and build"), saveFirst},
                                       {tr("Build without them"), [this, asset] { build(asset); }}}});
}

void BuildMenu::build(const AssetRef& asset)
{
    Session& session = m_desk.session;
    m_desk.banners.withdraw(buildBanner);
    session.runTask([this, workspace = session.workspace(), files = session.draft().files(),
                     asset](const TaskProgress& progress) -> std::function<void()> {
        auto built = buildBike(workspace->origin(), workspace->mod(files, asset.root), asset, {},
                               [&](const Text& stage) { return progress({stage}); });
        return [this, workspace, asset, built = std::move(built)] {
            if (workspace == m_desk.session.workspace())
                takeBuild(asset, built);
        };
    });
}

void BuildMenu::takeBuild(const AssetRef& asset, const tl::expected<Built, BuildFailure>& built)
{
    Session& session = m_desk.session;
    if (!built) {
        Banners::Banner banner{Severity::Error,
                               tr("%1 was not built. %2").arg(asset.name, describeFailure(built.error()))};
        if (built.error().findings.empty())
            banner.buttons.push_back({m_choose->text(), [this] { chooseProgram(); }});
        m_desk.banners.post(buildBanner, banner);
        return;
    }
    if (!session.apply(built->change, tr("Build with Blender")))
        return;
    acceptBuild(session.workspace()->origin(), *built);
    m_source.noteBuild(*built);
    if (built->change.isEmpty())
        m_desk.banners.post(buildBanner,
                            {Severity::Note, tr("The export of %1 changed nothing.").arg(asset.name)});
}

void BuildMenu::chooseProgram()
{
    askForPaths(m_desk.window,
                {tr("Choose Blender"), QFileDialog::ExistingFile, {}, findBlender({}).value_or(QString())},
                [this](const QStringList& paths) {
                    if (const Result<> used = useBlender(paths.first()); !used)
                        m_desk.banners.post(buildBanner, {Severity::Error, used.error().toString()});
                });
}

} // namespace mw::bikes
