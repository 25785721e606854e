#pragma once

#include "tests/support/tour_checker.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace kt::test {

inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline QString written(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QFileInfo(path).dir().mkpath(QStringLiteral("."));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write a fixture");
    return path;
}

inline Grid gridIn(const QString& text)
{
    Grid grid;
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts)) {
        grid.emplace_back();
        for (const QString& cell : line.split(QRegularExpression(QStringLiteral("[ ,]")), Qt::SkipEmptyParts))
            grid.back().push_back(cell.toInt());
    }
    return grid;
}

} // namespace kt::test
