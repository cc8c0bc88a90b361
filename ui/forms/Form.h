#pragma once

#include "base/Field.h"
#include "base/Finding.h"

#include <QScrollArea>

namespace mw {

class FormRow;

/// Groups of fields as rows of controls. It edits nothing itself.
class Form : public QScrollArea {
    Q_OBJECT

public:
    explicit Form(QWidget* parent = nullptr);
    ~Form() override;

    /// Keeps its controls, and so the focus and any drag, while the fields are the same ones.
    void showFields(const std::vector<FieldGroup>& groups);
    bool hasFields() const { return !m_rows.empty(); }
    /// Forgets text that has been typed but not entered, before the rows show something else.
    void dropTyping();
    /// Shown while there are no fields.
    void setEmptyText(const QString& text);
    /// Marks the rows that findings point at.
    void showFindings(const Findings& findings);
    void showSelection(const std::vector<Place>& selection);
    /// The first row that stands for `place`, else the first inside it, else null.
    FormRow* rowAt(const Place& place) const;
    /// Opens its group too.
    void scrollTo(FormRow* row);

Q_SIGNALS:
    void edited(const mw::Field& field, const mw::Value& value);
    void dragStarted();
    void dragEnded();
    void dragCancelled();
    void focused(const mw::Place& place);

private:
    void rebuild(const std::vector<FieldGroup>& groups);
    QWidget* buildGroup(const FieldGroup& group);

    QStringList m_shape;
    QString m_emptyText;
    std::vector<FormRow*> m_rows;
    QSet<QString> m_collapsed;
    std::vector<Place> m_selection;
    Findings m_findings;
};

} // namespace mw
