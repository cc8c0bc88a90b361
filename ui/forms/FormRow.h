#pragma once

#include "base/Finding.h"
#include "forms/FieldEditor.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace mw {

/// A field's label and control, with a line under them for what is wrong.
class FormRow : public QFrame {
    Q_OBJECT

public:
    explicit FormRow(const Field& field);
    /// Gives the labels of all rows in `page` one width: that of the longest which leaves its control room.
    static void alignLabels(const QWidget& page);

    const Field& field() const { return m_field; }
    const Place& place() const { return m_place; }
    FieldEditor* editor() const { return m_editor; }

    void showValue(const Value& value, const Place& place = {});
    /// Null takes the mark away.
    void showFinding(const Finding* finding);

private:
    void showRemark(const QString& remark);

    Field m_field;
    Place m_place;
    FieldEditor* m_editor;
    QLabel* m_label = nullptr;
    QLabel* m_sign;
    QLabel* m_remark;
    QToolButton* m_unset;
};

} // namespace mw
