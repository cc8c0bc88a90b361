#pragma once

#include "base/Result.h"
#include "gltf/Imported.h"

#include <QProcess>
#include <QTemporaryDir>

namespace mw::gltf {

/// One run of `modwright-import` as a child process, so that a file which crashes the importer takes nothing
/// else with it. Destroying the call stops the process.
class ImportCall {
public:
    ImportCall() = default;
    ImportCall(const ImportCall&) = delete;
    ImportCall& operator=(const ImportCall&) = delete;
    ~ImportCall();

    void start(const QString& file, const ImportOptions& options);
    QProcess& process() { return m_process; }
    /// Once the process has ended, or failed to start.
    Result<Imported> result();

private:
    QString m_file;
    QTemporaryDir m_folder;
    QProcess m_process;
};

/// Waits for the result, for up to two minutes.
Result<Imported> importInChildProcess(const QString& file, const ImportOptions& options = {});

} // namespace mw::gltf
