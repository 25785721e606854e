#pragma once

#include <QObject>

class QSettings;

namespace kt {

/// The part of a Setting that moc can read, which a template is not.
class SettingBase : public QObject {
    Q_OBJECT

signals:
    void changed();
};

/// One remembered value. It writes only its own key, and only when it changes, so that two windows do not undo each
/// other's choices. A stored value that makes no sense is skipped. setting.cpp lists the types that it takes.
template <class Value>
class Setting final : public SettingBase {
public:
    Setting(QSettings& store, const char* key, Value defaultValue = Value());

    const Value& get() const { return m_value; }
    void set(const Value& value);
    /// Changes the value until the program ends, and does not store it.
    void setForNow(const Value& value);
    /// Adopts what another window may have stored since.
    void reload();

private:
    QSettings& m_store;
    const char* m_key;
    Value m_value;
};

} // namespace kt
