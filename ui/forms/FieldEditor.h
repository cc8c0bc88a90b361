#pragma once

#include "base/Field.h"

#include <QWidget>

namespace mw {

/// The control for one field, chosen by its type. Its object name is the field's key.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    static FieldEditor* create(const Field& field);

    /// Shows the value as it is, even if it is wrong. Never emits.
    void showValue(const Value& value);

Q_SIGNALS:
    /// A value that the field accepts, or null to unset it.
    void edited(const mw::Value& value);
    /// What was typed cannot be written; empty once that is over.
    void rejected(const QString& reason);
    /// The edits from now until `dragEnded` are one gesture.
    void dragStarted();
    void dragEnded();
    /// Takes the gesture back.
    void dragCancelled();

protected:
    explicit FieldEditor(Field field);

    const Field& field() const { return m_field; }
    const Value& value() const { return m_value; }
    virtual void display(const Value& value) = 0;

    /// Emits one of the two signals.
    void submit(const Result<Value>& value);
    /// Adds a control that shows the field's value, and so is marked when that is unset or wrong.
    void addControl(QWidget* control, int stretch, const QString& name = {});

private:
    void mark(bool isWrong);

    Field m_field;
    Value m_value;
    std::vector<QWidget*> m_controls;
};

} // namespace mw
