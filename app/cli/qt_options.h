#pragma once

#include <QStringList>

namespace kt {

/// Takes Qt's own options, such as -platform, -style and -session, out of a command line, and returns them after the
/// program's name.
QStringList takeQtOptions(QStringList& words);

/// Why Qt would abort on trying to open a window with these options; empty if nothing says that it would.
QString displayProblem(const QStringList& qtOptions);

} // namespace kt
