#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace kt {

/// Names the files of an animation that is exported as numbered pictures: tour.png gives tour-0001.png and so on.
class FrameFiles {
    Q_DECLARE_TR_FUNCTIONS(FrameFiles)

public:
    /// Scans the folder for existing frame files with this name.
    FrameFiles(const QString& path, int count);

    /// Returns the path of a frame's file. `index` counts from 0.
    QString pathOf(int index) const;

    /// Returns the existing files that the export would replace, in order.
    const QStringList& replaced() const { return m_replaced; }
    /// Returns the extra frames of an earlier, longer export. They stay, and could be mistaken for part of this one.
    const QStringList& leftOver() const { return m_leftOver; }
    /// Returns a warning that extra frame files of an earlier, longer export will stay in the folder, or "" if none do.
    QString leftOverWarning() const;

private:
    QString m_stem;
    QStringList m_replaced;
    QStringList m_leftOver;
};

} // namespace kt
