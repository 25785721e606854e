#include "app/core/settings/setting.h"

#include "app/core/document/seeds.h"
#include "app/core/settings/settings.h"
#include "app/core/wording/rule_text.h"
#include "solver/board/notation.h"

#include <QSettings>

namespace kt {
namespace {

/// Converts a value to and from its form in QSettings. Forms that a released version wrote must stay readable.
template <class Value>
struct Codec {
    static QVariant stored(const Value& value) { return QVariant::fromValue(value); }
    static std::optional<Value> read(const QVariant& stored) { return stored.value<Value>(); }
};

template <>
struct Codec<Language> {
    static QVariant stored(Language language) { return codeOf(language); }
    static std::optional<Language> read(const QVariant& stored) { return languageWithCode(stored.toString()); }
};

template <class Value>
struct KeyedValue {
    Value value;
    const char* key;
};

constexpr auto themeKeys = std::to_array<KeyedValue<ThemeChoice>>(
    {{ThemeChoice::System, "system"}, {ThemeChoice::Light, "light"}, {ThemeChoice::Dark, "dark"}});
constexpr auto squareLabelKeys = std::to_array<KeyedValue<SquareLabels>>(
    {{SquareLabels::ShortChess, "chess"}, {SquareLabels::FromOne, "from-1"}, {SquareLabels::FromZero, "from-0"}});

/// A Codec for an enumeration, which stores each value as the string key that `table` gives for it.
template <const auto& table>
struct KeyedCodec {
    using Value = decltype(table.front().value);

    static QVariant stored(Value value)
    {
        for (const auto& entry : table) {
            if (entry.value == value)
                return QString::fromLatin1(entry.key);
        }
        return {};
    }
    static std::optional<Value> read(const QVariant& stored)
    {
        for (const auto& entry : table) {
            if (stored.toString() == QLatin1String(entry.key))
                return entry.value;
        }
        return std::nullopt;
    }
};

template <>
struct Codec<ThemeChoice> : KeyedCodec<themeKeys> {
};

template <>
struct Codec<SquareLabels> : KeyedCodec<squareLabelKeys> {
};

template <>
struct Codec<PictureFormat> : KeyedCodec<pictureFormats> {
};

template <>
struct Codec<BoardSize> {
    static QVariant stored(BoardSize size) { return QStringLiteral("%1x%2").arg(size.rows).arg(size.columns); }
    static std::optional<BoardSize> read(const QVariant& stored) { return parseSize(stored.toString().toStdString()); }
};

/// A user's rule for ranking moves is stored as its formula, a tab, and its name. Neither part can contain a tab.
template <>
struct Codec<Method> {
    static QVariant stored(const Method& method)
    {
        const auto* rule = std::get_if<Rule>(&method);
        return QString::fromStdString(nameOf(method) + (rule ? '\t' + rule->name : ""));
    }
    static std::optional<Method> read(const QVariant& stored)
    {
        auto method = methodNamed(stored.toString().section(u'\t', 0, 0).toStdString());
        if (auto* rule = method ? std::get_if<Rule>(&*method) : nullptr)
            rule->name = RuleText::cleanName(stored.toString().section(u'\t', 1));
        return method;
    }
};

template <>
struct Codec<std::vector<Rule>> {
    static QVariant stored(const std::vector<Rule>& rules)
    {
        QStringList texts;
        for (const Rule& rule : rules)
            texts << Codec<Method>::stored(rule).toString();
        return texts;
    }
    static std::optional<std::vector<Rule>> read(const QVariant& stored)
    {
        std::vector<Rule> rules;
        for (const QString& text : stored.toStringList()) {
            if (const auto method = Codec<Method>::read(text); method && std::holds_alternative<Rule>(*method))
                rules.push_back(std::get<Rule>(*method));
        }
        return rules;
    }
};

template <>
struct Codec<MoveOrder> {
    static QVariant stored(const MoveOrder& order) { return QString::fromStdString(order.toString()); }
    static std::optional<MoveOrder> read(const QVariant& stored)
    {
        return MoveOrder::parse(stored.toString().toStdString());
    }
};

template <>
struct Codec<Seed> {
    static QVariant stored(Seed seed) { return static_cast<qulonglong>(seed); }
    static std::optional<Seed> read(const QVariant& stored)
    {
        return Seed{std::min<std::uint64_t>(stored.toULongLong(), maxSeed)};
    }
};

template <>
struct Codec<Speed> {
    static QVariant stored(Speed speed) { return speed.notch(); }
    static std::optional<Speed> read(const QVariant& stored) { return Speed(stored.toInt()); }
};

} // namespace

template <class Value>
Setting<Value>::Setting(QSettings& store, const char* key, Value defaultValue)
    : m_store(store), m_key(key), m_value(std::move(defaultValue))
{
    if (store.contains(key))
        m_value = Codec<Value>::read(store.value(key)).value_or(m_value);
}

template <class Value>
void Setting<Value>::set(const Value& value)
{
    if (m_value != value)
        m_store.setValue(m_key, Codec<Value>::stored(value));
    setWithoutStoring(value);
}

template <class Value>
void Setting<Value>::setWithoutStoring(const Value& value)
{
    if (std::exchange(m_value, value) != value)
        emit changed();
}

template <class Value>
void Setting<Value>::reload()
{
    m_store.sync();
    set(Setting(m_store, m_key, m_value).get());
}

template class Setting<bool>;
template class Setting<int>;
template class Setting<QString>;
template class Setting<QStringList>;
template class Setting<QByteArray>;
template class Setting<QVariantMap>;
template class Setting<Language>;
template class Setting<ThemeChoice>;
template class Setting<PictureFormat>;
template class Setting<BoardSize>;
template class Setting<Method>;
template class Setting<std::vector<Rule>>;
template class Setting<SquareLabels>;
template class Setting<MoveOrder>;
template class Setting<Seed>;
template class Setting<Speed>;

} // namespace kt
