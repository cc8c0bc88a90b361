#pragma once

#include "session/Draft.h"
#include "json/Document.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;

namespace mw {

class CodeView;
class Session;

/// One of the asset's files as text. Typing edits the file; a GLB shows its JSON, indented.
class SourcePanel : public QWidget {
    Q_OBJECT

public:
    explicit SourcePanel(Session& session);

    /// Applies what has been typed without waiting for a pause.
    void flush();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listFiles();
    void load();
    void setLines(const QStringList& lines);
    void highlight();
    void selectAtCursor();
    void followSelection();
    void goTo(const Place& place);
    Result<Edit::Step> typedEdit() const;
    int cursorPositionOf(qsizetype offset) const;

    Session& m_session;
    QComboBox* m_files;
    CodeView* m_text;
    QLabel* m_remark;
    QTimer m_pause;

    QString m_path;
    Contents m_bytes;                       ///< The file that the text stands for.
    std::unique_ptr<json::Document> m_json; ///< Of the text on show.
    Gesture m_gesture = 0;
    bool m_isUpdating = false;
};

} // namespace mw
