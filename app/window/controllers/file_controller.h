#pragma once

#include "app/core/document/opening.h"
#include "app/views/dialogs/save_controller.h"
#include "app/window/workspace/workspace.h"

class QMimeData;

namespace kt {

/// Opens files and pasted text, reading them in the background. If that fails, the open documents are unchanged.
class FileController final : public QObject {
    Q_OBJECT

public:
    FileController(Workspace& workspace, QWidget* window);

    LatestJob& opening() { return m_opening; }
    SaveController& saving() { return *m_saving; }

    void askWhatToOpen();
    void open(const QString& path);
    static bool canOpen(const QMimeData* data);
    void open(const QMimeData* data);
    void offerRecovery(RecoveryCopy& recovery);

signals:
    void openingFailed();
    /// Emitted when a text holds nothing recognisable, such as the output of a program that found no tour.
    void foundNoTour(const QString& message);
    void callLogRead(const QByteArray& log);
    void lessonRead(const kt::Lesson& lesson, const QString& path, const kt::FileStamp& stamp);

private:
    /// A text that can be read as several different boards, with the question that asks the user to choose one.
    struct Ambiguous {
        QString question;
        QStringList names{};
        std::vector<OpenedDocument> documents{};
    };
    /// The raw log of the search calls that a user's program made. Checking it must wait until the board is known.
    struct CallLog {
        QByteArray bytes;
    };
    using Contents = std::variant<OpenedDocument, Lesson, Ambiguous, CallLog, NoTourInText>;
    using Deliver = std::function<void(const Contents&)>;

    static Contents contentsOf(const QByteArray& bytes, const QString& name, const Request& settings,
                               const Monitor& monitor);
    /// Wraps the callback `deliver` so that it receives only a board or a lesson. If a text has several meanings, the
    /// wrapper asks the user to choose. For a program's log, or a text without a tour, it emits a signal instead.
    Deliver withSpecialCasesHandled(const Deliver& deliver);
    void read(const QString& path, const Deliver& deliver);

    Workspace& m_workspace;
    QWidget* m_window;
    SaveController* m_saving;
    LatestJob m_opening;
};

} // namespace kt
