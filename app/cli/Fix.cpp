#include "cli/Commands.h"
#include "cli/PatchPrinter.h"
#include "cli/Target.h"
#include "review/Listing.h"
#include "review/TextDiff.h"
#include "workspace/Editing.h"

namespace mw::cli {
namespace {

struct FixRequest : Target {
    QStringList rules;
    bool dryRun = false;
    bool suggested = false;
};

Exit runFix(const FixRequest& request, const Opened& opened)
{
    const Workspace& workspace = *opened.workspace;
    for (const QString& rule : request.rules) {
        if (const auto known = findRule(workspace.kits(), rule); !known)
            return request.console.fail(Exit::Refused, known.error());
    }
    const auto only =
        request.assetId.isEmpty() ? AssetRef() : chooseAsset(workspace.assets(opened.files), request.assetId);
    if (!only)
        return request.console.fail(Exit::Refused, only.error());

    const auto isChosen = [&](const Finding& finding) {
        return (request.rules.isEmpty() || request.rules.contains(finding.rule)) &&
               (only->id.isEmpty() || finding.asset == only->id);
    };
    const Repair repair = fixAll(workspace, *workspace.check(opened.files), [&](const Finding& finding) {
        return isChosen(finding) && (request.suggested || finding.fix->kind == FixKind::Safe);
    });
    if (const auto saved = request.dryRun ? Result<>() : opened.origin().save(repair.change); !saved)
        return request.console.fail(Exit::Refused, saved.error());

    if (!request.dryRun)
        std::ranges::for_each(afterSave(workspace.kits(), opened.origin(), repair.after.files, repair.change),
                              Console::log);

    const QByteArray patch = patchOf(repair.change, opened.origin());
    Value::List fixed;
    QStringList lines;
    for (Finding finding : repair.fixed) {
        finding.location.place.file = opened.origin().shown(finding.location.place.file);
        fixed.push_back(jsonOf(Listed{finding}));
        lines += describeLocation(finding.location) + ": " + finding.fix->title.toString() + " [" +
                 finding.rule + ']';
    }

    const Findings& left = repair.after.findings;
    const Text summary =
        (request.dryRun ? Text::tr("Would fix %1. Errors left: %2. Warnings left: %3.")
                        : Text::tr("Fixed %1. Errors left: %2. Warnings left: %3."))
            .with(repair.fixed.size(), left.count(Severity::Error), left.count(Severity::Warning));
    request.console.print({{"fixed", fixed},
                           {"changed", opened.shown(repair.change.paths())},
                           {"dryRun", request.dryRun},
                           {"diff", QString::fromUtf8(patch)},
                           {"remaining", Value::Map{{"errors", left.count(Severity::Error)},
                                                    {"warnings", left.count(Severity::Warning)},
                                                    {"notes", left.count(Severity::Note)}}}},
                          request.dryRun ? QStringList() : lines << summary.toString());
    if (request.dryRun && !request.console.wantsJson())
        printPatch(patch);
    if (request.dryRun)
        Console::log(summary);
    if (const auto guesses = std::ranges::count_if(left,
                                                   [&](const Finding& finding) {
                                                       return finding.fix &&
                                                              finding.fix->kind == FixKind::Suggested &&
                                                              isChosen(finding);
                                                   });
        guesses > 0 && !request.suggested)
        Console::log(
            Text::tr("Fixes that have to guess were left out (%1). See them with --suggested --dry-run.")
                .with(guesses));
    return left.hasErrors() ? Exit::Refused : Exit::Done;
}

} // namespace

void addFix(const Command& program)
{
    const auto request = std::make_shared<FixRequest>();
    const Command command = program.add(
        "fix", Text::tr("Apply the safe fixes"),
        Text::tr("A safe fix invents no value and deletes no file. Exits with 1 if errors are left."));
    request->declare(command);
    request->declareAsset(command, Text::tr("Only this asset's findings"));
    command.values("--rule", "ID", request->rules, Text::tr("Only this rule's findings. May be repeated"));
    command.flag("--dry-run", request->dryRun, Text::tr("Print a diff and change nothing"));
    command.flag("--suggested", request->suggested,
                 Text::tr("Also apply fixes that guess, such as where a missing socket goes"));
    command.onRun([request] {
        return request->withWorkspace([&](const Opened& opened) { return runFix(*request, opened); });
    });
}

} // namespace mw::cli
