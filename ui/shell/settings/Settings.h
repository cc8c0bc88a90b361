#pragma once

#include "base/Field.h"

#include <QObject>

namespace mw {

/// One row of the Settings dialog. It is the user's, and never stored in a mod.
struct Setting {
    Field field;
    std::function<Value()> read;
    /// Null unsets it. A failure is shown under the row.
    std::function<Result<>(const Value&)> write;
};

/// The settings of one window, to which a kit's editor may add.
class Settings : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    static Settings& of(const QObject& window) { return *window.findChild<Settings*>(); }

    void add(Setting setting) { m_all.push_back(std::move(setting)); }
    const std::vector<Setting>& all() const { return m_all; }

private:
    std::vector<Setting> m_all;
};

} // namespace mw
