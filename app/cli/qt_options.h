#pragma once

#include <QStringList>

namespace kt {

/// Removes Qt's own options, such as -platform, -style and -session, from `words`. Returns a command line for Qt, which
/// holds the program's name and the removed options.
QStringList takeQtOptions(QStringList& words);

/// Returns the reason why Qt would abort on opening a window with these options. It is empty if no reason is known.
QString displayProblem(const QStringList& qtOptions);

} // namespace kt
