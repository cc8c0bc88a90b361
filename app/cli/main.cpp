#include "base/Language.h"
#include "cli/Commands.h"
#include "cli/Console.h"

#include <QCoreApplication>

#include <clocale>

int main(int argc, char** argv)
{
    using namespace mw::cli;
    const QCoreApplication application(argc, argv);
    // Qt has just taken the system's locale, under which CLI11 would want decimal commas.
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication::setApplicationName("Modwright");
    QStringList arguments = QCoreApplication::arguments();
    const mw::Result<> understood = mw::language::takeOption(arguments);
    mw::language::install();
    if (!understood)
        return int(Console().fail(Exit::Usage, understood.error()));
    const auto declare = [&](const Command& program) {
        // Declaring them all would be a fifth of the time of a small check, which editors run on every save.
        if (arguments.value(1) == "check")
            return addCheck(program);
        for (const auto add :
             {addOpen, addCheck,  addInfo,    addDiff,       addRender,  addSet,    addDo,       addFix,
              addBike, addDart,   addEffect,  addProjectile, addLibrary, addImport, addNew,      addOverview,
              addMark, addReport, addExtract, addWaive,      addPack,    addRules,  addComplete, addManPage})
            add(program);
    };
    return int(runCommandLine(arguments, declare, [] { return openWindow(); }));
}
