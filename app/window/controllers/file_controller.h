#pragma once

#include "app/core/document/opening.h"
#include "app/views/dialogs/save_controller.h"
#include "app/window/workspace/workspace.h"

class QMimeData;

namespace kt {

/// Opens and pastes, off the GUI thread. A failure leaves the board and the lesson as they were.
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
    /// The text holds nothing that the program knows, as when it is the message of a program that found no tour.
    void foundNoTour(const QString& message);
    void callLogRead(const QByteArray& log);
    void lessonRead(const kt::Lesson& lesson, const QString& path, const kt::FileStamp& stamp);

private:
    /// A text that may mean several boards, so that the user has to choose.
    struct Ambiguous {
        QString question;
        QStringList names{};
        std::vector<OpenedDocument> documents{};
    };
    /// It cannot be checked before its board is known.
    struct CallLog {
        QByteArray bytes;
    };
    using Contents = std::variant<OpenedDocument, Lesson, Ambiguous, CallLog, NoTourInText>;
    using Deliver = std::function<void(const Contents&)>;

    static Contents contentsOf(const QByteArray& bytes, const QString& name, const Request& settings,
                               const Monitor& monitor);
    /// Returns a callback that gives `deliver` only a document or a lesson, and leaves any other text to the user.
    Deliver afterAsking(const Deliver& deliver);
    void read(const QString& path, const Deliver& deliver);

    Workspace& m_workspace;
    QWidget* m_window;
    SaveController* m_saving;
    LatestJob m_opening;
};

} // namespace kt
