#pragma once

#include <QObject>

class QSettings;

namespace kt {

/// The base class that holds the signal of a Setting, because moc cannot process a class template.
class SettingBase : public QObject {
    Q_OBJECT

signals:
    void changed();
};

/// One value that is stored in QSettings. It writes only its own key, and only when it changes, so that two windows do
/// not undo each other's choices. An invalid stored value is ignored. setting.cpp lists the supported types.
template <class Value>
class Setting final : public SettingBase {
public:
    Setting(QSettings& store, const char* key, Value defaultValue = Value());

    const Value& get() const { return m_value; }
    void set(const Value& value);
    /// Changes the value until the program ends, and does not store it.
    void setWithoutStoring(const Value& value);
    /// Reads the stored value again, because another window may have changed it.
    void reload();

private:
    QSettings& m_store;
    const char* m_key;
    Value m_value;
};

} // namespace kt
