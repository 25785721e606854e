#pragma once

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

#include <optional>

namespace kt {

/// A field of a JSON object, which may be missing. A value of the wrong kind throws a Failure that names the field.
struct JsonField {
    QLatin1String key;
    QJsonValue value;

    bool exists() const { return !value.isUndefined(); }
    [[noreturn]] void refuse() const;
    /// Returns this field, or throws Failure if it is missing or null.
    const JsonField& required() const;
    /// Wraps a value that is nested in this field, so that an error about the value names this field.
    JsonField inner(const QJsonValue& part) const { return {key, part}; }

    std::int64_t whole(std::int64_t lowest, std::int64_t highest, std::optional<std::int64_t> defaultValue = {}) const;
    // For a field that is missing or null, these functions return false or an empty value.
    bool flag() const { return ofType(QJsonValue::Bool).toBool(); }
    QString text() const { return ofType(QJsonValue::String).toString(); }
    QJsonArray array() const { return ofType(QJsonValue::Array).toArray(); }
    QJsonObject object() const { return ofType(QJsonValue::Object).toObject(); }

private:
    const QJsonValue& ofType(QJsonValue::Type type) const;
};

/// A JSON object that records which keys have been looked up, so that any other key can be reported as unknown.
class JsonFields {
    Q_DECLARE_TR_FUNCTIONS(JsonFields)

public:
    explicit JsonFields(QJsonObject object) : m_object(std::move(object)) {}

    JsonField operator[](const char* key);

    /// Throws a Failure that names a field that was never looked up, unless its name begins with an underscore.
    /// Call it before validating any value, so that a misspelt field is not just reported as missing.
    /// `parent` is the key of the field that holds this object.
    void refuseUnknown(QLatin1String parent = {}) const;

private:
    QJsonObject m_object;
    QStringList m_known;
};

} // namespace kt
