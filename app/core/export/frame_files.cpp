#include "app/core/export/frame_files.h"

#include "app/core/export/animation.h"

#include <QFileInfo>

namespace kt {

FrameFiles::FrameFiles(const QString& path, int count) : m_stem(path.chopped(QFileInfo(path).suffix().size() + 1))
{
    for (int index = 0; index < AnimationOptions::maxFrames; ++index) {
        if (QFileInfo::exists(pathOf(index)))
            (index < count ? m_replaced : m_leftOver) << pathOf(index);
    }
}

QString FrameFiles::pathOf(int index) const
{
    return m_stem + QStringLiteral("-%1.png").arg(index + 1, 4, 10, QChar(u'0'));
}

QString FrameFiles::leftOverWarning() const
{
    if (m_leftOver.isEmpty())
        return {};
    return tr("%n frame(s) of an earlier export, starting at %1, will not be replaced.", nullptr,
              static_cast<int>(m_leftOver.size()))
        .arg(QFileInfo(m_leftOver.front()).fileName());
}

} // namespace kt
