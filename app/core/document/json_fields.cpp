#include "app/core/document/json_fields.h"

#include "app/core/io/failure.h"
#include "app/core/wording/words.h"

namespace kt {

void JsonField::refuse() const
{
    throw Failure(JsonFields::tr("Its \"%1\" field is missing or has a value that is not allowed.").arg(key));
}

const JsonField& JsonField::required() const
{
    if (!exists() || value.isNull())
        refuse();
    return *this;
}

std::int64_t JsonField::whole(std::int64_t lowest, std::int64_t highest, std::optional<std::int64_t> defaultValue) const
{
    if (defaultValue && !exists())
        return *defaultValue;
    const std::int64_t number = value.toInteger(lowest - 1);
    if (number < lowest || number > highest)
        refuse();
    return number;
}

const QJsonValue& JsonField::ofType(QJsonValue::Type type) const
{
    if (exists() && !value.isNull() && value.type() != type)
        refuse();
    return value;
}

JsonField JsonFields::operator[](const char* key)
{
    m_known << QLatin1String(key);
    return {QLatin1String(key), m_object.value(QLatin1String(key))};
}

void JsonFields::refuseUnknown(QLatin1String parent) const
{
    for (const QString& key : m_object.keys()) {
        if (m_known.contains(key) || key.startsWith(u'_'))
            continue;
        // The key may be unknown only because it has an extra space, so it is shown in quotes, with its spaces.
        const QString name = Words::plain(u'"' + key.left(40) + u'"');
        throw Failure(parent.isEmpty() ? tr("It has an unknown field, %1.").arg(name)
                                       : tr(R"(Its "%1" has an unknown field, %2.)").arg(parent, name));
    }
}

} // namespace kt
