#include "cli/Commands.h"
#include "cli/Target.h"
#include "files/Save.h"
#include "gltf/ImportCall.h"

namespace mw::cli {
namespace {

struct ImportRequest {
    QString file;
    QString output;
    QString up;
    double scale = 1;
    int triangles = 0;
    Console console;
};

Exit runImport(const ImportRequest& request)
{
    const QFileInfo input(request.file);
    const QFileInfo output(request.output);
    if (!input.isFile())
        return request.console.fail(Exit::Usage, Text::tr("%1 is not a file.").with(inQuotes(request.file)));
    if (output.suffix().toLower() != "glb")
        return request.console.fail(Exit::Usage, Text::tr("The output's name must end in .glb."));
    if (output.canonicalFilePath() == input.canonicalFilePath())
        return request.console.fail(Exit::Refused,
                                    Text::tr("The output would replace the original. Give it another name."));

    gltf::ImportCall call;
    call.start(request.file, {request.scale, gltf::axisOfId(request.up), request.triangles});
    call.process().waitForFinished(-1);
    const auto imported = call.result();
    const auto saved =
        imported.and_then([&](const auto& model) { return saveOutput(output.filePath(), model.glb); });
    if (!saved)
        return request.console.fail(Exit::Refused, saved.error());
    Value::Map json = imported->report.toValue();
    json.push_back({"output", request.output});
    request.console.print(json, imported->report.lines()
                                    << Text::tr("Wrote %1").with(request.output).toString());
    return Exit::Done;
}

} // namespace

void addImport(const Command& program)
{
    const auto request = std::make_shared<ImportRequest>();
    const Command command =
        program.add("import", Text::tr("Convert a model to a plain GLB"),
                    Text::tr("The result is in metres with +Y up, and has its textures inside it. Example:\n"
                             "  modwright import drone.fbx -o models/drone.glb --triangles 3000"));
    command.value("FILE", "", request->file, Text::tr("A glTF, GLB, FBX, OBJ, DAE, STL or PLY file"),
                  Need::Required);
    command.value("-o,--output", "OUT.glb", request->output, Text::tr("The file to write"), Need::Required);
    command.number("--scale", "S", request->scale,
                   Text::tr("Multiplies the size, after the file's own unit"));
    command.choice("--up", request->up, {"y", "z"},
                   Text::tr("The file's up axis, where it is unstated or wrong"));
    command.number("--triangles", "N", request->triangles, 0, std::numeric_limits<int>::max(),
                   Text::tr("Reduce to at most this many"));
    declareUnusedBases(command);
    request->console.declare(command);
    command.onRun([request] { return runImport(*request); });
}

} // namespace mw::cli
