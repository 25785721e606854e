#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace kt {

/// The files of an animation that is written as numbered pictures: tour.png gives tour-0001.png and so on.
class FrameFiles {
    Q_DECLARE_TR_FUNCTIONS(FrameFiles)

public:
    /// It looks in the folder for frames of this name that are there already.
    FrameFiles(const QString& path, int count);

    /// `index` counts from 0.
    QString pathOf(int index) const;

    /// The frames that writing would replace, in order.
    const QStringList& replaced() const { return m_replaced; }
    /// Frames of an earlier, longer export. Writing leaves them, where they could be taken for its last frames.
    const QStringList& leftOver() const { return m_leftOver; }
    /// A sentence about those, or nothing.
    QString leftOverWarning() const;

private:
    QString m_stem;
    QStringList m_replaced;
    QStringList m_leftOver;
};

} // namespace kt
